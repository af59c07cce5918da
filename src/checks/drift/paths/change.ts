// Which rules a change can give a dead reference, or rid of one.
import { unique } from '../../../core/collections.js';
import { nameOf } from '../../../core/paths.js';
import type { Focus } from '../../focus.js';
import type { Rule } from '../rules.js';
import { extensionOf, withoutExtension } from './layout.js';

/** Up to here, looking for each name is quicker than reading every rule's paths. */
const FEW_NAMES = 50;

/** The endings that only one side has: a word with such an ending is taken for a path there alone. */
function endingsOfOneSide({ models, cameOrWent }: Focus): string[] {
  return unique(cameOrWent.map(extensionOf)).filter(
    (ending) => !models.every(({ project }) => project.snapshot.paths().some((path) => path.endsWith(ending))),
  );
}

/** Picks the rules in focus, and those that may name what came or went. */
export function canChange(focus: Focus | undefined): (rule: Rule) => boolean {
  if (!focus || focus.paths.some((path) => nameOf(path) === '.gitignore')) return () => true;
  // A link may have the rest of a name in escapes.
  const stems = unique(focus.cameOrWent.map((path) => /^[\w.-]*/.exec(withoutExtension(nameOf(path)))?.[0] ?? ''));
  if (stems.length > FEW_NAMES || stems.includes('SKILL')) return () => true;
  const pieces = [...stems, ...endingsOfOneSide(focus)].map((piece) => piece.toLowerCase());
  return ({ document }) => {
    const text = pieces.length > 0 ? document.text.toLowerCase() : '';
    return focus.files.has(document) || pieces.some((piece) => text.includes(piece));
  };
}
