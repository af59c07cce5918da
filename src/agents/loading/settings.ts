import { isRecord } from '../../core/collections.js';
import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import type { Fields } from '../header/yaml.js';

/** Agents allow comments in their settings. Strings are stepped over, since a URL in one is no comment. */
function withoutComments(json: string): string {
  const token = /"|\\.|\/\/|\/\*/g;
  let [kept, from, isInString] = ['', 0, false];
  for (let found = token.exec(json); found; found = token.exec(json)) {
    if (found[0] === '"') isInString = !isInString;
    if (isInString || !found[0].startsWith('/')) continue;
    const closer = found[0] === '//' ? '\n' : '*/';
    const end = json.indexOf(closer, token.lastIndex);
    kept += json.slice(from, found.index);
    token.lastIndex = from = end < 0 ? json.length : end + closer.length;
  }
  return kept + json.slice(from);
}

function parseSettings({ text }: Document): Fields {
  try {
    const value: unknown = JSON.parse(withoutComments(text.trim()));
    return isRecord(value) ? value : {};
  } catch {
    // The agent itself complains about this, and then has no settings either.
    return {};
  }
}

/** The keys of a JSON file that decides what an agent loads. */
export function readSettings(tree: Tree, path: string): Fields {
  return tree.open(path)?.derive(parseSettings) ?? {};
}
