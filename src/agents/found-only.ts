import type { Tree } from '../model/tree.js';
import type { Agent, AgentFile } from './agent.js';

/** Places are files, or folders that end in a slash. */
interface Places {
  readonly own: readonly string[];
  /** Files that it reads but that are no sign of its use. */
  readonly common?: readonly string[];
  readonly home?: readonly string[];
}

function filesAt(tree: Tree, places: readonly string[]): AgentFile[] {
  return places.flatMap((place) => {
    const isFolder = place.endsWith('/');
    return (isFolder ? tree.walk(place.slice(0, -1)) : [place]).flatMap((path): AgentFile[] => {
      const document = tree.open(path);
      if (!document) return [];
      return [
        {
          path: tree.ref(path).path,
          document,
          role: isFolder ? 'rule' : 'context',
          mode: 'always',
          text: document.text,
        },
      ];
    });
  });
}

/** An agent whose files are only found, so that the other checks run on them. */
export function foundOnly(id: string, name: string, { own, common = [], home = [] }: Places): Agent {
  return {
    id,
    name,
    places: [...own, ...common],
    load(context) {
      const ownFiles = filesAt(context.project, own);
      const files = [...filesAt(context.home, home), ...ownFiles, ...filesAt(context.project, common)];
      return { files, budgets: [], faults: [], inUse: ownFiles.length > 0 };
    },
  };
}
