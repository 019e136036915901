# shellcheck shell=bash disable=SC2154 # ./dev sets the variables
# Part of ./dev: builds the libFuzzer targets, and runs them at length.

build_fuzzers() {
    say "building the fuzz targets"
    configure "$build/fuzz" -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug \
        -DCMAKE_C_FLAGS_DEBUG="-O1 -g1" -DTRUNDLE_SANITIZE=ON -DTRUNDLE_FUZZ=ON
    compile "$build/fuzz" fuzzers
}

dev_fuzz() {
    need "${build_packages[@]}" "${test_packages[@]}" "${rule_packages[@]}"
    build_fuzzers
    if (($# == 0)); then
        # shellcheck disable=SC2046 # the names have no spaces
        set -- $(basename -s .c "$root"/tests/fuzz/fuzz_*.c | cut -d _ -f 2)
    fi
    printf '%s\0' "$@" | xargs -0 -t -P "$jobs" -I {} python3 -B "$root/tests/fuzz/run.py" \
        "$build/fuzz/tests/fuzz/fuzz_{}" "${FUZZ_SECONDS:-600}"
}
