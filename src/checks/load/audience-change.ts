import { audienceIn, SHARED_FOLDER, type Audience } from '../../agents/audience.js';
import { agentName } from '../../agents/index.js';
import { hasRuleName } from '../../agents/loading/rules-folder.js';
import type { Config } from '../../config/config.js';
import { unique } from '../../core/collections.js';
import type { Draft } from '../../core/finding.js';
import { joinWords, plural } from '../../core/words.js';
import { withTree, type Tree } from '../../source/tree.js';
import type { Change, CheckContext } from '../check.js';

const SIGNS: Readonly<Record<Audience['sign'], string>> = {
  configuration: 'rulevet.json says so',
  keys: 'of the keys in the header',
  link: "another agent's rules folder links here",
  siblings: 'of the other files in the folder',
  folder: "of the folder's name",
  library: "several files there have other tools' keys",
  pointer: 'an instruction file points here',
  none: 'nothing suggests another reader',
};

function audiences(tree: Tree, config: Config): Map<string, Audience> {
  const audience = audienceIn(tree, SHARED_FOLDER, config);
  const paths = tree.walk(SHARED_FOLDER).filter(hasRuleName);
  return new Map(paths.map((path) => [path, audience(path)]));
}

function readersOf({ readers }: Audience): string {
  return joinWords(readers.map(agentName)) || 'other tools';
}

/** Whom `.agents/rules` is written for decides which limits apply, so a change must not alter that unnoticed. */
export async function judgeAudience(change: Change, { model, config }: CheckContext): Promise<Draft[]> {
  const { project } = model;
  const now = audiences(project, config);
  if (now.size === 0) return [];
  const before = await withTree(change.base, (tree) => audiences(tree, config));
  const earlier = unique([...before.values()].map(readersOf));
  // A new file counts when it brings a reader that the folder did not have.
  const altered = [...now].flatMap(([path, audience]) => {
    const old = before.get(path);
    const were = old ? [readersOf(old)] : earlier;
    return were.length === 0 || were.includes(readersOf(audience)) ? [] : [{ path, audience, were }];
  });
  const first = altered.find(({ path }) => change.touches(project.realEntry(path))) ?? altered[0];
  if (!first) return [];
  const [was, is] = [joinWords(first.were), readersOf(first.audience)];
  const others = altered.length > 1 ? ` The same goes for ${plural(altered.length - 1, 'other file')}.` : '';
  return [
    {
      check: 'load/not-read',
      severity: 'warning',
      file: project.open(first.path) ?? project.ref(first.path),
      message: `This change alters the inferred reader in ${SHARED_FOLDER} from ${was} to ${is}, because ${SIGNS[first.audience.sign]}. Only that reader's limits are checked for this file.${others}`,
      help: 'Check that this is meant. To settle it, list `snotra` or `antigravity` under `agents` in rulevet.json.',
      evidence: `reader from ${was} to ${is}`,
      agents: unique([...before.values(), first.audience].flatMap(({ readers }) => readers)),
    },
  ];
}
