export const EXIT = { passed: 0, failed: 1, couldNotRun: 2 } as const;

/** A failure that the user can act on. Its message is the whole story: one line, no stack trace. */
export class RulevetError extends Error {
  override readonly name: string = 'RulevetError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const FILE_ERRORS: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOENT: 'it does not exist',
  ENOTDIR: 'a part of its path is not a folder',
  EISDIR: 'it is a folder',
  ELOOP: 'its links form a cycle',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would pass the limit on file size',
  EBUSY: 'another program is using it',
  EEXIST: 'something else is in its way',
  ENAMETOOLONG: 'its name is too long',
  EMFILE: 'too many files are open',
  EIO: 'the disk reports an error',
};

export function errorCode(error: unknown): string | undefined {
  // Not `instanceof`: an error can come from another context.
  return typeof error === 'object' && error !== null && 'code' in error && typeof error.code === 'string'
    ? error.code
    : undefined;
}

/** Why a file operation failed, without the absolute path that Node puts into its messages. */
export function fileErrorCause(error: unknown): string {
  const code = errorCode(error);
  return code === undefined ? messageOf(error) : (FILE_ERRORS[code] ?? code);
}

/** What to tell the user. A refusal by the system, such as a full disk, is no fault of rulevet's. */
export function describeError(error: unknown): string {
  if (error instanceof RulevetError) return error.message;
  const { syscall, path } = Object(error) as NodeJS.ErrnoException;
  if (syscall === undefined || !Object.hasOwn(FILE_ERRORS, errorCode(error) ?? ''))
    return `internal error: ${messageOf(error)}`;
  return `cannot use ${path ?? (syscall === 'uv_cwd' ? 'the working folder' : 'a file')}: ${fileErrorCause(error)}`;
}
