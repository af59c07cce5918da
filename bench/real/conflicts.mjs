// Measures the conflict checks on real files. CLONES holds a clone of each repository, as owner+name.
//
//   node bench/real/conflicts.mjs pairs FILES CLONES LABELS   every personal file against every project file
//   node bench/real/conflicts.mjs alone LIST CLONES           every conflict within a repository; LIST: repository, commit
//
// FILES: `personal` or `project`, repository, commit, path.
// LABELS: the personal file's repository and lines, the project's repository and lines, topic, `clear` or `arguable`.
// All files are tab-separated, and commas separate the lines.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { analyze, memorySnapshot } from '../../dist/index.mjs';
import { forEachClone, rowsOf, runCommand, share } from './clones.mjs';

function filesOf(list, clones, wanted) {
  return rowsOf(list)
    .filter(([role]) => role === wanted)
    .map(([, repository, commit, path]) => {
      const cwd = resolve(clones, repository.replace('/', '+'));
      return { repository, text: execFileSync('git', ['show', `${commit}:${path}`], { cwd, encoding: 'utf8' }) };
    });
}

// A related place gives only its first line, and a wrapped sentence may start above the labelled one.
const touches = ({ line, endLine = line + 1 }, lines) =>
  lines.split(',').some((labelled) => line <= Number(labelled) && Number(labelled) <= endLine);

function matches(finding, [, personalLines, , projectLines]) {
  const places = [finding, ...finding.related];
  const isAtHome = ({ path }) => path.startsWith('~/');
  return (
    places.some((place) => isAtHome(place) && touches(place, personalLines)) &&
    places.some((place) => !isAtHome(place) && touches(place, projectLines))
  );
}

async function pairs(list, clones, labelled) {
  const [labels, projects] = [rowsOf(labelled), filesOf(list, clones, 'project')];
  const results = [];
  for (const personal of filesOf(list, clones, 'personal')) {
    for (const project of projects) {
      const { findings } = await analyze({
        project: memorySnapshot({ 'CLAUDE.md': project.text }),
        home: memorySnapshot({ '.claude/CLAUDE.md': personal.text }),
      });
      results.push({
        found: findings.filter(({ check }) => check === 'conflict/global'),
        known: labels.filter(([a, , b]) => a === personal.repository && b === project.repository),
      });
    }
  }
  for (const severities of [['warning'], ['warning', 'notice']]) {
    const counted = (found) => found.filter(({ severity }) => severities.includes(severity));
    const caught = results.flatMap(({ found, known }) =>
      known.filter((label) => label[5] === 'clear').map((label) => counted(found).some((each) => matches(each, label))),
    );
    const areTrue = results.flatMap(({ found, known }) =>
      counted(found).map((each) => known.some((label) => matches(each, label))),
    );
    const shares = [caught, areTrue].map((all) => share(all.filter(Boolean), all));
    console.log(`${results.length} pairs, ${severities.join(' or ')}: caught ${shares[0]}, true ${shares[1]}`);
  }
}

runCommand({
  pairs,
  alone: (list, clones) =>
    forEachClone(list, clones, ({ checkWhole }) => checkWhole().filter((row) => row[4].startsWith('conflict/'))),
});
