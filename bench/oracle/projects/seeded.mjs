// Projects that mix the forms at random, to find what nobody thought of writing down.
import fc from 'fast-check';
import { BODIES, GLOBS, IMPORTS, OTHER_LINES, PROBES } from './forms.mjs';
import { each, importing, listing, marked, range, skillName } from './parts.mjs';

const pick = (items) => fc.constantFrom(...items);
const usually = (usual, ...others) => fc.oneof({ arbitrary: fc.constant(usual), weight: 6 }, pick(others));
const some = (arbitrary, minLength, maxLength) => fc.array(arbitrary, { minLength, maxLength });
const distinct = (arbitrary, length) => fc.uniqueArray(arbitrary, { minLength: length, maxLength: length });
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''));

const glob = fc
  .tuple(pick(GLOBS), pick(['', "'", '"']))
  .map(([text, quote]) => (quote === '"' ? JSON.stringify(text) : quote + text + quote));
const body = some(pick(BODIES), 0, 2).map((bodies) => ['§', ...bodies].join('\n\n'));

function scope(key) {
  const comment = usually('', ' # why');
  const list = fc
    .tuple(usually('  ', '', '    ', '\t'), some(joined(glob, comment), 1, 3))
    .map(([indent, items]) => items.map((item) => `\n${indent}- ${item}`).join(''));
  const flow = some(glob, 1, 3).map((globs) => ` [${globs.join(', ')}]`);
  const value = fc.oneof(list, flow, joined(fc.constant(' '), glob, comment));
  return joined(usually(`${key}:`, `${key} :`, `"${key}":`, ` ${key}:`), value);
}

/** A file whose header holds `entry` among other lines. */
function withHeader(entry, otherLines) {
  const others = some(pick(otherLines), 0, 1);
  const opening = usually('---', '--- ', '\n---', '---yaml', '----', '---\t');
  const closing = usually('---', '--- ', '...', '', '----', '---x');
  const lines = fc.tuple(opening, others, entry, others, closing, body);
  return fc
    .tuple(usually('', '\uFEFF'), lines, usually('\n', '\r\n'))
    .map(([mark, parts, lineEnd]) => mark + `${parts.flat().join('\n')}\n`.replaceAll('\n', lineEnd));
}

function rules({ folder, ending, key }) {
  return distinct(withHeader(scope(key), OTHER_LINES), 40).map((texts) =>
    each(texts, (text, index) => ({ [`${folder}/r${index}${ending}`]: text })),
  );
}

function skills(dialect) {
  const description = pick(['§', '"§"', "'§'", 'When: §', '>-\n  §', '§ # why', '`§`', '*§', '§ [x]']);
  const entry = joined(usually('name: NAME\n', '', 'name: "NAME"\n'), fc.constant('description: '), description);
  const others = OTHER_LINES.filter((line) => !line.startsWith('description'));
  return distinct(withHeader(entry, others), 20).map((texts) =>
    each(texts, (text, index) => {
      const name = skillName(`s${index}`, dialect);
      return { [`${dialect.folder}/${name}/SKILL.md`]: listing(name, text) };
    }),
  );
}

/** Files with several imports each, as one form can change what the next one means. */
function imports(main) {
  const text = some(joined(pick(IMPORTS), pick(['\n\n', '\n', ' '])), 2, 3).map((forms) => forms.join(''));
  return distinct(text, 15).map((texts) => ({
    [main]: importing(texts.map((_, index) => `i/${index}/from.md`)),
    ...each(texts, (forms, index) => {
      let count = 0;
      const from = forms.replaceAll('%', () => `t${++count}.md`);
      return { [`i/${index}/from.md`]: from, ...marked(...range(count).map((target) => `i/${index}/t${target}.md`)) };
    }),
  }));
}

function contextFiles(names, folders) {
  const paths = folders.flatMap((folder) => names.map((name) => `${folder}/${name}`));
  const content = fc.oneof({ arbitrary: body, weight: 6 }, fc.constant(''));
  return fc.record(
    each(paths, (path) => ({ [path]: content })),
    { requiredKeys: [] },
  );
}

/** `startsDeep` is for an agent that reads nested files only on the way down to its working folder. */
export function seededProject(dialect, seed) {
  const { context, startsDeep } = dialect;
  const folders = startsDeep
    ? range(12).map((depth) => range(depth).join('/'))
    : ['src', 'src/gen', 'src/ui', 'app', 'lib'];
  const parts = [
    contextFiles(context, folders),
    skills(dialect.skills),
    ...(dialect.rules ? [rules(dialect.rules)] : []),
    ...(dialect.imports ? [imports(context[0])] : []),
  ];
  const project = fc.record({
    files: fc.tuple(...parts).map((sets) => Object.assign({}, ...sets)),
    ...(startsDeep ? { cwd: fc.constant(folders.at(-1)) } : { reads: fc.shuffledSubarray(PROBES, { minLength: 10 }) }),
  });
  return { name: `seed-${seed}`, ...fc.sample(project, { seed, numRuns: 1, unbiased: true })[0] };
}
