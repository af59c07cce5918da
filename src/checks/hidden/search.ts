// Runs a check on the files that no loader knows. Most are never sent, so only what is an error in a rule counts.
import { uncheckedImporter } from '../../agents/model/model.js';
import type { Draft } from '../../core/finding.js';
import type { CheckId } from '../../core/ids.js';
import { isDocumentName, isMarkdownName } from '../../core/paths.js';
import type { Document } from '../../document/document.js';
import { isBinary, suspectText } from '../../document/unseen-text.js';
import { placeInFile } from '../../document/values.js';
import { failedDraft } from '../../source/incomplete.js';
import type { Check, CheckContext } from '../check.js';
import { otherFilesOf, type OtherFile } from '../other-files.js';
import { isSentence } from './characters/word-gaps.js';

/** No honest file has what these find. Source code and test output do have deep indents and terminal sequences. */
const FOR_ANY_FILE: readonly CheckId[] = ['hidden/invisible', 'hidden/bidi'];
/** Markup hides nothing in a file that nobody sees rendered. */
const FOR_DOCUMENTS: readonly CheckId[] = ['hidden/comment', 'hidden/markup'];

/** Inspects a file that is not in the model. */
export function inspectAlone(check: Check, document: Document, context: CheckContext): Draft[] {
  try {
    return [...(check.inspect?.({ document, readings: [], agents: [], links: [] }, context) ?? [])];
  } catch (error) {
    return [failedDraft(document, check.id, error)];
  }
}

function textFor(check: CheckId, { document, reach }: OtherFile): Document | undefined {
  if (FOR_ANY_FILE.includes(check)) return document.derive(suspectText);
  if (reach === 'none' || isBinary(document.bytes)) return undefined;
  return isDocumentName(document.path) || !FOR_DOCUMENTS.includes(check) ? document : undefined;
}

/** Among thousands of rows, the empty cells of a table spell a few letters. */
function isChance({ check, evidence, revealed = '' }: Draft): boolean {
  return check === 'hidden/invisible' && /^[ \t]+$/.test(evidence) && !isSentence(revealed);
}

function relevanceOf({ reach }: OtherFile, { model }: CheckContext): string {
  if (reach === 'import')
    return `\`${uncheckedImporter(model) ?? ''}\` was not fully checked, and may bring in this file.`;
  return `An agent may ${reach === 'folder' ? 'load' : 'open'} this file.`;
}

function findIn(other: OtherFile, check: Check, context: CheckContext): Draft[] {
  const [file, document] = [other.document, textFor(check.id, other)];
  if (!document) return [];
  const isUnquoted = !isMarkdownName(file.path);
  return inspectAlone(check, document, context)
    .filter((draft) => draft.severity === 'error' && !isChance(draft))
    .map((draft): Draft => {
      if (draft.check === 'scan/incomplete') return { ...draft, file, severity: 'warning' };
      const spellsText = draft.check === 'hidden/invisible' && draft.revealed !== undefined;
      return {
        ...draft,
        file,
        span: draft.span && document !== file ? placeInFile(file, document, draft.span) : draft.span,
        severity: spellsText && other.reach === 'folder' ? 'error' : 'warning',
        message: `${relevanceOf(other, context)} ${draft.message}`,
        help: 'Remove what is hidden, and find out who put it there. If the file is test data, ignore it in rulevet.json.',
        revealed: isUnquoted && !spellsText ? undefined : draft.revealed,
        isUnquoted,
        repair: undefined,
      };
    });
}

/** Gives warnings, and an error for invisible characters that spell text in an agent's own folder. */
export function withSearch(check: Check): Check {
  return {
    ...check,
    async search(context) {
      const { files } = await otherFilesOf(context);
      return files.flatMap((file) => findIn(file, check, context));
    },
  };
}
