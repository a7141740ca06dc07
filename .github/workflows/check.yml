# The README's commands, the lint and the type check, on each system that people host on.
# The browser, language and slow tests are in .ci/run.
name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [22, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
      # This comes last, since the playground keeps running until the job ends.
      - name: npm start serves the playground
        timeout-minutes: 3
        env:
          PLAYGROUND_PORT: 0
        run: |
          log="$RUNNER_TEMP/start.log"
          npm start > "$log" 2>&1 &
          trap 'cat "$log"' EXIT
          until address=$(grep -so 'http://127\.0\.0\.1:[0-9]*' "$log"); do
            kill -0 $!
            sleep 1
          done
          curl --fail --silent --show-error "$address/view" | grep 'scorpion play' > /dev/null
