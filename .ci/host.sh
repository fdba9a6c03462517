# shellcheck shell=bash
# The checks that run on this machine.

check_tests() {
    cargo test
    cargo test --features codegen --lib --test cli_table
    cargo test --features codegen --doc codegen
    need_program c++ g++
    need_program clang++ clang
    need_linters
    cargo test --test generated_code -- --ignored
}

check_lints() {
    need_linters
    need_python
    local package
    for package in . "${FIRMWARE[@]}" tests/bare-metal; do (cd "$package" && cargo fmt --check); done
    cargo clippy --quiet --all-targets -- --deny warnings
    cargo clippy --quiet --all-targets --features side-16,dense-chess,closed-form,codegen -- --deny warnings
    RUSTDOCFLAGS="--deny warnings" cargo doc --quiet --no-deps --document-private-items --features codegen
    # The two exemptions are for the emulator's package, which is only partly typed.
    mypy --strict --allow-untyped-calls --implicit-reexport --cache-dir target/mypy .ci/*.py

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
            --test board --test chess --test cli_input --test cli_queries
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
    rm -rf "$folder"
}
