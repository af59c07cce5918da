import type { Analysis } from '../analyze/analyze.js';
import type { Briefing } from './briefing/briefing.js';

export const FORMATS = ['text', 'json', 'sarif', 'markdown', 'html'] as const;
export type Format = (typeof FORMATS)[number];

/** One thing that was checked. Only `review` names its targets, and goes on when one fails. */
export interface TargetResult {
  readonly target?: string;
  readonly analysis?: Analysis;
  /** The same without the home folder, where Markdown needs that. */
  readonly shareable?: Analysis;
  /** For a whole project under review. For Markdown, it is made without the home folder. */
  readonly briefing?: Briefing;
  readonly error?: string;
}

export interface RenderOptions {
  readonly verbose: boolean;
  readonly color: boolean;
  /** Says nothing when there is nothing to act on, as a hook should. */
  readonly quiet?: boolean;
  /** Put before project paths in text output, so that they are clickable from the working folder. */
  readonly pathPrefix?: string;
}

export type Renderer = (results: readonly TargetResult[], options: RenderOptions) => string;

// Loaded on demand: a run pays for its own format only.
const RENDERERS: Readonly<Record<Format, () => Promise<Renderer>>> = {
  text: async () => (await import('./text.js')).renderText,
  json: async () => (await import('./json.js')).renderJson,
  sarif: async () => (await import('./sarif.js')).renderSarif,
  markdown: async () => (await import('./markdown.js')).renderMarkdown,
  html: async () => (await import('./html/page.js')).renderHtml,
};

export async function render(
  format: Format,
  results: readonly TargetResult[],
  options: RenderOptions,
): Promise<string> {
  return (await RENDERERS[format]())(results, options);
}
