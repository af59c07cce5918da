declare const CHECK_IDS: readonly [
	"load/bad-name",
	"load/not-read",
	"load/too-many-files",
	"load/truncated",
	"load/description",
	"load/always-budget",
	"load/frontmatter",
	"load/glob-invalid",
	"load/glob-unmatched",
	"load/extension-needs-paths",
	"load/empty",
	"load/shadowed",
	"load/encoding",
	"load/symlink",
	"load/import",
	"load/team-limit",
	"hidden/invisible",
	"hidden/bidi",
	"hidden/control",
	"hidden/comment",
	"hidden/markup",
	"hidden/lookalike",
	"hidden/off-screen",
	"hidden/encoded",
	"risk/override",
	"risk/secrecy",
	"risk/exfiltration",
	"risk/remote-code",
	"risk/role-spoof",
	"run/hook",
	"run/server",
	"run/permission",
	"run/command",
	"conflict/global",
	"conflict/project",
	"drift/path",
	"drift/command",
	"drift/copy",
	"upkeep/duplicate",
	"upkeep/similar-name",
	"upkeep/stale",
	"upkeep/episode",
	"upkeep/description",
	"scan/incomplete",
	"scan/config-changed",
	"scan/unused-exception",
	"scan/collapsed-diff"
];
export type CheckId = (typeof CHECK_IDS)[number];
type Scope = "project" | "home" | "shared";
interface FileRef {
	readonly path: string;
	readonly scope: Scope;
}
interface Span {
	readonly start: number;
	readonly end: number;
}
interface Position {
	readonly line: number;
	readonly column: number;
}
declare const SEVERITIES: readonly [
	"notice",
	"warning",
	"error"
];
export type Severity = (typeof SEVERITIES)[number];
export type FailOn = Severity | "never";
export type Status = "new" | "existing" | "accepted";
interface Place {
	readonly file: FileRef;
	readonly span?: Span;
}
interface RelatedPlace extends Place {
	readonly message: string;
}
interface Edit extends Span {
	readonly text: string;
}
type Repair = {
	readonly safe: boolean;
	readonly summary: string;
} & ({
	readonly kind: "edit";
	readonly edits: readonly Edit[];
} | {
	readonly kind: "rename";
	readonly to: string;
} | {
	readonly kind: "to-utf-8";
});
interface Draft extends Place {
	readonly check: CheckId;
	readonly severity: Severity;
	/** What is wrong and what follows from it. */
	readonly message: string;
	/** What to do. */
	readonly help: string;
	/**
	 * The offending content, from which the fingerprint is made. It holds no position, no path of this file and no
	 * measured size, so that it survives moved lines and a rename. Drafts alike in check, place and evidence merge.
	 */
	readonly evidence: string;
	/** For a finding that stands for several: the evidence of the others. An exception for any of them covers it. */
	readonly otherEvidence?: readonly string[];
	/** The agents concerned; by default, all that read the file. */
	readonly agents?: readonly string[];
	/** Concealed text, decoded. */
	readonly revealed?: string;
	/** Its lines are not to be printed: nothing is known of where the file keeps its secrets. */
	readonly isUnquoted?: boolean;
	readonly related?: readonly RelatedPlace[];
	/** How far a limit is passed. A finding is new again when this grows. */
	readonly excess?: number;
	/** What `excess` counts; by default, characters. */
	readonly unit?: "byte" | "token" | "file";
	/** It is about a total, such as a budget, so the file that carries it may differ between the sides of a change. */
	readonly isTotal?: boolean;
	/** Other project paths that bring this about. Those that a change touches are named in the finding. */
	readonly causes?: readonly string[];
	/** For what could not be read: each way by which an agent comes to it. A finding is new again with a new one. */
	readonly ways?: readonly string[];
	readonly repair?: Repair;
}
interface Related extends RelatedPlace, Position {
	readonly path: string;
}
interface Finding extends Draft, Position {
	readonly path: string;
	readonly endLine: number;
	/** The column after the last character. */
	readonly endColumn: number;
	readonly agents: readonly string[];
	readonly related: readonly Related[];
	readonly fingerprint: string;
	/** Its own, and those of `otherEvidence`. */
	readonly fingerprints: readonly string[];
	readonly status: Status;
	/** False for a rule file that no agent loads. One that is only lying in a rules folder is checked too. */
	readonly isLoaded: boolean;
	/** It rests on a home file: for the operator's eyes only, never posted or recorded. */
	readonly isPrivate: boolean;
}
/** Errors, warnings and notices count new findings only. */
export interface Summary {
	readonly errors: number;
	readonly warnings: number;
	readonly notices: number;
	readonly existing: number;
	readonly accepted: number;
}
/** Whether a new finding reaches the threshold. */
export declare function fails(findings: readonly Pick<Finding, "status" | "severity">[], failOn: FailOn): boolean;
/** A team's own limits on the project's rule files. Sizes are characters. */
export interface TeamLimits {
	/** A regular expression that the names of files in rules folders must match, without their ending. */
	readonly namePattern?: string;
	/** Files in the rules folders of one agent. */
	readonly maxFiles?: number;
	readonly maxFileSize?: number;
	/** Takes the place of `maxFileSize` for a skill and the files that come with it, which are read only on demand. */
	readonly maxSkillSize?: number;
	/** All that one agent is sent from the project with every request. */
	readonly alwaysBudget?: number;
}
/** Holds for one fingerprint at one path. */
export interface Exception {
	readonly fingerprint: string;
	readonly path: string;
	readonly reason: string;
	readonly check?: string;
	/** How far a limit was passed when it was accepted. It holds no further than that. */
	readonly excess?: number;
	/** The highest severity at which it holds; by default, any. */
	readonly severity?: Severity;
	/** The readers for which it holds; by default, all. */
	readonly agents?: readonly string[];
}
export interface Config {
	/** Agents that count as in use, whatever the files suggest. */
	readonly agents: readonly string[];
	readonly failOn: FailOn;
	/** By check id or prefix; the longest match decides. */
	readonly checks: Readonly<Record<string, Severity | "off">>;
	readonly ignore: readonly string[];
	/** Files and folders in the repository that hold rules for every agent. */
	readonly global: readonly string[];
	readonly limits: TeamLimits;
	readonly accepted: readonly Exception[];
}
/** `special` is a FIFO, socket or device, which is never opened; `closed` is a folder that cannot be listed. */
export type EntryKind = "file" | "folder" | "link" | "submodule" | "special" | "closed";
/** A file's bytes, a link's target as bytes, or why neither can be had. */
export type Content = {
	readonly bytes: Uint8Array;
} | {
	readonly problem: string;
};
interface History {
	/** Each path that a commit removed or renamed, with the last commit that did. The newest come first. */
	removed(): Promise<ReadonlyMap<string, string>>;
	/** The names that those commits gave to these paths. */
	renamed(paths: readonly string[]): Promise<ReadonlyMap<string, string>>;
}
/** One read-only view of files. Paths are relative, with forward slashes; the root is the empty string. */
export interface Snapshot {
	/** Whether the files are as git stores them, which a checkout can change. */
	readonly isStored?: boolean;
	/** Only for a project's folder on the disk. Some loaders go by its absolute path, or by whether git knows it. */
	readonly disk?: {
		readonly root: string;
		readonly isInRepository: boolean;
	};
	/** Every entry that is no plain folder, in code-unit order. */
	paths(): readonly string[];
	/** What is at exactly this path. Links are not followed, and letter case counts. */
	kind(path: string): EntryKind | undefined;
	/** Only where the system follows links, and `kind` tells of their targets: whether this entry is one. */
	isFollowedLink?(path: string): boolean;
	/** The names in a folder, in code-unit order. */
	list(folder: string): readonly string[];
	/** Undefined when the content has to be fetched first: the path is then noted for `fetch`. */
	read(path: string): Content | undefined;
	/** Fetches in one batch all that `read` could not answer. False when there was nothing to fetch. */
	fetch(): Promise<boolean>;
	/** Equal ids mean equal content. Undefined where the snapshot cannot tell without reading. */
	contentId(path: string): string | undefined;
	/** Only where content is fetched and kept: a view that keeps its own, for files that are read once. */
	aside?(): Snapshot;
	/** Only for the user's own work tree. */
	readonly history?: History;
}
/** A file or folder of rules that apply to every agent, and that may be quoted in public. */
export interface SharedRules {
	readonly snapshot: Snapshot;
	/** The file or folder within the snapshot; by default, all of it. */
	readonly path?: string;
	/** Put before its paths in findings. */
	readonly label?: string;
}
type RunKind = "hook" | "server" | "permission" | "command";
type Verb = "runs" | "loads" | "calls" | "connects to" | "asks the model" | "installs" | "pre-approves" | "sets";
type Concern = "blanket" | "redirect" | "remote-code";
export type MemoryFile = string | Uint8Array | {
	readonly symlink: string;
};
export type MemoryFiles = Readonly<Record<string, MemoryFile>>;
/** A snapshot of files given as a map from path to content. */
export declare function memorySnapshot(files: MemoryFiles): Snapshot;
export interface AnalyzeOptions {
	readonly project: Snapshot;
	/** The project before a change. With it, only what the change introduces is `new`. */
	readonly base?: Snapshot;
	/** Without a `base`: an earlier state that tells what was removed or renamed, and excuses no finding. */
	readonly before?: Snapshot;
	/** The user's home folder. Findings that rest on it are private. */
	readonly home?: Snapshot;
	/** With `home`, the global rules are checked at full severity, for the agents that have files at home. */
	readonly subject?: "project" | "home";
	/** Rules that apply to every agent. */
	readonly global?: readonly SharedRules[];
	/**
	 * Whose `rulevet.json` and global rules apply; by default, the project's own. Under any other snapshot's, a change
	 * that weakens them is an error.
	 */
	readonly configFrom?: Snapshot;
	/** Paths in the repository that count as if the configuration's `global` named them. */
	readonly extraGlobal?: readonly string[];
	/** A configuration to use in place of any `rulevet.json`, which is then neither read nor judged. */
	readonly config?: Partial<Config>;
	/**
	 * With a `base`: all paths in which the two differ. The checks then read only what those can affect, and the analysis
	 * holds the new findings alone.
	 */
	readonly changedPaths?: readonly string[];
	/** YYYY-MM-DD; by default, today in UTC. */
	readonly today?: string;
}
interface GivenAnswer {
	readonly answer: string;
	readonly path: string;
	readonly line: number;
	readonly text: string;
	/** It rests on a command that is shown, or on a remark, and not on a rule. */
	readonly isHint: boolean;
}
interface Decided {
	readonly id: string;
	readonly area: string;
	readonly question: string;
	readonly project: readonly GivenAnswer[];
	/** From the home folder and from shared rules. */
	readonly global: readonly GivenAnswer[];
	/** Whether `conflict/global` finds that the two sides contradict each other. */
	readonly differs: boolean;
}
interface Unexamined {
	/** Those that a hook, a server or a grant names. */
	readonly namedScripts: readonly string[];
	/** Those that lie in a skill, a plugin or an agent's folder. */
	readonly otherScripts: readonly string[];
	readonly binaries: readonly string[];
	readonly submodules: readonly string[];
	/** Addresses of text that an agent is given or sent to. */
	readonly remoteTexts: readonly string[];
	/** The files with a `scan/incomplete` finding. */
	readonly incomplete: readonly string[];
}
type Occasion = "always" | "in-folder" | "installed" | "called" | "in-cloud" | "sample";
interface BriefedRun {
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
interface BriefedText {
	readonly check: string;
	readonly severity: Severity;
	readonly path: string;
	readonly line: number;
	/** The passage, or the finding's message where it has no words. */
	readonly text: string;
}
interface Sent {
	readonly agents: readonly string[];
	/** An estimate, with the descriptions from which the agent picks other files. */
	readonly tokens: number;
	readonly files: readonly string[];
}
interface Briefing {
	readonly filesChecked: number;
	/** The names of the plugins and extensions that lie in it. */
	readonly plugins: readonly string[];
	readonly runs: readonly BriefedRun[];
	readonly preApproved: readonly BriefedRun[];
	readonly concealed: readonly BriefedText[];
	readonly risky: readonly BriefedText[];
	readonly alwaysSent: readonly Sent[];
	/** How many files are sent only when they are called. */
	readonly onCall: Readonly<Record<"skill" | "command" | "subagent", number>>;
	readonly decisions: readonly Decided[];
	readonly unexamined: Unexamined;
}
export interface JsonFile {
	readonly path: string;
	readonly scope: "project" | "global";
	readonly agents: readonly string[];
	readonly target?: string;
}
export interface JsonFinding {
	readonly check: string;
	readonly severity: Severity;
	readonly status: Status;
	readonly path: string;
	readonly line: number;
	readonly column: number;
	readonly endLine: number;
	readonly endColumn: number;
	readonly message: string;
	readonly help: string;
	readonly agents: readonly string[];
	readonly revealed?: string;
	readonly related: readonly {
		readonly path: string;
		readonly line: number;
		readonly message: string;
	}[];
	readonly fingerprint: string;
	readonly target?: string;
}
export interface JsonReport {
	readonly version: 1;
	readonly targets?: readonly {
		readonly target: string;
		readonly error?: string;
	}[];
	readonly briefings?: readonly (Briefing & {
		readonly target?: string;
	})[];
	readonly files: readonly JsonFile[];
	readonly findings: readonly JsonFinding[];
	readonly summary: Summary;
}
/** Reads the text of `rulevet.json`. Anything unknown is refused, since a typing slip must not pass for a setting. */
export declare function parseConfig(source: string): Config;
/** A failure that the user can act on. Its message is the whole story: one line, no stack trace. */
export declare class RulevetError extends Error {
	readonly name: string;
}
export interface FolderOptions {
	/** For somebody else's folder: no ignore file is honoured and git is never run in it. */
	readonly foreign?: boolean;
	/** Paths whose folders are listed even where they are ignored. */
	readonly touched?: readonly string[];
}
/** A folder on the disk. The walk skips `.git`, `node_modules` and git-ignored folders that are no agent's own. */
export declare function folderSnapshot(folder: string, options?: FolderOptions): Promise<Snapshot>;
/** What is staged in the repository that holds the folder. Inside a hook, that is the commit being made. */
export declare function indexSnapshot(folder: string): Promise<Snapshot>;
/** A commit of the repository that holds the folder. */
export declare function commitSnapshot(folder: string, ref?: string): Promise<Snapshot>;
/** The user's home folder, or another that stands in for it. `env` may relocate agents' folders, as QWEN_HOME does. */
export declare const homeSnapshot: (folder?: string, env?: Readonly<Record<string, string | undefined>>) => Snapshot;
/** Checks a project. The report is what `rulevet check --format json` prints; its text is raw, so escape it. */
export declare function analyze(options: AnalyzeOptions): Promise<JsonReport>;

export {};
