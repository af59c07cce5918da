// Which attributes a commit gives a path. git could tell only of its index before 2.40, and at the cost of a process.
import { groupBy } from '../../core/collections.js';
import { below, nameOf, parentOf } from '../../core/paths.js';
import type { Snapshot } from '../snapshot.js';
import { ATTRIBUTES_FILE, wantAttributeFiles } from './files.js';
import { matches, parseAttributes, type AttributeLine, type Value } from './lines.js';
import { lowerCase } from './wildmatch.js';

/** An attribute's value, with the line that gives it. */
export interface Assignment {
  readonly name: string;
  readonly value: Value;
  readonly file: string;
  readonly line: number;
}

const MACRO = '[attr]';
const BUILT_IN = parseAttributes(Buffer.from('[attr]binary -diff -merge -text'));

/** Steps of matching for one snapshot, which is some seconds of work. */
const BUDGET = 200_000_000;
const COST_OF_A_STATE = 20;
const MACRO_DEPTH = 100;

export class Attributes {
  private readonly parsed = new Map<string, AttributeLine[] | undefined>();
  private macros: ReadonlyMap<string, readonly AttributeLine[]> | undefined;
  private budget = BUDGET;

  /** The files that `wantAttributeFiles` names for a path must have been fetched. */
  constructor(private readonly snapshot: Snapshot) {}

  /**
   * Every value that an attribute of the path has in some checkout. A line that only some of them heed adds its value,
   * and overrides none. Undefined when the files cannot be read, or are too much work.
   */
  of(path: string): Assignment[] | undefined {
    const files = wantAttributeFiles(this.snapshot, path).map((file) => ({ file, lines: this.linesOf(file) }));
    if (files.length === 0) return [];
    if (files.some(({ lines }) => !lines)) return undefined;
    const macros = (this.macros ??= macrosIn(
      files.flatMap(({ file, lines = [] }) => (parentOf(file) === '' ? lines : [])),
    ));
    const found: Assignment[] = [];
    const [decided, doubted, expanded] = [new Set<string>(), new Set<string>(), new Set<string>()];

    const apply = ({ states }: AttributeLine, isCertain: boolean, file: string, line: number, depth = 0): void => {
      this.budget -= depth > MACRO_DEPTH ? Infinity : COST_OF_A_STATE * (states.length + 1);
      for (const [name, value] of this.budget < 0 ? [] : states.toReversed()) {
        if (decided.has(name)) continue;
        found.push({ name, value, file, line });
        const isSure = isCertain && !doubted.has(name);
        (isCertain ? decided : doubted).add(name);
        if (value !== true || expanded.has(name)) continue;
        expanded.add(name);
        for (const [at, definition] of (macros.get(name) ?? []).entries()) {
          apply(definition, isSure && at === 0 && definition.isCertain, file, line, depth + 1);
          if (definition.isCertain) break;
        }
      }
    };

    for (const { file, lines = [] } of files) {
      const relative = Buffer.from(below(path, parentOf(file))).toString('latin1');
      const folded = lowerCase(relative);
      this.budget -= lines.length;
      for (const line of this.budget < 0 ? [] : lines.filter(({ ending }) => folded.endsWith(ending))) {
        if ((this.budget -= (line.pattern.length + 1) * relative.length) < 0) return undefined;
        // The bytes of a name that is not UTF-8 are lost.
        const matched = path.includes('\uFFFD') ? 'maybe' : matches(line, relative);
        if (matched) apply(line, matched === true && line.isCertain, file, line.number);
      }
    }
    return this.budget < 0 ? undefined : found;
  }

  /** git reads even a link's target as attributes, when it takes them from the index. */
  private linesOf(file: string): AttributeLine[] | undefined {
    if (!this.parsed.has(file)) {
      const content = this.snapshot.read(file);
      const isPlain = nameOf(file) === ATTRIBUTES_FILE && this.snapshot.kind(file) === 'file';
      const lines = content && 'bytes' in content ? parseAttributes(content.bytes) : undefined;
      this.parsed.set(file, isPlain ? lines : lines?.map((line) => ({ ...line, isCertain: false })));
    }
    return this.parsed.get(file);
  }
}

function macrosIn(topLines: readonly AttributeLine[]): Map<string, AttributeLine[]> {
  const definitions = [...topLines, ...BUILT_IN].filter(({ pattern }) => pattern.startsWith(MACRO));
  // In quotes, a macro's name can have blanks around it.
  return groupBy(definitions, ({ pattern }) => /[^ \t\r\n]+/.exec(pattern.slice(MACRO.length))?.[0] ?? '');
}
