name: rulevet for the organisation

on:
  schedule:
    - cron: '23 */6 * * *'
  workflow_dispatch:

permissions: {}

concurrency: rulevet-organisation

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    environment: rulevet # holds the secret RULEVET_TOKEN
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        shard: [0, 1, 2, 3]
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          repository: rulevet/rulevet
          ref: v0
          persist-credentials: false
      - name: Review this shard's open pull requests
        shell: bash
        env:
          GH_TOKEN: ${{ secrets.RULEVET_TOKEN }}
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        run: |
          gh api --paginate "orgs/$GITHUB_REPOSITORY_OWNER/repos?per_page=100" \
            --jq ".[] | select((.archived | not) and .id % $SHARDS == $SHARD) | .full_name" > "$RUNNER_TEMP/targets"
          node dist/rulevet.cjs review --targets "$RUNNER_TEMP/targets" --open-prs --post --no-global --fail-on never
