// The one comparison behind `npm run oracle` and the replay test.
import { predict, type Recording } from './predict.js';
import { wordsIn } from './project.mjs';

type Moments = ReadonlyMap<string, string>;

const when = (moment?: string) =>
  moment === undefined ? 'never' : moment === 'start' ? 'at start' : `after ${moment}`;

function observed({ sent }: Recording): Moments {
  return new Map(Object.entries(sent).flatMap(([moment, words]) => words.split(' ').map((word) => [word, moment])));
}

/** Each marker word with the place where it first stands. */
function places({ files }: Recording): { word: string; path: string; place: string }[] {
  return Object.entries(files).flatMap(([path, content]) => {
    const text = typeof content === 'string' ? content.replace(/\p{Cf}/gu, '') : '';
    return wordsIn(`${path}\n${text}`).map((word: string) => {
      const line = text.slice(0, text.indexOf(word)).split('\n').length;
      return { word, path, place: path.includes(word) ? `${path} (name)` : `${path}:${line} ${word}` };
    });
  });
}

/** The words that are compared. Those above the project are only recorded, as rulevet never reads there. */
export const variants = (recording: Recording) =>
  places(recording).filter(({ path }) => !path.startsWith('../') && !recording.beyond?.includes(path));

function differences(recording: Recording, words: ReturnType<typeof places>, other: Moments, label: string): string[] {
  const sent = observed(recording);
  return words
    .filter(({ word }) => sent.get(word) !== other.get(word))
    .map(({ word, place }) => {
      const difference = `sent ${when(sent.get(word))}, ${label} ${when(other.get(word))}`;
      return `${recording.agent}/${recording.name} ${place}: ${difference}`;
    });
}

/** A line for each word that the agent sent at another moment than rulevet predicts. */
export async function disagreements(recording: Recording): Promise<string[]> {
  return differences(recording, variants(recording), await predict(recording), 'predicted');
}

/** A line for each word that was sent at another moment in an earlier recording of the same project. */
export function changes(recording: Recording, earlier: Recording): string[] {
  return differences(recording, places(recording), observed(earlier), `by ${earlier.version}`);
}
