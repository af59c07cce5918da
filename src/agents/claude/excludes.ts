import type { AgentFile, LoadContext, Role } from '../agent.js';
import { globScope, scopeMatcher } from '../globs/scope.js';
import { listField } from '../header/yaml.js';
import { Loader, type AddOptions } from '../loading/loader.js';
import { readSettings } from '../loading/settings.js';
import { notLoaded, type Reader, type Source, type Treatment } from '../loading/treatment.js';

const SETTINGS = '.claude/settings.json';

/** Leaves out what `claudeMdExcludes` names. Its globs are matched against absolute paths. */
export class ExcludingLoader extends Loader {
  private readonly exclusions;

  constructor(id: string, name: string, { project, home }: LoadContext) {
    // Claude Code asks before it follows a link out of the project.
    super(id, name, 'notice');
    const places = [
      [home, SETTINGS],
      [project, SETTINGS],
      [project, '.claude/settings.local.json'],
    ] as const;
    this.exclusions = places.flatMap(([tree, path]) => {
      const [document, globs] = [tree.open(path), listField(readSettings(tree, path).claudeMdExcludes)];
      if (!document || globs.length === 0) return [];
      return { by: document.path, matches: scopeMatcher(globScope(document, 'picomatch', undefined, globs)) };
    });
  }

  override add(source: Source, role: Role, read: Reader, options: AddOptions = {}): AgentFile {
    const path = `${source.tree.snapshot.disk?.root.replaceAll('\\', '/') ?? '/folder'}/${source.path}`;
    const adjust = (treatment: Treatment): Treatment => {
      const exclusion = this.exclusions.find(({ matches }) => matches(path));
      return exclusion ? notLoaded(treatment, `\`claudeMdExcludes\` in ${exclusion.by} names it`) : treatment;
    };
    return super.add(source, role, read, { ...options, adjust });
  }
}
