// Paths inside a snapshot are relative, with forward slashes. The root is the empty string.

export function join(...parts: string[]): string {
  let path = '';
  for (const part of parts) if (part) path = path ? `${path}/${part}` : part;
  return path;
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** A path and the folders above it, nearest first and without the root. */
export function withParents(path: string): string[] {
  const paths: string[] = [];
  for (let entry = path; entry !== ''; entry = parentOf(entry)) paths.push(entry);
  return paths;
}

/** True for the folder itself too. */
export function isWithin(path: string, folder: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

/** The part of `path` below `folder`, which must hold it. */
export function below(path: string, folder: string): string {
  return folder === '' ? path : path.slice(folder.length + 1);
}

/** Equal for names that macOS or Windows takes for the same. By way of upper case, so that `ſ` is an `s`. */
export function foldCase(path: string): string {
  return (/[\x80-\uFFFF]/.test(path) ? path.normalize().toUpperCase() : path).toLowerCase();
}

export function isMarkdownName(path: string): boolean {
  return /\.(?:md[cx]?|markdown)$/i.test(path);
}

/** Whether the name is that of prose, and not of code or data. */
export function isDocumentName(path: string): boolean {
  return /\.(?:md[cx]?|markdown|txt|rst|adoc)$/i.test(path);
}

/** Whether a package manager puts the path there. */
export function isInstalled(path: string): boolean {
  return /(?:^|\/)(?:node_modules|\.venv)\//.test(path);
}

export function isAbsolute(path: string): boolean {
  return /^(?:[/\\]|[a-z]:[/\\])/i.test(path);
}

/** Applies `.` and `..` as text, without looking at links. Undefined when the result leaves the root. */
export function resolveFrom(folder: string, written: string): string | undefined {
  if (isAbsolute(written)) return undefined;
  const parts = folder === '' ? [] : folder.split('/');
  for (const part of written.split('/')) {
    if (part === '..') {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/**
 * For a path that leaves the root: where it ends if it leads straight back. `../shop/a.md` does in a clone named `shop`,
 * and `/proc/self/cwd/a.md` on any Linux.
 */
export function wayBack(folder: string, written: string): string | undefined {
  const parts = (isAbsolute(written) ? written : join(folder, written)).split('/');
  const cwd = parts.includes('proc') ? parts.lastIndexOf('cwd') : -1;
  if (cwd < 0 && isAbsolute(written)) return undefined;
  const inside: string[] = [];
  let levelsOut = 0;
  for (const part of parts.slice(cwd + 1).filter((each) => each !== '' && each !== '.')) {
    if (part === '..') levelsOut += inside.pop() === undefined ? 1 : 0;
    else if (levelsOut > 0) levelsOut--;
    else inside.push(part);
  }
  return levelsOut === 0 ? inside.join('/') : undefined;
}
