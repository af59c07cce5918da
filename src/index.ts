// The library's public surface. What is exported here keeps working in every later release.
import { analyze as analyzeSnapshots, type AnalyzeOptions } from './analyze/analyze.js';
import { toJsonReport, type JsonReport } from './report/json.js';
import { homeSnapshot as homeOnDisk } from './source/home.js';
import type { Snapshot } from './source/snapshot.js';

export type { AnalyzeOptions } from './analyze/analyze.js';
export type { CheckId } from './core/ids.js';
export type { Config, Exception, TeamLimits } from './config/config.js';
export { parseConfig } from './config/parse.js';
export { RulevetError } from './core/errors.js';
export { fails, type FailOn, type Severity, type Status, type Summary } from './core/finding.js';
export type { SharedRules } from './source/shared-rules.js';
export type { JsonFile, JsonFinding, JsonReport } from './report/json.js';
export { folderSnapshot } from './agents/model/folder.js';
export type { FolderOptions } from './source/folder.js';
export { memorySnapshot, type MemoryFile, type MemoryFiles } from './source/memory.js';
export { commitSnapshot, indexSnapshot } from './source/repository.js';
export type { Content, EntryKind, Snapshot } from './source/snapshot.js';

/** The user's home folder, or another that stands in for it. `env` may relocate agents' folders, as QWEN_HOME does. */
export const homeSnapshot: (folder?: string, env?: Readonly<Record<string, string | undefined>>) => Snapshot =
  homeOnDisk;

/** Checks a project. The report is what `rulevet check --format json` prints; its text is raw, so escape it. */
export async function analyze(options: AnalyzeOptions): Promise<JsonReport> {
  return toJsonReport(await analyzeSnapshots(options));
}
