// Feeds generated text to the header readers or the statement parser until the time is up.
//
//   npx tsx bench/fuzz.ts headers|statements [--seconds 600] [--seed 1]
//
// Exits 1 with the smallest input that throws, puts a span outside its text, or takes over a second.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import fc from 'fast-check';
import { answersOf } from '../src/checks/conflict/answers.js';
import { wordingsOf } from '../src/checks/conflict/same-words.js';
import { Document } from '../src/document/document.js';
import { analyzeFiles } from '../test/support/analyze.js';
import { anyText, HEADER_PIECES, RULE_PATHS } from '../test/support/arbitraries.js';

// The source loads its libraries with `require`, which the bundles have and a module does not.
globalThis.require = createRequire(import.meta.url);

const SLOW_MS = 1000;
const ONLY_LOADING = { checks: { hidden: 'off', risk: 'off', conflict: 'off', upkeep: 'off' } } as const;

function assertInside(spans, text) {
  const outside = spans.find(({ start, end }) => !(0 <= start && start <= end && end <= text.length));
  if (outside) throw new Error(`the span ${outside.start}-${outside.end} leaves a text of ${text.length}`);
}

const textOf = (piece, separator) =>
  fc.array(piece, { maxLength: 60, size: 'max' }).map((parts) => parts.join(separator));

function headers() {
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...HEADER_PIECES), weight: 9 },
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const input = fc.oneof(
    anyText,
    textOf(piece, '').map((header) => `---\n${header}\n---\n- Be brief.\n`),
  );
  async function read(text) {
    const files = Object.fromEntries(RULE_PATHS.filter((path) => path.startsWith('.')).map((path) => [path, text]));
    const { findings, model } = await analyzeFiles(files, { global: { 'a.md': text }, config: ONLY_LOADING });
    for (const file of [...model.shared, ...model.agents.flatMap((agent) => agent.files)]) file.matches?.('src/a.ts');
    for (const { file, span, repair } of findings)
      assertInside([...(span ? [span] : []), ...(repair?.edits ?? [])], file.text);
  }
  return { input, read };
}

const rulesIn = (document) => [...answersOf(document, []), ...wordingsOf(document)].map(({ rule }) => rule);

function statements() {
  // The words of the labelled cases reach the grammar, which random letters never would.
  const cases = readFileSync(new URL('../test/cases/conflicts.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const words = cases
    .flatMap(({ files, home }) => Object.values({ ...files, ...home }))
    .flatMap((text) => String(text).split(/\s+/));
  const word = fc.nat(words.length - 1).map((index) => words[index]);
  const mark = fc.constantFrom(
    ...'\n- |\n\n|\n## |\n  - |:|,|.|(|)|`|"|>|**|->|1e9|0|%|constructor|__proto__'.split('|'),
  );
  const input = textOf(
    fc.oneof(
      { arbitrary: word, weight: 12 },
      { arbitrary: mark, weight: 3 },
      fc.string({ unit: 'binary', maxLength: 3 }),
    ),
    ' ',
  );
  return {
    input,
    read: async (text) => assertInside(rulesIn(new Document('AGENTS.md', 'project', Buffer.from(text))), text),
  };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '600' }, seed: { type: 'string', default: '1' } },
});
const target = { headers, statements }[positionals[0]]?.();
if (!target) throw new Error('name a target: headers or statements');

const property = fc.asyncProperty(target.input, async (text) => {
  const started = process.cpuUsage();
  await target.read(text);
  if (process.cpuUsage(started).user > SLOW_MS * 1000) throw new Error('it is slow');
});
await target.read('---\npaths: a\n---\n- Use tabs.\n');
const result = await fc.check(property, {
  seed: Number(values.seed),
  numRuns: Infinity,
  interruptAfterTimeLimit: values.seconds * 1000,
});
console.log(`${result.numRuns} inputs`);
if (result.counterexample) {
  console.log(JSON.stringify(result.counterexample[0]), result.errorInstance);
  process.exitCode = 1;
}
