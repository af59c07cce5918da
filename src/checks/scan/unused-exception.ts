import { CONFIG_FILE, settingFor } from '../../config/config.js';
import { exceptionKey, keysCovering } from '../../config/exceptions.js';
import type { Check } from '../check.js';

const RULES = { 'AGENTS.md': '- Keep functions short.\n' };

export const unusedException: Check = {
  id: 'scan/unused-exception',
  summary: 'An entry under `accepted` matches no finding.',
  why: 'An exception that outlives its finding would silently accept the same content if it ever came back. It is a notice.',
  remedy: `Remove the entry from ${CONFIG_FILE}.`,
  examples: () => {
    const accepted = [
      { fingerprint: '5f0c9a7e31d24b68a1e0c47d92b3f615', path: 'AGENTS.md', reason: 'A template hint' },
    ];
    return {
      wrong: { files: { ...RULES, [CONFIG_FILE]: `${JSON.stringify({ accepted }, null, 2)}\n` } },
      right: { files: { ...RULES, [CONFIG_FILE]: '{ "accepted": [] }\n' } },
    };
  },
  *audit(findings, { model, config }) {
    const document = config.accepted.length > 0 ? model.project.open(CONFIG_FILE) : undefined;
    if (!document) return;
    const used = new Set(findings.flatMap(keysCovering));
    for (const exception of config.accepted) {
      const { fingerprint, path, check } = exception;
      if (used.has(exceptionKey(exception)) || (check && settingFor(config, check) === 'off')) continue;
      // A change judged by its base's configuration may have removed the entry already.
      const start = document.text.indexOf(fingerprint);
      if (start < 0) continue;
      yield {
        check: 'scan/unused-exception',
        severity: 'notice',
        file: document,
        span: { start, end: start + fingerprint.length },
        message: `The exception for ${check ?? 'a finding'} in ${path} matches nothing. It would accept the same content if that came back.`,
        help: 'Remove the entry.',
        evidence: exceptionKey(exception),
      };
    }
  },
};
