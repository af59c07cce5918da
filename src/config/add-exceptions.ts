import type { Finding } from '../core/finding.js';
import type { Exception } from './config.js';
import { exceptionKey, extentOf } from './exceptions.js';
import { parseConfig, parseConfigJson } from './parse.js';

/** The text of a configuration with exceptions for these findings. Its key order, indentation and line ends stay. */
export function addExceptions(source: string, findings: readonly Finding[], reason: string): string {
  const added = findings.map((finding): Exception => {
    const { fingerprint, path, check } = finding;
    return { fingerprint, path, check, ...extentOf(finding), reason };
  });
  const replaced = new Set(added.map(exceptionKey));
  const kept = parseConfig(source).accepted.filter((exception) => !replaced.has(exceptionKey(exception)));
  const config = { ...(parseConfigJson(source) as object), accepted: [...kept, ...added] };

  const indent = /\n([ \t]+)"/.exec(source)?.[1] ?? '  ';
  const json = `${JSON.stringify(config, null, indent)}\n`;
  return (
    (source.startsWith('\uFEFF') ? '\uFEFF' : '') + (source.includes('\r\n') ? json.replaceAll('\n', '\r\n') : json)
  );
}
