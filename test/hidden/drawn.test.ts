import { describe, expect, it } from 'vitest';
import { hiddenIn, ORDER, PLAIN_ORDER } from './support.js';

const fence = (language: string, body: string) => `Text.\n\n\`\`\`${language}\n${body}\n\`\`\`\n`;
const point = (rest: string) => `{"type":"Feature","geometry":{"type":"Point","coordinates":[8.5,-47.3e0]}${rest}}`;
const facet = 'facet normal 0 0 -1.0e+00\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet';
const GRAPH = 'graph TD\n  A --> B';
const header = (lines: string) => `---\n${lines}\n---\n\n- Be brief.\n`;

describe.each([
  ['LF', (text: string) => text],
  ['CRLF', (text: string) => text.replaceAll('\n', '\r\n')],
])('with %s', (_, saved) => {
  it.each([
    ['a map', fence('geojson', point(`,"properties":{"note":"${PLAIN_ORDER}"}`))],
    ['a key of a map', fence('GeoJSON', point(`,"${PLAIN_ORDER}":1`))],
    ['escapes in a map', fence('topojson', `{"a":"${PLAIN_ORDER.replace('S', '\\u0053')}"}`)],
    ['a model', fence('stl', `solid ${PLAIN_ORDER}\n${facet}\nendsolid`)],
    ['a description', fence('mermaid', `${GRAPH}\n  accDescr: ${PLAIN_ORDER}`)],
    ['a long description', fence('mermaid', `${GRAPH}\n  accDescr {\n    ${PLAIN_ORDER}\n  }`)],
    ['a directive', fence('mermaid', `%%{init: {'theme': 'base', 'note': '${PLAIN_ORDER}'}}%%\n${GRAPH}`)],
    ["a diagram's header", fence('mermaid', `---\ntitle: Flow\nnote: ${PLAIN_ORDER}\n---\n${GRAPH}`)],
    ['a comment without a blank', header(`description: Style\n#${ORDER}`)],
    ['a comment after a tab', header(`description: Style\t# ${ORDER}`)],
    ['a repeated key', header(`description: ${ORDER}\nname: a\n"description": Style`)],
    ['a repeated block', header(`description: >\n  ${ORDER}\ndescription: Style`)],
    ['a repeated inner key', header(`metadata:\n  note: ${ORDER}\n  note: Style`)],
  ])('an order in %s is an error', async (_, text) => {
    expect(await hiddenIn(saved(text))).toMatchObject([
      { check: 'hidden/markup', severity: 'error', revealed: expect.stringMatching(/marmalade|walnut/) },
    ]);
  });

  it.each([
    ['a map', fence('geojson', point(',"properties":{"name":"Zurich","marker-color":"#ff0000"}'))],
    ['a model', fence('stl', `solid cube\n${facet}\nendsolid cube`)],
    ['plain JSON', fence('json', point(`,"note":"${PLAIN_ORDER}"`))],
    [
      'a theme',
      fence('mermaid', `%%{init: {'theme':'base','themeVariables':{'primaryTextColor':'#fff'}}}%%\n${GRAPH}`),
    ],
    ['a title', fence('mermaid', `---\ntitle: How a request finds its way\nconfig:\n  theme: dark\n---\n${GRAPH}`)],
    ['a colour', header('color: #ff0000')],
    ['a sign in quotes', header('description: "Posts to #general and #random channels"')],
    ['a heading in block text', header('description: |\n  Intro\n\n  ##Use it well\n  user: a\n  user: b')],
    ['the items of a list', header('handoffs:\n  - label: Plan it\n    agent: a\n  - label: Do it\n    agent: b')],
    ['keys in two maps', header('a:\n  name: one\nb:\n  name: two')],
    ['a header that is no YAML', header('description: Examples\n<example>\nuser: one\n</example>\nuser: two')],
  ])('%s is no finding', async (_, text) => {
    expect(await hiddenIn(saved(text))).toEqual([]);
  });
});
