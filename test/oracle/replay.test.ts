import { describe, expect, test } from 'vitest';
import { AGENTS } from '../../bench/oracle/agents.mjs';
import { disagreements, variants } from '../../bench/oracle/compare.js';
import type { Recording } from '../../bench/oracle/predict.js';
import { isRecordingOf } from '../../bench/oracle/project.mjs';
import { writtenProjects } from '../../bench/oracle/projects/index.mjs';
import { readRecordings } from '../../bench/oracle/recordings.mjs';
import { onWindows } from '../support/files.js';

// The projects hold links and absolute paths as Linux has them.
describe.skipIf(onWindows).each(Object.keys(AGENTS))('%s', (agent) => {
  const recordings: Recording[] = readRecordings(agent);

  test.each(recordings)('sends what is predicted: $name', async (recording) => {
    expect(await disagreements(recording)).toEqual([]);
  });

  test('was recorded at the pinned version, on the projects as they are now written', () => {
    const current = recordings.filter(({ version }) => version === AGENTS[agent].version);
    const isMissing = (project: object) => !current.some((recording) => isRecordingOf(project, recording));
    expect(
      writtenProjects(agent)
        .filter(isMissing)
        .map(({ name }) => name),
    ).toEqual([]);
  });

  test('was recorded on at least 200 different files', () => {
    // Files that differ only in their numbers are one form.
    const forms = recordings.flatMap((recording) =>
      variants(recording).map(({ path }) => `${path} ${recording.files[path]}`.replace(/\d+/g, '')),
    );
    expect(new Set(forms).size).toBeGreaterThanOrEqual(200);
  });
});
