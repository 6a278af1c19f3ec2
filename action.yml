name: higlint
description: Check how an iOS app responds to a press, and annotate the pull request.

inputs:
  paths:
    description: The files and folders to check, one on each line.
    default: .
  since:
    description: Report only what is new since the merge base with this branch or commit. What the checkout lacks of it is fetched. The job's summary then lists the changes to interactions.
    default: ""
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
    # Only a tag has a release. In a composite action, the repository and the ref are filled in for `env` alone.
    - name: Download the release
      id: release
      shell: bash
      env:
        HIGLINT_REPOSITORY: ${{ github.action_repository }}
        HIGLINT_REF: ${{ github.action_ref }}
      run: |
        if [[ -z $HIGLINT_REPOSITORY || -z $HIGLINT_REF ]]; then exit 0; fi
        url=$GITHUB_SERVER_URL/$HIGLINT_REPOSITORY/releases/download/$HIGLINT_REF
        declare -i status=0
        said=$("$GITHUB_ACTION_PATH/scripts/install-release" "$url" "$RUNNER_TEMP/higlint" 2>&1) || status=$?
        said=${said//$'\n'/ }
        case $status in
          0) echo "Installed $said" && echo installed=true >> "$GITHUB_OUTPUT" ;;
          3) echo "higlint is built from source. $said" ;;
          *) echo "::error title=higlint::$said" && exit 1 ;;
        esac

    # hashFiles() sees only the workspace, and the action lies outside it.
    - name: Identify the build
      id: build
      if: steps.release.outputs.installed != 'true'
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
      if: steps.release.outputs.installed != 'true'
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/higlint
        key: ${{ steps.build.outputs.key }}

    - name: Build
      if: steps.release.outputs.installed != 'true' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: |
        if ! command -v swift >/dev/null; then
          echo "::error title=higlint::This runner has no Swift to build higlint with. Use the action at a release's tag, which needs none, or install Swift 6.0 or later in an earlier step."
          exit 1
        fi
        make -C "$GITHUB_ACTION_PATH" install PREFIX="$RUNNER_TEMP/higlint"

    # Saved here and not after the job, which findings would fail.
    - name: Save the build
      if: steps.release.outputs.installed != 'true' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/higlint
        key: ${{ steps.build.outputs.key }}

    # Inputs arrive as variables, so that the shell never reads them as code.
    - name: Check
      shell: bash
      env:
        HIGLINT_PATHS: ${{ inputs.paths }}
        HIGLINT_SINCE: ${{ inputs.since }}
        HIGLINT_FAIL_ON: ${{ inputs.fail-on }}
        HIGLINT_SARIF: ${{ inputs.sarif-file }}
        HIGLINT_ARGS: ${{ inputs.args }}
      run: |
        set -f
        declare -a words=(lint --format github $HIGLINT_ARGS)
        if [[ -n $HIGLINT_SINCE ]]; then
          # Where the fetch fails, higlint says what is missing.
          base=$("$GITHUB_ACTION_PATH/scripts/fetch-base" "$HIGLINT_SINCE") || base=$HIGLINT_SINCE
          words+=("--since=$base")
        fi
        if [[ -n $HIGLINT_FAIL_ON ]]; then words+=(--fail-on "$HIGLINT_FAIL_ON"); fi
        if [[ -n $HIGLINT_SARIF ]]; then words+=(--report "sarif=$HIGLINT_SARIF"); fi
        declare -a paths=(--)
        while IFS= read -r path; do
          if [[ -n $path ]]; then paths+=("$path"); fi
        done <<< "$HIGLINT_PATHS"
        if [[ -n $HIGLINT_SINCE && -n ${GITHUB_STEP_SUMMARY-} ]]; then
          # The check below gives the verdict, and names whatever is wrong here too.
          "$RUNNER_TEMP/higlint/bin/higlint" changes "--since=$base" --format markdown "${paths[@]}" >> "$GITHUB_STEP_SUMMARY" 2>/dev/null ||
            echo "higlint could not list the changes to interactions." >> "$GITHUB_STEP_SUMMARY"
        fi
        "$RUNNER_TEMP/higlint/bin/higlint" "${words[@]}" "${paths[@]}"
