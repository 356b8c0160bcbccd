name: CI

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  # Debian 12's Mesa drew the reference pictures, and its C library is the oldest that the packages support.
  linux:
    name: Lint and test on Linux
    runs-on: ubuntu-latest
    container:
      image: golang:1.26-bookworm
      options: --init
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run

  # The tests that need a window skip here.
  others:
    name: Test on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      CGO_ENABLED: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: go build -o bin/ .
      - run: bin/voxelcade version
      - run: go test -timeout 30m ./...

  packages:
    name: Build the packages
    runs-on: ubuntu-latest
    container: golang:1.26-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$PWD"
      - run: make dist
        env:
          MAINTAINER: ${{ vars.MAINTAINER }}
      - name: Install the .deb and draw with it
        run: |
          apt-get install -y --no-install-recommends ./dist/*.deb xvfb xauth
          cd "$(mktemp -d)"
          xvfb-run voxelcade shot hub -o hub.png
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: voxelcade version | grep -F "voxelcade ${GITHUB_REF_NAME#v} "
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist/
          if-no-files-found: error

  release:
    name: Publish the release
    if: github.ref_type == 'tag'
    needs: [linux, others, packages]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: packages
          path: dist
      - run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --title "Voxelcade ${GITHUB_REF_NAME#v}" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber dist/*
