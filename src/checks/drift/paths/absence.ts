// Judges a reference that leads nowhere by the project as it is.
import { nameOf, parentOf } from '../../../core/paths.js';
import { STANCE } from '../stance.js';
import { extensionOf, leadsTo, withoutExtension, type Layout } from './layout.js';
import type { Question } from './questions.js';
import type { Reference } from './references.js';
import { isStandIn } from './shapes.js';
import { coreOf, isLink, type Verdict } from './verdict.js';

const SAME_KIND = [/^\.[cm]?[jt]sx?$/, /^\.ya?ml$/, /^\.md[cx]?$/, /^\.json[c5]?$/];
/** What a folder of code or pages can shrink to. */
const MODULE = /\.(?:[cm]?[jt]sx?|py|rs|go|rb|lua|dart|php|md[cx]?)$/;
/** A picture, a page of a built site, or an address without its scheme. */
const NO_TEXT = /\.(?:png|jpe?g|gif|svg|webp|html|com|org|net|io|dev|wiki)$/i;

/** The one file or folder that a dead path can have become. */
export function movedTo(target: string, layout: Layout): string | undefined {
  const [name, stem, extension] = [nameOf(target), withoutExtension(target), extensionOf(target)];
  const namesakes = layout.namesakes(target);
  const isSameKind = (other: string): boolean =>
    other === stem ||
    (extension === '' && MODULE.test(other)) ||
    SAME_KIND.some((kind) => kind.test(extension) && kind.test(extensionOf(other)));
  const inPlace = namesakes.filter((other) => withoutExtension(other) === stem && isSameKind(other));
  if (inPlace.length === 1) return inPlace[0];
  const [other, second] = namesakes.filter((each) => nameOf(each) === name);
  if (other === undefined || second !== undefined) return undefined;
  const isDistinct = /[a-z][A-Z]|\w[_-]\w/.test(name);
  const isNear = parentOf(target)
    .split('/')
    .every((folder) => other.split('/').includes(folder));
  return isDistinct || isNear ? other : undefined;
}

/** Not a route, a branch, a package, an import, a symbol or a bare name. */
function hasShapeOfPath(reference: Reference, layout: Layout): boolean {
  const { form, path } = reference;
  const [parts, extension] = [coreOf(path).split('/').length, extensionOf(path)];
  const isKnownKind = (): boolean => path.endsWith('/') || (extension !== '' && layout.usesExtension(extension));
  if (isLink(reference)) return extension === '' ? form === 'mdc' || path.endsWith('/') : !NO_TEXT.test(path);
  if (form === 'diagram') return isKnownKind();
  if (form === 'sample' || /^(?:\.\.)?\//.test(path)) return false;
  if (path.startsWith('./') && form !== 'command' && /^\.[cm]?[jt]sx?$/.test(extension)) return false;
  // `python app.py` is anybody's example.
  if (parts === 1) return reference.isScript === true && /[/_-]/.test(path) && isKnownKind();
  return isKnownKind() || (extension === '' && form === 'name' && parts > 2 && !path.startsWith('./'));
}

export function judgeAbsence({ reference, starts, stance }: Question, layout: Layout): Verdict | undefined {
  const { form, path } = reference;
  const core = coreOf(path);
  // A glob also serves to forbid, or to cover what may come.
  if (reference.isGlob) return undefined;
  if (core === '' || !hasShapeOfPath(reference, layout)) return undefined;
  const isImplied = layout.endingIn(core).some((entry) => !path.endsWith('/') || entry.endsWith(core));
  if (isImplied && !isLink(reference) && form !== 'diagram') return undefined;
  // A link that leaves the project may lead to a checkout beside it.
  if (form === 'link' && leadsTo(starts[0] ?? '', path) === undefined) return undefined;

  const places = starts.flatMap((start) => {
    const target = leadsTo(start, path);
    return target === undefined ? [] : [{ start, target, depth: layout.nearestFolder(target).length - start.length }];
  });
  const [place] = isLink(reference) && /^\.\.?\//.test(path) ? places : places.toSorted((a, b) => b.depth - a.depth);
  if (!place || stance() < (isLink(reference) ? STANCE.loose : STANCE.unread)) return undefined;

  for (const { start, target } of places) {
    const found = layout.namesakes(target).find((other) => other.toLowerCase() === target.toLowerCase());
    if (found !== undefined && !(form === 'prose' && path.endsWith('/')))
      return { kind: 'letter-case', start, target, found };
  }
  if (isStandIn(core)) return undefined;
  const { start, target, depth } = place;
  const verdict = { start, target, found: movedTo(target, layout), isGuess: true };
  if (isLink(reference)) return { ...verdict, kind: 'broken-link' };
  const parts = core.split('/').length;
  const isAnchored = depth > 0 || parts === 1;
  if (
    verdict.found !== undefined &&
    (extensionOf(path) === '' ? isAnchored && path.endsWith('/') : isAnchored || parts > 2)
  )
    return { ...verdict, kind: 'moved' };
  return isAnchored ? { ...verdict, kind: 'missing' } : undefined;
}
