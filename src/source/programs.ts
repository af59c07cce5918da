import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

/** What Windows can start without a shell. */
const WINDOWS_ENDINGS = ['.com', '.exe'];

function isProgram(location: string): boolean {
  try {
    accessSync(location, constants.X_OK);
    return statSync(location).isFile();
  } catch {
    return false;
  }
}

/**
 * The absolute path of a program on the PATH. Never start one by its bare name: Windows looks in the working folder
 * first, as does every system for an empty or relative entry, and that folder can be somebody else's repository.
 */
export function findProgram(name: string, searchPath: string = process.env.PATH ?? ''): string | undefined {
  const names = process.platform === 'win32' ? WINDOWS_ENDINGS.map((ending) => name + ending) : [name];
  return searchPath
    .split(delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, '$1'))
    .filter((folder) => isAbsolute(folder))
    .flatMap((folder) => names.map((each) => join(folder, each)))
    .find(isProgram);
}
