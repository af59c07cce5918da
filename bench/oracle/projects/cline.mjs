import { listing, listings, long, marked, mixedContext, nestingProject, placeProjects } from './parts.mjs';
import { ruleProjects, skillProjects } from './parts.mjs';

const rules = { folder: '.clinerules', ending: '.md', key: 'paths', isList: true };
const skills = { folder: '.cline/skills', namesOnly: true };
const named = (name) => `---\nname: ${name}\n---\n§\n`;

export const dialect = { rules, skills, context: ['AGENTS.md', 'CLAUDE.md'] };

export const written = [
  // The command line has no use for globs, so one order shows all there is.
  ...ruleProjects(rules).filter(({ name }) => name !== 'globs-reversed'),
  ...skillProjects(skills),
  ...placeProjects(),
  nestingProject('AGENTS.md'),
  { name: 'context-body', files: mixedContext('AGENTS.md') },
  { name: 'single-file', files: { ...mixedContext('.clinerules'), 'AGENTS.md': '---\ndisabled: true\n---\n§\n' } },
  {
    name: 'same-names',
    files: {
      ...marked('.clinerules/a.md', '.cline/rules/a.md', '.clinerules/b.md', '~/.cline/rules/b.md'),
      ...marked('.cline/rules/c.md', '~/.cline/rules/c.md', '.clinerules/d.md', '.cline/rules/d.txt'),
      ...marked('.clinerules/e.md', '~/Documents/Cline/Rules/e.md', '.clinerules/F.md', '.cline/rules/f.md'),
      ...marked('AGENTS.md', '.clinerules/AGENTS.md', '~/.agents/AGENTS.md'),
      // Within one folder, the order of the disk decides.
      '.clinerules/first.md': named('same'),
      '.cline/rules/second.md': named('same'),
    },
  },
  { name: 'limits', files: { '.clinerules/long.md': long(41_000, 100_000), 'AGENTS.md': long(41_000, 100_000) } },
  {
    name: 'subagents',
    files: { ...listings('.cline/agents', 'agent', '.yml'), '.cline/agents/plain.md': listing('plain') },
  },
  {
    name: 'called-workflow',
    files: {
      '.clinerules/workflows/go.md': '---\ndescription: §\n---\n§\n\n<!-- § -->\n',
      '.clinerules/workflows/other.md': listing('other'),
      ...marked('.clinerules/hooks/README.md', 'memory-bank/projectbrief.md'),
    },
    prompt: '/go now',
    chosen: ['.clinerules/workflows/go.md'],
  },
];
