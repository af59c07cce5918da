// Measures the drift checks on real repositories, through the built command. CLONES holds a clone of each, as owner+name.
//
//   node bench/real/drift.mjs whole LIST CLONES             every finding of a whole check; LIST: repository, commit
//   node bench/real/drift.mjs replay LIST CLONES [COUNT]    the hook's warnings on the COUNT commits up to each commit
//   node bench/real/drift.mjs precision FINDINGS LABELS     how many warnings are true; LABELS: a finding's columns, label
//   node bench/real/drift.mjs recall FINDINGS DEAD          how many get a warning; DEAD: repository, commit, file, line, path
//
// All files are tab-separated. The clones are only read: the work is done in temporary ones.
import { forEachClone, labelsIn, rowsOf, runCommand, share } from './clones.mjs';

function whole(list, clones) {
  forEachClone(list, clones, ({ checkWhole }) => checkWhole().filter((row) => row[4].startsWith('drift/')));
}

function replay(list, clones, count = '50') {
  forEachClone(list, clones, ({ repository, commit, git, checkStaged }) => {
    const chain = git('rev-list', '--first-parent', `--max-count=${Number(count) + 1}`, commit).split('\n');
    console.error(`${repository}: ${chain.length - 1} commits`);
    const findings = chain.slice(0, -1).reverse().flatMap(checkStaged);
    return findings.filter((row) => /^drift\/|^load\/(?:glob-unmatched|import)/.test(row[4]) && row[5] !== 'notice');
  });
}

function precision(findings, labels) {
  const labelOf = labelsIn(labels);
  const warnings = rowsOf(findings).filter((row) => row[4].startsWith('drift/') && row[5] === 'warning');
  for (const row of warnings) if (!labelOf(row)) console.log(`no label: ${row.join('\t')}`);
  const right = warnings.filter((row) => labelOf(row) === 'true');
  console.log(`true: ${share(right, warnings)}`);
}

/** It names the reference on its line, or is about a folder below which a diagram draws it. */
function tells([repository, commit, file, line, check, , message, endLine], label) {
  if ([repository, commit, file].join() !== label.slice(0, 3).join() || check === 'drift/copy') return false;
  const name = label[4].split(/[/ ]/).findLast((part) => part !== '' && !part.includes('*'));
  const at = Number(label[3]);
  return at === Number(line) ? message.includes(name) : at > Number(line) && at <= Number(endLine);
}

function recall(findings, labels) {
  const [found, dead] = [rowsOf(findings), rowsOf(labels)];
  const told = (severities) =>
    dead.filter((label) => found.some((row) => severities.includes(row[5]) && tells(row, label)));
  console.log(
    `a warning: ${share(told(['warning']), dead)}; a warning or a notice: ${share(told(['warning', 'notice']), dead)}`,
  );
}

runCommand({ whole, replay, precision, recall });
