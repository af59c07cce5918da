// The questions that the conflict checks know, for `explain decisions` and for the decisions page.
import type { Area, Decision } from '../checks/conflict/decision.js';

export function answersTo({ answers, version }: Decision): string[] {
  return answers ? Object.keys(answers) : [version ? 'a version' : 'a number'];
}

export function catalogueAsText(areas: readonly Area[]): string[] {
  return [
    'The questions on which rulevet compares rules. `rulevet show --decisions` gives the answers in a project.',
    ...areas.flatMap(({ title, decisions }) => [
      '',
      title,
      ...decisions.map((decision) => `  ${decision.question} (${answersTo(decision).join(', ')})`),
    ]),
  ];
}

/** The text of docs/decisions.md. */
export function cataloguePage(areas: readonly Area[]): string {
  const sections = areas.flatMap(({ title, decisions }) => [
    `## ${title}`,
    [
      '| Id | Question | Answers |',
      '| --- | --- | --- |',
      ...decisions.map(
        (decision) => `| \`${decision.id}\` | ${decision.question} | ${answersTo(decision).join(', ')} |`,
      ),
    ].join('\n'),
  ]);
  const intro =
    'The questions on which the [conflict checks](conflicts.md) compare rules. `rulevet explain decisions` prints the same. This page is generated from the catalogue.';
  return `${['# Decisions', intro, ...sections].join('\n\n')}\n`;
}
