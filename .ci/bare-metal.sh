# shellcheck shell=bash
# The checks that build for other instruction sets, and run there.

CORTEX_M0=thumbv6m-none-eabi
TARGETS=("$CORTEX_M0" thumbv7em-none-eabihf riscv32imac-unknown-none-elf armebv7r-none-eabi
    avr-none wasm32-unknown-unknown)
FIRMWARE=(examples/firmware examples/compact-table)

# bare_cargo TARGET COMMAND ARGUMENT...: runs cargo on the programs in tests/bare-metal.
bare_cargo() (
    target=$1 command=$2
    shift 2
    RUSTFLAGS="$(target_flags "$target") ${MORE_FLAGS:-}"
    export RUSTFLAGS
    if [ "$target" = avr-none ]; then
        # Only the self-check's way to halt is unstable. The search needs "z" to fit 32 KiB.
        export RUSTC_BOOTSTRAP=self_check CARGO_PROFILE_RELEASE_OPT_LEVEL=z
        RUSTFLAGS=${RUSTFLAGS/atmega328p/${AVR:-atmega328p}}
    fi
    cd tests/bare-metal
    cargo "$command" --quiet --release --target "$target" "$@"
)

# emulate TARGET IMAGE: prints what the image prints.
emulate() {
    local qemu=(-display none -monitor none -serial none -semihosting -kernel "$2") command
    case $1 in
    thumbv6m*) command=(qemu-system-arm -M microbit "${qemu[@]}") ;;
    thumbv7em*) command=(qemu-system-arm -M mps2-an386 "${qemu[@]}") ;;
    riscv32*) command=(qemu-system-riscv32 -M virt -bios none "${qemu[@]}") ;;
    armeb*) command=(qemu-system-arm -M virt -cpu cortex-a15 -nic none "${qemu[@]}") ;;
    avr*) command=(simavr -m "${AVR:-atmega328p}" -f 16000000 "$2.elf") ;;
    wasm32*) command=(node tests/bare-metal/run-wasm.mjs "$2.wasm") ;;
    esac
    timeout 600 "${command[@]}" 2>&1 </dev/null
}

# self_check TARGET FEATURES VERDICT
self_check() {
    local printed
    bare_cargo "$1" build --bin self-check --features "$2"
    printed=$(emulate "$1" "tests/bare-metal/target/$1/release/self-check") || fail "$1: $printed"
    grep --quiet "$3" <<<"$printed" || fail "$1 with '$2' did not print $3: $printed"
    echo "$1 with '$2': $3"
}

check_self_check() {
    need_emulators
    local target others part
    for target in "${TARGETS[@]}"; do
        others=knight-distance/closed-form,knight-distance/side-16
        # An AVR keeps tables in its 2 KiB of RAM.
        [ "$target" = avr-none ] || others+=,knight-distance/dense-chess
        self_check "$target" "" PASS
        self_check "$target" "$others" PASS
        for part in search small-board; do self_check "$target" "$part" PASS; done
        # An ATmega328P has too little flash for the first two of these, and too little RAM for the last.
        for part in hints own-piece small-counts; do AVR=atmega644p self_check "$target" "$part" PASS; done
        self_check "$target" control "FAIL largest board"
    done
    # Of these targets, only this one can have the vector form of a small board.
    for part in small-board small-counts; do
        MORE_FLAGS=-Ctarget-feature=+simd128 CARGO_PROFILE_RELEASE_OPT_LEVEL=3 self_check wasm32-unknown-unknown "$part" PASS
    done
}

# Two types are called Path, so the one in `search` keeps its module.
type_name() {
    sed -E 's|.*/search/struct\.Path\.html|search::Path|; s|.*/\w+\.(\w+)\.html|\1|' <<<"$1"
}

# Prints the name of each function and inherent method that rustdoc shows.
public_functions() {
    local pages=target/public/doc/knight_distance
    rm -rf "$pages"
    cargo doc --quiet --no-deps --target-dir target/public
    find "$pages" -name 'fn.*.html' -exec grep --files-without-match http-equiv {} + |
        sed -E 's|.*/(\w+)/fn\.(.*)\.html|\1::\2|'
    find "$pages" -name '*.html' | while read -r page; do
        sed -nE 's/id="(deref-methods|trait-implementations).*//; s/.*id="implementations-list"//p' <(tr -d '\n' <"$page") |
            { grep -oP 'id="method\.\K\w+' || true; } | sed "s|^|$(type_name "$page")::|"
    done
}

check_no_panic() {
    local names name level features complaint
    names=$(public_functions)
    grep --quiet '^Board::distance$' <<<"$names" || fail "rustdoc's pages are no longer understood"
    for name in $names; do
        grep --quiet " $name(" tests/bare-metal/src/bin/no-panic.rs || fail "no-panic.rs does not call $name"
    done
    for level in s 3; do
        for features in "" knight-distance/{closed-form,dense-chess,side-16}; do
            CARGO_PROFILE_RELEASE_OPT_LEVEL=$level bare_cargo "$CORTEX_M0" build --bin no-panic --features "$features"
        done
    done
    KNIGHT_DISTANCE_TABLE_SIDE=0 bare_cargo "$CORTEX_M0" build --bin no-panic
    if complaint=$(bare_cargo "$CORTEX_M0" build --bin no-panic --features control 2>&1); then
        fail "the control linked, so the proof proves nothing"
    fi
    grep --quiet 'undefined symbol: a_panic_is_reachable' <<<"$complaint" || fail "$complaint"
    echo "none of $(wc -w <<<"$names") public functions links a panic, and the control does"
}

# run_example FOLDER: runs a firmware example under QEMU, and compares what it prints with its README.
run_example() {
    local flags printed
    flags=$(target_flags "$CORTEX_M0")
    printed=$(cd "$1" && RUSTFLAGS=$flags timeout 600 cargo run --quiet "${@:2}" 2>&1) || fail "$printed"
    diff <(echo "$printed") <(sed -n '/^```text/,/^```$/{/```/d;p}' "$1/README.md")
    echo "$printed"
}

# Both examples link for the small chip in their memory.x, with no allocator, in a debug build too.
check_firmware() {
    need_emulators
    local example
    for example in "${FIRMWARE[@]}"; do
        run_example "$example"
        run_example "$example" --release >/dev/null
    done
}

check_budgets() {
    need_python
    local flags
    flags=$(target_flags "$CORTEX_M0")
    RUSTFLAGS=$flags python .ci/budgets.py
}

check_walls() {
    need_emulators
    need_python
    local target
    for target in "$CORTEX_M0" thumbv6m-nuttx-eabi avr-none; do
        declare -x "FLAGS_${target//-/_}=$(target_flags "$target")"
    done
    python .ci/walls.py
    python benches/profiles.py size
}
