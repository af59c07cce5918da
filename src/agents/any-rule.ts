import type { Document } from '../document/document.js';
import { globScope } from './globs/scope.js';
import { meansTrue, plainValue, splitAtCommas } from './header/entries.js';
import { oversizeFaults } from './header/faults.js';
import { bodyOf, entryOf } from './header/header.js';
import { listField, readYamlHeader, textField } from './header/yaml.js';
import type { Treatment } from './loading/treatment.js';

const SCOPE_KEYS = ['paths', 'globs', 'glob', 'applyTo', 'fileMatchPattern'];

/** Reads a rule in whichever agent's words it is written, where no one loader is predicted. */
export function readAnyRule(document: Document): Treatment {
  const header = document.derive(readYamlHeader);
  const description = textField(header?.fields.description);
  const common = { text: bodyOf(document, header), description, faults: oversizeFaults(document, header?.inner) };
  const activation = ['trigger', 'inclusion', 'type'].map((key) => plainValue(entryOf(header, key))).join(' ');
  const always = entryOf(header, 'always') ?? entryOf(header, 'alwaysApply');
  if (meansTrue(always) || /always/i.test(activation)) return { ...common, mode: 'always' };
  if (/manual/i.test(activation)) return { ...common, mode: 'manual' };

  for (const key of SCOPE_KEYS) {
    const globs = listField(header?.fields[key]).flatMap(splitAtCommas);
    if (globs.length === 0) continue;
    const scope = globScope(document, 'loose', entryOf(header, key), globs);
    return { ...common, mode: 'paths', globScope: { ...scope, isPortable: true } };
  }
  return { ...common, mode: description ? 'on-demand' : 'always' };
}
