// `@{PATH}` in a command of Gemini CLI or Qwen Code.
import { join, parentOf } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import { noteVariables, parseData, stringsUnder } from '../loading/settings.js';
import type { Source } from '../loading/treatment.js';
import { PROMPT_KEYS } from './kind.js';
import type { DataFile, Naming } from './naming.js';

/** How often, on average, a character may be part of a path, where one `@{PATH}` lies in another. */
const MAX_OVERLAP = 4;

/** It ends at the brace that matches. Inner ones count too, since the outer may start in a header. */
function injectionsIn({ tree, path }: Source, text: string): string[] {
  const [starts, found]: [number[], string[]] = [[], []];
  for (const { index, 0: brace } of text.matchAll(/[{}]/g)) {
    if (brace === '{') starts.push(index);
    const start = brace === '}' ? starts.pop() : undefined;
    if (start !== undefined && text[start - 1] === '@') found.push(text.slice(start + 1, index));
  }
  if (found.reduce((sum, { length }) => sum + length, 0) <= text.length * MAX_OVERLAP) return found;
  tree.noteUnfollowed(path, 'its `@{…}` are nested too deeply');
  return [];
}

function includeDirectoriesOf(settings: Document): string[] {
  return stringsUnder(settings.derive(parseData) ?? {}, ['includeDirectories']).map((folder) => folder.trim());
}

/** The further folders in which a path is looked for. A plugin's command works in the project. */
function workspaceOf({ tree, fields, base, isPlugin }: DataFile, at: string): string[] {
  if (!stringsUnder(fields, PROMPT_KEYS).some((text) => text.includes('@{'))) return [];
  const start = isPlugin ? '' : base;
  const settings = join(start, at);
  const folders = tree.open(settings)?.derive(includeDirectoriesOf) ?? [];
  noteVariables(tree, settings, folders, /\$[\w{]/);
  return [start, ...folders.flatMap((each) => tree.fromAbsolute(each) ?? tree.locate(start, each) ?? [])];
}

export function injections(settings: string): Naming {
  return {
    // An escape can stand for either character.
    sign: /@\{|\\/,
    paths: (file) => stringsUnder(file.fields, PROMPT_KEYS).flatMap((text) => injectionsIn(file, text)),
    bases: (file) => [parentOf(file.path), file.base, ...workspaceOf(file, settings)],
  };
}
