name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.os }}, Node ${{ matrix.node }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [24]
        include:
          - os: ubuntu-latest
            node: 20
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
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
      - name: Install the tools on Linux
        if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq bsdextrautils iproute2 rsyslog rsyslog-relp shellcheck strace xvfb xxd
      - name: Install the tools on macOS
        if: runner.os == 'macOS'
        run: brew install shellcheck
      - name: Install the tools on Windows
        if: runner.os == 'Windows'
        run: choco install shellcheck --no-progress
      - run: npm run setup
      # The desktop tests need the binary, which the setup does not fetch.
      - name: Download Electron
        run: node node_modules/electron/install.js
      - run: npm run check

      - name: Test on Linux
        if: runner.os == 'Linux'
        run: |
          # Ubuntu denies Chromium the namespaces that its sandbox needs.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          # Its profile for rsyslog would keep the test's copies from their folders.
          sudo apparmor_parser -R /etc/apparmor.d/usr.sbin.rsyslogd || true
          xvfb-run -a -s '-screen 0 1600x1000x24' sh -c 'npm test && npm run test:shipping'
      - name: Test on macOS
        if: runner.os == 'macOS'
        run: npm test && npm run test:shipping
      # The other tests use POSIX shells, signals and file modes.
      - name: Test on Windows
        if: runner.os == 'Windows'
        run: |
          npx vitest run --project core test/unit
          npx playwright test --project desktop --grep 'sample lines appear|the page is sandboxed'
          npm run test:shipping

      - name: Build the installers
        if: matrix.node == 24
        run: npm run dist
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - uses: actions/upload-artifact@v4
        if: matrix.node == 24
        with:
          name: installers-${{ runner.os }}
          path: dist/perch-*
          if-no-files-found: error

  wine:
    name: Windows' Node under Wine
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq wine wine64
      - run: npm run setup
      - run: micromamba create -y -p "$PWD/node_modules/.cache/windows-node" --platform win-64 -c conda-forge --no-deps nodejs=22
      - run: npm run test:wine
