import type { Severity } from '../../core/finding.js';
import { nameOf } from '../../core/paths.js';
import { count } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import type { Tree } from '../../source/tree.js';
import type { Agent } from '../agent.js';
import { audienceIn, SHARED_FOLDER } from '../audience.js';
import { loadContext } from '../loading/context-files.js';
import { Loader } from '../loading/loader.js';
import { skipFolder, skipNearFolders } from '../loading/near-folders.js';
import { cutText, lineEndsNote, readWhole, type Reader, type Treatment } from '../loading/treatment.js';
import { openSnotraFolder, type SnotraSource } from './folder.js';
import { loadLevel } from './level.js';
import { SNOTRA } from './limits.js';

/** Only in the home folder. */
const OWN_FOLDER = '.snotra/rules';

function agentsFileReader(severity: Severity): Reader {
  return (document: Document): Treatment => {
    const { length } = document.text;
    if (length <= SNOTRA.agentsFile) return readWhole(document);
    return {
      mode: 'always',
      text: document.text.slice(0, SNOTRA.agentsFile).trimStart(),
      reason: `cut after ${count(SNOTRA.agentsFile)} characters`,
      faults: [
        {
          check: 'load/truncated',
          severity,
          span: { start: SNOTRA.agentsFile, end: length },
          message: `The file has ${count(length)} characters and Snotra cuts it after ${count(SNOTRA.agentsFile)}.${lineEndsNote(document)}`,
          help: `Shorten it, or move parts into \`${SHARED_FOLDER}\`.`,
          evidence: 'Snotra text',
          excess: length - SNOTRA.agentsFile,
        },
      ],
    };
  };
}

const readBesideRules = agentsFileReader('error');
const readAlone = agentsFileReader('notice');

function readMemory(document: Document): Treatment {
  const help = 'Remove the entries that no longer hold, or move lasting ones into rules.';
  return cutText(document, readWhole(document), { agent: 'Snotra', limit: SNOTRA.memory, severity: 'warning', help });
}

function loadMemory(loader: Loader, tree: Tree, path: string): void {
  const source = loader.open(tree, path);
  if (source) loader.add(source, 'memory', readMemory);
  loader.claim(tree, source !== undefined);
}

function globalRules(loader: Loader, home: Tree): SnotraSource[] {
  const own = openSnotraFolder(loader, home, OWN_FOLDER, () => true);
  const shared = openSnotraFolder(loader, home, SHARED_FOLDER, () => true).filter((source) => {
    const hider = own.find(({ path, document }) => nameOf(path) === nameOf(source.path) && document.text.trim() !== '');
    if (!hider) return true;
    loader.skip(source, 'rule', `${hider.document.path} hides it`, {
      check: 'load/shadowed',
      severity: 'notice',
      message: `Snotra reads ${hider.document.path} in place of this file.`,
      help: 'Rename one of them, or remove this one.',
      evidence: 'Snotra namesake',
      related: [{ file: hider.document, message: 'read in its place' }],
    });
    return false;
  });
  return [...own, ...shared];
}

const AGAINST_GLOBAL = 'the narrower condition wins; under the same condition it stops and asks';
const WITHIN_PROJECT = 'the narrower condition wins, then the newer date';

export const snotra: Agent = {
  id: 'snotra',
  name: 'Snotra',
  places: [`${SHARED_FOLDER}/`, '.agents/memory.md', 'AGENTS.md'],
  precedence: { home: AGAINST_GLOBAL, shared: AGAINST_GLOBAL, nested: WITHIN_PROJECT, sameFolder: WITHIN_PROJECT },
  load(context, hasOtherSign) {
    const { project, home, config } = context;
    const loader = new Loader(this.id, this.name);
    const audience = audienceIn(project, SHARED_FOLDER, config);
    const rules = openSnotraFolder(loader, project, SHARED_FOLDER, (path) => audience(path).readers.includes('snotra'));
    const read = loader.inUse || hasOtherSign ? readBesideRules : readAlone;
    loadLevel(loader, 'Always-on project rules', rules);
    loadLevel(loader, 'Always-on global rules', globalRules(loader, home));
    loadContext(loader, project, 'AGENTS.md', { read });
    loadContext(loader, home, '.snotra/AGENTS.md', { own: true, read: readBesideRules });
    loadContext(loader, home, '.agents/AGENTS.md', { read: loader.isAtHome ? readBesideRules : read });
    loadMemory(loader, project, '.agents/memory.md');
    loadMemory(loader, home, '.snotra/memory.md');
    skipFolder(loader, project, OWN_FOLDER, SHARED_FOLDER);
    skipNearFolders(loader, context, SHARED_FOLDER, OWN_FOLDER);
    return loader.finish();
  },
};
