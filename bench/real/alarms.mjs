// Measures false alarms on real repositories, through the built command. CLONES holds a clone of each, as owner+name.
//
//   node bench/real/alarms.mjs whole LIST CLONES            errors and warnings of a whole check; LIST: repository, commit
//   node bench/real/alarms.mjs replay LIST CLONES [COUNT]   errors that block the last COUNT commits to rule files of each
//   node bench/real/alarms.mjs score FINDINGS LABELS        the shares; LABELS: a finding's first five columns, label
//
// A label is `act`, `true` (the finding is right, and a maintainer would leave the file as it is) or `false`.
// All files are tab-separated. The clones are only read: the work is done in temporary ones.
import { forEachClone, labelsIn, rowsOf, runCommand, share } from './clones.mjs';

/** Chosen by name, so that the choice of commits does not depend on what rulevet finds. */
const RULE_FILES = [
  '{AGENTS,CLAUDE,GEMINI,QWEN,SKILL}.md',
  '.{cursorrules,windsurfrules,clinerules}',
  '.{claude,cursor,agents,agent,gemini,qwen,windsurf,clinerules,roo}/**/*.md*',
  '.{kiro/steering,github/instructions,github/prompts,github/agents}/**',
  '.github/{copilot-instructions}.md',
].flatMap((pattern) => {
  const [before, names, after] = pattern.split(/[{}]/);
  return names.split(',').map((name) => `:(glob)**/${before}${name}${after}`);
});

const isAlarm = ([, , , , , severity]) => severity !== 'notice';

function whole(list, clones) {
  forEachClone(list, clones, ({ checkWhole }) => checkWhole().filter(isAlarm));
}

function replay(list, clones, count = '5') {
  let total = 0;
  forEachClone(list, clones, ({ commit, git, checkStaged }) => {
    const options = ['--min-parents=1', '--max-parents=1', `--max-count=${count}`];
    const commits = git('rev-list', ...options, commit, '--', ...RULE_FILES).match(/\w+/g) ?? [];
    total += commits.length;
    return commits.flatMap(checkStaged).filter((row) => row[5] === 'error');
  });
  console.log(`# ${total} commits`);
}

function score(findings, labels) {
  const [rows, labelOf] = [rowsOf(findings), labelsIn(labels)];
  for (const row of rows) if (!labelOf(row)) console.log(`no label: ${row.join('\t')}`);
  const groups = { all: rows };
  for (const row of rows)
    for (const name of [row[5], `${row[4].split('/')[0]}/ ${row[5]}`]) (groups[name] ??= []).push(row);
  for (const [name, group] of Object.entries(groups).sort()) {
    const shareOf = (label) =>
      share(
        group.filter((row) => labelOf(row) === label),
        group,
      );
    const commits = new Set(group.map(([, commit]) => commit)).size;
    console.log(`${name}: act ${shareOf('act')}, false ${shareOf('false')}, at ${commits} commits`);
  }
}

runCommand({ whole, replay, score });
