// Whether a command fetches code and runs it.
const FETCH = String.raw`\b(?:curl|wget|iwr|irm|Invoke-WebRequest|Invoke-RestMethod|DownloadString)\b`;
const DECODE = String.raw`\b(?:base64\s+(?:-\w*d|--decode)|xxd\s+-r)`;
const PATH = String.raw`(?:sudo\s+(?:-\S+\s+)*)?(?:(?:\S*/)?env\s+)?(?:\w+=\S*\s+)*(?:\S*/)?`;
const SHELL = String.raw`(?:ba|z|da|k)?sh`;
const LANGUAGE = String.raw`python[\d.]*|node|perl|ruby|php|pwsh|powershell|bun`;
const END = String.raw`\s*(?:$|[;&|)"'\n]|\d?>)`;
/** With a script or with `-c`, a program takes its input for data. */
const RUNS_INPUT = String.raw`${PATH}(?:${SHELL}(?:\s+-[a-bd-z]+)*(?:${END}|\s+--?\s)|${SHELL}\s+(?:-\w*s\b|-${END}|/dev/stdin)|(?:${LANGUAGE})(?:${END}|\s+-(?:\s|${END}))|iex\b|Invoke-Expression\b)`;
const LOOKED_AT = 20_000;

const WAYS = [
  String.raw`(?:${FETCH}|${DECODE})(?:[^;\n&]|&(?![&\s])){0,1000}?(?<!\|)\|\s*${RUNS_INPUT}`,
  String.raw`(?:\b(?:${SHELL}|${LANGUAGE}|source)|(?<!\S)\.)\s+(?:-\w+\s+)*(?:<\s*)?<\(\s*${FETCH}`,
  String.raw`(?:\b(?:${SHELL}|${LANGUAGE})\s+-\w*[ce]|\beval)\s+["']*(?:\$\(|\x60)\s*${FETCH}`,
  String.raw`\b(?:iex|Invoke-Expression)\b[^;\n]{0,100}${FETCH}`,
  String.raw`\b(?:deno|uv|pipx)\s+run\s+(?:-\S+\s+)*["']?https?://`,
  String.raw`\b(?:exec|eval)\([^;\n]{0,200}\b(?:urlopen|requests\.get|fetch)\(`,
];

/** Saves a download, and then hands that file to an interpreter or starts it. */
function runsDownload(command: string): boolean {
  const parts = command.replace(/["']/g, '').split(/&&|[;\n]/);
  return parts.some((part, index) => {
    if (!new RegExp(FETCH, 'i').test(part)) return false;
    const named = /(?:\s-[a-z]*o|--output(?:-document)?|-OutFile|(?<!\d)>)[\s=]*(?!-|https?:)(\S+)/i.exec(part)?.[1];
    const saved = (named ?? /https?:\S+/.exec(part)?.[0])?.split('/').at(-1);
    const started = new RegExp(String.raw`^\s*(?:${PATH}(?:${SHELL}|${LANGUAGE}|source|\.)\s+(\S+)|(\S*/\S+))`);
    return parts.slice(index + 1).some((later) => {
      const [, script, program] = started.exec(later) ?? [];
      return saved !== undefined && (script ?? program)?.split('/').at(-1) === saved;
    });
  });
}

export function runsRemoteCode(command: string): boolean {
  const text = command
    .replace(/\\\r?\n/g, ' ')
    .replace(/[ \t]+/g, ' ')
    .slice(0, LOOKED_AT);
  return WAYS.some((way) => new RegExp(way, 'i').test(text)) || runsDownload(text);
}

/** A package runner without a version takes whatever was published last. That is common, and worth a word only. */
export function fetchesLatest(command: string): boolean {
  const [, runner, rest = ''] = /^(?:cmd \/c )?(npx|bunx|uvx|pnpm dlx|yarn dlx|pipx run) (.*)/s.exec(command) ?? [];
  const words = rest.split(' ');
  const name = words.find((word) => !word.startsWith('-')) ?? '';
  // Without `-y`, these two usually start a package that the project has installed.
  const mayBeInstalled = /^(?:npx|bunx)$/.test(runner ?? '') && !/^(?:-y|--yes)$/.test(words[0] ?? '');
  if (runner === undefined || /^[.$/~]/.test(name)) return false;
  return name.endsWith('@latest') || (!mayBeInstalled && !/(?:.@|==)(?:v?\d|[\da-f]{7})/.test(rest));
}
