import { importProjects, json, link, listing, listings, long, marked, mixedContext } from './parts.mjs';
import { nestingProject, placeProjects, ruleProjects, skillProjects } from './parts.mjs';

const rules = { folder: '.qwen/rules', ending: '.md', key: 'paths', isList: true };
const skills = { folder: '.qwen/skills' };
const SETTINGS = '.qwen/settings.json';

export const dialect = { rules, skills, context: ['QWEN.md', 'AGENTS.md'], imports: true };

export const written = [
  ...ruleProjects(rules),
  ...importProjects('QWEN.md'),
  ...skillProjects(skills),
  ...placeProjects(),
  nestingProject('QWEN.md'),
  { name: 'context-body', files: mixedContext('QWEN.md') },
  { name: 'limits', files: { 'QWEN.md': long(41_000, 100_000), '.qwen/rules/long.md': long(41_000, 100_000) } },
  {
    name: 'file-names',
    files: {
      [SETTINGS]: json({ context: { fileName: ['TEAM.md', 'docs/GUIDE.md'] } }),
      ...marked('TEAM.md', 'docs/GUIDE.md', 'QWEN.md', 'AGENTS.md', '~/.qwen/QWEN.md', '~/.qwen/TEAM.md'),
    },
  },
  {
    name: 'commands',
    files: { ...listings('.qwen/commands', 'command'), '.qwen/commands/old.toml': 'description = "§"\nprompt = "§"\n' },
  },
  { name: 'subagents', files: { ...listings('.qwen/agents', 'agent'), '~/.qwen/agents/home.md': listing('home') } },
  {
    name: 'called-command',
    files: {
      '.qwen/commands/go.md': '---\ndescription: §\n---\n§\n\n<!-- § -->\n\n@{named.md}\n',
      ...marked('named.md'),
    },
    prompt: '/go',
    chosen: ['.qwen/commands/go.md', 'named.md'],
  },
  {
    name: 'settings',
    files: {
      [SETTINGS]: json({ general: { outputStyle: 'chosen' } }),
      '.qwen/output-styles/chosen.md': listing('chosen'),
      '.qwen/output-styles/other.md': listing('other'),
      ...marked('.qwen/output-language.md', '.qwen/system.md', '.qwen/team-memory/MEMORY.md', '.qwen/review-rules.md'),
    },
    chosen: ['.qwen/output-styles/chosen.md'],
  },
  {
    name: 'system-prompt',
    files: { '.qwen/.env': 'QWEN_SYSTEM_MD=1\n', ...marked('.qwen/system.md', 'QWEN.md') },
    chosen: ['.qwen/system.md'],
  },
  {
    name: 'extension',
    files: {
      '~/.qwen/extensions/sample': link('../../../above/project/extension'),
      'extension/qwen-extension.json': json({ name: 'sample', version: '1.0.0' }),
      'extension/rules/scoped.md': '---\npaths: ["src/**"]\n---\n§\n',
      'extension/skills/skill/SKILL.md': listing('skill'),
      'extension/agents/helper.md': listing('helper'),
      'extension/commands/command.md': listing('command'),
      ...marked('extension/QWEN.md', 'extension/rules/unscoped.md'),
    },
    reads: ['src/a.ts'],
    plugin: 'extension',
    chosen: ['extension/QWEN.md'],
  },
];
