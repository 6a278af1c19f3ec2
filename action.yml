name: higlint
description: Check how an iOS app responds to a press, and annotate the pull request. Needs a Swift 6 toolchain on PATH.

inputs:
  paths:
    description: The files and folders to check, one on each line.
    default: .
  fail-on:
    description: The lowest level that fails the step (error, warning, note or never). By default the configuration decides.
    default: ""
  sarif-file:
    description: Also write a SARIF report to this file.
    default: ""
  args:
    description: Further flags, separated by spaces.
    default: ""

runs:
  using: composite
  steps:
    # hashFiles() sees only the workspace, and the action lies outside it.
    - name: Identify the build
      id: build
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        digest=$({
          find Package.swift Sources Rules -type f | LC_ALL=C sort | git hash-object --stdin-paths
          cat /etc/os-release 2>/dev/null || sw_vers
        } | git hash-object --stdin)
        echo "key=higlint-$RUNNER_OS-$RUNNER_ARCH-$digest" >> "$GITHUB_OUTPUT"

    - name: Restore the build
      id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/higlint
        key: ${{ steps.build.outputs.key }}

    - name: Build
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: make -C "$GITHUB_ACTION_PATH" install PREFIX="$RUNNER_TEMP/higlint"

    # Saved here and not after the job, which findings would fail.
    - name: Save the build
      if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/higlint
        key: ${{ steps.build.outputs.key }}

    # Inputs arrive as variables, so that the shell never reads them as code.
    - name: Check
      shell: bash
      env:
        HIGLINT_PATHS: ${{ inputs.paths }}
        HIGLINT_FAIL_ON: ${{ inputs.fail-on }}
        HIGLINT_SARIF: ${{ inputs.sarif-file }}
        HIGLINT_ARGS: ${{ inputs.args }}
      run: |
        set -f
        declare -a words=(lint --format github $HIGLINT_ARGS)
        if [[ -n $HIGLINT_FAIL_ON ]]; then words+=(--fail-on "$HIGLINT_FAIL_ON"); fi
        if [[ -n $HIGLINT_SARIF ]]; then words+=(--report "sarif=$HIGLINT_SARIF"); fi
        words+=(--)
        while IFS= read -r path; do
          if [[ -n $path ]]; then words+=("$path"); fi
        done <<< "$HIGLINT_PATHS"
        "$RUNNER_TEMP/higlint/bin/higlint" "${words[@]}"
