import { isRecord } from '../../../core/collections.js';
import { child, children, items, keyOf, textOf, type Field } from '../fields.js';
import type { Entry, Reader } from '../run.js';
import { command, commandLine, unlessOff } from './commands.js';
import { environmentOf } from './environment.js';

const ADDRESS_KEYS = ['url', 'httpUrl', 'serverUrl'];
const APPROVAL_KEYS = ['autoApprove', 'alwaysAllow'];

function approvals(server: Field, label: string): Entry[] {
  const grant = (field: Field, text: string): Entry => ({
    kind: 'permission',
    label,
    verb: 'pre-approves',
    text,
    at: field.path,
  });
  const trust = child(server, 'trust');
  return [
    ...(trust.value === true ? [{ ...grant(trust, '*'), effect: 'all its tools run without a question' }] : []),
    ...APPROVAL_KEYS.flatMap((key) => items(child(server, key))).flatMap((tool) =>
      typeof tool.value === 'string' ? grant(tool, tool.value) : [],
    ),
  ];
}

function serverEntries(server: Field, noun: string): Entry[] {
  const label = `${noun} ${typeof server.path.at(-1) === 'number' ? (textOf(child(server, 'name')) ?? '') : keyOf(server)}`;
  const common = { kind: 'server', label, detail: server.value, cwd: textOf(child(server, 'cwd')) } as const;
  const program = child(server, 'command');
  const line = commandLine(program, child(server, 'args'));
  return [
    ...(line === undefined ? [] : [{ ...common, verb: 'runs', text: line, at: program.path } as const]),
    ...ADDRESS_KEYS.map((key) => child(server, key)).flatMap((field): Entry[] => {
      const text = textOf(field);
      return text === undefined ? [] : [{ ...common, verb: 'connects to', text, at: field.path }];
    }),
    ...command('command', `header helper of the ${label}`)(child(server, 'headersHelper')),
    ...environmentOf(server, 'server', label),
    ...approvals(server, label),
  ];
}

function serversNamed(noun: string, wrap = (read: Reader): Reader => read): Reader {
  const read = wrap((server) => (isRecord(server.value) ? serverEntries(server, noun) : []));
  return (field) => children(field).flatMap(read);
}

export const servers = serversNamed('MCP server');

export const enabledServers = serversNamed('MCP server', unlessOff);

export const languageServers = serversNamed('language server');

/** A file of servers may hold them under a key, or at its top. */
export function fileOf(read: Reader): Reader {
  return (field) => [field, child(field, 'mcpServers'), child(field, 'servers')].flatMap(read);
}

export const serverFile = fileOf(servers);
