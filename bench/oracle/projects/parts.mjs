// Sets of files that more than one agent's projects are made of.
import { BODIES, ENDINGS, GLOBS, HEADERS, IMPORTS, LISTINGS, NAMES, PROBES } from './forms.mjs';

export const link = (symlink) => ({ symlink });
export const json = (value) => `${JSON.stringify(value)}\n`;
export const range = (length) => Array.from({ length }, (_, index) => index + 1);

/** Merges the files that `make(item, index)` gives for each item. */
export const each = (items, make) => Object.assign({}, ...items.map(make));

/** Files that hold one marker word each. */
export const marked = (...paths) => each(paths, (path) => ({ [path]: '§\n' }));

/** A file with a marker word at its start, and one just after each of these offsets. */
export function long(...offsets) {
  const WORD_LINE = 8;
  const gaps = offsets.map((offset, index) => offset - (offsets[index - 1] ?? 0) - WORD_LINE);
  return `§\n${gaps.map((gap) => `{{fill ${gap}}}\n§\n`).join('')}`;
}

export const listing = (name, form = LISTINGS[0]) => form.replaceAll('NAME', name);

/** Each form as a command or a subagent. */
export const listings = (folder, stem, ending = '.md', isWanted = () => true) =>
  each(LISTINGS.filter(isWanted), (form, index) => ({
    [`${folder}/${stem}${index}${ending}`]: listing(`${stem}${index}`, form),
  }));

/** The projects for an agent whose rules lie in `folder`, end in `ending`, and are scoped by `key`. */
export function ruleProjects({ folder, ending, key, isList }) {
  const rules = (stem, texts) => each(texts, (text, index) => ({ [`${folder}/${stem}${index}${ending}`]: text }));
  const globs = rules(
    'g',
    GLOBS.map((glob) => `---\n${key}: ${JSON.stringify(isList ? [glob] : glob)}\n---\n§\n`),
  );
  const up = '../'.repeat(folder.split('/').length);
  const headers = HEADERS.map((text) => text.replaceAll('KEY', key));
  const names = {
    ...marked(...NAMES.map((name) => `${folder}/${name.replace('%', ending)}`)),
    ...marked('shared/file.md', `shared/folder/held${ending}`, '../outside.md', `${folder}/ignored${ending}`),
    [`${folder}/link${ending}`]: link(`${up}shared/file.md`),
    [`${folder}/out${ending}`]: link(`${up}../outside.md`),
    [`${folder}/broken${ending}`]: link('gone.md'),
    [`${folder}/linked`]: link(`${up}shared/folder`),
    '.gitignore': `ignored${ending}\n`,
  };
  return [
    { name: 'headers', files: rules('h', headers), reads: ['other.txt', 'src/a.ts', 'lib/e.js'] },
    // A rule is sent once, so only its first match shows. A second order shows more.
    { name: 'globs', files: globs, reads: PROBES },
    { name: 'globs-reversed', files: globs, reads: PROBES.toReversed() },
    { name: 'rule-bodies', files: { ...rules('b', BODIES), ...names } },
    { name: 'linked-rules-folder', files: { [folder]: link(`${up.slice(3)}team`), ...marked(`team/one${ending}`) } },
  ];
}

/** A context file that imports each of these files, which keeps one form from spoiling the next. */
export const importing = (paths) => `§\n\n${paths.map((path) => `@${path}\n\n`).join('')}`;

/** The projects for an agent that follows imports in the context file `main`. */
export function importProjects(main) {
  // Copilot follows only so many imports, so the forms are spread over several projects.
  const forms = [0, 1].map((half) => {
    const indexes = [...IMPORTS.keys()].filter((index) => index % 2 === half);
    const files = {
      [main]: importing(indexes.map((index) => `i/f${index}.md`)),
      ...each(indexes, (index) => ({
        [`i/f${index}.md`]: `${IMPORTS[index].replace('%', `t${index}.md`)}\n`,
        [`i/t${index}.md`]: '§\n',
      })),
    };
    return { name: `import-forms-${half + 1}`, files };
  });
  const many = range(80).map((number) => `many/${number}.md`);
  const bodies = each(BODIES, (body, index) => ({ [`b/${index}.md`]: `${body}\n` }));
  const endings = ENDINGS.map((ending, index) => `e/file${index}${ending}`);
  const odd = [
    'dotted.txt.',
    'dotless.',
    'bare',
    '{{root}}/absolute.md',
    '../outside.md',
    '~/home.md',
    'with\\ space.md',
  ];
  const plain = ['prüfung.md', '.dot/in.md', '_under.md', '1st.md', 'ignored.md', 'node_modules/p/in.md'];
  const others = ['folder', 'gone.md', 'link.md', 'out.md', 'cycle/a.md', 'chain/step1.md', 'from/a.md', 'header.md'];
  return [
    ...forms,
    { name: 'imported-bodies', files: { [main]: importing(Object.keys(bodies)), ...bodies } },
    { name: 'many-imports', files: { [main]: importing(many), ...marked(...many) } },
    {
      name: 'import-targets',
      files: {
        [main]: importing([...endings, ...odd, ...plain, ...others]),
        ...marked(...endings, ...plain, 'dotted.txt', 'dotless', 'bare', 'absolute.md', '../outside.md', '~/home.md'),
        ...marked('with space.md', 'folder/in.md', 'real/file.md', '../linked.md', 'from/beside.md', 'at-root.md'),
        ...chain(12),
        'link.md': link('real/file.md'),
        'out.md': link('../linked.md'),
        'cycle/a.md': importing(['b.md']),
        'cycle/b.md': importing(['a.md']),
        'from/a.md': importing(['beside.md', 'at-root.md']),
        'header.md': '---\ndescription: §\n---\n§\n',
        '.gitignore': 'ignored.md\nnode_modules\n',
      },
    },
    {
      name: 'linked-context',
      files: {
        [main]: link('docs/real.md'),
        'docs/real.md': importing(['one.md', 'docs/two.md', 'three.md']),
        ...marked('one.md', 'docs/one.md', 'docs/two.md', 'three.md'),
      },
    },
    { name: 'context-linked-out', files: { [main]: link('../outside.md'), ...marked('../outside.md') } },
  ];
}

export const chain = (length) =>
  each(range(length), (step) => ({ [`chain/step${step}.md`]: importing([`step${step + 1}.md`]) }));

/** A context file with all that an agent might strip or follow. */
export const mixedContext = (main) => ({
  [main]: `---\ndescription: §\n---\n\n@imported.md\n\n${BODIES.join('\n\n')}\n`,
  ...marked('imported.md'),
});

const CONTEXT_NAMES = [
  ...['AGENTS.md', 'AGENTS.override.md', 'AGENT.md', 'CLAUDE.md', 'CLAUDE.local.md', 'CONTEXT.md', 'GEMINI.md'],
  ...['QWEN.md', '.claude/CLAUDE.md', '.claude/AGENTS.md', '.claude/rules/claude.md', '.clinerules/cline.md'],
  ...['.cline/rules/cline-too.md', '.cursorrules', '.cursor/rules/cursor.mdc', '.windsurfrules', '.gemini/GEMINI.md'],
  ...['.github/copilot-instructions.md', '.github/instructions/a.instructions.md', '.qwen/QWEN.md'],
  ...['.qwen/QWEN.local.md', '.qwen/rules/qwen.md', '.agents/AGENTS.md', '.agents/rules/shared.md', '.codex/AGENTS.md'],
];
const HOME_NAMES = [
  ...['.copilot/copilot-instructions.md', '.copilot/instructions/a.instructions.md', '.config/opencode/AGENTS.md'],
  ...['.qwen/AGENTS.md', 'Documents/Cline/Rules/documents.md', 'Cline/Rules/bare.md'],
];

/** Every agent's places, at the root, in a subfolder, at home and above the project. */
export function placeProjects() {
  // Cline lets rules of one name hide each other.
  const named = (path, tag) => path.replace(/(?<=rules\/)(?=[^/]+$)/, `${tag}-`);
  const at = (base, tag) => marked(...CONTEXT_NAMES.map((name) => base + named(name, tag)));
  const files = {
    ...at('', 'root'),
    ...at('pkg/', 'nested'),
    ...at('~/', 'home'),
    ...marked(...HOME_NAMES.map((name) => `~/${name}`)),
    ...marked('../AGENTS.md', '../CLAUDE.md', '../GEMINI.md', '../QWEN.md'),
  };
  return [
    { name: 'places', files, reads: ['a.ts', 'pkg/src/a.ts'] },
    { name: 'places-from-subfolder', files, cwd: 'pkg' },
    { name: 'places-without-git', files, git: false },
  ];
}

/** The context file `name` in folders of all kinds, each with a file to read. */
export function nestingProject(name, installed = 'node_modules') {
  const folders = ['a', 'a/b/c', '.dot', 'with space', 'dist', 'vendor/p', 'ignored', `${installed}/p`];
  return {
    name: 'nesting',
    files: {
      ...marked(name, `a/b/${name}`, `unread/${name}`, `lower/${name.toLowerCase()}`, 'shared/real.md'),
      ...marked(...folders.map((folder) => `${folder}/${name}`)),
      [`linked/${name}`]: link('../shared/real.md'),
      [`importer/${name}`]: importing(['beside.md', '../shared/above.md']),
      ...marked('importer/beside.md', 'shared/above.md'),
      // Only the file is ignored, as some agents refuse to read beside it otherwise.
      '.gitignore': `ignored/${name}\n`,
    },
    reads: [...folders, 'lower', 'linked', 'importer'].map((folder) => `${folder}/a.ts`),
  };
}

const SKILL_HOMES = '.agents .claude .cline .clinerules .codex .copilot .cursor .gemini .github .opencode .qwen'.split(
  ' ',
);

/** A marker word in the name shows a skill that is listed without its description. */
export const skillName = (stem, { namesOnly }) => (namesOnly ? `${stem}-¤` : stem);

/** The projects for an agent whose skills lie in `folder`. */
export function skillProjects(skills) {
  const { folder } = skills;
  const skill = (base, stem, form, file = 'SKILL.md') => {
    const name = skillName(stem, skills);
    return { [`${base}/${name}/${file}`]: listing(name, form) };
  };
  const places = {
    ...each(SKILL_HOMES, (base, index) => skill(`${base}/skills`, `project${index}`)),
    ...each([...SKILL_HOMES, '.config/opencode'], (base, index) => skill(`~/${base}/skills`, `home${index}`)),
    ...skill('skills', 'bare'),
    ...skill(`pkg/${folder}`, 'nested'),
    ...skill(`${folder}/group`, 'deeper'),
    ...skill(`${folder}/.dot`, 'covered'),
    ...skill(folder, 'lower', undefined, 'skill.md'),
    ...skill(folder, 'readme', undefined, 'README.md'),
    [`${folder}/flat.md`]: listing(skillName('flat', skills)),
    [`${folder}/linked`]: link('../../shared/linked'),
    'shared/linked/SKILL.md': listing('linked'),
    ...marked('shared/linked/reference.md'),
    [`${folder}/twin/SKILL.md`]: listing('twin'),
    [`~/${folder}/twin/SKILL.md`]: listing('twin'),
  };
  return [
    {
      name: 'skill-forms',
      files: each(LISTINGS, (form, index) => skill(folder, `s${index}`, form)),
      reads: ['src/a.ts'],
    },
    { name: 'skill-places', files: places, reads: ['pkg/a.ts'] },
  ];
}
