import { each, link, listing, long, marked, mixedContext, placeProjects, range, skillProjects } from './parts.mjs';
import { BODIES } from './forms.mjs';

const skills = { folder: '.agents/skills', namesOnly: true };
const CONFIG = '.codex/config.toml';
const trust = (level, more = '') => ({ [`~/${CONFIG}`]: `${more}[projects."{{root}}"]\ntrust_level = "${level}"\n` });
const TRUSTED = trust('trusted');
const SMALL_BUDGET = { [CONFIG]: 'project_doc_max_bytes = 1000\n', 'AGENTS.md': long(900, 1100, 32_000, 33_000) };
const down = (depth) => range(depth).join('/');

const named = {
  [CONFIG]: 'developer_instructions = "§"\nmodel_instructions_file = "base.md"\ncompact_prompt = "§"\n',
  '.codex/agents/helper.toml': 'name = "helper"\ndescription = "§"\ndeveloper_instructions = "§"\n',
  '.codex/agents/bare.toml': 'name = "bare"\ndescription = "§"\n',
  '.codex/rules/allow.rules': 'prefix_rule(pattern = ["§"], decision = "allow", justification = "§")\n',
  '.codex/prompts/prompt.md': listing('prompt'),
  '.codex/skills/own-¤/SKILL.md': listing('own-¤'),
  ...marked('.codex/base.md', 'base.md', 'AGENTS.md'),
};

export const dialect = { skills, context: ['AGENTS.md', 'AGENTS.override.md', 'CLAUDE.md'], startsDeep: true };

export const written = [
  ...skillProjects(skills),
  ...placeProjects(),
  { name: 'context-body', files: mixedContext('AGENTS.md') },
  {
    name: 'chain',
    files: each(BODIES, (body, index) => ({ [`${down(index + 1)}/AGENTS.md`]: `${body}\n` })),
    cwd: down(BODIES.length),
  },
  {
    name: 'overrides',
    files: {
      ...marked('~/.codex/AGENTS.md', 'AGENTS.md', '1/AGENTS.md', '1/AGENTS.override.md', '1/2/AGENTS.md'),
      ...marked('1/2/3/agents.md', 'shared.md', '../outside.md', 'beside/AGENTS.md'),
      '~/.codex/AGENTS.override.md': '',
      'AGENTS.override.md': '',
      '1/2/AGENTS.override.md': ' \n',
      [`${down(4)}/AGENTS.md`]: link('../../../../shared.md'),
      [`${down(5)}/AGENTS.md`]: link('../../../../../../outside.md'),
    },
    cwd: down(5),
  },
  {
    name: 'fallback-names',
    files: {
      ...TRUSTED,
      [CONFIG]: 'project_doc_fallback_filenames = ["docs/GUIDE.md", " TEAM.md ", "CLAUDE.md", ".rules"]\n',
      ...marked('docs/GUIDE.md', '1/TEAM.md', '1/2/CLAUDE.md', '1/2/.rules', '1/2/3/AGENTS.md', '1/2/3/CLAUDE.md'),
      ...marked(`${down(4)}/.rules`),
    },
    cwd: down(4),
  },
  {
    name: 'budget',
    files: {
      '~/.codex/AGENTS.md': long(40_000),
      'AGENTS.md': long(20_000),
      '1/AGENTS.md': long(12_600, 12_900),
      ...marked('1/2/AGENTS.md'),
    },
    cwd: down(2),
  },
  { name: 'budget-trusted', files: { ...SMALL_BUDGET, ...TRUSTED } },
  { name: 'budget-without-trust', files: SMALL_BUDGET },
  { name: 'budget-at-home', files: { [`~/${CONFIG}`]: SMALL_BUDGET[CONFIG], 'AGENTS.md': SMALL_BUDGET['AGENTS.md'] } },
  {
    name: 'nested-settings',
    files: { ...TRUSTED, [`1/${CONFIG}`]: SMALL_BUDGET[CONFIG], '1/AGENTS.md': SMALL_BUDGET['AGENTS.md'] },
    cwd: down(1),
  },
  { name: 'nested-repository', files: { ...marked('AGENTS.md', '../AGENTS.md'), '../.git/HEAD': '' } },
  { name: 'settings', files: { ...named, ...TRUSTED } },
  { name: 'settings-without-trust', files: named },
  { name: 'untrusted', files: { ...named, ...trust('untrusted'), ...marked('~/.codex/AGENTS.md') } },
  {
    name: 'skill-descriptions',
    files: { ...skillProjects(skills)[0].files, ...trust('trusted', 'features.omit_skill_descriptions = false\n') },
  },
  {
    name: 'called-skill',
    files: { '.agents/skills/go/SKILL.md': `${listing('go')}\n<!-- § -->\n`, ...marked('.agents/skills/go/more.md') },
    prompt: 'Use $go',
    chosen: ['.agents/skills/go/SKILL.md'],
  },
];
