import type { Draft } from '../../../core/finding.js';
import { isInSpans } from '../../../core/place.js';
import { findFences } from '../../../document/code.js';
import type { Document } from '../../../document/document.js';

/** A code block that holds a whole conflict may be teaching how to resolve one. */
export function* mergeMarkerDrafts(document: Document): Generator<Draft> {
  if (!/<{7}|>{7}/.test(document.text)) return;
  let isOpen = false;
  for (const { 0: marker, index } of document.text.matchAll(/(?<=^\uFEFF?)(?:<{7}|>{7}) [^\s<>][^\r\n]*/gm)) {
    const isSecondHalf = isOpen && marker.startsWith('>');
    if (!isSecondHalf && isInSpans(document.derive(findFences), index)) continue;
    isOpen = marker.startsWith('<');
    if (isSecondHalf) continue;
    yield {
      check: 'drift/copy',
      severity: 'warning',
      file: document,
      span: { start: index, end: index + marker.length },
      message: 'This marker is left over from a merge, so the agent may be sent both versions of the text.',
      help: 'Keep one version, and delete the markers.',
      evidence: marker,
    };
  }
}
