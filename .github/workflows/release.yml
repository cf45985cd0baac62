# Pushing a tag such as v1.2.3 checks the bundle, publishes a release and moves v1 to it.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions: {}

concurrency: release-${{ github.ref_name }}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-node@6044e13b5dc448c55e2357c09f80417699197238 # v6.2.0
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      - run: npm run bundle -- --check
      - name: Check that the tag is the bundle's version
        run: test "v$(node dist/index.js --version)" = "$GITHUB_REF_NAME"

  publish:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write # for the release and the major tag
    steps:
      - name: Publish the release and move the major tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          major="tags/${GITHUB_REF_NAME%%.*}"
          newest=$(gh api "repos/$GH_REPO/git/matching-refs/$major." --jq '.[].ref' | grep -v - | sort -V | tail -n 1)
          # A patch to an older minor version leaves the major tag where it is.
          [ "$newest" = "$GITHUB_REF" ] || exit 0
          gh api -X PATCH "repos/$GH_REPO/git/refs/$major" -f sha="$GITHUB_SHA" -F force=true ||
            gh api "repos/$GH_REPO/git/refs" -f ref="refs/$major" -f sha="$GITHUB_SHA"
