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

# Each commit has a group of its own, as an older one's Grade can be the last to end.
concurrency:
  group: report-${{ github.event.workflow_run.event }}-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}-${{ github.event.workflow_run.head_sha }}
  cancel-in-progress: true

jobs:
  regrade:
    name: Regrade with the default branch's grader
    # A run that awaits approval counts as completed. It completes again once it has been approved.
    if: github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.conclusion != 'action_required'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: read # to find the pull request
    outputs:
      outdated: ${{ steps.pulls.outputs.outdated }}
      verdict: ${{ steps.regrade.outputs.verdict }}
    steps:
      - name: Check out the default branch
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          # By name, so that running this again takes the course as it is by then.
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - name: Find the pull request that ends in this commit
        id: pulls
        run: python3 .github/workflows/report.py find
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - name: Name the grader
        id: grader
        if: steps.pulls.outputs.outdated == 'false'
        run: bash .github/workflows/grader.sh key
      - name: Let it confine what the katas allow
        if: steps.pulls.outputs.outdated == 'false'
        run: bash .github/workflows/grader.sh permit
      - name: Take it from the default branch's cache
        id: cache
        if: steps.pulls.outputs.outdated == 'false'
        uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          key: ${{ steps.grader.outputs.key }}
          path: |
            target/grader
            target/kata-cache
      - name: Or else build it
        if: steps.pulls.outputs.outdated == 'false' && steps.cache.outputs.cache-hit != 'true'
        run: bash .github/workflows/grader.sh build
      - name: Regrade
        id: regrade
        if: steps.pulls.outputs.outdated == 'false'
        run: target/grader/xtask ci regrade --bases "$BASES"
        env:
          BASES: ${{ steps.pulls.outputs.bases }}
          GITHUB_TOKEN: ${{ github.token }}

  post:
    name: Post the comment and the status
    needs: regrade
    # This also runs when the regrade failed, to say that there is no score.
    if: ${{ !cancelled() && needs.regrade.result != 'skipped' && needs.regrade.outputs.outdated != 'true' }}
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
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - name: Post
        run: python3 .github/workflows/report.py post
        env:
          VERDICT: ${{ needs.regrade.outputs.verdict }}
          GITHUB_TOKEN: ${{ github.token }}
