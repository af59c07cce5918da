// A post is a row of sections, each opened by a marker line: `<!-- rulevet:v1 KIND KEY -->`. Posts outlive releases,
// so a change to this format or to the keys needs a new version, and a reader for the old one.
import type { Finding } from '../core/finding.js';
import { lazyCrypto } from '../core/lazy.js';

/** `review` opens a review's body; `rest` stands for all the findings that did not fit into it. */
export type SectionKind = 'review' | 'finding' | 'fixed' | 'rest';

export interface Section {
  readonly kind: SectionKind;
  readonly key: string;
  readonly text: string;
}

const MARKER = /^<!-- rulevet:v1 (review|finding|fixed|rest) ([0-9a-f]+) -->$/;
const KEY_LENGTH = 24;

/** Names some findings by what they are and which file they are in, whatever their lines. */
export function keyOf(findings: readonly Pick<Finding, 'fingerprint' | 'path'>[]): string {
  const names = findings.map(({ fingerprint, path }) => `${fingerprint} ${path}`).sort();
  return lazyCrypto().createHash('sha256').update(names.join('\0')).digest('hex').slice(0, KEY_LENGTH);
}

export function writeSection({ kind, key, text }: Section): string {
  return `<!-- rulevet:v1 ${kind} ${key} -->\n${text}`;
}

export function writeSections(sections: readonly Section[]): string {
  return sections.map(writeSection).join('\n\n');
}

/** Empty unless the post opens with a marker. Quoted text cannot forge one: the Markdown escaper breaks it. */
export function readSections(body: string): Section[] {
  const sections: { kind: SectionKind; key: string; lines: string[] }[] = [];
  for (const line of body.split(/\r?\n/)) {
    const [, kind, key] = MARKER.exec(line) ?? [];
    if (key !== undefined) sections.push({ kind: kind as SectionKind, key, lines: [] });
    else if (sections.length === 0) return [];
    else sections.at(-1)?.lines.push(line);
  }
  return sections.map(({ kind, key, lines }) => ({ kind, key, text: lines.join('\n').trimEnd() }));
}
