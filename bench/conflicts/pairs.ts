// Prints the conflict warnings in a folder of repositories, to be read and judged one by one.
//
//   node bench/conflicts/run.mjs FOLDER [STEP...]
//
// Step 0 checks each repository alone. Step N gives each the always-loaded rules of the Nth after it as global rules.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { analyze } from '../../src/analyze.js';
import { folderSnapshot } from '../../src/snapshot/folder.js';
import { memorySnapshot } from '../../src/snapshot/memory.js';

async function open(folder: string, name: string) {
  const project = await folderSnapshot(join(folder, name), { foreign: true });
  const { model, findings } = await analyze({ project, config: {} });
  const always = model.agents.flatMap(({ files }) => files).filter((file) => file.mode === 'always' && !file.folder);
  const texts = [...new Set(always.map(({ document }) => document.text))];
  return { name, project, findings, rules: Object.fromEntries(texts.map((text, at) => [`${at}.md`, text])) };
}

async function main([folder, ...steps]: string[]) {
  if (!folder) throw new Error('usage: node bench/conflicts/run.mjs FOLDER [STEP...]');
  const repositories = [];
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) repositories.push(await open(folder, entry.name));
  }
  for (const step of (steps.length > 0 ? steps : ['0', '1']).map(Number)) {
    const check = step === 0 ? 'conflict/project' : 'conflict/global';
    const totals = { step, runs: 0, warnings: 0, notices: 0 };
    for (const [at, { name, project, findings: own }] of repositories.entries()) {
      const other = repositories[(at + step) % repositories.length];
      if (step > 0 && Object.keys(other.rules).length === 0) continue;
      const global = [{ snapshot: memorySnapshot(other.rules), label: other.name }];
      const findings = step === 0 ? own : (await analyze({ project, global, config: {} })).findings;
      totals.runs++;
      for (const { severity, path, line, message } of findings.filter((finding) => finding.check === check)) {
        totals[severity === 'notice' ? 'notices' : 'warnings']++;
        if (severity !== 'notice') console.log(`${name} ${JSON.stringify(`${path}:${line} ${message}`)}`);
      }
    }
    console.log(totals);
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
