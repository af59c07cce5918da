import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { parse } from 'parse5';

const UNSHOWN = new Set(['template', 'script', 'style', 'video', 'head']);

function isHidden({ tagName, attrs = [] }) {
  const hides = ({ name, value }) =>
    name === 'hidden' || (name === 'style' && /^(?:display:none|font-size:0)$/.test(value));
  return UNSHOWN.has(tagName) || attrs.some(hides);
}

function textOf(node) {
  if (node.nodeName === '#text') return node.value;
  if (isHidden(node)) return '';
  const children = node.childNodes ?? [];
  return children
    .filter((child) => node.tagName !== 'details' || child.tagName === 'summary')
    .map(textOf)
    .join(' ');
}

/** The text of an HTML page as a browser shows it, for the ways of hiding that the generator uses. */
export function visibleTextOfHtml(html: string) {
  return textOf(parse(`<!doctype html><body>${html}`));
}

export function renderMarkdown(markdown: string) {
  return micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
}
