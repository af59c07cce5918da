// The only door to @actions/github. The command loads it from a bundle of its own, which the hook never reads.
export { getOctokit } from '@actions/github';
