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
      - name: Build the grader
        run: cargo build --locked --package xtask
      - name: Grade
        run: cargo xtask ci grade
        env:
          GITHUB_TOKEN: ${{ github.token }}
