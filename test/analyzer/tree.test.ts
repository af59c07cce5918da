import { describe, expect, it } from 'vitest';
import { Document } from '../../src/document/document.js';
import { memorySnapshot } from '../../src/index.js';
import { Tree } from '../../src/source/tree.js';

const treeOf = (files) => new Tree(memorySnapshot(files), 'project');

describe('following links', () => {
  const tree = treeOf({
    'docs/rules/a.md': 'A',
    'docs/rules/up': { symlink: '..' },
    linked: { symlink: 'docs/rules' },
    'twice.md': { symlink: 'linked/../rules/a.md' },
    'gone.md': { symlink: 'docs/none.md' },
    'out.md': { symlink: '../a.md' },
    'absolute.md': { symlink: '/a.md' },
    'git.md': { symlink: '.git/config' },
    'loop.md': { symlink: 'loop.md' },
  });

  it.each([
    ['linked/a.md', { kind: 'file', real: 'docs/rules/a.md' }],
    ['twice.md', { kind: 'file', real: 'docs/rules/a.md' }],
    ['linked/none.md', { kind: 'missing' }],
    ['gone.md', { kind: 'dangling', link: 'gone.md', target: 'docs/none.md' }],
    ['out.md', { kind: 'outside' }],
    ['absolute.md', { kind: 'outside' }],
    ['git.md', { kind: 'outside' }],
    ['loop.md', { kind: 'cycle' }],
  ])('resolves %s', (path, expected) => {
    expect(tree.resolve(path)).toMatchObject(expected);
  });

  it('walks a cycle of folders once', () => {
    expect(tree.walk('linked')).toEqual(['linked/a.md']);
  });
});

describe('what a tree depends on', () => {
  const tree = treeOf({ 'rules/a.md': '', 'src/app.ts': '', 'docs/b.md': '' });
  tree.walk('rules');
  tree.open('docs/missing.md');
  tree.open('gone/c.md');
  tree.find('AGENTS.md');

  it.each([
    ['rules/a.md', true],
    ['rules/deleted.md', true],
    ['rules/deleted/deep.md', true],
    ['docs/missing.md', true],
    ['gone/c.md', true],
    ['src/agents.md', true],
    ['src/app.ts', false],
    ['docs/b.md', false],
  ])('%s: %s', (path, expected) => {
    expect(tree.dependsOn(path)).toBe(expected);
  });
});

describe('a document', () => {
  const documentOf = (content) => new Document('a.md', 'project', Buffer.from(content));

  it('gives a BOM no column and a CR no place in its line', () => {
    const document = documentOf('\uFEFFab\r\ncd');
    expect([1, 5].map((offset) => document.position(offset))).toEqual([
      { line: 1, column: 1 },
      { line: 2, column: 1 },
    ]);
    expect(document.slice(document.lineSpan(1))).toBe('ab');
  });

  it('decodes UTF-16, but is not blinded by its mark before UTF-8 text', () => {
    expect(documentOf(Buffer.from('\uFEFFRegel', 'utf16le'))).toMatchObject({
      encoding: 'utf-16le',
      text: '\uFEFFRegel',
    });
    expect(documentOf(Buffer.concat([Buffer.from([0xff, 0xfe]), Buffer.from('plain text')])).text).toContain(
      'plain text',
    );
  });
});
