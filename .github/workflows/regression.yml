name: Regressions

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2 # the merge commit, whose first parent is the base
      - name: Check counters against the baseline, and times against the base
        run: scripts/regress HEAD^1 --markdown | tee -a "$GITHUB_STEP_SUMMARY"

  history:
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    concurrency: history
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - name: Measure
        run: |
          scripts/run run regression --out "$RUNNER_TEMP/results"
          cat "$RUNNER_TEMP"/results/*/report.md >> "$GITHUB_STEP_SUMMARY"
          scripts/run report "$RUNNER_TEMP/results" --format github > "$RUNNER_TEMP/history.json"
      - name: Add to the history on the gh-pages branch
        uses: benchmark-action/github-action-benchmark@v1
        with:
          tool: customSmallerIsBetter
          output-file-path: ${{ runner.temp }}/history.json
          github-token: ${{ secrets.GITHUB_TOKEN }}
          auto-push: true
