# Runs the newest version of each agent, so that we learn when a loader changes.
name: Oracle

on:
  schedule:
    - cron: '17 4 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  newest:
    strategy:
      fail-fast: false
      matrix:
        agent: [claude, codex, gemini, copilot, cline, opencode, qwen]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      - name: Allow the user namespaces that keep an agent off the network
        run: unshare --map-root-user --net true || sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run oracle -- --newest --agent "$AGENT"
        env:
          AGENT: ${{ matrix.agent }}
