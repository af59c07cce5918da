import { masked } from '../agents/runs/secrets.js';
import type { Finding } from '../core/finding.js';
import { Document } from '../document/document.js';

/** The text that an excerpt may be cut from. None where the message already gives all that the place holds. */
export function sourceOf({ file, check, isUnquoted }: Finding): Document | undefined {
  return file instanceof Document && !isUnquoted && !check.startsWith('run/') ? file.derive(masked) : undefined;
}
