name: Desktop

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: '20.19'
          cache: npm
      - run: npm ci
      - run: npm test
      - run: npm run test:install
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: browser-test-results-${{ runner.os }}
          path: test-results

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          # Electron's installer needs 22.12 or later.
          node-version: '22'
          cache: npm
      - run: npm ci
      - run: npx install-electron
      - if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum npm run test:desktop
      - if: runner.os != 'Linux'
        run: npm run test:desktop
      - run: npm run dist
        env:
          # Without it, a pull request's app is not even signed ad hoc. No certificate is involved.
          CSC_FOR_PULL_REQUEST: 'true'
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.AppImage
            dist/*.deb
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ runner.os }}
          path: test-results
