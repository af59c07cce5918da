name: rulevet
description: Checks the rule files of coding agents for what fails to load, what is hidden and what conflicts.
branding:
  icon: eye
  color: purple

inputs:
  token:
    description: Fetches the commits that the checkout lacks, and posts the review. Only `review` needs write access.
    default: ${{ github.token }}
  fail-on:
    description: '`error`, `warning`, `notice` or `never`. Unset, `failOn` in rulevet.json decides, or else `error`.'
  scope:
    description: '`changed` fails on what the change introduces, `all` on old findings too.'
    default: changed
  global-rules:
    description: Rules for every agent, one a line. A path, or `owner/repo@ref:folder` for another repository's.
  accept-label:
    description: The label with which a maintainer approves a pull request's own configuration. Empty for none.
    default: rulevet-accept
  review:
    description: 'Whether to post a review on the pull request. It needs `pull-requests: write`.'
    default: 'false'
  sarif:
    description: A path to write the findings to, as SARIF 2.1.0.

outputs:
  errors:
    description: The number of new errors.
  warnings:
    description: The number of new warnings.
  notices:
    description: The number of new notices.
  existing:
    description: The number of findings that the base has too.
  accepted:
    description: The number of findings that an exception covers.

runs:
  using: node24
  main: action/dist/index.cjs
