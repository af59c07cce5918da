// What the user's own steps in a shell script mean for the check. They are read and never run: a trial that ran
// `git stash` and then failed would leave the user's work in the stash.

/** A line after these may never be reached, or fail without ending the script. `exit 1` stops the commit anyway. */
const MAY_PASS_REGARDLESS = /(?:^|[\s;&|])(?:exit(?! [1-9])|exec|return|trap|set \+\w+)(?:[\s;]|$)/;

/** The check needs the folder, the `PATH` and git's variables as the hook got them. A sourced file can change them all. */
const CHANGES_THE_SHELL =
  /(?:^|[\s;&|({])(?:cd|pushd|popd|source|eval|unset|alias|(?:PATH|GIT_\w+|NODE_\w+)\+?=\S*)(?:[\s;]|$)|(?:^|[;&|{]|\b(?:then|else|do|if|command)\s)\s*\\?\.\s/;

/** `sh -e` goes on when `a && b` or `! a` fails, so a line after them would hide that. */
const MUST_BE_LAST = /&&|^\s*!\s/;

/** The first line of scripts from husky 8, which does nothing in husky 9. */
const HUSKY_PREAMBLE = /^\. [^;&|]*\/_\/husky\.sh"?$/;

/** One command that names the staged check, and at most what to do when that fails. */
const CHECK = /^[^#;&|`()<>]*rulevet[^#;&|`()<>]* --staged[^#;&|`()<>]*(?:\|\| exit(?: \d+| \$\?)? *)?(?:#.*)?$/;

const SHELL_OPTIONS = /^set(?: -[a-z]+| errexit| nounset| pipefail)+$/;

const isStep = (line: string): boolean => !/^\s*(?:#|$)/.test(line);

function leadsOn(line: string): boolean {
  const text = line.trim();
  return (
    !isStep(text) || HUSKY_PREAMBLE.test(text) || !(MAY_PASS_REGARDLESS.test(text) || CHANGES_THE_SHELL.test(text))
  );
}

/** Whether the check may be added after this line. */
export function mayPrecede(line: string): boolean {
  return leadsOn(line) && !(isStep(line) && MUST_BE_LAST.test(line));
}

/** The index of the user's own line for the check, or -1 unless the steps before it plainly lead there. */
export function findOwnCheck(lines: readonly string[]): number {
  const at = lines.findIndex((line) => CHECK.test(line));
  return lines.slice(0, at).every(leadsOn) ? at : -1;
}

/**
 * The script for a trial of one line. The steps before it go into a function that is never called: the shell still reads
 * them, and fails if the line is nested in one. The steps after it are taken to succeed.
 */
export function withOnlyLine(lines: readonly string[], at: number): string {
  const before = lines.slice(0, at);
  return [
    ...before.filter((line) => SHELL_OPTIONS.test(line)),
    'skipped_steps() { :',
    ...before,
    '}',
    lines[at],
    ...(lines.slice(at + 1).some((line) => isStep(line) && line.trim() !== 'exit $?') ? [':'] : []),
    '',
  ].join('\n');
}
