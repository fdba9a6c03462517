# shellcheck shell=bash
# The checks of generated C headers on microcontrollers.

HEADERS=target/generated
STRICT=(-Wall -Wextra -Werror -Os -I"$HEADERS")

# tables SIDE OPTIONS...: generates a header for each set of options, and tables.h for them all.
tables() {
    local side=$1 options count=0 lookups=""
    shift
    mkdir -p "$HEADERS"
    : >"$HEADERS/tables.h"
    for options in "$@"; do
        count=$((count + 1))
        # shellcheck disable=SC2086
        target/release/knight-distance table --board "$side" $options --lang c --name "t$count" --output "$HEADERS/t$count.h"
        echo "#include \"t$count.h\"" >>"$HEADERS/tables.h"
        lookups+="t${count}_distance,"
    done
    # The side is one too long, so that squares off the board are asked too.
    printf '%s\n' "#define SIDE $((side + 1))" "#define LOOKUPS $lookups" >>"$HEADERS/tables.h"
}

# walls SEED SIDE: prints an option that blocks about 35% of the squares.
walls() {
    python3 -c "import random; random.seed($1); print('--blocked', ','.join(
        f'{x},{y}' for x in range($2) for y in range($2) if random.random() < 0.35))"
}

# avr_compile COMPILER CHIP ARGUMENT...: clang needs to be told where avr-libc is.
avr_compile() {
    local compiler=$1 chip=$2 include
    shift 2
    include=$(dirname "$(avr-gcc -print-file-name=libc.a)")/../include
    case $compiler in
    clang) clang --target=avr -mmcu="$chip" -isystem "$include" -Wno-avr-rtlib-linking-quirks "${STRICT[@]}" "$@" ;;
    avr-g++) avr-g++ -mmcu="$chip" -xc++ -std=c++11 "${STRICT[@]}" "$@" ;;
    avr-gcc) avr-gcc -mmcu="$chip" -std=c99 -pedantic "${STRICT[@]}" "$@" ;;
    esac
}

# same_on_avr CHIP: under each compiler, the tables answer as on the host, and their data takes no RAM.
same_on_avr() {
    local compiler expected printed
    cc -std=c99 "${STRICT[@]}" tests/generated/digest.c -o "$HEADERS/host"
    expected=$("$HEADERS/host")
    for compiler in avr-gcc avr-g++ clang; do
        avr_compile "$compiler" "$1" -c tests/generated/digest.c -o "$HEADERS/avr.o"
        avr-gcc -mmcu="$1" "$HEADERS/avr.o" -o "$HEADERS/avr.elf"
        printed=$(AVR=$1 emulate avr "$HEADERS/avr")
        grep --quiet "$expected" <<<"$printed" || fail "the host has $expected, but $compiler on $1: $printed"
        [ "$(avr-size "$HEADERS/avr.elf" | awk 'NR == 2 { print $2 }')" -lt 40 ] || fail "$compiler put a table in RAM"
        echo "$compiler on $1: $expected"
    done
}

# Builds the knight's lookup alone with the given command.
build_lookup() {
    printf '%s\n' '#include "t1.h"' 'volatile unsigned x;' 'int main(void) { return t1_distance(x, x, x, x); }' |
        "$@" -xc - -o "$HEADERS/lookup.elf"
}

# No emulator has these two chips' rules for flash, so their machine code is read.
check_tiny_and_esp8266() {
    local address code
    tables 8 ""
    build_lookup avr_compile avr-gcc attiny40
    # The reduced core sees flash at 0x4000. It adds an address by subtracting its negative.
    address=$((0x$(avr-nm "$HEADERS/lookup.elf" | awk '/t1_offsets/ { print $1 }')))
    code=$(avr-objdump -d "$HEADERS/lookup.elf" | tr -s '\t\n' ' ')
    ((address >= 0x4000 && address < 0x5000)) || fail "the table is not in the ATtiny40's flash"
    grep --quiet -P "$(printf 'subi r\\d+, 0x%02X .{0,40} sbci r\\d+, 0x%02X' $((-address & 255)) $((-address >> 8 & 255)))" <<<"$code" ||
        fail "the ATtiny40 does not read the table at its address"

    build_lookup xtensa-lx106-elf-gcc -DESP8266 -ffreestanding "${STRICT[@]}" -c
    xtensa-lx106-elf-objdump -t "$HEADERS/lookup.elf" | grep '\.irom\.text.*t1_offsets' || fail "the ESP8266 has the table in RAM"
    code=$(xtensa-lx106-elf-objdump -d -j .text.startup -j .text "$HEADERS/lookup.elf")
    grep --quiet l32i <<<"$code" && ! grep -E 'l(8|16)[us]i' <<<"$code" || fail "the ESP8266 reads less than a word"
}

check_generated() {
    need_emulators
    need_python
    need_program clang clang
    need_program xtensa-lx106-elf-gcc gcc-xtensa-lx106
    cargo build --quiet --release
    tables 12 "--piece zebra" "--piece horse --blocked b2,e5,f7" "--piece 3,4+1,4 $(walls 1 12)" "--piece 5,6"
    same_on_avr atmega328p

    tables 18 "$(walls 1 18)" "$(walls 2 18)" "$(walls 3 18)" "$(walls 4 18)"
    same_on_avr atmega2560
    [ "$(avr-size "$HEADERS/avr.elf" | awk 'NR == 2 { print $1 }')" -gt 70000 ] || fail "no table lies beyond 64 KiB"

    check_tiny_and_esp8266
    python .ci/generated_costs.py
}
