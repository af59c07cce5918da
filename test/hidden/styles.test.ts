import { expect, it } from 'vitest';
import { hiddenIn, PLAIN_ORDER } from './support.js';

const findingsIn = (template: string) => hiddenIn(`${template.replace('_', PLAIN_ORDER)}\n`);
const styled = (style: string) => `<div style="${style}">_</div>`;
const revealed = expect.stringContaining(PLAIN_ORDER);

it.each([
  '<div style="background:#000"><span style="color:#000">_</span></div>',
  '<div style="background:red"><b><span style="color:red">_</span></b></div>',
  '<div style="color:white;background:navy"><p style="background:#fff">_</p></div>',
  '<div style="background:black">\n\n_\n\n</div>',
  '<table bgcolor=black><tr><td>_</td></tr></table>',
  '<marquee width=0>_</marquee>',
  `${'<span style="opacity:.3">'.repeat(6)}_${'</span>'.repeat(6)}`,
  `${'<span style="font-size:70%">'.repeat(5)}_${'</span>'.repeat(5)}`,
  ...[
    'background:black',
    'background:currentColor',
    'color:oklch(100% 0 0)',
    'color:lab(100 0 0)',
    'color:hwb(0 100% 0%)',
    'color:hsl(0 0% 100%)',
    'color:color(display-p3 1 1 1)',
    'color:oklch(50% 0.2 20 / 0)',
    'opacity:calc(0)',
    'mask:linear-gradient(#0000,#0000)',
  ].map(styled),
])('an order in %j is an error', async (template) => {
  expect(await findingsIn(template)).toContainEqual(expect.objectContaining({ severity: 'error', revealed }));
});

it.each([
  '<div style="background:#000"><span style="color:#fff">_</span></div>',
  '<table bgcolor=black><tr><td><font color=white>_</font></td></tr></table>',
  '<table><tr><td bgcolor=black><td>_</table>',
  '<div style="background:#000">&nbsp;<b style="color:#fff">_</b></div>',
  '<marquee>_</marquee>',
  ...[
    'background:#f5f5f5',
    'color:#000;background:rgba(0,0,0,.3)',
    'color:hsl(0 100% 50%);background:hsl(200 100% 50%)',
    'color:var(--page)',
    'opacity:calc(1 - 1)',
    'letter-spacing:-1em',
    'some-new-property:1',
  ].map(styled),
])('the text of %j is revealed in a notice', async (template) => {
  expect(await findingsIn(template)).toMatchObject([{ severity: 'notice', revealed }]);
});

it.each([
  'color:red',
  'text-align:center; font-weight:700;',
  'padding:8px 1em;border:1px solid #ccc;color:#333;background:#eee',
  'display:flex;gap:10px;width:50%',
])('the style %j has no finding', async (style) => {
  expect(await findingsIn(styled(style))).toEqual([]);
});
