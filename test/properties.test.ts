import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect, it } from 'vitest';
import { Document } from '../src/document/document.js';
import { analyze, commitSnapshot, folderSnapshot, indexSnapshot } from '../src/index.js';
import { FORMATS, render } from '../src/report/report.js';
import { analyzeFiles, TODAY } from './support/analyze.js';
import { anyContent, anyText, projectOf, RULE_PATHS } from './support/arbitraries.js';
import { onWindows } from './support/files.js';
import { Repository } from './support/repository.js';

const seeded = (numRuns) => ({ seed: 20261225, numRuns });

it('checks any bytes without failing, and keeps every span inside its file', async () => {
  const property = fc.asyncProperty(projectOf(anyContent), projectOf(anyContent), async (files, base) => {
    const { findings } = await analyzeFiles(files, { base, home: base });
    // A check that throws on one file is caught and reported, which must not pass here either.
    expect(findings.filter(({ message }) => message.includes('failed on it'))).toEqual([]);
    for (const { file, span } of findings.flatMap((finding) => [finding, ...finding.related])) {
      if (!span) continue;
      expect(file).toBeInstanceOf(Document);
      expect(0 <= span.start && span.start <= span.end && span.end <= file.text.length, file.path).toBe(true);
    }
  });
  await fc.assert(property, seeded(300));
});

it('finds the same in a folder, the index and a commit', async () => {
  const link = fc.constantFrom('AGENTS.md', '../../AGENTS.md', 'nowhere.md', '..').map((symlink) => ({ symlink }));
  const entry = onWindows ? anyContent : fc.oneof({ arbitrary: anyContent, weight: 5 }, link);
  const property = fc.asyncProperty(projectOf(entry), async (files) => {
    const { cwd } = new Repository(files);
    const snapshots = [await folderSnapshot(cwd), await indexSnapshot(cwd), await commitSnapshot(cwd)];
    const [folder, index, commit] = await Promise.all(snapshots.map((project) => analyze({ project, today: TODAY })));
    expect(index).toEqual(folder);
    expect(commit).toEqual(folder);
  });
  await fc.assert(property, seeded(15));
});

it('lets no control character, runner command or live markup into any output', async () => {
  const named = fc
    .tuple(anyText, anyText)
    .map(([name, text]) => ({ [`.qwen/rules/${name.slice(0, 60).replace(/[/\0]/g, '')}.md`]: text }));
  const property = fc.asyncProperty(projectOf(anyText, RULE_PATHS), named, async (files, oddlyNamed) => {
    const analysis = await analyzeFiles({ ...files, ...oddlyNamed }, { base: {} });
    for (const format of FORMATS) {
      const output = await render(format, [{ analysis }], { verbose: true, color: false });
      expect(output, format).not.toMatch(/(?![\t\n])\p{Cc}|[\p{Bidi_Control}\u{E0000}-\u{E007F}]/u);
      expect(output, format).not.toContain('##[');
      expect(
        output.split('\n').filter((line) => line.trimStart().startsWith('::')),
        format,
      ).toEqual([]);
      if (format === 'html') expect(output).not.toMatch(/<(?:script>alert|img |iframe)/);
      if (format === 'markdown')
        expect(
          micromark(output, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] }),
        ).not.toMatch(/<(?:a |img |script|iframe)/);
    }
  });
  await fc.assert(property, seeded(120));
});
