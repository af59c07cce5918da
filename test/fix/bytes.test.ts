import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../src/core/edits.js';
import { Document } from '../../src/document/document.js';
import { editedBytes, utf8Bytes } from '../../src/fix/bytes.js';

const documentOf = (bytes: Uint8Array) => new Document('a.md', 'project', bytes);

describe('applyEdits', () => {
  it('takes edits in any order, also when they touch', () => {
    const edits = [
      { start: 2, end: 4, text: '' },
      { start: 0, end: 2, text: 'X' },
      { start: 0, end: 0, text: '>' },
    ];
    expect(applyEdits('abcde', edits)).toBe('>Xe');
  });

  it('rejects edits that overlap', () => {
    const edits = [0, 1].map((start) => ({ start, end: 3, text: '' }));
    expect(() => applyEdits('abcde', edits)).toThrow('overlap');
  });
});

describe('editedBytes', () => {
  const noise = fc.uint8Array({ min: 0x7e, maxLength: 12 });

  it('keeps every byte around an edit, whether it is UTF-8 or not', () => {
    fc.assert(
      fc.property(noise, noise, (left, right) => {
        const document = documentOf(Buffer.concat([left, Buffer.from('old'), right]));
        const start = document.text.indexOf('old');
        expect(editedBytes(document, [{ start, end: start + 3, text: 'n\u00E9w' }])).toEqual(
          Buffer.concat([left, Buffer.from('n\u00E9w'), right]),
        );
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('keeps stray bytes inside a value that is quoted, and drops those that are removed', () => {
    const document = documentOf(Buffer.from('caf\xE9 \xFC \xE4', 'latin1'));
    const edits = [
      { start: 0, end: 4, text: `"${document.text.slice(0, 4)}"` },
      { start: 5, end: 7, text: '' },
    ];
    expect(editedBytes(document, edits)?.toString('latin1')).toBe('"caf\xE9" \xE4');
  });

  it('keeps UTF-16 as it is encoded', () => {
    const bigEndian = (text: string) => Buffer.from(text, 'utf16le').swap16();
    const edited = editedBytes(documentOf(bigEndian('\uFEFFabc')), [{ start: 2, end: 3, text: '' }]);
    expect(edited).toEqual(bigEndian('\uFEFFac'));
  });
});

it('does not convert a file that is only in part UTF-16', () => {
  const text = Buffer.from('\uFEFFUse tabs.\r\n', 'utf16le');
  expect(utf8Bytes(documentOf(text))?.toString()).toBe('Use tabs.\r\n');
  expect(utf8Bytes(documentOf(Buffer.concat([text, Buffer.from('odd')])))).toBeUndefined();
});
