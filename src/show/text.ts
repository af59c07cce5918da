import type { AgentFile } from '../agents/agent.js';
import type { AgentModel } from '../agents/model/model.js';
import { disarmCommands, visible, visibleLines } from '../core/escape.js';
import type { TextStyle } from '../report/text-finding.js';
import { whereItLooked } from '../report/text.js';
import { applies, uncheckedEntries, type View } from '../report/view.js';
import { fileNotes, overviewLines } from './overview.js';

/** The gutter keeps a file's text from passing for rulevet's own, or for another file's. */
function sentFileLines(file: AgentFile, agent: AgentModel, { colors }: TextStyle): string[] {
  const notes = [file.mode, ...fileNotes(file, agent, true)].join('; ');
  const description = file.mode === 'on-demand' && file.description;
  return [
    '',
    `${colors.bold(visible(file.path))}  ${colors.dim(`(${notes})`)}`,
    ...(description ? [`${colors.dim('listed as:')} ${visible(description)}`] : []),
    ...visibleLines(file.text.replace(/\r?\n$/, '')).map((line) => colors.dim('|') + (line && ` ${line}`)),
  ];
}

function sentLines(agent: AgentModel, touched: string | undefined, style: TextStyle): string[] {
  const sent = agent.files.filter((file) =>
    touched === undefined ? file.mode !== 'not-loaded' : applies(file, touched),
  );
  return sent.length > 0 ? sent.flatMap((file) => sentFileLines(file, agent, style)) : ['Nothing is sent.'];
}

function heading({ agent, inUse }: AgentModel, touched: string | undefined, { colors }: TextStyle): string {
  const when = touched === undefined ? '' : `, when ${visible(touched)} is touched`;
  const note = inUse ? '' : colors.dim(': not in use here, but this is what it would be sent');
  return `${colors.bold(agent.name)} ${colors.dim(`(${agent.id})`)}${when}${note}`;
}

function noAgentLines({ model }: View): string[] {
  const readers = model.agents.filter(({ files, extras }) =>
    [...files, ...extras].some(({ document }) => document.scope === 'project'),
  );
  if (readers.length === 0) return whereItLooked();
  const ids = readers.map(({ agent }) => agent.id).join(', ');
  return [`No agent has files of its own here. To see what one would be sent, add --agent with one of: ${ids}.`];
}

export function showText(view: View, withText: boolean, style: TextStyle): string {
  const { model, agents, touched } = view;
  const linesOf = withText ? sentLines : overviewLines;
  const blocks = agents.map((agent) => [
    heading(agent, touched, style),
    ...linesOf(agent, touched, style).map((line) => line && `  ${line}`),
  ]);
  const gaps = uncheckedEntries(model).map(
    ({ path, reason }) => `${style.colors.red('Not shown:')} ${visible(path)}, as ${visible(reason)}.`,
  );
  const all = [...(agents.length > 0 ? blocks : [noAgentLines(view)]), ...(gaps.length > 0 ? [gaps] : [])];
  return disarmCommands(all.map((lines) => `${lines.join('\n')}\n`).join('\n'));
}
