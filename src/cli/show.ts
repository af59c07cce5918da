import picocolors from 'picocolors';
import { folderSnapshot } from '../agents/model/folder.js';
import { loadModel } from '../agents/model/model.js';
import { sharedRulesIn } from '../agents/model/shared-rules.js';
import { summarizeDecisions } from '../checks/conflict/summary.js';
import { readConfig } from '../config/read.js';
import { EXIT, RulevetError } from '../core/errors.js';
import { safeJson } from '../core/escape.js';
import { projectPath } from '../fix/locations.js';
import { agentsToShow, assertKnownAgent } from '../report/view.js';
import { decisionsText } from '../show/decisions.js';
import { showJson } from '../show/json.js';
import { showText } from '../show/text.js';
import { assertFolder } from '../source/disk.js';
import { operatorInputs } from './global-rules.js';
import type { SharedOptions } from './options.js';
import { print, printLines, useColor } from './output.js';
import { subfolderNote } from './root.js';

export interface ShowOptions extends SharedOptions {
  readonly agent?: string;
  readonly for?: string;
  readonly text?: boolean;
  readonly decisions?: boolean;
}

function touchedPath(folder: string, typed: string): string {
  const path = projectPath(folder, typed);
  if (path === undefined) throw new RulevetError(`--for needs a file inside the project, and "${typed}" is not one.`);
  return path;
}

export async function runShow(folder: string, options: ShowOptions): Promise<number> {
  if (options.agent !== undefined) assertKnownAgent(options.agent);
  const { home, global = [] } = operatorInputs(options);
  assertFolder(folder);
  const touched = options.for === undefined ? undefined : touchedPath(folder, options.for);
  const project = await folderSnapshot(folder, { touched: touched === undefined ? [] : [touched] });
  const config = await readConfig(project);
  const model = await loadModel({ project, home, config, shared: [...global, ...sharedRulesIn(project, config)] });

  const view = { model, agents: agentsToShow(model, options.agent), touched };
  const style = { colors: picocolors.createColors(useColor()), pathPrefix: '', verbose: options.verbose };
  if (options.decisions) {
    const decisions = summarizeDecisions(model);
    print(options.format === 'json' ? safeJson({ version: 1, decisions }) : decisionsText(decisions, style));
  } else print(options.format === 'json' ? showJson(view) : showText(view, options.text ?? false, style));
  if (options.format === 'text') printLines(subfolderNote('show', folder));
  return EXIT.passed;
}
