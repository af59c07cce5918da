/** Lengths are UTF-16 units. */
export const SNOTRA = {
  name: 64,
  files: 50,
  description: 200,
  body: 20_000,
  /** How much of a rule file is read at all, header included. */
  file: 22_000,
  always: 8000,
  agentsFile: 20_000,
  memory: 8000,
} as const;
