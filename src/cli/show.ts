import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import picocolors from 'picocolors';
import { readConfig } from '../config/read.js';
import { RulevetError } from '../errors.js';
import { pathInside } from '../fix/locations.js';
import { loadModel } from '../model/model.js';
import { sharedRulesIn } from '../model/shared-rules.js';
import { showJson } from '../show/json.js';
import { showText } from '../show/text.js';
import { agentsToShow, assertKnownAgent } from '../show/view.js';
import { folderSnapshot } from '../snapshot/folder.js';
import { operatorInputs } from './global-rules.js';
import type { SharedOptions } from './options.js';
import { EXIT, print, useColor } from './output.js';

export interface ShowOptions extends SharedOptions {
  readonly agent?: string;
  readonly for?: string;
  readonly text?: boolean;
}

/** The path may start at the project or at the working folder, and need not exist yet. */
function touchedPath(folder: string, typed: string): string {
  const written = typed.replaceAll('\\', '/');
  const candidates = [resolve(written), resolve(folder, written)].flatMap((location) => {
    const path = pathInside(folder, location);
    return path ? [{ path, location }] : [];
  });
  const chosen = candidates.find(({ location }) => existsSync(location)) ?? candidates[0];
  if (!chosen) throw new RulevetError(`--for needs a file inside the project, and "${typed}" is not one.`);
  return chosen.path;
}

export async function runShow(folder: string, options: ShowOptions): Promise<number> {
  if (options.agent !== undefined) assertKnownAgent(options.agent);
  const { home, global = [] } = operatorInputs(options);
  const project = await folderSnapshot(folder);
  const touched = options.for === undefined ? undefined : touchedPath(folder, options.for);
  const config = await readConfig(project);
  const model = await loadModel({ project, home, config, shared: [...global, ...sharedRulesIn(project, config)] });

  const view = { model, agents: agentsToShow(model, options.agent), touched };
  const style = { colors: picocolors.createColors(useColor()), pathPrefix: '', verbose: options.verbose };
  print(options.format === 'json' ? showJson(view) : showText(view, options.text ?? false, style));
  return EXIT.passed;
}
