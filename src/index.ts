// The library's public surface. What is exported here keeps working in every later release.
export type { AgentFile, Budget, Mode } from './agents/agent.js';
export { analyze, type Analysis, type AnalyzeOptions } from './analyze.js';
export type { CheckId } from './checks/ids.js';
export type { Config, Exception, TeamLimits } from './config/config.js';
export { parseConfig } from './config/parse.js';
export { RulevetError } from './errors.js';
export { fails, type FailOn, type Finding, type Severity, type Status, type Summary } from './finding.js';
export type { SharedRules } from './model/shared-rules.js';
export { toJsonReport, type JsonFile, type JsonFinding, type JsonReport } from './report/json.js';
export { folderSnapshot, type FolderOptions } from './snapshot/folder.js';
export { homeSnapshot } from './snapshot/home.js';
export { memorySnapshot, type MemoryFile, type MemoryFiles } from './snapshot/memory.js';
export { commitSnapshot, indexSnapshot } from './snapshot/repository.js';
export type { Content, EntryKind, Snapshot } from './snapshot/snapshot.js';
