name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions: {}

jobs:
  pack:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - name: The tag names the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node dist/rulevet.cjs --version)"
      - run: npm ci
      - run: npm run bundle
      - run: node scripts/check-bundles.mjs
      - run: npm test
      - name: Name the repository, which npm compares with the provenance
        run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - run: npm pack
      - uses: actions/upload-artifact@v6
        with:
          name: package
          path: rulevet-*.tgz

  # Apart from the tests, so that no dependency runs with these rights.
  publish:
    needs: pack
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment: release
    permissions:
      contents: write # the release and the major tag
      id-token: write # npm's trusted publishing
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: package
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm publish ./rulevet-*.tgz --access public
      - run: gh release create "$GITHUB_REF_NAME" ./rulevet-*.tgz --verify-tag --generate-notes
      - name: Move the major tag that workflows use
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          gh api --method PATCH "repos/$GH_REPO/git/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true ||
            gh api --method POST "repos/$GH_REPO/git/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
