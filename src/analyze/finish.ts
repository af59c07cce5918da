import type { RuleFile } from '../agents/model/model.js';
import type { CheckContext } from '../checks/check.js';
import { CONFIG_FILE, settingFor } from '../config/config.js';
import { byCodeUnit, groupBy, unique } from '../core/collections.js';
import { rank, type Draft, type Finding, type RelatedPlace } from '../core/finding.js';
import { lazyCrypto } from '../core/lazy.js';
import type { FileRef, Position } from '../core/place.js';
import { Document } from '../document/document.js';

const FINGERPRINT_LENGTH = 32;

const fileKey = ({ scope, path }: FileRef): string => `${scope} ${path}`;

function positionIn(file: FileRef, offset: number | undefined): Position {
  return file instanceof Document && offset !== undefined ? file.position(offset) : { line: 1, column: 1 };
}

/** The same fault seen by several agents is one finding, at the highest severity, that names them all. */
function merge(drafts: [Draft, ...Draft[]]): Draft {
  const worst = drafts.reduce((a, b) => (rank(b.severity) > rank(a.severity) ? b : a));
  if (drafts.length === 1 || drafts.some(({ agents }) => !agents)) return worst;
  return { ...worst, agents: unique(drafts.flatMap(({ agents = [] }) => agents)) };
}

/** Stored in users' configurations: a change to what goes in here needs a migration. */
function fingerprintOf({ check }: Draft, evidence: string, occurrence: number): string {
  const content = `${check}\0${occurrence}\0${evidence.replaceAll('\r\n', '\n')}`;
  return lazyCrypto().createHash('sha256').update(content).digest('hex').slice(0, FINGERPRINT_LENGTH);
}

function toFinding(draft: Draft, occurrence: number, ruleFile: RuleFile | undefined): Finding {
  const { file, span } = draft;
  const links = (ruleFile?.links ?? []).map((path): RelatedPlace => ({
    file: { path, scope: file.scope },
    message: 'leads here through a link',
  }));
  const related = [...(draft.related ?? []), ...links];
  // A span that takes its line end along still ends on that line.
  const endsLine = file instanceof Document && span && span.end > span.start && file.text[span.end - 1] === '\n';
  const end = positionIn(file, endsLine ? Math.max(span.start, file.lineAt(span.end - 1).end) : span?.end);
  const fingerprint = fingerprintOf(draft, draft.evidence, occurrence);
  return {
    ...draft,
    path: file.path,
    ...positionIn(file, span?.start),
    endLine: end.line,
    endColumn: end.column,
    agents: draft.agents ?? ruleFile?.agents ?? [],
    related: related.map((place) => ({
      ...place,
      path: place.file.path,
      ...positionIn(place.file, place.span?.start),
    })),
    fingerprint,
    fingerprints: [fingerprint, ...(draft.otherEvidence ?? []).map((each) => fingerprintOf(draft, each, occurrence))],
    status: 'new',
    isLoaded: ruleFile?.readings.some((reading) => reading.file.mode !== 'not-loaded') ?? true,
    isPrivate: [draft, ...related].some((place) => place.file.scope === 'home'),
  };
}

function configured(draft: Draft, { config, model }: CheckContext): Draft[] {
  const { check, file } = draft;
  const setting = settingFor(config, check);
  if (setting === 'off') return [];
  if (file.scope !== 'project') return [model.subject === 'home' ? draft : { ...draft, severity: 'notice' }];
  const isAboutConfig = check === 'scan/config-changed' || file.path === CONFIG_FILE;
  // `ignore` does not cover what a document says once a rule sends the agent there.
  const isLinked = /^(?:hidden|risk|scan)\//.test(check) && model.linked.askedPaths.has(file.path);
  return !isAboutConfig && !isLinked && model.isIgnored(file.path)
    ? []
    : [{ ...draft, severity: setting ?? draft.severity }];
}

export function byPlace(a: Finding, b: Finding): number {
  const isGlobal = ({ file }: Finding): number => Number(file.scope !== 'project');
  return (
    isGlobal(a) - isGlobal(b) ||
    byCodeUnit(a.path, b.path) ||
    a.line - b.line ||
    a.column - b.column ||
    byCodeUnit(a.check, b.check)
  );
}

/** Turns drafts into findings: configured, merged, placed and fingerprinted. */
export function finishDrafts(drafts: readonly Draft[], context: CheckContext): Finding[] {
  const files = new Map(context.model.files.map((file) => [fileKey(file.document), file]));
  const kept = drafts.flatMap((draft) => configured(draft, context));
  const alike = groupBy(kept, ({ check, file, evidence }) => `${check} ${fileKey(file)}\0${evidence}`);
  // A second copy in one file gets a fingerprint of its own, so that no exception or old finding covers it.
  return [...alike.values()].flatMap((group) =>
    [...groupBy(group, ({ span }) => span?.start ?? 0)]
      .sort(([a], [b]) => a - b)
      .map(([, same], occurrence) => toFinding(merge(same), occurrence, files.get(fileKey(same[0].file)))),
  );
}
