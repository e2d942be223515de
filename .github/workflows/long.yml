# The checks that take too long for every change. They run each night, and on request.
name: Long runs

on:
  schedule:
    - cron: "43 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    name: The tests pass in every variant, with every kill round and the largest inputs
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: ./.github/actions/go
      - run: go run ./cmd/deskwall encoder pull "$RUNNER_TEMP/models" && echo "DESKWALL_TEST_ENCODER=$RUNNER_TEMP/models" >>"$GITHUB_ENV"
      - run: source .ci/postgres && DESKWALL_TEST_LONG=1 go test -timeout 50m ./...

  race:
    name: Every package passes under the race detector
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: ./.github/actions/go
      - run: source .ci/postgres && .ci/race ./...

  figures:
    name: One command reproduces the figures for speed and size
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: ./.github/actions/go
      - run: scripts/figures speed growth bulk # not accuracy: a blind set is spent by watching its score
