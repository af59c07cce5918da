// A recording is a project with the agent's id and version, and `sent`: the marker words by the moment of their sending.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('../../test/oracle/recordings', import.meta.url));
const pathOf = ({ agent, name }) => join(FOLDER, agent, `${name}.json`);

export function readRecordings(agent) {
  const folder = join(FOLDER, agent);
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
}

export async function writeRecording(recording) {
  const { format, resolveConfig } = await import('prettier');
  const filepath = pathOf(recording);
  // Some projects hold invisible characters, which a diff should show.
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const text = JSON.stringify(recording).replace(/[\u007F-\uFFFF]/g, escape);
  mkdirSync(dirname(filepath), { recursive: true });
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

export const removeRecording = (recording) => rmSync(pathOf(recording));
