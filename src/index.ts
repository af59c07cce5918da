// The library's public surface. What is exported here keeps working in every later release.
import { analyze as analyzeSnapshots, type AnalyzeOptions } from './analyze.js';
import { toJsonReport, type JsonReport } from './report/json.js';

export type { AnalyzeOptions } from './analyze.js';
export type { CheckId } from './checks/ids.js';
export type { Config, Exception, TeamLimits } from './config/config.js';
export { parseConfig } from './config/parse.js';
export { RulevetError } from './errors.js';
export { fails, type FailOn, type Severity, type Status, type Summary } from './finding.js';
export type { SharedRules } from './model/shared-rules.js';
export type { JsonFile, JsonFinding, JsonReport } from './report/json.js';
export { folderSnapshot, type FolderOptions } from './snapshot/folder.js';
export { homeSnapshot } from './snapshot/home.js';
export { memorySnapshot, type MemoryFile, type MemoryFiles } from './snapshot/memory.js';
export { commitSnapshot, indexSnapshot } from './snapshot/repository.js';
export type { Content, EntryKind, Snapshot } from './snapshot/snapshot.js';

/** Checks a project. The report is what `rulevet check --format json` prints; its text is raw, so escape it. */
export async function analyze(options: AnalyzeOptions): Promise<JsonReport> {
  return toJsonReport(await analyzeSnapshots(options));
}
