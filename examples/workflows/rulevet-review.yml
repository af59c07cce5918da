name: rulevet review

# Safe here because nothing of the pull request is checked out or run. Add no step that does.
on: # zizmor: ignore[dangerous-triggers]
  pull_request_target:
    types: [opened, synchronize, reopened, edited, labeled]

permissions: {}

concurrency: rulevet-review-${{ github.event.pull_request.number }}

jobs:
  rulevet-review:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: rulevet/rulevet@v0 # zizmor: ignore[unpinned-uses]
        with:
          review: true
