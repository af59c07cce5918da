name: rulevet code scanning

on:
  push:
    branches: [main, master] # your default branch
  schedule:
    - cron: '17 4 * * 1'

permissions: {}

jobs:
  rulevet-sarif:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: read # for the upload, in a private repository
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - uses: rulevet/rulevet@v0 # zizmor: ignore[unpinned-uses]
        with:
          fail-on: never
          sarif: ${{ runner.temp }}/rulevet.sarif
      - uses: github/codeql-action/upload-sarif@f443b600d91635bebf5b0d9ebc620189c0d6fba5 # v4.30.8
        with:
          sarif_file: ${{ runner.temp }}/rulevet.sarif
