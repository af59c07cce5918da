// Counts the warnings for concealed text in files that are no rules, with each repository staged as one first commit.
//
//   node bench/real/other-files.mjs whole LIST CLONES
//
// LIST has a repository and a commit on each line. CLONES has a clone of each, named OWNER+NAME.
import { forEachClone, runCommand } from './clones.mjs';

const OF_OTHER_FILE = /^An agent may (?:load|open) this file|may bring in this file/;

runCommand({
  whole(list, clones) {
    let files = 0;
    forEachClone(list, clones, ({ commit, git, checkAsFirstCommit }) => {
      files += git('ls-tree', '-r', commit).split('\n').length;
      return checkAsFirstCommit().filter((row) => OF_OTHER_FILE.test(row[6]));
    });
    console.error(`${files} files`);
  },
});
