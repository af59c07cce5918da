// A project is `{ name, files, reads, cwd, prompt, flags, chosen, plugin, git, beyond }`, of which only the first two are needed.
//
// files  Text or `{ symlink }` by path. A path may start with `~/` for the home folder, or `../` for the folder above.
//        In a text, `{{root}}` is the project's folder, and `{{fill 100}}` is 100 bytes of prose.
// reads  The files that the agent is made to read, in turn. They are created, and hold no marker word.
// cwd    The folder in which the agent starts.
// prompt What the user types.
// flags  More arguments for the agent.
// chosen The files that the prompt, the flags or a setting call up, of those that are sent only on request.
// plugin The folder of a plugin that the flags or the home folder install.
// git    False for a folder that is no repository.
// beyond Files that are recorded but not compared. Each is a case under "What is not predicted" in docs/agents.md.

import { isDeepStrictEqual } from 'node:util';

const WORD = /zq\d+x/g;

export const wordsIn = (text) => [...new Set(text.match(WORD))];

/** The content of the file that is read at this step. */
export const receipt = (step) => `receipt${step}x`;

/**
 * Gives each `§` a marker word of its own. An invisible character after the `§` goes inside the word, which then arrives
 * only from an agent that removes that character. All the `¤` of one file and its path share one word, for a name.
 */
export function withMarkers(project) {
  let count = 0;
  const next = (inside = '') => `zq${++count}${inside}x`;
  const mark = ([path, content]) => {
    if (typeof content !== 'string') return [path, content];
    const name = (path + content).includes('¤') ? next() : '';
    return [
      path.replaceAll('¤', name),
      content.replaceAll('¤', name).replace(/§(\p{Cf}?)/gu, (_, inside) => next(inside)),
    ];
  };
  return { ...project, files: Object.fromEntries(Object.entries(project.files).map(mark)) };
}

/** Whether a recording was made of this very project. */
export const isRecordingOf = (project, recording) =>
  ['name', 'files', 'reads', 'cwd', 'prompt', 'flags', 'chosen', 'plugin', 'git', 'beyond'].every((key) =>
    isDeepStrictEqual(project[key], recording[key]),
  );
