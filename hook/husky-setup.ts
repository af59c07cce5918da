// Switches husky on and off again. Users keep the record: every later release must read it.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { FileChanges } from '../src/fix/write/changes.js';
import { Git } from '../src/source/git/git.js';
import { asScriptText, readScript, writeScript } from './script.js';
import { packageFolder } from './yarn.js';

const SETTING = 'core.hooksPath';

// The record is a comment in a file that husky writes anew each time: once the user has run husky, it stays on.
const RECORD_FILE = '_/.gitignore';
const RECORD = '\n# rulevet init switched husky on.';
const MADE_FOLDER = '\n# It made this folder.';
const CHANGED_SETTING = `\n# It changed ${SETTING} from: `;

const withSetting = ({ folder }: Git): Git => new Git(folder, { allowConfig: [SETTING] });

async function readSetting(git: Git): Promise<string> {
  return (await withSetting(git).run(['config', '--local', '--default=', '--get', SETTING])).trimEnd();
}

export function hasHuskyInstalled(top: string): boolean {
  return existsSync(join(packageFolder(top, 'husky'), 'husky'));
}

/** Runs the project's own husky, as its `prepare` script would. A fresh clone or worktree has no live hooks before. */
export async function switchHuskyOn(
  changes: FileChanges,
  git: Git,
  huskyFolder: string,
  gitConfig: string,
): Promise<boolean> {
  const top = git.folder;
  const entry = ['bin.js', 'bin.mjs'].map((name) => join(packageFolder(top, 'husky'), name)).find(existsSync);
  if (!entry) return false;
  const [hadFolder, before] = [existsSync(join(huskyFolder, '_')), await readSetting(git)];
  changes.preserve(gitConfig);
  if (!hadFolder) changes.preserve(existsSync(huskyFolder) ? join(huskyFolder, '_') : huskyFolder);
  spawnSync(process.execPath, [entry, relative(top, huskyFolder)], { cwd: top, stdio: 'ignore' });

  const recordFile = join(huskyFolder, RECORD_FILE);
  const record = (hadFolder ? '' : MADE_FOLDER) + (before === (await readSetting(git)) ? '' : CHANGED_SETTING + before);
  if (record === '' || !existsSync(recordFile)) return false;
  writeScript(changes, recordFile, `${readScript(recordFile) ?? ''}${RECORD}${asScriptText(record)}\n`);
  return true;
}

/** Undoes what `switchHuskyOn` recorded. The setting goes back only while it still leads to husky. */
export async function switchHuskyOff(
  changes: FileChanges,
  git: Git,
  huskyFolder: string,
  isInUse: boolean,
): Promise<boolean> {
  const recordFile = join(huskyFolder, RECORD_FILE);
  const [original = '', record] = (readScript(recordFile) ?? '').split(RECORD);
  if (record === undefined) return false;

  if (record.includes(MADE_FOLDER)) changes.remove(join(huskyFolder, '_'));
  else writeScript(changes, recordFile, original);
  changes.removeIfEmpty(huskyFolder);

  // Last of all changes, since it is not taken back.
  const before = Buffer.from(record, 'latin1').toString().split(CHANGED_SETTING)[1]?.trimEnd();
  if (before !== undefined && isInUse)
    await withSetting(git).run([
      'config',
      '--local',
      ...(before === '' ? ['--unset', SETTING] : ['--', SETTING, before]),
    ]);
  return true;
}
