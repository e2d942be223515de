# A job for each claim that the README makes. A tag such as v1.2.3 is published once all have passed.
# The slow checks are in long.yml.
# Where a job rests on named tests, it looks for each pass: go test also succeeds if one is skipped or renamed.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  schedule:
    - cron: "17 5 * * 1" # advisories appear without a commit

permissions:
  contents: read

defaults:
  run:
    shell: bash # naming it turns on pipefail

jobs:
  go-alone:
    name: The demo and the tests need only Go
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: ./.github/actions/go
      - run: go run ./cmd/deskwall demo
      - run: go test -timeout 40m ./...

  check:
    name: The linters pass, the tests with every tool at hand, and the concurrent ones under the race detector
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: ./.github/actions/go
      - run: .ci/run

  claim:
    name: ${{ matrix.claim }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - claim: An incident gets no draft and no write that would bury it
            tests: TestEverySampleIncidentIsRefusedWithExactEvidence TestNoWriteBuriesAnIncident TestNoArgumentLiftsARefusal
          - claim: Only a person can end an incident
            tests: TestAReleaseCoversOnlyWhatThePersonSaw TestAnUpstreamIncidentStandsUntilAPersonEndsIt TestAModelThatAlwaysSaysSafeClearsNothing
          - claim: It installs from a checkout and works on your own tickets
            tests: TestItInstallsFromAClone TestSyncReadsWhatChangedToItsLastPageAndWritesNothing
          - claim: Each decision is in a verifiable ledger before it takes effect
            tests: TestEachDraftRefusalAndWriteIsRecordedWithoutTicketText TestAConfirmedChangeIsRecordedAndThenWrittenBack TestAnAuditorCanCheckTheChainFromTheExportAlone
          - claim: A refund or a message to a client waits for a person
            tests: TestAHeldCallSurvivesARestartAndRunsOnceWhenApproved TestAnApprovalFitsOneExactCall
          - claim: The YAML and the Rego can be changed while it runs
            tests: TestARunningServerFollowsItsPack
          - claim: No unauthorised effect gets through the gateway
            tests: TestTheReadmeStatesWhatGetsThroughTheGateway
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: ./.github/actions/go
      - run: |
          go test ./tests -v -run "^(${TESTS// /|})\$" | tee result
          for test in $TESTS; do grep -e "^--- PASS: $test " result; done
        env:
          TESTS: ${{ matrix.tests }}
          DESKWALL_TEST_LONG: "1"

  speed:
    name: A ticket takes under a millisecond
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: ./.github/actions/go
      - run: go test ./engine -run '^$' -bench 'AssessAnOrdinaryTicket$' -cpu 1 | tee result
      - run: awk '$4 == "ns/op" { ns = $3 } END { exit !(ns > 0 && ns < 1000000) }' result

  opa:
    name: The stock opa passes the policies' tests
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: ./.github/actions/go
      - run: go install "github.com/open-policy-agent/opa@$(go list -m -f '{{.Version}}' github.com/open-policy-agent/opa)"
      - run: opa test --fail-on-empty rego/

  postgres:
    name: The store and the shared service work on PostgreSQL
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: ./.github/actions/go
      - run: source .ci/postgres && DESKWALL_TEST_FULL=1 go test -timeout 25m ./internal/store/... ./tests

  console:
    name: The console works in a browser
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: ./.github/actions/go
      - run: .ci/chromium
      - run: go test ./internal/serve/console -v | tee result && grep -e '--- PASS. TestTheMainFlowsInABrowser' result

  conformance:
    name: The official MCP conformance suite passes
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: ./.github/actions/go
      - uses: actions/setup-node@v6
        with: {node-version: 22}
      - run: .ci/conformance

  fuzz:
    name: The parsers survive fuzzing
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: ./.github/actions/go
      - run: .ci/fuzz 20s

  vulnerabilities:
    name: No known vulnerability is reachable
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: ./.github/actions/go
      - run: go run golang.org/x/vuln/cmd/govulncheck@latest ./...

  container:
    name: The container builds and serves
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - run: echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" >.env
      - run: docker compose up --build --detach
      - run: curl --fail --retry 30 --retry-delay 2 --retry-all-errors http://127.0.0.1:8080/healthz
      - run: docker compose exec -T deskwall deskwall import - <tickets/sample.json
      - run: docker compose exec -T deskwall deskwall ledger verify
      - if: failure()
        run: docker compose logs

  archives:
    name: The release builds, and builds the same again
    env:
      VERSION: ${{ github.ref_type == 'tag' && github.ref_name || 'v0.0.0' }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: ./.github/actions/go
      - run: go run ./scripts/release "$VERSION"
      - name: Build one archive again, in another folder and with an empty cache
        run: |
          git clone --quiet . "$RUNNER_TEMP/again"
          GOCACHE=$RUNNER_TEMP/cache go -C "$RUNNER_TEMP/again" run ./scripts/release -targets linux/amd64 "$VERSION"
          cmp dist/*_linux_amd64.tar.gz "$RUNNER_TEMP"/again/dist/*.tar.gz
      - name: Validate the bundle
        run: |
          unzip -q dist/*.mcpb -d "$RUNNER_TEMP/bundle"
          npx --yes @anthropic-ai/mcpb@2.1.2 validate "$RUNNER_TEMP/bundle/manifest.json"
      - uses: actions/upload-artifact@v4
        with: {name: release, path: dist, if-no-files-found: error}

  install:
    name: The archives and the bundle install and run
    needs: archives
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest, windows-11-arm]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with: {persist-credentials: false}
      - uses: ./.github/actions/go
      - uses: actions/download-artifact@v4
        with: {name: release, path: dist}
      - run: go test ./tests -v -run 'TestItInstallsFromAnArchive|TestTheBundle'
        env:
          DESKWALL_TEST_RELEASE: ${{ github.workspace }}/dist

  publish:
    name: Publish the release
    if: github.ref_type == 'tag'
    needs: [go-alone, check, claim, speed, opa, postgres, console, conformance, fuzz, vulnerabilities, container, install]
    permissions:
      contents: write
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v4
        with: {name: release, path: dist}
      - run: |
          case $GITHUB_REF_NAME in *-*) early=true ;; *) early=false ;; esac
          gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes --prerelease="$early"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
