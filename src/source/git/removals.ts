import { unique } from '../../core/collections.js';
import { once } from '../../core/lazy.js';
import type { History } from '../snapshot.js';
import { Git } from './git.js';

const MAX_COMMITS = 5000;

/** A partial clone would fetch what it lacks. */
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };

/** The history of HEAD below a folder. What git cannot give, as in a shallow clone, is left out. */
export function historyOf(folder: string): History {
  const git = new Git(folder, { env: OFFLINE });
  // Plumbing, which no setting of the user's alters.
  const compare = async (lines: readonly string[], ...flags: string[]): Promise<string[]> => {
    const args = ['diff-tree', '--stdin', '--always', '-r', '-z', '--relative', '--name-status', ...flags];
    return (await git.run(args, `${lines.join('\n')}\n`).catch(() => '')).split('\0');
  };
  /** For each commit, its id and that of its first parent. */
  const steps = once(async () => {
    const ids =
      (await git.tryRun(['rev-list', '--first-parent', `--max-count=${MAX_COMMITS + 1}`, 'HEAD', '--']))?.match(
        /\w+/g,
      ) ?? [];
    return new Map(ids.slice(0, -1).map((id, at) => [id, `${id} ${ids[at + 1] ?? ''}`]));
  });

  const removed = once(async () => {
    const lines = [...(await steps()).values()];
    const fields = lines.length > 0 ? await compare(lines, '--no-renames', '--diff-filter=AD') : [];
    const commits = new Map<string, string>();
    // What came back is not gone, even where a sparse checkout leaves it out.
    const seen = new Set<string>();
    for (let at = 0, commit = ''; at < fields.length; at++) {
      const status = fields[at] ?? '';
      if (status.length > 1) commit = status;
      else {
        const path = fields[++at] ?? '';
        if (status === 'D' && !seen.has(path)) commits.set(path, commit);
        seen.add(path);
      }
    }
    return commits;
  });

  return {
    removed,
    async renamed(paths) {
      const [commits, lines] = [await removed(), await steps()];
      const wanted = unique(paths.flatMap((path) => lines.get(commits.get(path) ?? '') ?? []));
      const fields = wanted.length > 0 ? await compare(wanted, '-M', '--diff-filter=R') : [];
      const renames = new Map<string, string>();
      for (let at = 0, commit = ''; at < fields.length; at++) {
        if (!/^R\d+$/.test(fields[at] ?? '')) commit = fields[at] ?? '';
        else {
          const [from = '', to = ''] = [fields[++at], fields[++at]];
          if (commits.get(from) === commit) renames.set(from, to);
        }
      }
      return renames;
    },
  };
}
