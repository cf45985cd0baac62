# Answers `/loopseal approve`, `reject`, `dismiss` and `retry` by re-running the workflow run that is
# waiting. It runs none of the pull request's code, and works once it is on the default branch.
# It expects loopseal's action.yml and dist/ in .github/actions/loopseal.
name: loopseal respond

on:
  issue_comment:
    types: [created]

permissions: {}

concurrency:
  # One group for each comment: in a shared one, a later comment would cancel a waiting answer.
  group: ${{ github.workflow }}-${{ github.event.comment.id }}

jobs:
  respond:
    if: ${{ github.event.issue.pull_request && !github.event.issue.draft && contains(github.event.comment.body, '/loopseal') }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      actions: write # to re-run the waiting workflow run
      contents: read
      pull-requests: read # to find that run in loopseal's comment
    steps:
      - name: Check out loopseal from the default branch
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          sparse-checkout: /.github/actions/loopseal/
          sparse-checkout-cone-mode: false
          persist-credentials: false
      - uses: ./.github/actions/loopseal
        with:
          command: respond
