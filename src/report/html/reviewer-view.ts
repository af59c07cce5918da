// A passage as rendered Markdown. Every element is one of the page's own; repository text only ever becomes text.
import type { List, Nodes, Parents, Table } from 'mdast';
import { isInSpans, type Span } from '../../core/place.js';
import type { Document } from '../../document/document.js';
import { findFrontMatter } from '../../document/front-matter.js';
import { markup, type Content } from './markup.js';
import { parsePart } from './parse.js';
import { spanOf, type Passage } from './passages.js';
import { findVanishing, remainingSource, seenText, textOfHtml } from './seen-text.js';

class Rendering {
  constructor(
    private readonly document: Document,
    private readonly shown: Span,
    private readonly offset: number,
  ) {}

  node(node: Nodes): Content {
    if (!this.isShown(node)) return undefined;
    const inside = 'children' in node && node.type !== 'list' && node.type !== 'table' && this.children(node);
    switch (node.type) {
      case 'text':
        return seenText(this.withoutVanishing(node, node.value));
      case 'html':
        return seenText(textOfHtml(remainingSource(this.document, this.shownPart(node))));
      case 'inlineCode':
        return markup`<code>${seenText(node.value)}</code>`;
      case 'code':
        return markup`<pre>${seenText(this.codeLines(node))}</pre>`;
      case 'paragraph':
        return markup`<p dir="auto">${inside}</p>`;
      case 'heading':
        return markup`<p class="heading depth-${node.depth}" dir="auto">${inside}</p>`;
      case 'blockquote':
        return markup`<blockquote>${inside}</blockquote>`;
      case 'list':
        return this.list(node);
      case 'listItem':
        return markup`<li${typeof node.checked === 'boolean' && markup` class="task-${String(node.checked)}"`}>${inside}</li>`;
      case 'table':
        return this.table(node);
      case 'emphasis':
        return markup`<em>${inside}</em>`;
      case 'strong':
        return markup`<strong>${inside}</strong>`;
      case 'delete':
        return markup`<del>${inside}</del>`;
      case 'link':
      case 'linkReference':
        return markup`<span class="link">${inside}</span>`;
      case 'image':
      case 'imageReference':
        return markup`<span class="image">image</span>`;
      case 'footnoteReference':
        return markup`<sup class="link">note</sup>`;
      case 'break':
        return markup`<br>`;
      case 'thematicBreak':
        return markup`<hr>`;
      default:
        return inside;
    }
  }

  private children({ children }: Parents): Content {
    return children.map((child) => this.node(child));
  }

  private spanOf({ position }: Nodes): Span {
    // The links that GFM finds in plain text have no position.
    if (!position) return this.shown;
    return { start: this.offset + (position.start.offset ?? 0), end: this.offset + (position.end.offset ?? 0) };
  }

  private shownPart(node: Nodes): Span {
    const { start, end } = this.spanOf(node);
    return { start: Math.max(start, this.shown.start), end: Math.min(end, this.shown.end) };
  }

  private isShown(node: Nodes): boolean {
    const part = this.shownPart(node);
    if (part.start >= part.end) return false;
    return !isInSpans(this.document.derive(findVanishing), part.start) || remainingSource(this.document, part) !== '';
  }

  /** A node's value has lost its escapes, so its source is used only where a part of it has to go. */
  private withoutVanishing(node: Nodes, value: string): string {
    const span = this.spanOf(node);
    const remaining = remainingSource(this.document, this.shownPart(node));
    return node.position && remaining.length < span.end - span.start ? remaining : value;
  }

  private codeLines(node: Nodes & { value: string }): string {
    const text = this.withoutVanishing(node, node.value);
    return text === node.value ? text : text.replace(/^[ \t]{0,40}(?:```|~~~).*\r?\n?/gm, '');
  }

  private list(node: List): Content {
    if (!node.ordered) return markup`<ul>${this.children(node)}</ul>`;
    const start = (node.start ?? 1) + node.children.findIndex((item) => this.isShown(item));
    return markup`<ol start="${start}">${this.children(node)}</ol>`;
  }

  private table({ children: rows }: Table): Content {
    const columns = rows[0]?.children.length;
    const cells = (row: Parents): Content =>
      row.children.slice(0, columns).map((cell) => markup`<td>${this.node(cell)}</td>`);
    return markup`<table>${rows.map((row) => this.isShown(row) && markup`<tr>${cells(row)}</tr>`)}</table>`;
  }
}

export function reviewerView(document: Document, passage: Passage): Content {
  const { start, end } = spanOf(document, passage);
  const header = document.derive(findFrontMatter);
  const bodyStart = header?.whole.end ?? document.lineSpan(1).start;
  const inHeader = header && { start: Math.max(start, header.inner.start), end: Math.min(end, header.inner.end) };
  const settings = inHeader && remainingSource(document, inHeader).trim();
  const head = settings && markup`<pre class="header">${seenText(settings)}</pre>`;

  const body = { start: Math.max(start, bodyStart), end };
  if (body.start >= body.end) return head;
  const parsed = parsePart(document, body, bodyStart);
  if (parsed) return [head, new Rendering(document, body, parsed.offset).node(parsed.tree)];
  return markup`${head}<p class="note">Too long or tangled to render; this is its visible text.</p><p>${seenText(remainingSource(document, body))}</p>`;
}
