import type { Model } from '../../../agents/model/model.js';
import { dependentOn } from '../../../agents/model/references.js';
import type { Document } from '../../../document/document.js';
import { splitHeader } from '../../../document/front-matter.js';
import { endsOpen } from '../../../document/outline.js';
import { importObstacle } from './imports.js';

/** Why two files cannot be merged even by force, as far as that shows without trying it. */
export function mergeObstacle(model: Model, from: Document, into: Document): string | undefined {
  if (from === into) return `both paths lead to ${from.path}`;
  const unreadable = [from, into].find(({ encoding }) => encoding !== 'utf-8');
  if (unreadable) return `${unreadable.path} is not UTF-8; convert it first`;
  const dependent = dependentOn(model, from);
  if (dependent !== undefined) return `${from.path} cannot go, because ${dependent}`;
  if (endsOpen(splitHeader(into.text).body))
    return `${into.path} ends inside a code block or comment; close that first`;
  return importObstacle(model, from, into);
}
