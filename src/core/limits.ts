/** rulevet's own limits, set well above real use. Past one, the result is never clean. See docs/limits.md. */
export const LIMITS = {
  fileBytes: 2 * 1024 * 1024,
  ruleFiles: 20_000,
  otherFiles: 5000,
  totalBytes: 256 * 1024 * 1024,
  headerLength: 32 * 1024,
  headerNesting: 500,
  /** No system opens a longer one. */
  pathLength: 4096,
  linkHops: 40,
  globExpansions: 1000,
  findingsPerFileAndCheck: 500,
  runsPerFileAndCheck: 5000,
  findingsShown: 200,
  listingBytes: 128 * 1024 * 1024,
  cloneBytes: 1024 * 1024 * 1024,
  cloneSeconds: 300,
} as const;
