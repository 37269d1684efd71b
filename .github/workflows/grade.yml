# Grades a pull request or a push, with annotations and a job summary. It needs no set-up.
#
# A pull request can edit this file, so this check is quick feedback. The verdict that it cannot
# edit comes from report.yml, which finds this workflow by its name.
name: Grade

on:
  pull_request:
  push:
    branches: ["**"]

permissions: {}

concurrency:
  group: grade-${{ github.ref }}
  cancel-in-progress: true

jobs:
  grade:
    name: Grade the katas
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - name: Check out the grader (for a pull request, the base branch's)
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ github.base_ref || github.sha }}
          persist-credentials: false
      - name: Name the grader
        id: grader
        run: bash .github/workflows/grader.sh key
      - name: Let it confine what the katas allow
        run: bash .github/workflows/grader.sh permit
      - name: Take it from the cache
        id: cache
        uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          key: ${{ steps.grader.outputs.key }}
          path: |
            target/grader
            target/kata-cache
      - name: Or else build it
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          bash .github/workflows/grader.sh build
          target/grader/xtask ci prepare
      # GitHub shows what a pull request saves to that pull request alone.
      - name: Cache it, before any student's code has been read
        if: steps.cache.outputs.cache-hit != 'true'
        uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          key: ${{ steps.grader.outputs.key }}
          path: |
            target/grader
            target/kata-cache
      - name: Grade
        run: target/grader/xtask ci grade
        env:
          GITHUB_TOKEN: ${{ github.token }}
