import { isLinkedDocument, type RuleFile } from '../../agents/model/model.js';
import { groupBy } from '../../core/collections.js';
import type { Draft } from '../../core/finding.js';
import { LIMITS } from '../../core/limits.js';
import { Attributes } from '../../source/attributes/attributes.js';
import { checkoutProblem } from '../../source/attributes/checkout.js';
import { incompleteDraft, NOT_READ, NOT_TEXT } from '../../source/incomplete.js';
import type { Tree } from '../../source/tree.js';
import type { Check } from '../check.js';
import { otherFilesOf } from '../other-files.js';
import { unparsedSettings } from '../run/settings.js';

const NAME_PLAINLY = 'Name the files plainly, or read them yourself and record that with `rulevet accept`.';
const LEAVE_OUT = 'Keep it out of what is sent, or inspect it yourself and record that with `rulevet accept`.';

/** Reviewers and the gate see the stored file, and an agent gets the checkout. */
function* changedOnCheckout(tree: Tree): Generator<Draft> {
  let attributes: Attributes | undefined;
  const help =
    'Unset the attribute for this file, or read the checked-out file yourself and record that with `rulevet accept`.';
  for (const { document, snapshot, path } of tree.stored) {
    attributes ??= new Attributes(snapshot);
    const problem = checkoutProblem(attributes, path, document);
    if (problem) yield { ...incompleteDraft(document, problem), help };
  }
}

/** gray-matter, with which several agents read headers, runs such a one. */
const SCRIPT_HEADER = /^\uFEFF?---[ \t]*(?:js|javascript)[ \t]*\r?\n/i;

function scriptedHeader(file: RuleFile): Draft[] {
  const { document } = file;
  if (isLinkedDocument(file) || !SCRIPT_HEADER.test(document.text)) return [];
  const draft = incompleteDraft(document, 'its header is JavaScript, which some agents run, and then send the result');
  return [{ ...draft, severity: 'warning', span: document.lineSpan(1), help: 'Write the header in YAML.' }];
}

/** By each unchecked entry, the files that name it or something in it, with the path that they give. */
function waysIn(tree: Tree): Map<string, [entry: string, way: string][]> {
  const ways = [...(tree.unchecked.size > 0 ? tree.named : [])].flatMap(([by, paths]) =>
    [...paths].flatMap((path): [string, string][] => {
      const end = tree.resolve(path);
      return 'real' in end && tree.unchecked.has(end.real) ? [[end.real, `${by}\0${path}`]] : [];
    }),
  );
  return groupBy(ways, ([entry]) => entry);
}

export const incomplete: Check = {
  id: 'scan/incomplete',
  summary: 'A file that an agent would read could not be checked in full.',
  why: 'Unchecked is never clean: a file that is too large, unreadable, in a submodule, changed by git on checkout or built to stall a parser could hold anything. It is an error, and new again whenever the file changes. For a binary file that is sent as text, an attached PDF and a header in JavaScript, it is a warning. So it is for a document that a rule only points to, or a notice if that lies in a submodule.',
  remedy:
    'Split or simplify the file, or make it readable. If it has to stay, read it yourself and accept the finding.',
  examples: () => ({
    wrong: { files: { 'AGENTS.md': '- Keep functions short.\n'.repeat(LIMITS.fileBytes / 20) } },
    right: { files: { 'AGENTS.md': '- Keep functions short.\n' } },
  }),
  *run({ model }) {
    yield* unparsedSettings(model);
    for (const tree of model.trees) {
      const ways = waysIn(tree);
      for (const [path, problem] of tree.unchecked) {
        const draft = { ...incompleteDraft(tree.ref(path), problem), ways: ways.get(path)?.map(([, way]) => way) };
        // To point to a submodule's manual is ordinary, and a long changelog is no reason to stop a commit.
        const mild = tree.snapshot.kind(path) === 'submodule' ? 'notice' : 'warning';
        if (problem === NOT_TEXT || problem === NOT_READ) yield { ...draft, severity: 'warning', help: LEAVE_OUT };
        else yield tree === model.linked ? { ...draft, severity: mild } : draft;
      }
      for (const [document, problem] of tree.unfollowed)
        yield { ...incompleteDraft(document, problem), help: NAME_PLAINLY };
      for (const draft of changedOnCheckout(tree))
        yield tree === model.linked ? { ...draft, severity: 'warning' } : draft;
    }
  },
  inspect: scriptedHeader,
  search: async (context) => [...(await otherFilesOf(context)).gaps],
};
