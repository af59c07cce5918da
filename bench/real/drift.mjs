// Measures the drift checks on real repositories, through the built command. CLONES holds a clone of each, as owner+name.
//
//   node bench/real/drift.mjs whole LIST CLONES             every finding of a whole check; LIST: repository, commit
//   node bench/real/drift.mjs replay LIST CLONES [COUNT]    the hook's warnings on the COUNT commits up to each commit
//   node bench/real/drift.mjs precision FINDINGS LABELS     how many warnings are true; LABELS: a finding's columns, label
//   node bench/real/drift.mjs recall FINDINGS DEAD          how many get a warning; DEAD: repository, commit, file, line, path
//
// All files are tab-separated. The clones are only read: the work is done in temporary ones.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const CLI = process.env.RULEVET_CLI ?? resolve(import.meta.dirname, '../../dist/rulevet.cjs');

const rowsOf = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.split('\t'));

function forEachClone(list, clones, work) {
  for (const [repository, commit] of rowsOf(list)) {
    const root = mkdtempSync(join(tmpdir(), 'rulevet-drift-'));
    const [cwd, env] = [join(root, 'clone'), { PATH: process.env.PATH, HOME: root }];
    const git = (...args) => execFileSync('git', args, { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28 }).trim();
    const check = (at, ...flags) => {
      const args = [CLI, 'check', '--format', 'json', ...flags];
      const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, env, maxBuffer: 2 ** 28 });
      if (status !== 0 && status !== 1) throw new Error(`${repository} ${at}: ${stderr}`);
      return JSON.parse(stdout)
        .findings.filter(
          ({ status, check }) => status === 'new' && /^drift\/|^load\/(?:glob-unmatched|import)/.test(check),
        )
        .map(({ path, line, check, severity, message }) => [repository, at, path, line, check, severity, message]);
    };
    try {
      const source = resolve(clones, repository.replace('/', '+'));
      execFileSync('git', ['clone', '--quiet', '--shared', '--no-checkout', source, cwd], { env });
      for (const row of work({ repository, commit, git, check })) console.log(row.join('\t'));
    } finally {
      rmSync(root, { recursive: true, force: true });
    }
  }
}

function whole(list, clones) {
  forEachClone(list, clones, ({ commit, git, check }) => {
    git('checkout', '--quiet', '--detach', commit);
    return check(commit).filter((row) => row[4].startsWith('drift/'));
  });
}

/** Each commit is staged on its first parent, as the hook would meet it. */
function replay(list, clones, count = '50') {
  forEachClone(list, clones, function* ({ repository, commit, git, check }) {
    const chain = git('rev-list', '--first-parent', `--max-count=${Number(count) + 1}`, commit).split('\n');
    console.error(`${repository}: ${chain.length - 1} commits`);
    for (let at = chain.length - 2; at >= 0; at--) {
      git('update-ref', '--no-deref', 'HEAD', chain[at + 1]);
      git('read-tree', chain[at]);
      yield* check(chain[at], '--staged').filter((row) => row[5] !== 'notice');
    }
  });
}

const share = (part, all) => `${part.length} of ${all.length} (${Math.round((100 * part.length) / all.length)}%)`;

function precision(findings, labels) {
  const keyOf = (row) => row.slice(0, 5).join('\t');
  const known = new Map(rowsOf(labels).map((row) => [keyOf(row), row[5]]));
  const warnings = rowsOf(findings).filter((row) => row[4].startsWith('drift/') && row[5] === 'warning');
  for (const row of warnings) if (!known.has(keyOf(row))) console.log(`no label: ${row.join('\t')}`);
  console.log(
    `true: ${share(
      warnings.filter((row) => known.get(keyOf(row)) === 'true'),
      warnings,
    )}`,
  );
}

const lastName = (reference) => reference.split(/[/ ]/).findLast(Boolean);

function recall(findings, labels) {
  const [found, dead] = [rowsOf(findings), rowsOf(labels)];
  const told = (severities) =>
    dead.filter((label) =>
      found.some(
        (row) =>
          row.slice(0, 4).join() === label.slice(0, 4).join() &&
          row[6].includes(lastName(label[4])) &&
          severities.includes(row[5]),
      ),
    );
  console.log(
    `a warning: ${share(told(['warning']), dead)}; a warning or a notice: ${share(told(['warning', 'notice']), dead)}`,
  );
}

const [verb, ...args] = process.argv.slice(2);
const command = { whole, replay, precision, recall }[verb];
if (!command || args.length < 2) throw new Error('The usage is at the top of this file.');
command(...args);
