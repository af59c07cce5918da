// After a merge, every link leads where it led before.
import fc from 'fast-check';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, it } from 'vitest';
import { mergeText } from '../../src/fix/merge/text.js';
import { temporaryFolder } from '../support/files.js';
import { rulevet } from '../support/process.js';
import { readFolder } from './support.js';

describe('labels', () => {
  const INTO = '- Read [the API][1].\n\n[1]: /api\n';
  const added = (from, into = INTO) => mergeText(from, into).text.slice(into.length).trim();

  it.each([
    ['[the guide][1]', '[the guide][1-2]'],
    ['[1]', '[1][1-2]'],
    ['[1][]', '[1][1-2]'],
    ['[![map][1]][ 1 ]', '[![map][1-2]][1-2]'],
    ['[it][1], not `list[1]`', '[it][1-2], not `list[1]`'],
  ])('that both files define are renamed in %s', (written, renamed) => {
    expect(added(`- Follow ${written}.\n\n[1]: /guide\n`)).toBe(`- Follow ${renamed}.\n\n[1-2]: /guide`);
  });

  it('tell two rules apart that read the same', () => {
    expect(added('- Read [the API][1].\n\n[1]: /other\n')).toBe('- Read [the API][1-2].\n\n[1-2]: /other');
  });

  it('are renamed for footnotes too, whatever the letter case', () => {
    expect(added('- Be brief.[^A]\n\n[^a]: Or else.\n', '- Use tabs.[^a]\n\n[^a]: Mostly.\n')).toBe(
      '- Be brief.[^a-2]\n\n[^a-2]: Or else.',
    );
  });

  it('are defined once when both files agree', () => {
    expect(added('- Follow [it][1].\n\n[1]: /api\n')).toBe('- Follow [it][1].');
    const section = '# API\n\nRead [the API][1].\n\n[1]: /api\n';
    expect(added(section, section)).toBe('');
  });

  it('turn no plain text of the target into a link', () => {
    expect(added('- Follow [it][1].\n\n[1]: /guide\n', '- Skip argv[1].\n')).toBe(
      '- Follow [it][1-2].\n\n[1-2]: /guide',
    );
  });

  it('lead where they led', () => {
    const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
    const linksIn = (text) => {
      const nodes = nodesOf(unified().use(remarkParse).parse(text));
      const definitions = nodes.filter(({ type }) => type === 'definition');
      return nodes
        .filter(({ type }) => type === 'linkReference')
        .map(
          (link) => `${link.children[0].value} ${definitions.find((one) => one.identifier === link.identifier).url}`,
        );
    };
    const link = fc.tuple(
      fc.constantFrom('1', '1-2', 'a b', 'A  B'),
      fc.constantFrom('[it][%]', '[%]', '[%][]'),
      fc.constantFrom('/x', '/y'),
    );
    const text = fc
      .tuple(fc.array(link, { minLength: 1, maxLength: 3 }), fc.constantFrom('\n', '\r\n'))
      .map(([links, end]) =>
        [
          ...links.map(([label, form]) => `- See ${form.replace('%', label)}.`),
          '',
          ...links.map(([label, , url]) => `[${label}]: ${url}`),
          '',
        ].join(end),
      );
    fc.assert(
      fc.property(text, text, (from, into) => {
        expect(new Set(linksIn(mergeText(from, into).text))).toEqual(new Set([...linksIn(from), ...linksIn(into)]));
      }),
    );
  });
});

const [FROM, INTO] = ['.claude/rules/web app/a.md', '.claude/rules/b.md'];
const NEIGHBOURS = { '.claude/rules/web app/map.png': '', 'docs/setup.md': '' };

function merged(from, into = '- Use tabs.\n', ...flags) {
  const cwd = temporaryFolder({ ...NEIGHBOURS, [FROM]: from, [INTO]: into });
  return { ...rulevet(['merge', FROM, INTO, ...flags], { cwd }), text: readFolder(cwd)[INTO] };
}

it('rewrites the links that count from the old folder, and no others', () => {
  const lines = [
    ['[it](map.png)', '[it](web%20app/map.png)'],
    ['[it](<./map.png> "Map")', '[it](<web%20app/map.png> "Map")'],
    ['<img src="map.png">', '<img src="web%20app/map.png">'],
    ['[it](../../../docs/setup.md#npm)', '[it](../../docs/setup.md#npm)'],
    ['[it](../../../docs/)', '[it](../../docs/)'],
    ['[it](a.md#top)', '[it](b.md#top)'],
    ['[it](docs/setup.md), [it](/docs/setup.md), [it](https://example.com/map.png) and [it](#top)'],
    ['`[it](map.png)`'],
    ['[it][map]\n\n[map]: map.png', '[it][map]\n\n[map]: web%20app/map.png'],
  ];
  const { text, stdout } = merged(lines.map(([before]) => `- See ${before}\n`).join(''));
  expect(text).toBe(`- Use tabs.\n${lines.map((line) => `- See ${line.at(-1)}\n`).join('')}`);
  expect(stdout).toContain('The link to map.png becomes web%20app/map.png.');
});

it('names the paths in prose that counted from the old folder', () => {
  expect(merged('- Look at `map.png` and docs/setup.md.\n').stdout).toContain('from the old folder: map.png\n');
});

it('turns plain text into a link only by force', () => {
  const [from, into] = ['- Skip argv[1].\n', '- Read [it][1].\n\n[1]: /api\n'];
  expect(merged(from, into)).toMatchObject({ code: 2, text: into, stderr: expect.stringContaining('become a link') });
  expect(merged(from, into, '--force').code).toBe(0);
});
