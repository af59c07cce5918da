import { each, importing, importProjects, json, listing, listings, long, marked } from './parts.mjs';
import { mixedContext, nestingProject, placeProjects, ruleProjects, skillProjects } from './parts.mjs';

const rules = { folder: '.github/instructions', ending: '.instructions.md', key: 'applyTo' };
const skills = { folder: '.github/skills' };
const MAIN = '.github/copilot-instructions.md';
const IMPORTERS = [
  'AGENTS.md',
  'CLAUDE.md',
  'GEMINI.md',
  MAIN,
  `${rules.folder}/a${rules.ending}`,
  '.claude/rules/a.md',
];
const claudeRules = ruleProjects({ folder: '.claude/rules', ending: '.md', key: 'paths', isList: true });

export const dialect = { rules, skills, context: ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'], imports: true };

export const written = [
  ...ruleProjects(rules),
  ...claudeRules.slice(0, 2).map((project) => ({ ...project, name: `claude-${project.name}` })),
  ...importProjects('AGENTS.md'),
  ...skillProjects(skills),
  ...placeProjects().map((project) => (project.cwd ? { ...project, beyond: ['pkg/.claude/CLAUDE.md'] } : project)),
  nestingProject('AGENTS.md'),
  { name: 'context-body', files: mixedContext(MAIN) },
  {
    name: 'importers',
    files: each([...IMPORTERS, '~/.copilot/copilot-instructions.md'], (path, index) => ({
      [path]: importing([`t${index}.md`]),
      [path.replace(/[^/]+$/, `t${index}.md`)]: '§\n',
    })),
  },
  {
    name: 'nested-scopes',
    files: each(['src/**', 'pkg/src/**', '**'], (glob, index) => ({
      [`pkg/${rules.folder}/n${index}${rules.ending}`]: `---\napplyTo: "${glob}"\n---\n§\n`,
      [`~/.copilot/instructions/h${index}${rules.ending}`]: `---\napplyTo: "${glob}"\n---\n§\n`,
    })),
    reads: ['src/a.ts', 'pkg/a.ts', 'pkg/src/a.ts'],
  },
  {
    name: 'limits',
    files: { [MAIN]: long(4100, 41_000, 100_000), 'a/AGENTS.md': long(4100, 41_000) },
    reads: ['a/a.ts'],
  },
  {
    name: 'subagents',
    files: {
      ...listings('.github/agents', 'agent', '.agent.md'),
      '.github/agents/plain.md': listing('plain'),
      '.github/agents/sub/deep.md': listing('deep'),
      '.claude/agents/claude.md': listing('claude'),
      '~/.copilot/agents/home.md': listing('home'),
      '.github/prompts/prompt.prompt.md': listing('prompt'),
      '.github/chatmodes/mode.chatmode.md': listing('mode'),
    },
  },
  { name: 'commands', files: listings('.claude/commands', 'command') },
  {
    name: 'chosen-subagent',
    files: { '.github/agents/main.agent.md': `${listing('main')}\n<!-- § -->\n`, ...marked(MAIN) },
    chosen: ['.github/agents/main.agent.md'],
    flags: ['--agent', 'main'],
  },
  {
    name: 'plugin',
    files: {
      'plugin/.plugin/plugin.json': json({ name: 'sample', description: '§' }),
      'plugin/agents/helper.agent.md': listing('helper'),
      'plugin/skills/skill/SKILL.md': listing('skill'),
      'plugin/commands/command.md': listing('command'),
    },
    flags: ['--plugin-dir', 'plugin'],
    plugin: 'plugin',
  },
];
