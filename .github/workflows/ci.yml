name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: 26, cache: npm }
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v5
        with: { path: ~/.cache/saliency-lens/vgg16, key: "vgg16-${{ hashFiles('models/backbone.json') }}" }
      - run: .ci/run

  # The README's first command, on the systems that the tests do not cover.
  start:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: 26, cache: npm }
      - run: npm start

  package:
    needs: [test, start]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: 26, cache: npm }
      - run: npm ci
      - run: npm run package all
      - uses: actions/upload-artifact@v7
        with: { name: vsix, path: out/*.vsix, if-no-files-found: error }
