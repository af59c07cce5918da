// Fails when the committed bundles are not what the source builds. Run it after `npm run bundle`.
import { execFileSync } from 'node:child_process';

const built = ['dist', 'action/dist', 'THIRD-PARTY-NOTICES.md'];
const stale = execFileSync('git', ['status', '--porcelain', '--', ...built], { encoding: 'utf8' });
if (stale !== '') {
  console.error(`The committed bundles do not match the source. Run \`npm run bundle\` and commit:\n${stale}`);
  process.exitCode = 1;
}
