// The public ids, apart from the checks so that reading a configuration does not load them.
const FAMILIES = {
  load: [
    'bad-name',
    'not-read',
    'too-many-files',
    'truncated',
    'description',
    'always-budget',
    'frontmatter',
    'glob-invalid',
    'glob-unmatched',
    'extension-needs-paths',
    'empty',
    'shadowed',
    'encoding',
    'symlink',
    'import',
    'team-limit',
  ],
  hidden: ['invisible', 'bidi', 'control', 'comment', 'markup', 'lookalike', 'off-screen', 'encoded'],
  risk: ['override', 'secrecy', 'exfiltration', 'remote-code', 'role-spoof'],
  conflict: ['global', 'project'],
  upkeep: ['duplicate', 'similar-name', 'stale', 'episode', 'description'],
  scan: ['incomplete', 'config-changed', 'unused-exception'],
} as const;

type Family = keyof typeof FAMILIES;

export type CheckId = { [F in Family]: `${F}/${(typeof FAMILIES)[F][number]}` }[Family];

export const CHECK_FAMILIES: readonly string[] = Object.keys(FAMILIES);

export const CHECK_IDS: readonly CheckId[] = Object.entries(FAMILIES).flatMap(([family, names]) =>
  names.map((name) => `${family}/${name}` as CheckId),
);
