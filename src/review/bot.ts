import { groupBy } from '../core/collections.js';
import { messageOf, RulevetError } from '../core/errors.js';
import { listOpenPullRequests } from '../github/pulls.js';
import type { MarkdownResult } from '../report/markdown.js';
import { withoutCredentials } from '../source/git/remote.js';
import { mapBounded } from './pool.js';
import { reviewTarget, type Reviewer } from './review-target.js';
import { identityOf, parseTarget, type Target } from './target.js';
import { withoutTrees } from './without-trees.js';

export interface BotOptions extends Reviewer {
  readonly openPrs: boolean;
  readonly concurrency: number;
  /** Whether the report shows the files themselves, so that they have to be kept until the end. */
  readonly keepFiles: boolean;
  readonly onNote: (note: string) => void;
  readonly onProgress: (done: number, total: number) => void;
}

/** A target under the name by which it is reported, or why there is none. */
type Job = { readonly name: string } & ({ readonly target: Target } | { readonly error: string });

async function jobsFor(text: string, { api, openPrs, post, onNote }: BotOptions): Promise<Job[]> {
  const name = withoutCredentials(text);
  try {
    const target = parseTarget(text, () => api().host);
    if (target.kind === 'pull' || (!openPrs && !post)) return [{ name, target }];
    if (!openPrs) throw new RulevetError('--post needs a pull request, or a repository with --open-prs');
    if (target.kind !== 'repository') throw new RulevetError('--open-prs needs a repository on GitHub, as owner/repo');
    const { repository } = target;
    const numbers = await listOpenPullRequests(api(), repository);
    if (numbers.length === 0) onNote(`${name}: no open pull requests`);
    return numbers.map((number) => ({
      name: `${repository.owner}/${repository.repo}#${number}`,
      target: { kind: 'pull', repository, number },
    }));
  } catch (error) {
    return [{ name, error: messageOf(error) }];
  }
}

async function run(job: Job, options: BotOptions): Promise<MarkdownResult> {
  if ('error' in job) return { target: job.name, error: job.error };
  try {
    const outcome = await reviewTarget(job.target, options);
    if (outcome.posted !== undefined) options.onNote(`${job.name}: ${outcome.posted}`);
    const analysis = options.keepFiles ? outcome.analysis : await withoutTrees(outcome.analysis);
    const shareable = options.preview && outcome.shareable ? await withoutTrees(outcome.shareable) : undefined;
    return { ...outcome, target: job.name, analysis, shareable };
  } catch (error) {
    return { target: job.name, error: messageOf(error) };
  }
}

/** Reviews every target, in their order. One that fails does not stop the rest. */
export async function reviewAll(targets: readonly string[], options: BotOptions): Promise<MarkdownResult[]> {
  const named = (await mapBounded(targets, options.concurrency, (text) => jobsFor(text, options))).flat();
  // A pull request that is named twice would be reviewed twice at once, and so posted on twice.
  const jobs = [...groupBy(named, (job) => ('target' in job ? identityOf(job.target) : job)).values()];
  let done = 0;
  options.onProgress(done, jobs.length);
  return mapBounded(jobs, options.concurrency, async ([job]) => {
    const outcome = await run(job, options);
    options.onProgress(++done, jobs.length);
    return outcome;
  });
}
