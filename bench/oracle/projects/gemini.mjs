import { chain, importing, importProjects, json, link, listing, listings, long, marked } from './parts.mjs';
import { mixedContext, nestingProject, placeProjects, skillProjects } from './parts.mjs';

const skills = { folder: '.gemini/skills' };
const SETTINGS = '.gemini/settings.json';
const RENAMED = marked(
  'GEMINI.md',
  'AGENTS.md',
  'a/GEMINI.md',
  'a/AGENTS.md',
  '~/.gemini/GEMINI.md',
  '~/.gemini/AGENTS.md',
);

// It refuses to read a file in node_modules.
const nesting = nestingProject('GEMINI.md', '.venv');

const extension = {
  'extension/gemini-extension.json': json({ name: 'sample', version: '1.0.0', contextFileName: 'NAMED.md' }),
  'extension/NAMED.md': importing(['imported.md']),
  'extension/skills/skill/SKILL.md': listing('skill'),
  'extension/agents/helper.md': listing('helper'),
  'extension/commands/go.toml': 'description = "§"\nprompt = "§"\n',
  ...marked('extension/imported.md', 'extension/GEMINI.md'),
};

export const dialect = { skills, context: ['GEMINI.md', 'AGENTS.md'], imports: true };

export const written = [
  ...importProjects('GEMINI.md'),
  ...skillProjects(skills),
  ...placeProjects(),
  nesting,
  { ...nesting, name: 'nesting-without-git', git: false },
  { name: 'context-body', files: mixedContext('GEMINI.md') },
  {
    name: 'limits',
    files: { 'GEMINI.md': long(41_000, 210_000), 'a/GEMINI.md': long(41_000, 64_000, 66_000) },
    reads: ['a/a.ts'],
  },
  {
    name: 'file-names',
    files: {
      ...RENAMED,
      [SETTINGS]: json({ context: { fileName: ['AGENTS.md', 'docs/GUIDE.md'] } }),
      ...marked('docs/GUIDE.md'),
    },
    reads: ['a/a.ts'],
  },
  {
    name: 'file-name-at-home',
    files: { ...RENAMED, [`~/${SETTINGS}`]: json({ context: { fileName: 'AGENTS.md' } }) },
    reads: ['a/a.ts'],
  },
  {
    name: 'old-file-name',
    files: { ...RENAMED, [SETTINGS]: json({ contextFileName: 'AGENTS.md' }) },
    reads: ['a/a.ts'],
  },
  {
    name: 'flat-imports',
    files: {
      [SETTINGS]: json({ context: { importFormat: 'flat' } }),
      'GEMINI.md': importing(['chain/step1.md']),
      ...chain(12),
    },
  },
  {
    name: 'included-folders',
    files: {
      [SETTINGS]: json({
        context: { includeDirectories: ['docs', '../beside'], loadMemoryFromIncludeDirectories: true },
      }),
      ...marked('GEMINI.md', 'docs/GEMINI.md', 'docs/deep/GEMINI.md', '../beside/GEMINI.md'),
    },
  },
  {
    name: 'system-prompt',
    files: { '.gemini/.env': 'GEMINI_SYSTEM_MD=1\n', ...marked('.gemini/system.md', 'GEMINI.md') },
    chosen: ['.gemini/system.md'],
  },
  {
    name: 'named-system-prompt',
    files: { '.env': 'GEMINI_SYSTEM_MD=docs/base.md\n', ...marked('docs/base.md', '.gemini/system.md') },
  },
  {
    name: 'subagents',
    files: {
      ...listings('~/.gemini/agents', 'agent'),
      '.gemini/agents/project.md': listing('project'),
      ...marked('.gemini/system.md', '.gemini/styleguide.md'),
    },
  },
  {
    name: 'called-command',
    files: {
      '.gemini/commands/go.toml': '# §\ndescription = "§"\nprompt = "§ <!-- § --> @{named.md}"\n',
      '.gemini/commands/other.toml': 'description = "§"\nprompt = "§"\n',
      ...marked('named.md'),
    },
    prompt: '/go',
    chosen: ['.gemini/commands/go.toml', 'named.md'],
  },
  {
    name: 'extension',
    files: { ...extension, '~/.gemini/extensions/sample': link('../../../above/project/extension') },
    plugin: 'extension',
    chosen: ['extension/NAMED.md'],
  },
  { name: 'extension-not-installed', files: extension },
];
