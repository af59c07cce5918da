/** The entries of a comma-separated list in the data. */
export function listOf(list: string): string[] {
  return list.trim().split(/,\s+/).filter(Boolean);
}
