// Judges a reference that leads nowhere by what the project once had.
import { extensionOf, leadsTo, type Layout } from './layout.js';
import type { Question } from './questions.js';
import { coreOf, isLink, type Verdict } from './verdict.js';

type Place = Pick<Verdict, 'target' | 'start'>;

/** A path that the text starts at an implied folder counts when only one had it. */
function impliedPlace({ reference }: Question, now: Layout, before: Layout): Place | undefined {
  const { form, path } = reference;
  const core = coreOf(path);
  const isPlain = core.includes('/')
    ? form !== 'sample' && (form !== 'prose' || path.endsWith('/') || extensionOf(core) !== '')
    : form === 'name' && extensionOf(core) !== '' && now.usesExtension(extensionOf(core));
  const [target, other] = isPlain && !isLink(reference) && form !== 'diagram' ? before.endingIn(core) : [];
  return other === undefined && target?.endsWith(`/${core}`)
    ? { target, start: target.slice(0, -core.length - 1) }
    : undefined;
}

export function formerPlace(question: Question, now: Layout, before: Layout): Place | undefined {
  const { reference, starts } = question;
  const { form, path } = reference;
  const core = coreOf(path);
  const isName = !core.includes('/') && !isLink(reference) && form !== 'diagram';
  const isRoute = path.startsWith('/') && !path.endsWith('/') && extensionOf(core) === '' && !isLink(reference);
  if (isRoute || (form === 'sample' && (isName || /^\.\.?\//.test(path)))) return undefined;

  const start = before.startOf(path, starts);
  if (start === undefined) return now.endingIn(core).length > 0 ? undefined : impliedPlace(question, now, before);
  const target = leadsTo(start, path);
  // "package.json" or "tests/" may mean that of any folder.
  const namesakes = isName ? now.endingIn(core) : [];
  const hasNamesake = namesakes.length > 1 || namesakes.some((other) => before.has(other));
  return target === undefined || hasNamesake ? undefined : { target, start };
}
