// SARIF 2.1.0, within what GitHub's code scanning accepts.
import type { Check } from '../checks/check.js';
import { CHECKS } from '../checks/index.js';
import { safeJson, visible } from '../core/escape.js';
import type { Finding, Related } from '../core/finding.js';
import { VERSION } from '../core/version.js';
import { clip, plural } from '../core/words.js';
import { prose } from './markdown-escape.js';
import { worstFirst } from './markdown.js';
import type { TargetResult } from './report.js';

const SCHEMA = 'https://json.schemastore.org/sarif-2.1.0.json';
const RESULTS_KEPT = 5000;
const RELATED_KEPT = 20;
const DESCRIPTION_LENGTH = 1024;
const PART_LENGTH = 1000;

const LEVELS = { error: 'error', warning: 'warning', notice: 'note' } as const;

/** In a SARIF message, braces are placeholders and brackets are links. */
function message(...parts: string[]): { text: string; markdown: string } {
  const sentences = parts.map((part) => clip(visible(part), PART_LENGTH).replace(/[{}]/g, '$&$&'));
  return { text: sentences.join(' ').replace(/[[\]\\]/g, '\\$&'), markdown: sentences.map(prose).join(' ') };
}

function toRule({ id, summary, why, remedy }: Check): object {
  return {
    id,
    shortDescription: { text: clip(summary, DESCRIPTION_LENGTH) },
    fullDescription: { text: clip(why, DESCRIPTION_LENGTH) },
    help: { text: `${why}\n\n${remedy}` },
    properties: { tags: [id.slice(0, id.indexOf('/'))] },
  };
}

function physicalLocation(place: Finding | Related): object {
  const { path, line, column } = place;
  const end = 'endLine' in place ? place : { endLine: line, endColumn: column };
  return {
    artifactLocation: { uri: path.toWellFormed().split('/').map(encodeURIComponent).join('/') },
    region: { startLine: line, startColumn: column, endLine: end.endLine, endColumn: end.endColumn },
  };
}

function toResult(finding: Finding, hasBase: boolean): object {
  const { check, severity, status, revealed, fingerprint } = finding;
  const related = finding.related.slice(0, RELATED_KEPT);
  // Global rules need not be in the repository, so they have no location that a viewer could open.
  const elsewhere = related.filter(({ file }) => file.scope !== 'project');
  return {
    ruleId: check,
    ruleIndex: CHECKS.findIndex(({ id }) => id === check),
    level: LEVELS[severity],
    message: message(
      finding.message,
      ...(revealed?.trim() ? [`It reads: "${revealed.trim()}".`] : []),
      ...elsewhere.map((place) => `See ${place.path}:${place.line}: ${place.message}`),
      finding.help,
    ),
    locations: [{ physicalLocation: physicalLocation(finding) }],
    relatedLocations: related
      .filter(({ file }) => file.scope === 'project')
      .map((place, id) => ({ id, physicalLocation: physicalLocation(place), message: message(place.message) })),
    // GitHub's uploader adds `primaryLocationLineHash` itself, and warns of every other value.
    partialFingerprints: { 'rulevet/v1': fingerprint },
    ...(hasBase && { baselineState: status === 'new' ? 'new' : 'unchanged' }),
  };
}

function toRun({ target, analysis, error }: TargetResult): object {
  // Code scanning ignores SARIF's suppressions, so an accepted finding would come back there as an alert.
  const findings = (analysis?.findings ?? []).filter(
    ({ file, isPrivate, status }) => file.scope === 'project' && !isPrivate && status !== 'accepted',
  );
  const leftOut = findings.length - RESULTS_KEPT;
  const notifications = [
    ...(error === undefined ? [] : [{ level: 'error', message: message(error) }]),
    ...(leftOut > 0 ? [{ level: 'warning', message: message(`${plural(leftOut, 'finding')} did not fit.`) }] : []),
  ];
  const results = worstFirst(findings)
    .slice(0, RESULTS_KEPT)
    .map((finding) => toResult(finding, analysis?.change !== undefined));
  return {
    tool: { driver: { name: 'rulevet', semanticVersion: VERSION, rules: CHECKS.map(toRule) } },
    ...(target !== undefined && { automationDetails: { id: `rulevet/${target}/` } }),
    invocations: [{ executionSuccessful: error === undefined, toolExecutionNotifications: notifications }],
    columnKind: 'utf16CodeUnits',
    // Even for a target that failed: code scanning rejects a whole file for one run without the list.
    results,
  };
}

export function renderSarif(results: readonly TargetResult[]): string {
  return safeJson({ $schema: SCHEMA, version: '2.1.0', runs: results.map(toRun) });
}
