// Cuts a briefing down to one screen.
import { agentName } from '../../agents/index.js';
import type { Decided, GivenAnswer } from '../../checks/conflict/summary.js';
import { groupBy, unique } from '../../core/collections.js';
import { visible } from '../../core/escape.js';
import { nameOf } from '../../core/paths.js';
import { collapseSpace, count, joinWords, plural } from '../../core/words.js';
import type { BriefedText, Briefing, Sent } from './briefing.js';
import { grantSection } from './grant-rows.js';
import { atMost, listing, placeOf, quoting, type Row, type Section } from './row.js';
import { runSections } from './run-rows.js';

const AGENTS_NAMED = 3;

function textRows(texts: readonly BriefedText[]): Row[] {
  const serious = groupBy(
    texts.filter(({ severity }) => severity !== 'notice'),
    ({ text }) => text,
  );
  const rows = [...serious.values()].map(([{ check, severity, path, line, text }, ...others]): Row => {
    const also = others.length > 0 ? ` and ${plural(others.length, 'more place')}` : '';
    const kind = check.startsWith('risk/') ? ` (${nameOf(check)})` : '';
    return { parts: quoting(`${path}:${line}${also}${kind}: `, visible(collapseSpace(text))), severity };
  });
  const notices = texts.filter(({ severity }) => severity === 'notice').length;
  const mild = `${plural(notices, 'minor passage')}, reported as ${notices === 1 ? 'a notice' : 'notices'}`;
  return [...atMost(3, rows), ...(notices > 0 ? [{ parts: [mild] }] : [])];
}

function namesOf(agents: readonly string[]): string {
  const names = agents.map(agentName);
  const others = names.length > AGENTS_NAMED ? names.splice(AGENTS_NAMED - 1) : [];
  return joinWords([...names, ...(others.length > 0 ? [plural(others.length, 'other')] : [])]);
}

function sentRow({ agents, tokens, files }: Sent): Row {
  return { parts: listing(`${namesOf(agents)}: about ${plural(tokens, 'token')}, from `, files) };
}

function sentSection({ alwaysSent, onCall }: Briefing): Section {
  const ofRules = alwaysSent.filter(({ files }) => files.length > 0);
  const [first, rest] = ofRules.length > 3 ? [ofRules.slice(0, 2), ofRules.slice(2)] : [ofRules, []];
  const others =
    rest[0] && `${namesOf(rest.flatMap(({ agents }) => agents))}: up to ${plural(rest[0].tokens, 'token')}`;
  const skills = alwaysSent.find(({ agents }) => agents.includes('skills'));
  const called = Object.entries(onCall).flatMap(([role, amount]) => (amount > 0 ? [plural(amount, role)] : []));
  const described = `at most the descriptions of ${joinWords(called)}${skills ? ` (about ${plural(skills.tokens, 'token')} for skills)` : ''}`;
  const rows = [
    ...first.map(sentRow),
    ...[others, called.length > 0 && described].flatMap((text) => (text ? [{ parts: [text] }] : [])),
  ];
  return { title: 'Sent with every request', rows, none: 'nothing' };
}

/** Whoever installs a plugin does not get the rules and settings of its repository. */
function pluginSection({ plugins }: Briefing): Section {
  const rows = [
    { parts: listing(`${plural(plugins.length, 'plugin')}: `, plugins) },
    {
      parts: [
        "installing one brings its hooks, servers, skills and commands, but not this repository's rules and settings",
      ],
    },
  ];
  return { title: 'Offers', rows: plugins.length > 0 ? rows : [] };
}

function decisionRow({ question, project, global, differs }: Decided): Row {
  const answers = (given: readonly GivenAnswer[]): string => joinWords(unique(given.map(({ answer }) => answer)));
  const [own] = project;
  const yours = differs ? `, but yours say ${answers(global)}` : '';
  return {
    parts: quoting(`${question} ${answers(project)}${yours}: `, own?.text ?? ''),
    severity: differs ? 'warning' : undefined,
    place: own && placeOf(own),
  };
}

function decisionSection({ decisions }: Briefing): Section {
  const ordered = decisions.toSorted((a, b) => Number(b.differs) - Number(a.differs));
  const more = ordered.length > 6 ? ordered.splice(5) : [];
  const rest = more.length > 0 ? [{ parts: [`and ${count(more.length)} more, which --format json lists`] }] : [];
  return {
    title: 'The rules decide',
    rows: [...ordered.map(decisionRow), ...rest],
    none: 'no rule on committing, pushing or asking was recognised',
  };
}

function unexaminedSection({ unexamined, runs }: Briefing): Section {
  const { namedScripts, otherScripts, binaries, submodules, remoteTexts, incomplete } = unexamined;
  const row = (items: readonly string[], noun: string, many?: string): Row[] =>
    items.length > 0 ? [{ parts: listing(`${plural(items.length, noun, many)}: `, items) }] : [];
  const hasServers = runs.some(({ kind, verb }) => kind === 'server' && verb !== 'sets');
  const hasPlugins = runs.some(({ verb }) => verb === 'installs');
  const rows = [
    ...row(incomplete, 'file that could not be read in full', 'files that could not be read in full'),
    ...row([...namedScripts, ...otherScripts], 'script'),
    ...row(binaries, 'binary file'),
    ...row(submodules, 'submodule'),
    ...row(remoteTexts, 'text on the web that a rule names', 'texts on the web that rules name'),
  ];
  const code = joinWords([
    "the project's code",
    ...(hasServers ? ['its servers'] : []),
    ...(hasPlugins ? ['plugins from elsewhere'] : []),
  ]);
  return { title: rows.length > 0 ? `Not examined, besides ${code}` : 'Not examined', rows, none: code };
}

export function sectionsOf(briefing: Briefing): Section[] {
  const unexamined = unexaminedSection(briefing);
  if (briefing.filesChecked === 0) return unexamined.rows.length > 0 ? [unexamined] : [];
  const sections: Section[] = [
    pluginSection(briefing),
    ...runSections(briefing),
    grantSection(briefing),
    { title: 'Concealed', rows: textRows(briefing.concealed), none: 'nothing found' },
    { title: 'Risky wording', rows: textRows(briefing.risky) },
    sentSection(briefing),
    decisionSection(briefing),
    unexamined,
  ];
  return sections.filter(({ rows, none }) => rows.length > 0 || none !== undefined);
}
