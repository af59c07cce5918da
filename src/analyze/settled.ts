// A rule can lead to a hundred documents. A commit that changes the rule need not wait for those that it led to before.
import { isExtra } from '../agents/agent.js';
import type { Model, RuleFile } from '../agents/model/model.js';
import type { Change } from '../checks/check.js';
import type { Config } from '../config/config.js';
import type { Document } from '../document/document.js';

function howRead({ agents, readings }: RuleFile): string {
  const ways = readings.map(({ agent, file: { role, mode } }) => `${agent.agent.id} ${role} ${mode}`);
  return [...agents, ...ways].join();
}

/** The files besides rules that the base has with the same content and readers. One with an exception is still checked. */
export async function findSettled({ files }: Model, change: Change, { accepted }: Config): Promise<Set<Document>> {
  const excepted = new Set(accepted.map(({ path }) => path));
  const candidates = files.filter(
    ({ document: { path }, readings }) =>
      readings.length > 0 && readings.every(({ file }) => isExtra(file)) && !excepted.has(path),
  );
  if (candidates.length === 0) return new Set();
  // Both sides share the document of a file that is unchanged.
  const before = new Map((await change.baseModel()).files.map((file) => [file.document, file]));
  const isSame = (file: RuleFile, old = before.get(file.document)): boolean =>
    old !== undefined && howRead(old) === howRead(file);
  return new Set(candidates.filter((file) => isSame(file)).map(({ document }) => document));
}
