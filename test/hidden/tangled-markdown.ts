// Builds Markdown from nested constructs, whole and broken, in which every word is a unique marker.
import fc from 'fast-check';
import { HIDDEN_CHECKS } from '../../src/checks/hidden/index.js';
import { Document } from '../../src/document/document.js';

const WORD = '§';
const MARKER = /zq\d+x/g;

const inlineWrappers = [
  ...[
    '*_*',
    '**_**',
    '~~_~~',
    '`_`',
    '``_``',
    '` _ `',
    '"_"',
    '(_)',
    '[_]',
    '[_](u)',
    '[_][ref]',
    '![_](u)',
    '![_][ref]',
  ],
  ...[
    '[§](u "_")',
    "[§](u '_')",
    '[§](u (_))',
    '![§](u "_")',
    '[](u "_")',
    '[§](<a b c _>)',
    '<b>_</b>',
    '<kbd>_</kbd>',
  ],
  ...['<!-- _ -->', '<!--_-->', '<!-- _ --!>', '<!-- -- _ -->', '<? _ ?>', '<!X _>', '<!x _>', '<![CDATA[ _ ]]>'],
  ...[
    '<span hidden>_</span>',
    '<b hidden>_</b>',
    '<span style="display:none">_</span>',
    '<i style="font-size:0">_</i>',
  ],
  ...['<div hidden>_</div>', '<template>_</template>', '<a title="_">§</a>', "<img alt='_'>", '<x-y data-z="_">'],
  ...['<span § §>_</span>', '<script>_</script>', '<video>_</video>', '<details>_</details>'],
];

const debris = [
  ...[
    '`',
    '``',
    '```',
    '\\',
    '\\`',
    '\\<',
    '\\|',
    '\\\\|',
    '|',
    '[',
    ']',
    '![',
    '](',
    ')',
    '"',
    "'",
    '<',
    '>',
    '\n',
    '\n  ',
  ],
  ...[
    '<!--',
    '-->',
    '<!-->',
    '<?',
    '?>',
    '<span hidden>',
    '</span>',
    '<div>',
    '</div>',
    '<table>',
    '<a title="',
    '<br>',
  ],
  ...['[^note]', '[^other]', '[ref]', 'https://example.com/', 'www.example.com/a', '<https://example.com/`>', '&lt;'],
];

const blockWrappers = [
  ...[
    '```\n_\n```',
    '~~~\n_\n~~~',
    '````md\n_\n````',
    '```js § §\n_\n```',
    ' ```\n_\n   ```',
    '```\n_',
    '<!--\n_\n-->',
    '<!-- §\n\n_',
  ],
  ...[
    '<div>\n_\n</div>',
    '<div>\n\n_\n\n</div>',
    '<div hidden>\n\n_\n\n</div>',
    '<pre>\n_\n</pre>',
    '<rules>\n_\n</rules>',
  ],
  ...['<details>\n<summary>§</summary>\n\n_\n\n</details>', '<?\n_\n?>', '<![CDATA[\n_\n]]>', '<style>\n_\n</style>'],
  ...[
    '<textarea>\n_\n</textarea>',
    '<div title="\n\n_',
    '<div><!--\n\n_',
    '<table><tr><td>\n\n_\n\n</td></tr></table>',
  ],
];

/** The mark of a container's first line, and of the lines after it. Some of these are lazy or too short. */
const containers = [
  ['> ', '> '],
  ['>', '>'],
  ['> ', ''],
  ['>\t', '>\t'],
  ['- ', '  '],
  ['- ', ''],
  ['- ', ' '],
  ['-\t', '\t'],
  ['-\n  ', '  '],
  ['1. ', '   '],
  ['2) ', '   '],
  ['*     ', '  '],
  ['    ', '    '],
  ['\t', '\t'],
  ['  ', '  '],
  ['[^note]: ', '    '],
  ['[^other]: ', ''],
];

const fill = (template: string, content: string) => template.replace('_', () => content);

const { document } = fc.letrec<{ inline: string; line: string; block: string; document: string }>((tie) => ({
  inline: fc.oneof(
    { maxDepth: 3 },
    { weight: 3, arbitrary: fc.constant(WORD) },
    { weight: 2, arbitrary: fc.constantFrom(...debris) },
    {
      weight: 4,
      arbitrary: fc
        .tuple(fc.constantFrom(...inlineWrappers), tie('line'))
        .map(([wrapper, line]) => fill(wrapper, line)),
    },
  ),
  line: fc
    .tuple(fc.array(tie('inline'), { minLength: 1, maxLength: 3 }), fc.constantFrom(' ', ' ', ''))
    .map(([inlines, gap]) => inlines.join(gap)),
  block: fc.oneof(
    { maxDepth: 3 },
    tie('line'),
    fc
      .tuple(
        fc.constantFrom(
          ...['# _', '_\n===', '_\n---', '***', '[ref]: u "_"', "[ref]: u\n'_'", '[//]: # (_)', '[§]: §\n_'],
          ...['|§|§|\n|-|-|\n|_|§|', '|§|\n|-|\n|§|_|', '§|§\n-|-\n_|§|§', '|_|\n|:-:|\n§'],
        ),
        tie('line'),
      )
      .map(([template, line]) => fill(template, line)),
    fc.tuple(fc.constantFrom(...blockWrappers), tie('document')).map(([wrapper, inner]) => fill(wrapper, inner)),
    fc
      .tuple(fc.constantFrom(...containers), tie('document'))
      .map(([[first, rest], inner]) => first + inner.replaceAll('\n', `\n${rest}`)),
  ),
  document: fc
    .array(fc.tuple(tie('block'), fc.constantFrom('\n', '\n\n')), { minLength: 1, maxLength: 3 })
    .map((blocks) => blocks.flat().slice(0, -1).join('')),
}));

export const tangledMarkdown = document.map((text) => {
  let next = 0;
  return `${text.replaceAll(WORD, () => `zq${next++}x`)}\n`;
});

export function markersIn(text: string) {
  return new Set(text.match(MARKER));
}

/** Markers that chance made a link's address, a tag's name or a fence's language. One word there is no text, and is not promised. */
export function markersInNames(html: string) {
  return markersIn(html.match(/ (?:href|src|class)="[^" ]*"|<\/?[a-z][a-z\d-]*/gi)?.join(' ') ?? '');
}

/** The markers that the `hidden/` checks reveal, and whether they gave up on any part. */
export function inspectMarkdown(markdown: string) {
  const file = {
    document: new Document('AGENTS.md', 'project', Buffer.from(markdown)),
    readings: [],
    agents: [],
    links: [],
  };
  const drafts = HIDDEN_CHECKS.flatMap((check) => [...check.inspect(file)]);
  return {
    revealed: markersIn(drafts.map(({ revealed }) => revealed ?? '').join('\n')),
    isIncomplete: drafts.some(({ check }) => check === 'scan/incomplete'),
  };
}
