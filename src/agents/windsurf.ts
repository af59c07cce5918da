import { join } from '../core/paths.js';
import type { Document } from '../document/document.js';
import type { Agent } from './agent.js';
import { NAMED } from './extras/kind.js';
import { inSubfolders } from './extras/places.js';
import { readTriggerRule, TRIGGERS, type TriggerDialect } from './header/trigger.js';
import { loadContext, loadEverywhere } from './loading/context-files.js';
import { Loader } from './loading/loader.js';
import { basesOf, openRules, skipEnding } from './loading/rules-folder.js';
import { cutText, readWhole, type Treatment } from './loading/treatment.js';

const RULE_LIMIT = 12_000;
const GLOBAL_LIMIT = 6000;

const WITH_DEVIN = { isBorrowed: true, onlyWith: ['.devin', '.windsurf'] };

const DIALECT: TriggerDialect = {
  agent: 'Windsurf',
  modes: new Map([...TRIGGERS, ['agent', 'on-demand']]),
  globKeys: ['globs'],
  fallback: { mode: 'manual', effect: 'it is probably sent only when somebody names it', severity: 'warning' },
};

function limited(document: Document, treatment: Treatment, limit: number): Treatment {
  return cutText(document, treatment, { agent: DIALECT.agent, limit, severity: 'warning', isUnconfirmed: true });
}

function readRule(document: Document): Treatment {
  const rule = readTriggerRule(document, DIALECT);
  // Nothing is confirmed about a missing description, so it stays a matter of the header.
  const faults = rule.faults?.map((fault) =>
    fault.check === 'load/description' ? { ...fault, check: 'load/frontmatter' as const } : fault,
  );
  return limited(document, { ...rule, faults }, RULE_LIMIT);
}

const readLegacy = (document: Document): Treatment => limited(document, readWhole(document), RULE_LIMIT);
const readGlobal = (document: Document): Treatment => limited(document, readWhole(document), GLOBAL_LIMIT);

export const windsurf: Agent = {
  id: 'windsurf',
  name: 'Windsurf',
  places: ['.devin/rules/', '.windsurf/rules/', '.windsurfrules', 'AGENTS.md'],
  kinds: [
    { role: 'command', at: '.windsurf/workflows/*.md' },
    { role: 'command', at: '.devin/workflows/*.md' },
    { role: 'subagent', at: '.devin/agents/*.md' },
    { ...NAMED, at: '.devin/global_rules.md' },
    { ...NAMED, at: '.windsurf/global_rules.md' },
    { role: 'settings', at: '.devin/hooks.v1.json', texts: ['prompt'] },
    { role: 'settings', at: '.devin/config.json', texts: ['prompt'] },
    { role: 'settings', at: '.devin/config.local.json', texts: ['prompt'] },
    { role: 'command', at: '', find: inSubfolders('DEVIN_PR_TEMPLATE.md', 'devin_pr_template.md'), isBorrowed: true },
    { ...NAMED, find: inSubfolders('AGENT.md', 'AGENTS.local.md'), ...WITH_DEVIN },
    { role: 'review-rules', at: '', find: inSubfolders('REVIEW.md'), ...WITH_DEVIN },
  ],
  load({ project, home }) {
    const loader = new Loader(this.id, this.name);
    loadContext(loader, home, '.codeium/windsurf/memories/global_rules.md', { read: readGlobal });
    for (const own of ['.devin', '.windsurf']) {
      for (const folder of basesOf(project, own)) {
        for (const source of openRules(loader, project, join(folder, own, 'rules'))) {
          if (source.path.endsWith('.md')) loader.add(source, 'rule', readRule, { folder });
          else skipEnding(loader, source, '.md', 'warning');
        }
      }
    }
    loadContext(loader, project, '.windsurfrules', { own: true, read: readLegacy });
    loadEverywhere(loader, project, 'AGENTS.md');
    return loader.finish();
  },
};
