# shellcheck shell=bash disable=SC2154 # ./dev sets the variables
# Part of ./dev: every static check. All of them run, and those that failed are named at the end.

# check NAME PATTERN COMMAND...: runs the command on the files that match, if any do.
check() {
    local matching
    mapfile -t matching < <(printf '%s\n' "${lint_files[@]}" | grep -E "$2")
    if ((${#matching[@]} > 0)); then
        say "$1: ${#matching[@]} files"
        "${@:3}" "${matching[@]}" || lint_failures+=("$1")
    fi
}

tidy() {
    local bench=OFF
    if [[ " $*" == *" bench/"* ]]; then
        need "${bench_packages[@]}"
        bench=ON
    fi
    configure "$build/lint" -DCMAKE_BUILD_TYPE=Debug -DTRUNDLE_BENCH=$bench || return
    # Batches and huge pages each save about a tenth of the time.
    printf '%s\0' "$@" | GLIBC_TUNABLES=glibc.malloc.hugetlb=1 xargs -0 -n 12 -P "$jobs" \
        clang-tidy --quiet -p "$build/lint" \
        --extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes="$analyzer_states"} \
        --extra-arg=-Wno-unknown-warning-option 2>&1 | sed '/^[0-9]* warnings\? generated/d'
}

dev_lint() {
    need "${build_packages[@]}" "${test_packages[@]}" "${rule_packages[@]}" "${lint_packages[@]}"
    # The analyzer's own budget for a function would take over half of CI's time.
    local listing analyzer_states=40000
    if [[ ${1:-} == --deep ]]; then
        analyzer_states=225000
        shift
    fi
    listing=$(realpath -e --relative-to="$root" -- "${@:-$root}" | (cd "$root" &&
        xargs -d '\n' -I {} find {} \( -path ./build -o -name .git \) -prune -o -type f -print))
    mapfile -t lint_files < <(sort <<<"$listing" | sed 's|^\./||')
    lint_failures=()
    cd "$root" || exit
    check clang-format '\.(c|h|cpp|hpp)$' clang-format --dry-run -Werror
    check shellcheck '^dev$|^\.ci/run$|\.sh$' shellcheck --external-sources
    check flake8 '\.py$' flake8
    check mypy '^(tools|bench|examples)/.*\.py$' mypy --strict --cache-dir="$build/mypy"
    check layers '^(include|src|apps)/.*\.[ch]$' python3 -B tools/lint/check_layers.py
    check core '^(include|src)/.*\.[ch]$' python3 -B tools/lint/check_core.py
    check clang-tidy '\.(c|cpp)$' tidy
    if ((${#lint_failures[@]} > 0)); then
        say "lint failed: ${lint_failures[*]}"
        exit 1
    fi
    say "lint passed"
}
