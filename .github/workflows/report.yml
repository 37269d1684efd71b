# Grades a pull request again, then posts one comment and the commit status `kata-grade`.
#
# GitHub runs the default branch's copy of this file, so a pull request cannot change it. It reads
# only that branch's cache, which no pull request can write, and itself saves none.
name: Report

on:
  # Only this trigger can comment on a fork's pull request. It is safe here because nothing of the
  # first run is used, and the student's commit is read as data, confined, in a job that cannot write.
  workflow_run: # zizmor: ignore[dangerous-triggers]
    workflows: [Grade]
    types: [completed]

permissions: {}

concurrency:
  group: report-${{ github.event.workflow_run.event }}-${{ github.event.workflow_run.head_repository.full_name }}-${{ github.event.workflow_run.head_branch }}
  cancel-in-progress: true

jobs:
  regrade:
    name: Regrade with the default branch's grader
    if: github.event.workflow_run.event == 'pull_request'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: read # to learn the pull request's base
    steps:
      - name: Check out the default branch
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Name the grader
        id: grader
        run: bash .github/workflows/grader.sh key
      - name: Take it from the default branch's cache
        id: cache
        uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          key: ${{ steps.grader.outputs.key }}
          path: |
            target/grader
            target/kata-cache
      - name: Or else build it
        if: steps.cache.outputs.cache-hit != 'true'
        run: bash .github/workflows/grader.sh build
      - name: Regrade
        run: target/grader/xtask ci regrade "$RUNNER_TEMP/verdict.json"
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - name: Hand over the verdict
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: verdict
          path: ${{ runner.temp }}/verdict.json
          retention-days: 1
          overwrite: true

  post:
    name: Post the comment and the status
    needs: regrade
    # This also runs when the regrade failed, to say that there is no score.
    if: ${{ !cancelled() && needs.regrade.result != 'skipped' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: write # to keep the comment up to date
      statuses: write # to set `kata-grade`
    steps:
      - name: Check out the default branch
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Name the grader
        id: grader
        run: bash .github/workflows/grader.sh key
      - name: Take it from the default branch's cache
        id: cache
        uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          key: ${{ steps.grader.outputs.key }}
          path: |
            target/grader
            target/kata-cache
      - name: Or else build it
        if: steps.cache.outputs.cache-hit != 'true'
        run: bash .github/workflows/grader.sh build
      - name: Receive the verdict
        continue-on-error: true
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: verdict
          path: ${{ runner.temp }}
      - name: Post
        run: target/grader/xtask ci post "$RUNNER_TEMP/verdict.json"
        env:
          GITHUB_TOKEN: ${{ github.token }}
