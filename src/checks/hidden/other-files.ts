// The files in agents' own folders that no loader knows. Only what no honest file holds is looked for.
import { keysAndStrings, oddStrings, parseData, SECRET_KEYS } from '../../agents/loading/settings.js';
import type { RuleFile } from '../../agents/model/model.js';
import { ownFolderMatcher, pagesOf } from '../../agents/model/own-folders.js';
import { unique } from '../../core/collections.js';
import type { Draft } from '../../core/finding.js';
import { LIMITS } from '../../core/limits.js';
import { count } from '../../core/words.js';
import type { Document } from '../../document/document.js';
import { mayHoldUnseenText } from '../../document/unseen-text.js';
import { placeInFile, unescaped, valueDocument } from '../../document/values.js';
import { incompleteDraft } from '../../source/incomplete.js';
import { withTree, type Tree } from '../../source/tree.js';
import type { CheckContext } from '../check.js';

type Inspect = (file: RuleFile) => Draft[];

/** In source code, an escape is the honest way to write such a character. In data, the parser undoes it. */
const DATA_FILE = /\.(?:json[c5l]?|ya?ml|toml)$/i;

function pathsToSearch(tree: Tree, { model, focus }: CheckContext): string[] {
  const { snapshot } = tree;
  const pages = pagesOf(model.agents);
  const isOwn = ownFolderMatcher(tree, snapshot.paths(), pages);
  const checked = model.files.flatMap(({ document }) => (document.scope === 'project' ? document.path : []));
  const known = new Set([...checked, ...model.project.unchecked.keys(), ...model.linked.unchecked.keys()]);
  const altersLink = focus?.paths.some((path) => focus.models[0].project.snapshot.kind(path) === 'link');
  return (focus && !altersLink ? unique([...focus.paths, ...pages]) : snapshot.paths()).filter(
    (path) => isOwn(path) && !known.has(path) && snapshot.kind(path) === 'file' && !model.isIgnored(path),
  );
}

/** A finding prints its line, and what lies below a secret key is never printed. */
function hasItAmongSecrets(file: Document): boolean {
  const fields = DATA_FILE.test(file.path) ? file.derive(parseData) : undefined;
  if (!fields || oddStrings(fields).length > 0) return false;
  return keysAndStrings(fields).keys.some((key) => SECRET_KEYS.includes(key));
}

function dataIn(file: Document, inspect: Inspect): Draft[] {
  if (file.encoding === 'invalid' && file.bytes.includes(0)) return [];
  const hasEscapes = DATA_FILE.test(file.path) && /\\u/i.test(file.text);
  const document = hasEscapes ? valueDocument(file, unescaped(file.text)) : file;
  if (!mayHoldUnseenText(document.text) || hasItAmongSecrets(file)) return [];
  return inspect({ document, readings: [], agents: [], links: [] })
    .filter(({ severity }) => severity === 'error')
    .map((draft) => ({
      ...draft,
      file,
      span: draft.span && hasEscapes ? placeInFile(file, document, draft.span) : draft.span,
      severity: draft.revealed ? 'error' : 'warning',
      message: `An agent may load this file. ${draft.message}`,
      help: 'Remove them, and find out who put them there. If the file is test data, ignore it in rulevet.json.',
      repair: undefined,
    }));
}

/** Invisible characters that carry data: an error where they spell text, and else a warning. */
export async function searchOtherFiles(context: CheckContext, inspect: Inspect): Promise<Draft[]> {
  const { documents, gaps } = await withTree(context.model.project.snapshot, (tree) => {
    const paths = pathsToSearch(tree, context);
    const searched = paths.slice(0, LIMITS.otherFiles);
    const opened = searched.flatMap((path) => tree.open(path) ?? []);
    const unread = searched.flatMap((path) => {
      const problem = tree.open(path) ? undefined : tree.unchecked.get(path);
      return problem ? incompleteDraft(tree.ref(path), problem) : [];
    });
    const next = paths[LIMITS.otherFiles];
    const tooMany = `it and later ones pass the limit of ${count(LIMITS.otherFiles)} other files in agents' folders`;
    return { documents: opened, gaps: next ? [...unread, incompleteDraft(tree.ref(next), tooMany)] : unread };
  });
  return [
    ...documents.flatMap((document) => dataIn(document, inspect)),
    ...gaps.map((gap): Draft => ({ ...gap, severity: 'warning' })),
  ];
}
