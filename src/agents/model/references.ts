// What would break if a file left its place.
import { nameOf } from '../../core/paths.js';
import type { FileRef } from '../../core/place.js';
import type { Model } from './model.js';

/** A symbolic link or an import that leads to a file, as a clause. */
export function dependentOn({ project, agents }: Model, { path, scope }: FileRef): string | undefined {
  const link = project.snapshot.paths().find((entry) => {
    const resolution = project.snapshot.kind(entry) === 'link' ? project.resolve(entry) : undefined;
    return scope === 'project' && resolution?.kind === 'file' && resolution.real === path;
  });
  if (link !== undefined) return `${link} is a link to it`;
  const importer = agents
    .flatMap(({ files }) => files)
    .find(({ document, importedBy }) => importedBy && document.path === path)?.importedBy;
  return importer && `${importer.path} imports it`;
}

function holdsName(text: string, name: string): boolean {
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    if (!/[\w.-]/.test(text.charAt(at - 1)) && !/[\w-]/.test(text.charAt(at + name.length))) return true;
  }
  return false;
}

/** Another rule file of the project that names this one, in a Markdown link or in prose. */
export function mentionOf({ files }: Model, path: string): string | undefined {
  const name = nameOf(path);
  const spellings = [name, name.replaceAll(' ', '%20')];
  return files.find(
    ({ document }) =>
      document.scope === 'project' &&
      document.path !== path &&
      spellings.some((spelling) => holdsName(document.text, spelling)),
  )?.document.path;
}
