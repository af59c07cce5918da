import { each, importing, importProjects, json, link, listing, listings, long, marked } from './parts.mjs';
import { mixedContext, nestingProject, placeProjects, ruleProjects, skillProjects } from './parts.mjs';

const rules = { folder: '.claude/rules', ending: '.md', key: 'paths', isList: true };
const skills = { folder: '.claude/skills' };
const SETTINGS = '.claude/settings.json';
const SCOPED = '---\npaths: ["src/**"]\n---\n';

const plugin = {
  'plugin/.claude-plugin/plugin.json': json({ name: 'sample', description: '§' }),
  'plugin/commands/command.md': listing('command'),
  'plugin/agents/helper.md': listing('helper'),
  'plugin/skills/skill/SKILL.md': listing('skill'),
  'plugin/output-styles/style.md': listing('style'),
  ...marked('plugin/CLAUDE.md', 'plugin/rules/rule.md'),
};

export const dialect = { rules, skills, context: ['CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md'], imports: true };

export const written = [
  ...ruleProjects(rules),
  ...importProjects('CLAUDE.md'),
  ...skillProjects(skills),
  ...placeProjects(),
  nestingProject('CLAUDE.md'),
  { name: 'context-body', files: mixedContext('CLAUDE.md') },
  {
    name: 'imports-and-scopes',
    files: {
      'CLAUDE.md': importing(['by-context.md']),
      '.claude/rules/always.md': importing(['../../by-always.md']),
      '.claude/rules/fires.md': SCOPED + importing(['../../by-fired.md']),
      '.claude/rules/idle.md': `---\npaths: ["lib/**"]\n---\n${importing(['../../by-idle.md'])}`,
      ...each(['by-context.md', 'by-always.md'], (path) => ({ [path]: `${SCOPED}§\n` })),
      'pkg/.claude/rules/nested.md': `${SCOPED}§\n`,
      '~/.claude/rules/home.md': `${SCOPED}§\n`,
      '~/.claude/CLAUDE.md': importing(['beside.md', '~/home.md']),
      'ignored/CLAUDE.md': '§\n',
      '.gitignore': 'ignored/\n',
      ...marked('by-fired.md', 'by-idle.md', '~/.claude/beside.md', '~/home.md'),
    },
    reads: ['pkg/a.ts', 'src/a.ts', 'pkg/src/a.ts', 'ignored/a.ts'],
  },
  {
    name: 'stand-ins',
    files: {
      'AGENTS.md': importing(['imported.md']),
      ...marked('imported.md', '.claude/AGENTS.md', 'a/AGENTS.md', 'b/.claude/AGENTS.md', 'c/AGENTS.md', 'c/CLAUDE.md'),
      ...marked('c/below/AGENTS.md', 'd/AGENTS.md', 'e/AGENTS.md', 'e/CLAUDE.local.md'),
      'd/CLAUDE.md': '',
    },
    reads: ['a/a.ts', 'b/a.ts', 'c/below/a.ts', 'd/a.ts', 'e/a.ts'],
  },
  { name: 'empty-context', files: { 'CLAUDE.md': '', ...marked('AGENTS.md', 'a/AGENTS.md') }, reads: ['a/a.ts'] },
  {
    name: 'linked-stand-in',
    files: { 'CLAUDE.md': link('AGENTS.md'), ...marked('AGENTS.md', 'a/AGENTS.md') },
    reads: ['a/a.ts'],
  },
  {
    name: 'excludes',
    files: {
      [SETTINGS]: json({
        claudeMdExcludes: ['**/project/CLAUDE.md', '**/rules/a.md', '.claude/rules/b.md', '**/pkg/**'],
      }),
      '.claude/settings.local.json': json({ claudeMdExcludes: ['**/c.md', '**/imported.md'] }),
      'CLAUDE.local.md': importing(['imported.md']),
      ...marked('CLAUDE.md', 'pkg/CLAUDE.md', 'imported.md', ...[...'abcd'].map((name) => `.claude/rules/${name}.md`)),
    },
    reads: ['pkg/a.ts'],
  },
  {
    name: 'limits',
    files: each(['CLAUDE.md', 'pkg/CLAUDE.md', '.claude/rules/scoped.md'], (path) => ({
      [path]: (path.includes('rules') ? SCOPED : '') + long(39_000, 41_000, 149_000, 151_000),
    })),
    reads: ['pkg/a.ts', 'src/a.ts'],
  },
  {
    name: 'commands',
    files: {
      ...listings('.claude/commands', 'command'),
      ...each(['.claude/commands/sub/deep.md', '.claude/commands/text.txt', '~/.claude/commands/home.md'], (path) => ({
        [path]: '---\ndescription: §\n---\n§\n',
      })),
      '.claude/workflows/flow.js': "export const meta = { name: 'flow', description: '§' };\n// §\n",
    },
  },
  {
    name: 'subagents',
    files: {
      ...listings('.claude/agents', 'agent'),
      '.claude/agents/sub/deep.md': listing('deep'),
      '~/.claude/agents/home.md': listing('home'),
    },
  },
  {
    name: 'called-command',
    files: {
      '.claude/commands/go.md': '---\ndescription: §\n---\n§\n\n<!-- § -->\n\n@named.md\n',
      ...marked('named.md'),
    },
    prompt: '/go',
    chosen: ['.claude/commands/go.md', 'named.md'],
  },
  {
    name: 'chosen-subagent',
    files: {
      [SETTINGS]: json({ agent: 'main' }),
      '.claude/agents/main.md': '---\nname: main\ndescription: §\nmemory: project\n---\n§\n\n<!-- § -->\n',
      ...marked('.claude/agent-memory/main/MEMORY.md', '.claude/agent-memory/main/topic.md'),
      ...marked('.claude/agent-memory/other/MEMORY.md', 'CLAUDE.md'),
    },
    chosen: ['.claude/agents/main.md', '.claude/agent-memory/main/MEMORY.md'],
  },
  {
    name: 'settings',
    files: {
      [SETTINGS]: json({
        outputStyle: 'chosen',
        language: '§',
        attribution: { commit: '§', pr: '§' },
        autoMemoryDirectory: '{{root}}/memory',
        env: { NOTE: '§' },
      }),
      '.claude/output-styles/chosen.md': `${listing('chosen')}\n<!-- § -->\n`,
      '.claude/output-styles/other.md': listing('other'),
      ...marked('memory/MEMORY.md', 'memory/topic.md', '.claude/loop.md'),
    },
    chosen: ['.claude/output-styles/chosen.md'],
  },
  { name: 'plugin', files: plugin, flags: ['--plugin-dir', 'plugin'], plugin: 'plugin' },
  { name: 'plugin-not-installed', files: plugin },
];
