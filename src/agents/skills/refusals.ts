// Agents differ in the skills that they skip, so a finding names those that do.
import { groupBy, unique } from '../../core/collections.js';
import type { Draft, Severity } from '../../core/finding.js';
import { count, joinWords } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import { unseenHeader } from '../header/faults.js';
import { entryOf, findHeader } from '../header/header.js';
import { replacing } from '../header/repairs.js';
import { invalidYaml, readYamlHeader, textField } from '../header/yaml.js';
import { readListing, type Refusal } from '../loading/listing.js';
import type { Fault } from '../loading/treatment.js';
import type { AgentModel, RuleFile } from '../model/model.js';
import { DESCRIPTION_LIMIT, SHORTEN } from './skill.js';

/** `effect` says who skips the skill. */
function faultFor(document: Document, { cause, reason, key }: Refusal, effect: string, severity: Severity): Fault[] {
  const [meant, header] = [document.derive(findHeader), document.derive(readYamlHeader)];
  const entry = entryOf(meant, key ?? cause);
  const common = { severity, span: entry, message: `${effect}, because ${reason}.` };
  if (cause === 'length') {
    const { length } = textField(header?.fields.description) ?? '';
    const message = `The description has ${count(length)} characters, over the limit of ${count(DESCRIPTION_LIMIT)}, so ${effect}.`;
    const excess = length - DESCRIPTION_LIMIT;
    return [{ ...common, check: 'load/description', message, help: SHORTEN, evidence: 'skill description', excess }];
  }
  if (cause === 'name') {
    const evidence = `skill name ${textField(header?.fields.name) ?? ''}`;
    return [
      { ...common, check: 'load/bad-name', help: 'Give the skill and its folder the same lower-case name.', evidence },
    ];
  }
  if (cause === 'key') {
    const isOneLine = entry && entry.value.text !== '' && entry.value.end === entry.end;
    const repair = isOneLine
      ? replacing(entry.value, JSON.stringify(entry.value.text), `quote \`${key}\``, false)
      : undefined;
    return [
      {
        ...common,
        check: 'load/frontmatter',
        help: 'Put the value in double quotes.',
        evidence: `no text ${key}`,
        repair,
      },
    ];
  }
  if (cause === 'yaml' && header)
    return invalidYaml(document, { ...header, error: header.error ?? 'to a strict parser' }, effect, severity);
  if (cause === 'header' && meant?.flaws.length === 0) {
    const message = `A byte order mark comes before the header, so ${effect}.`;
    return [
      {
        check: 'load/frontmatter',
        severity,
        message,
        help: 'Save the file as UTF-8 without one.',
        evidence: 'mark before the header',
      },
    ];
  }
  const unseen = cause === 'description' ? [] : unseenHeader(document, 'A strict reader', [], effect, severity);
  if (unseen.length > 0) return unseen;
  return [
    {
      ...common,
      check: 'load/description',
      message: `The skill has no description, so ${effect}.`,
      help: 'Add a header with a `name`, and a `description` that says when to use the skill.',
      evidence: 'no description',
    },
  ];
}

/** Those in use, and the one whose folder it is; failing both, all. */
function concerned(readers: readonly AgentModel[], paths: readonly string[]): readonly AgentModel[] {
  const isOwner = (id: string): boolean => paths.some((path) => `/${path}`.includes(`/.${id}/skills/`));
  const known = readers.filter(({ agent, inUse }) => inUse || isOwner(agent.id));
  return known.length > 0 ? known : readers;
}

/** Where installers look. A skill elsewhere is an application's data, or the source from which a tool writes the real one. */
function isPublished(path: string, agents: readonly AgentModel[]): boolean {
  const tops = ['', ...agents.flatMap(({ plugins }) => plugins.map(({ folder }) => `${folder}/`))];
  return path.split('/').length <= 2 || tops.some((top) => path.startsWith(`${top}skills/`));
}

/** An error when most of the agents concerned skip it, a warning when one does, and a notice when only others would. */
export function refusalsOf({ document, readings, links }: RuleFile, agents: readonly AgentModel[]): Draft[] {
  const skills = readings.filter(({ file }) => file.role === 'skill');
  if (!skills.some(({ file }) => file.path.endsWith('SKILL.md')) || document.text.trim() === '') return [];
  const reached = unique(skills.map(({ agent }) => agent)).filter(({ agent }) => agent.skills);
  // Elsewhere it is there to be installed, or it is a sample or a test's input.
  const readers = reached.length > 0 ? reached : agents.filter(({ agent }) => agent.skills);
  const refusals = readers.flatMap((reader) => {
    const refusal = reader.agent.skills && readListing(document, reader.agent.skills).refusal;
    return refusal && refusal.cause !== 'body' && refusal.cause !== 'switch' ? { reader, refusal } : [];
  });
  const audience =
    reached.length > 0 || isPublished(document.path, agents) ? concerned(readers, [document.path, ...links]) : [];
  const hasHeader = document.derive(findHeader) !== undefined;
  return [...groupBy(refusals, ({ refusal }) => (hasHeader ? refusal.cause : ''))].flatMap(([, group]) => {
    const skipping = group.map(({ reader }) => reader);
    const losing = skipping.filter((reader) => audience.includes(reader));
    const isCertain = reached.length > 0 && losing.some(({ agent }) => !agent.skills?.hasEditor);
    const severity =
      isCertain && losing.length * 2 > audience.length ? 'error' : losing.length > 0 ? 'warning' : 'notice';
    const names = skipping.map(({ agent }) => agent.name + (agent.skills?.hasEditor ? "'s command line" : ''));
    const effect = `${joinWords(names)} ${names.length > 1 ? 'skip' : 'skips'} this skill`;
    const ids = skipping.map(({ agent }) => agent.id);
    return faultFor(document, group[0].refusal, effect, severity).map((fault) => ({
      ...fault,
      file: document,
      agents: ids,
    }));
  });
}
