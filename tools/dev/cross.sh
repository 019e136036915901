# shellcheck shell=bash disable=SC2154 # ./dev sets the variables
# Part of ./dev: builds the core alone for each compiler and platform, to play the golden replays.

cross_targets=(gcc-O0 gcc-O3 clang-O0 clang-O3 i686 aarch64 wasm32)

# configure_core TARGET COMPILER FLAGS [SYSTEM RUNNER]
configure_core() {
    configure "$build/cross/$1" -DTRUNDLE_CORE_ONLY=ON -DCMAKE_BUILD_TYPE=Cross \
        -DCMAKE_C_COMPILER="$2" -DCMAKE_C_FLAGS="$3" -DTRUNDLE_TEST_PREFIX="$1/" \
        -DTRUNDLE_GOLDEN_BUNDLE="$build/golden.bundle" \
        ${4:+"-DCMAKE_SYSTEM_NAME=$4" "-DCMAKE_CROSSCOMPILING_EMULATOR=$5"}
}

configure_cross() {
    case $1 in
    gcc-* | clang-*) configure_core "$1" "${1%-*}" "-${1#*-}" ;;
    i686) configure_core "$1" i686-linux-gnu-gcc "-O2 -static" Linux qemu-i386 ;;
    aarch64) configure_core "$1" aarch64-linux-gnu-gcc "-O2 -static" Linux qemu-aarch64 ;;
    wasm32)
        LDFLAGS="-Wl,--stack-first,-z,stack-size=1048576" configure_core "$1" clang \
            "-O2 --target=wasm32-wasi" Generic "node;--no-warnings;$root/tests/golden/run_wasi.js"
        ;;
    windows) configure_core "$1" x86_64-w64-mingw32-gcc "-O2 -static" Windows wine ;;
    esac
}

# The other platforms cannot read stage files, so this one reads them on their behalf.
export_golden() {
    build_optimised golden_export
    "$build/tests/golden/golden_export" "$build/golden.bundle"
}

build_cross() {
    local target
    export_golden
    for target in "$@"; do
        say "building the core for $target"
        configure_cross "$target"
        compile "$build/cross/$target"
    done
}

dev_cross() {
    need "${build_packages[@]}" "${test_packages[@]}" "${cross_packages[@]}"
    build_cross "${cross_targets[@]}"
    run_tests . "${cross_targets[@]/#/$build/cross/}"
}

dev_wine() {
    need "${build_packages[@]}" "${test_packages[@]}" "${wine_packages[@]}"
    build_cross windows
    WINEPREFIX=$build/cross/wine-prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" \
        run_tests . "$build/cross/windows"
}

dev_golden() {
    need "${build_packages[@]}" "${test_packages[@]}"
    local stage ticks
    build_optimised trundle_cli golden_player golden_coverage arcade_course_replay
    "$build/tests/arcade_course_replay" "$root/tests/arcade/course/run.replay"
    for stage in "$root"/tests/golden/stages/*; do
        say "recording ${stage##*/}"
        ticks=$(awk '{ sum += $1 } END { print sum }' "$stage/inputs.txt")
        TRUNDLE_HOME=$build/golden-home "$build/trundle" run "$stage" --ticks "$ticks" \
            --inputs "$stage/inputs.txt" --record "$stage/run.replay" >/dev/null
    done
    export_golden
    "$build/tests/golden/golden_player" "$build/golden.bundle" >"$build/hashes.txt"
    cp "$build/hashes.txt" "$root/tests/golden/hashes.txt"
    "$build/tests/golden_coverage"
}
