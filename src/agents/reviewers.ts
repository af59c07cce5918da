// The services that review pull requests.
import { join } from '../core/paths.js';
import type { Tree } from '../source/tree.js';
import type { Kind } from './extras/kind.js';
import type { Naming } from './extras/naming.js';
import { basesFor, filesIn, holds, inSubfolders } from './extras/places.js';
import { foundOnly } from './found-only.js';
import { keysAndStrings, stringsUnder } from './loading/settings.js';

const DATA = { role: 'review-rules', hasMoreTexts: true } as const;
const GUIDELINES = { role: 'review-rules', at: '', isBorrowed: true } as const;

const CODERABBIT_SETTINGS = ['.coderabbit.yaml', '.coderabbit.yml', '.coderabbit.config.ts'];
const WITH_CODERABBIT = { onlyWith: [...CODERABBIT_SETTINGS, '.coderabbit'] };

function findRuleFolders(tree: Tree): string[] {
  return ['.rules', '.clinerules'].flatMap((name) =>
    basesFor(tree, name).flatMap((base) => filesIn(tree, join(base, name))),
  );
}

export const coderabbit = foundOnly('coderabbit', 'CodeRabbit', {
  kinds: [
    ...CODERABBIT_SETTINGS.map((name): Kind => ({
      ...DATA,
      at: `/${name}`,
      texts: ['instructions', 'tone_instructions', 'high_level_summary_instructions'],
      names: { files: ['filePatterns'] },
    })),
    { role: 'review-rules', at: '.coderabbit/*.md' },
    // It needs no settings in the project, and these names have no other use.
    { ...GUIDELINES, find: inSubfolders('.cursorrules', '.windsurfrules') },
    { ...GUIDELINES, find: inSubfolders('AGENT.md', 'REVIEW.md'), ...WITH_CODERABBIT },
    { ...GUIDELINES, find: findRuleFolders, ...WITH_CODERABBIT },
  ],
});

export const greptile = foundOnly('greptile', 'Greptile', {
  kinds: ['.greptile/*.{md,json}', 'greptile.json'].map((at) => ({
    ...DATA,
    at,
    texts: ['instructions', 'rule', 'content', 'description'],
    names: { files: ['path'] },
  })),
});

/** Qodo reads its keys in any letter case. */
const QODO_NAMES: Naming = {
  paths: ({ fields }) =>
    stringsUnder(
      fields,
      keysAndStrings(fields).keys.filter((key) => /^(?:repo_context_files|add_repo_metadata_file_list)$/i.test(key)),
    ),
};

const CHECKLIST = 'pr_compliance_checklist.yaml';
const QODO_CHECKLIST: Kind = { ...DATA, at: `/${CHECKLIST}`, texts: ['pr_compliances'] };
const WITH_QODO = { onlyWith: ['.pr_agent.toml', CHECKLIST] };

/** Only with the table's name, or an escape that could be part of it, is the file parsed and heeded by the hook. */
const QODO_TABLE = /\.[ \t"']{0,9}pr-agent|pr-agent["' \t]{0,9}(?:\.|=(?!=))|\\(?:x|u00|U0{6})[2-7]/;

function findPyproject(tree: Tree): string[] {
  return holds(tree, 'pyproject.toml', QODO_TABLE) ? ['pyproject.toml'] : [];
}

export const qodo = foundOnly('qodo', 'Qodo', {
  kinds: [
    { ...DATA, at: '/.pr_agent.toml', texts: ['extra_instructions', 'prompt', 'system', 'user'], names: QODO_NAMES },
    { role: 'settings', at: '/pyproject.toml', find: findPyproject, texts: ['tool.pr-agent'], names: QODO_NAMES },
    QODO_CHECKLIST,
    { ...QODO_CHECKLIST, at: CHECKLIST, find: inSubfolders(CHECKLIST), ...WITH_QODO },
    {
      ...GUIDELINES,
      at: '/QODO.md',
      find: (tree) => tree.peek('').filter((name) => /^QODO\.md$/i.test(name)),
      ...WITH_QODO,
    },
    { ...GUIDELINES, at: '/best_practices.md' },
    { ...GUIDELINES, at: '/RULE.md', ...WITH_QODO },
    { ...GUIDELINES, find: inSubfolders('best_practices.md', 'RULE.md'), ...WITH_QODO },
  ],
});
