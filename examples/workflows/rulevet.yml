name: rulevet

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled]
  merge_group:
  push:
    branches: [main, master] # your default branch

permissions:
  contents: read

jobs:
  rulevet:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: rulevet/rulevet@v0 # zizmor: ignore[unpinned-uses]
