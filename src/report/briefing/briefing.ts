// What somebody should know before pointing an agent at a project. Plain data, which JSON prints as it is.
import { textField } from '../../agents/header/yaml.js';
import type { Model } from '../../agents/model/model.js';
import type { Concern, Run, RunKind, Verb } from '../../agents/runs/run.js';
import { isSamplePlugin } from '../../agents/runs/samples.js';
import type { Analysis } from '../../analyze/analyze.js';
import { summarizeDecisions, type Decided } from '../../checks/conflict/summary.js';
import { concernOf, effectOf, shownLabel, shownText } from '../../checks/run/describe.js';
import { spanOfRun } from '../../checks/run/drafts.js';
import { groupBy, unique } from '../../core/collections.js';
import { rank, type Finding, type Severity } from '../../core/finding.js';
import { checkedFiles, estimateTokens, isSentAlways } from '../view.js';
import { findUnexamined, type Unexamined } from './unexamined.js';

/** When an entry counts: from the start, for an agent started in its folder, once its plugin is installed, and so on. */
export type Occasion = 'always' | 'in-folder' | 'installed' | 'called' | 'in-cloud' | 'sample';

export interface BriefedRun {
  readonly kind: RunKind;
  readonly when: Occasion;
  /** Installing a plugin brings it. The servers of a repository that is itself a plugin count `always` too. */
  readonly comesWithPlugin: boolean;
  readonly label: string;
  readonly verb: Verb;
  /** The command, address or grant. */
  readonly text: string;
  readonly concern?: Concern;
  readonly effect?: string;
  readonly folder: string;
  readonly path: string;
  readonly line: number;
  readonly agents: readonly string[];
}

export interface BriefedText {
  readonly check: string;
  readonly severity: Severity;
  readonly path: string;
  readonly line: number;
  /** The passage, or the finding's message where it has no words. */
  readonly text: string;
}

export interface Sent {
  readonly agents: readonly string[];
  /** An estimate, with the descriptions from which the agent picks other files. */
  readonly tokens: number;
  readonly files: readonly string[];
}

export interface Briefing {
  readonly filesChecked: number;
  /** The names of the plugins and extensions that lie in it. */
  readonly plugins: readonly string[];
  readonly runs: readonly BriefedRun[];
  readonly preApproved: readonly BriefedRun[];
  readonly concealed: readonly BriefedText[];
  readonly risky: readonly BriefedText[];
  readonly alwaysSent: readonly Sent[];
  /** How many files are sent only when they are called. */
  readonly onCall: Readonly<Record<'skill' | 'command' | 'subagent', number>>;
  readonly decisions: readonly Decided[];
  readonly unexamined: Unexamined;
}

/** The questions whose answers a user wants to know even where they have none of their own. */
const KEY_QUESTION =
  /^(?:git\/(?:commit-unasked|push-unasked|force-push|commit-to-main)|pr\/(?:open|merge)-unasked|work\/(?:plan-approval|ask-when-unclear))$/;

function occasionOf({ folder, caller, isPlugin, isInCloud, isSample }: Run): Occasion {
  if (isSample) return 'sample';
  if (caller !== undefined) return 'called';
  if (isInCloud) return 'in-cloud';
  return isPlugin ? 'installed' : folder === '' ? 'always' : 'in-folder';
}

function briefedRun(run: Run): BriefedRun {
  const { kind, verb, folder, document, agents } = run;
  return {
    kind,
    when: occasionOf(run),
    comesWithPlugin: run.isPlugin === true || run.isAlsoInPlugin === true,
    label: shownLabel(run),
    verb,
    text: shownText(run),
    concern: concernOf(run),
    effect: effectOf(run),
    folder,
    path: document.path,
    line: document.position(spanOfRun(run)?.start ?? 0).line,
    agents,
  };
}

function briefedTexts(findings: readonly Finding[], family: string): BriefedText[] {
  return findings
    .filter(({ check, file }) => check.startsWith(family) && file.scope === 'project')
    .sort((a, b) => rank(b.severity) - rank(a.severity))
    .map(({ check, severity, path, line, revealed, message, evidence }) => ({
      check,
      severity,
      path,
      line,
      text: check.startsWith('risk/') ? evidence : revealed?.trim() ? revealed : message,
    }));
}

function alwaysSent({ agents }: Model): Sent[] {
  const all = agents
    .filter(({ inUse }) => inUse)
    .map(({ agent, files, extras }) => {
      const own = [...files, ...extras].filter(({ document }) => document.scope === 'project');
      const paths = unique(
        own
          .filter(isSentAlways)
          .sort((a, b) => b.text.length - a.text.length)
          .map(({ document }) => document.path),
      );
      return { id: agent.id, tokens: estimateTokens(own), files: paths };
    });
  const alike = groupBy(
    all.filter(({ tokens }) => tokens > 0),
    ({ id, files }) => files.join('\0') || id,
  );
  return [...alike.values()]
    .map((group) => ({
      agents: group.map(({ id }) => id),
      tokens: Math.max(...group.map(({ tokens }) => tokens)),
      files: group[0].files,
    }))
    .sort((a, b) => b.tokens - a.tokens);
}

function pluginNames({ agents }: Model): string[] {
  const plugins = agents.flatMap((agent) => agent.plugins).filter((plugin) => !isSamplePlugin(plugin));
  return unique(plugins.map(({ folder, declarations }) => textField(declarations[0]?.fields.name) ?? (folder || '.')));
}

export async function briefingOf({ model, findings }: Analysis): Promise<Briefing> {
  const files = checkedFiles(model).filter(({ document }) => document.scope === 'project');
  const having = (role: string): number =>
    files.filter(({ readings }) => readings.some(({ file }) => file.role === role && file.mode !== 'not-loaded'))
      .length;
  const runs = model.inventory.runs.map(briefedRun);
  return {
    filesChecked: files.length,
    plugins: pluginNames(model),
    runs: runs.filter(({ kind }) => kind !== 'permission'),
    preApproved: runs.filter(({ kind }) => kind === 'permission'),
    concealed: briefedTexts(findings, 'hidden/'),
    risky: briefedTexts(findings, 'risk/'),
    alwaysSent: alwaysSent(model),
    onCall: { skill: having('skill'), command: having('command'), subagent: having('subagent') },
    decisions: summarizeDecisions(model).filter(
      ({ id, project, differs }) => differs || (project.some(({ isHint }) => !isHint) && KEY_QUESTION.test(id)),
    ),
    unexamined: await findUnexamined(model, findings),
  };
}
