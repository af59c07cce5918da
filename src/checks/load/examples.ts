// Small rule files for the examples of the load checks.

export const SNOTRA_RULE = '---\ndescription: When you write a commit message\n---\n\n- Write it in the imperative.\n';

export function ruleWith(header: string): string {
  return `---\n${header}\n---\n\n- Validate every request body.\n`;
}

/** Ordinary text of about this many characters. */
export function longText(length: number): string {
  const line = '- Keep functions short.\n';
  return line.repeat(Math.ceil(length / line.length));
}
