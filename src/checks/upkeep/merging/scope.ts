// Whether two files apply in the same situations.
import type { AgentFile } from '../../../agents/agent.js';
import type { AgentModel, Model } from '../../../agents/model/model.js';
import type { Document } from '../../../document/document.js';
import { splitHeader } from '../../../document/front-matter.js';

const SCOPE_KEY = /^(always|alwaysApply|paths|globs|applyTo|trigger|inclusion|fileMatchPattern)[ \t]*:/i;

function toValues(line: string): string[] {
  return (line.split(' #')[0] ?? '')
    .split(',')
    .map((value) => value.trim().replace(/^- /, '').replace(/^\[/, '').replace(/\]$/, '').replace(/["']/g, '').trim())
    .map((value) => (/^(?:true|false)$/i.test(value) ? value.toLowerCase() : value))
    .filter((value) => value !== '' && value !== 'false');
}

/** What the author asked for, in any agent's dialect, whether or not an agent grants it. */
function statedScope({ text }: Document): string {
  const stated: string[] = [];
  let key: string | undefined;
  for (const line of splitHeader(text).header.split('\n')) {
    const match = SCOPE_KEY.exec(line);
    if (/^\w/.test(line)) key = match?.[1];
    if (key !== undefined) for (const value of toValues(line.slice(match?.[0].length))) stated.push(`${key}: ${value}`);
  }
  return stated.sort().join(', ');
}

function readingOf({ files }: AgentModel, { scope, path }: Document): AgentFile | undefined {
  return files.find(
    ({ document, mode }) => document.scope === scope && document.path === path && mode !== 'not-loaded',
  );
}

/** The agents in use that load a file, or if there are none, all that would. */
export function readersOf({ agents }: Model, document: Document): AgentModel[] {
  const readers = agents.filter((agent) => readingOf(agent, document));
  const inUse = readers.filter((agent) => agent.inUse);
  return inUse.length > 0 && document.scope === 'project' ? inUse : readers;
}

function situation(file: AgentFile | undefined): string {
  if (!file) return 'never';
  const { mode, globs = [], folder } = file;
  const when = mode === 'paths' ? `for ${globs.toSorted().join(', ')}` : mode === 'manual' ? 'on request' : mode;
  return when.replace(/^on-demand$/, 'on demand') + (folder ? ` below ${folder}/` : '');
}

/** How the rules of `from` would apply differently once they are in `into`, as a clause. */
export function scopeDifference(from: Document, into: Document, before: Model, after: Model): string | undefined {
  if (from.scope !== into.scope) return 'one is a global rule and the other a rule of this project';
  const [asked, granted] = [statedScope(from), statedScope(into)];
  const quoted = (stated: string): string => (stated === '' ? 'no such setting' : `\`${stated}\``);
  if (asked !== granted) return `${from.path} has ${quoted(asked)} and ${into.path} has ${quoted(granted)}`;
  for (const reader of readersOf(before, from)) {
    const later = after.agents.find(({ agent }) => agent === reader.agent);
    const [old, now] = [situation(readingOf(reader, from)), situation(later && readingOf(later, into))];
    if (old !== now) return `${reader.agent.name} loads ${from.path} ${old} and ${into.path} ${now}`;
  }
  return undefined;
}
