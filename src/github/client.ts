// The only door to @actions/github. The command loads it from a bundle of its own, which the hook never reads.
// Its `getOctokit` insists on a token, which a public repository does not need.
export { GitHub } from '@actions/github/lib/utils';
