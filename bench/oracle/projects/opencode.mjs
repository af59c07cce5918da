import { BODIES, ENDINGS } from './forms.mjs';
import { each, json, listing, listings, long, marked, mixedContext, nestingProject } from './parts.mjs';
import { placeProjects, skillProjects } from './parts.mjs';

const skills = { folder: '.opencode/skills' };
const SETTINGS = 'opencode.json';

export const dialect = { skills, context: ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md'] };

export const written = [
  ...skillProjects(skills),
  ...placeProjects(),
  nestingProject('AGENTS.md'),
  { name: 'context-body', files: mixedContext('AGENTS.md') },
  {
    name: 'stand-ins',
    files: {
      ...marked('CLAUDE.md', 'CONTEXT.md', '~/.claude/CLAUDE.md', 'a/CLAUDE.md', 'b/CONTEXT.md', 'c/AGENTS.md'),
      ...marked('c/CLAUDE.md', 'd/CLAUDE.md'),
      'd/AGENTS.md': '',
    },
    reads: ['a/a.ts', 'b/a.ts', 'c/a.ts', 'd/a.ts'],
  },
  { name: 'stand-in-above', files: marked('CLAUDE.md', 'pkg/AGENTS.md'), cwd: 'pkg', beyond: ['CLAUDE.md'] },
  {
    name: 'limits',
    files: { 'AGENTS.md': long(41_000, 100_000), 'a/AGENTS.md': long(41_000, 100_000) },
    reads: ['a/a.ts'],
  },
  {
    name: 'named-instructions',
    files: {
      [SETTINGS]: json({
        instructions: [
          ...['one.md', './two.md', 'flat/*.md', 'tree/**/*.md', 'set/{a,b}.md', 'folder', 'any/*', 'bodies/*'],
          ...['.cursor/rules/*.mdc', '{{root}}/absolute.md', '~/home.md', '../outside.md', 'gone.md'],
        ],
      }),
      ...marked('one.md', 'two.md', 'flat/a.md', 'flat/.dot.md', 'flat/deep/a.md', 'tree/a.md', 'tree/deep/a.md'),
      ...marked('set/a.md', 'set/c.md', 'folder/a.md', 'absolute.md', '~/home.md', '../outside.md', 'sub/one.md'),
      ...marked(...ENDINGS.map((ending, index) => `any/file${index}${ending}`)),
      ...each(BODIES, (body, index) => ({ [`bodies/${index}.md`]: `${body}\n` })),
      '.cursor/rules/scoped.mdc': '---\ndescription: §\nglobs: src/**\n---\n§\n',
    },
    beyond: ['~/home.md'],
  },
  {
    name: 'settings',
    files: {
      'opencode.jsonc': `// §\n${json({
        agent: {
          build: { prompt: '§ {file:./prompt.md}' },
          helper: { mode: 'subagent', description: '§', prompt: '§' },
        },
        command: { go: { description: '§', template: '§' } },
      })}`,
      '.opencode/opencode.json': json({ instructions: ['named.md'] }),
      ...marked('prompt.md', 'named.md', '.opencode/named.md', '.opencode/AGENTS.md'),
    },
  },
  {
    name: 'subagents',
    files: {
      // It refuses to start on a description that is no text.
      ...listings('.opencode/agents', 'agent', '.md', (form) => !/description:(?:\n| \[)/.test(form)),
      ...each(['.opencode/agent/single.md', '.opencode/agents/sub/deep.md', '.claude/agents/claude.md'], (path) => ({
        [path]: '---\ndescription: §\n---\n§\n',
      })),
      '.opencode/agents/primary.md': '---\ndescription: §\nmode: primary\n---\n§\n',
      '.opencode/agents/build.md': '---\ndescription: §\n---\n§\n\n<!-- § -->\n',
      '~/.config/opencode/agents/home.md': listing('home'),
    },
  },
  {
    name: 'called-command',
    files: {
      '.opencode/commands/go.md': '---\ndescription: §\n---\n§\n\n<!-- § -->\n\n@named.md\n',
      '.opencode/commands/other.md': '---\ndescription: §\n---\n§\n',
      ...marked('named.md'),
    },
    prompt: '/go',
    chosen: ['.opencode/commands/go.md', 'named.md'],
  },
];
