import type { AgentFile } from '../../../agents/agent.js';
import type { Model } from '../../../agents/model/model.js';
import { once } from '../../../core/lazy.js';
import { nameOf } from '../../../core/paths.js';
import type { Document } from '../../../document/document.js';
import { findFrontMatter } from '../../../document/front-matter.js';
import { english } from '../languages/english.js';
import { termsOf } from '../reading/claim.js';
import { frameOfDescription, NO_FRAME, type Frame } from '../reading/frame.js';
import type { Word } from '../reading/lexicon.js';
import { facetsOf, narrowed, OPEN, platformOf, type Facets } from '../reading/situation.js';
import { parseStatements, type Parsed, type Statement } from '../reading/statements.js';
import { wordsOf } from '../reading/words.js';
import { patternsOf } from './globs.js';

/** A file with the situation in which it is loaded. Agents that treat a file alike share one. */
export interface Source {
  readonly file: AgentFile;
  readonly agents: string[];
  /** The paths that it applies to; all when absent. */
  readonly patterns: string[][] | undefined;
  /** The same for sources with the same patterns. */
  readonly reach: string;
  /** It is called up for one job, and seldom loaded beside another of its kind. */
  readonly isOccasional: boolean;
  readonly frame: () => Frame;
  /** The languages, frameworks and other products that it is named after. */
  readonly products: () => readonly string[];
}

const MAX_GLOBS = 50;

function parse(document: Document): Parsed {
  return parseStatements(document.text, document.derive(findFrontMatter)?.whole.end);
}

export const statementsOf = (document: Document): Statement[] => document.derive(parse).statements;

/** The files that have more sentences than are read. */
export function cutAmong(sources: readonly Source[]): Document[] {
  return sources.map(({ file }) => file.document).filter((document) => document.derive(parse).isCut);
}

/** The programming languages of the patterns, if each of them names one. */
function facetsOfPatterns(patterns: readonly string[][]): Facets {
  const endings = patterns.map((segments) => /\.(\w{1,8})$/.exec(segments.at(-1) ?? '')?.[1] ?? '');
  const words = endings.map((ending) =>
    wordsOf(`\`.${ending}\` \`${ending}\``, english).filter(({ traits }) => traits.facets),
  );
  return words.every((found) => found.length > 0) ? facetsOf(words.flat()) : OPEN;
}

const wordsOfName = (path: string): Word[] =>
  wordsOf(
    nameOf(path)
      .replace(/\..*/, '')
      .replace(/\bgo\b/, 'Go'),
    english,
  );

/** A word of the file's name is a product if it is a language or a framework, or if the description capitalises it. */
function productsOf({ document, description = '' }: AgentFile): string[] {
  const capitalised = description.match(/\b[A-Z]\w*/g)?.map((word) => word.toLowerCase()) ?? [];
  const isProduct = (word: Word): boolean =>
    platformOf([word]).some(Boolean) || (!word.isKnown && capitalised.includes(word.text));
  return termsOf(wordsOfName(document.path).filter(isProduct));
}

function toSource(file: AgentFile, reach: string): Source {
  const { mode, role, folder, description } = file;
  const globs = (mode === 'paths' ? (file.globs ?? []) : []).filter((glob) => !glob.startsWith('!'));
  const listed = globs.length > 0 && globs.length <= MAX_GLOBS ? globs : folder ? ['**'] : undefined;
  const patterns = listed?.flatMap((glob) => patternsOf(glob, folder));
  const frame = once((): Frame => {
    const described = description ? frameOfDescription(description, mode === 'on-demand') : NO_FRAME;
    // A file called `django.md` is about Django throughout.
    const facets = narrowed(platformOf(wordsOfName(file.document.path)), described.facets);
    return { ...described, facets: narrowed(facets, patterns ? facetsOfPatterns(patterns) : OPEN) };
  });
  const isOccasional = role === 'skill' || mode === 'manual';
  return { file, agents: [], patterns, reach, isOccasional, frame, products: once(() => productsOf(file)) };
}

/** The files that some agent loads, and the shared rules, which name no agents. */
export function sourcesOf(model: Model): Source[] {
  const sources = new Map<Document, Map<string, Source>>();
  const add = (file: AgentFile): Source => {
    const reach = JSON.stringify([file.folder, file.mode === 'paths' && file.globs]);
    const key = `${file.mode} ${reach} ${file.description ?? ''}`;
    const known = sources.get(file.document) ?? new Map<string, Source>();
    const source = known.get(key) ?? toSource(file, reach);
    sources.set(file.document, known.set(key, source));
    return source;
  };
  for (const { agent, files } of model.agents) {
    for (const file of files) {
      const { scope, path } = file.document;
      if (file.mode === 'not-loaded' || (scope === 'project' && model.isIgnored(path))) continue;
      const { agents } = add(file);
      if (!agents.includes(agent.id)) agents.push(agent.id);
    }
  }
  model.shared.forEach(add);
  return [...sources.values()].flatMap((known) => [...known.values()]);
}
