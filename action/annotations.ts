import * as core from '@actions/core';
import { groupBy, unique } from '../src/core/collections.js';
import { disarmCommands, visible } from '../src/core/escape.js';
import { SEVERITIES, type Finding } from '../src/core/finding.js';
import { clip, count, plural } from '../src/core/words.js';

/** GitHub shows this many annotations of each level for a step, and drops the rest without a word. */
const PER_LEVEL = 10;
/** Four of these and a few labels stay below the 4,096 characters at which the runner cuts a message. */
const PART_LENGTH = 950;
const LINES_NAMED = 20;

type Group = [Finding, ...Finding[]];

const safe = (text: string): string => clip(disarmCommands(visible(text)), PART_LENGTH);

function messageFor([{ message, revealed, related, help }, ...others]: Group): string {
  const lines = unique(others.map(({ line }) => line));
  const named = `${lines.slice(0, LINES_NAMED).join(', ')}${lines.length > LINES_NAMED ? ', …' : ''}`;
  const places = related.map((place) => `${place.path}:${place.line} ${place.message}`);
  return [
    safe(message),
    ...(revealed?.trim() ? [`It reads: ${safe(revealed.trim().replace(/\r?\n/g, ' '))}`] : []),
    ...(places.length > 0 ? [`See ${safe(places.join('; '))}`] : []),
    safe(help),
    ...(others.length > 0 ? [`${count(others.length)} more in this file, on line ${named}.`] : []),
  ].join('\n');
}

function placeOf({ file, path, line, column, endLine, endColumn }: Finding): core.AnnotationProperties {
  if (file.scope !== 'project') return {};
  // The runner drops the columns of a span over several lines.
  const columns = line === endLine ? { startColumn: column, endColumn } : {};
  return { file: disarmCommands(visible(path)), startLine: line, endLine, ...columns };
}

/** Annotates once per file and check. Returns a note when not all findings got a place. */
export function annotate(findings: readonly Finding[]): string[] {
  let leftOut = 0;
  for (const level of SEVERITIES.toReversed()) {
    const ofLevel = findings.filter(({ severity }) => severity === level);
    const groups = [...groupBy(ofLevel, ({ check, path }) => `${check} ${path}`).values()];
    // When there are too many, what nobody could see in the diff goes first.
    const isConcealed = ([{ check }]: Group): number => Number(check.startsWith('hidden/'));
    groups.sort((a, b) => isConcealed(b) - isConcealed(a));
    for (const group of groups.slice(0, PER_LEVEL))
      core[level](messageFor(group), { title: `rulevet ${group[0].check}`, ...placeOf(group[0]) });
    leftOut += groups.slice(PER_LEVEL).flat().length;
  }
  if (leftOut === 0) return [];
  return [`${plural(leftOut, 'more finding')} got no annotation: GitHub shows ${PER_LEVEL} of each level.`];
}
