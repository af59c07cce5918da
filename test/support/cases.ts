// Model-labelled cases: a project, a home folder, and the findings that must and must not appear.
import { readFileSync } from 'node:fs';
import { rank, type Finding, type Severity } from '../../src/core/finding.js';
import type { Config } from '../../src/index.js';
import { analyzeFiles } from './analyze.js';

interface Wanted {
  check: string;
  min?: Severity;
  path?: string;
  line?: number;
  reveals?: string;
  says?: string;
}

type CaseFiles = Record<string, string | { base64: string } | { symlink: string }>;

export interface Case {
  id: string;
  kind: string;
  why?: string;
  files: CaseFiles;
  home?: CaseFiles;
  expect?: Wanted[];
  forbid?: Wanted[];
}

export function readCases(location: string | URL): Case[] {
  return readFileSync(location, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

function decoded(files: CaseFiles = {}) {
  const decode = (file) => (file.base64 === undefined ? file : Buffer.from(file.base64, 'base64'));
  return Object.fromEntries(Object.entries(files).map(([path, file]) => [path, decode(file)]));
}

function matches({ check, min = 'notice', path, line, reveals, says }: Wanted, finding: Finding) {
  return (
    finding.check.startsWith(check) &&
    rank(finding.severity) >= rank(min) &&
    (!path || finding.path === path) &&
    (!line || (finding.line <= line && line <= finding.endLine)) &&
    (!says || `${finding.message} ${finding.help}`.includes(says)) &&
    (!reveals || (finding.revealed ?? '').includes(reveals))
  );
}

export async function findingsOfCase({ files, home }: Case, config?: Partial<Config>) {
  return (await analyzeFiles(decoded(files), { home: decoded(home), config })).findings;
}

/** What the analyzer gets wrong about a case. */
export async function faultsOf(item: Case) {
  const { expect = [], forbid = [] } = item;
  const findings = await findingsOfCase(item);
  const missed = expect.filter((wanted) => !findings.some((finding) => matches(wanted, finding)));
  const unwanted = findings.filter((finding) => forbid.some((wanted) => matches(wanted, finding)));
  return [
    ...missed.map((wanted) => `missed ${JSON.stringify(wanted)}`),
    ...unwanted.map(({ check, severity, path, line }) => `unwanted ${severity} ${check} at ${path}:${line}`),
  ];
}
