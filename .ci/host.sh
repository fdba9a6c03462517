# shellcheck shell=bash
# The checks that run on this machine.

check_tests() {
    need_program c++ g++
    need_program clang++ clang
    need_linters
    # The ignored tests are the long sweeps, of which a plain `cargo test` has a sample.
    cargo test -- --include-ignored
    cargo test --features codegen --lib --test cli
    cargo test --features codegen --doc codegen
    # A small board has vector code only at opt-level 3.
    CARGO_PROFILE_TEST_OPT_LEVEL=3 cargo test --target-dir target/with-vectors --test library
    # Firmware has other code than a host, and this flag gives a host that code.
    RUSTFLAGS="--cfg knight_distance_firmware" cargo test --target-dir target/as-firmware --test library -- --include-ignored
}

check_lints() {
    need_linters
    need_python
    local package feature
    for package in . "${FIRMWARE[@]}" tests/bare-metal tests/fuzz benches/user; do (cd "$package" && cargo fmt --check); done
    cargo clippy --quiet --all-targets -- --deny warnings
    cargo clippy --quiet --all-targets --features side-16,dense-chess,closed-form,codegen -- --deny warnings
    need_program c++ g++
    (cd tests/fuzz && cargo clippy --quiet -- --deny warnings)
    for feature in small-board searcher; do
        (cd benches/user && cargo clippy --quiet --features "$feature" -- --deny warnings)
    done
    cargo clippy --quiet --release --lib -- --deny warnings
    RUSTDOCFLAGS="--deny warnings" cargo doc --quiet --no-deps --document-private-items --features codegen
    # The two exemptions are for the emulator's package, which is only partly typed.
    mypy --strict --allow-untyped-calls --implicit-reexport --cache-dir target/mypy .ci/*.py benches/*.py

    local target flags
    flags=$(target_flags "$CORTEX_M0")
    for package in "${FIRMWARE[@]}" tests/bare-metal; do
        (cd "$package" && RUSTFLAGS=$flags cargo clippy --quiet --target "$CORTEX_M0" -- --deny warnings)
    done
    for target in "${TARGETS[@]}"; do
        bare_cargo "$target" clippy --bin self-check -- --deny warnings
    done
}

# A setting changes speed and size, never an answer, so the same tests run under each.
check_settings() {
    local setting
    for setting in :side-16 :side-32,dense-chess :side-16,side-64,closed-form \
        0: 0:closed-form 1: 3:closed-form 4: 5:side-64,side-32,side-16,dense-chess,closed-form 13:; do
        echo "side '${setting%:*}', features '${setting#*:}'"
        KNIGHT_DISTANCE_TABLE_SIDE=${setting%:*} cargo test --quiet --features "${setting#*:}" \
            --test library --test cli -- board:: chess:: input:: queries::
    done
    local complaint
    if complaint=$(KNIGHT_DISTANCE_TABLE_SIDE=65 cargo build --quiet --lib 2>&1); then
        fail "a side of 65 was accepted"
    fi
    grep 'from 0 to 64' <<<"$complaint"
    # Cargo stops at the message alone. Any other build system needs the exit status.
    local script
    script=$(find target/debug/build -path '*/knight-distance-*' -name build-script-build -printf '%T@ %p\n' |
        sort -n | tail -1 | cut -d' ' -f2-)
    if complaint=$(KNIGHT_DISTANCE_TABLE_SIDE=65 "$script" 2>&1 >/dev/null); then
        fail "the build script exits with 0 on a side of 65"
    fi
    grep 'from 0 to 64' <<<"$complaint"
}

# The console examples in the manual and the picture in the README are what the product prints.
check_manual() {
    need_python
    cargo build --quiet --release
    PATH=$PWD/target/release:$PATH python .ci/manual.py README.md docs/*.md
    PATH=$PWD/target/release:$PATH python .ci/picture.py | diff - docs/map.svg
}

# Prints the time that build.rs takes for each side. No check holds it, as timings vary.
check_build_times() {
    local folder side
    folder=$(mktemp -d)
    cargo build --quiet --release --lib --target-dir "$folder"
    for side in 8 16 32 64; do
        TIMEFORMAT="side $side: %2R s"
        time OUT_DIR=$folder KNIGHT_DISTANCE_TABLE_SIDE=$side \
            "$folder"/release/build/knight-distance-*/build-script-build >/dev/null
    done
    local arguments
    for arguments in "ZEBRA, 16, 16" "HORSE, 16, 16" "ZEBRA, 32, 32"; do
        TIMEFORMAT="distance_table!($arguments): %2R s"
        time compile_table "$folder/release" "$arguments"
    done
    cargo build --quiet --manifest-path examples/compact-table/Cargo.toml --target "$CORTEX_M0" --target-dir "$folder"
    TIMEFORMAT="codegen, 16x16: %2R s"
    time OUT_DIR=$folder "$folder"/debug/build/knight-compact-table-*/build-script-build >/dev/null
    rm -rf "$folder"
}

# compile_table FOLDER ARGUMENTS: compiles a crate with one table, against the library in FOLDER.
compile_table() {
    echo "#![no_std] use knight_distance::*; pub static T: Table = distance_table!(Piece::$2);" |
        rustc - --edition 2021 --crate-type lib --out-dir "$1" --extern "knight_distance=$1/libknight_distance.rlib"
}

check_fuzz() {
    local harness
    need_program c++ g++
    need_cargo_tool cargo-fuzz
    for harness in library readers generator; do
        RUSTC_BOOTSTRAP=1 cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none --debug-assertions "$harness" -- \
            -max_total_time="${FUZZ_SECONDS:-60}" -close_fd_mask=2 2>&1 | tail -30
    done
}
