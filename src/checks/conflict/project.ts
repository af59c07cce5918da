import type { Check } from '../check.js';
import { entriesOf } from './comparing/entry.js';
import { Search } from './comparing/pairs.js';
import { sourcesOf, type Source } from './comparing/sources.js';
import { draftsOf } from './drafts.js';

/** Within one file, only list items are compared. */
const hasTwoItems = (text: string): boolean =>
  (text.match(/^[ \t>]{0,40}(?:[-*+•]|\d{1,9}[.)])[ \t]/gm)?.length ?? 0) > 1;

export const projectConflict: Check = {
  id: 'conflict/project',
  summary: "Two of the project's rules contradict each other.",
  why: 'An agent that has loaded both cannot obey both, and most pick one at random. It is a warning, and a notice when the two rules may be meant for different situations.',
  remedy: 'Remove one of the two rules, or give each its own paths or condition.',
  examples: () => ({
    wrong: { files: { 'CLAUDE.md': '- Install packages with pnpm.\n', '.claude/rules/setup.md': '- Use yarn.\n' } },
    right: {
      files: { 'CLAUDE.md': '- Install packages with pnpm.\n', '.claude/rules/setup.md': '- Never use yarn.\n' },
    },
  }),
  run({ model }) {
    const inUse = new Set(model.agents.filter((agent) => agent.inUse).map(({ agent }) => agent.id));
    // A file that is also a shared rule meets the others in conflict/global.
    const shared = new Set(model.shared.map(({ document }) => document.text));
    // A skill or manual rule is called up on purpose, often to make an exception.
    const sources = sourcesOf(model).filter(
      ({ file: { document }, agents, isOccasional }) =>
        document.scope === 'project' && !isOccasional && agents.some((id) => inUse.has(id)),
    );
    const isReportedElsewhere = (a: Source, b: Source): boolean =>
      shared.size > 0 && a !== b && (shared.has(a.file.document.text) || shared.has(b.file.document.text));
    const isCommon = (id: string, other: Source): boolean => inUse.has(id) && other.agents.includes(id);
    const search = new Search((a, b) => a.agents.some((id) => isCommon(id, b)) && !isReportedElsewhere(a, b));
    const [first, second] = sources;
    if (first && !second && !hasTwoItems(first.file.document.text)) return [];
    const entries = entriesOf(sources);
    search.run(entries, entries);
    return draftsOf('conflict/project', search, sources, (a, b) => a.agents.filter((id) => isCommon(id, b)));
  },
};
