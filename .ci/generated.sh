# shellcheck shell=bash
# The checks of generated C headers on microcontrollers.

HEADERS=target/generated
NEWER_AVR_LIBC=$HEADERS/newer-avr-libc
STRICT=(-Wall -Wextra -Wundef -Werror -Os -I"$HEADERS")

# levels NAME ARGUMENT...: generates the header of a set of levels.
levels() {
    target/release/knight-distance levels --origin top --from S --to G --lang c --name "$1" --output "$HEADERS/$1.h" "${@:2}"
}

# Generates the two sets of levels that tables.h includes. The second has 16 jumps, a level of the
# largest size, and sides and distances above 255.
make_levels() {
    mkdir -p "$HEADERS"
    levels before tests/generated/levels/*.txt
    python3 -c "import random; random.seed(1); marks = 'S' + ''.join(random.choices('..#', k=4094)) + 'G'
print(*(marks[at:at + 64] for at in range(0, 4096, 64)), sep='\n')" >"$HEADERS/large.txt"
    python3 -c "print('S' + '.' * 298 + 'G')" >"$HEADERS/wide.txt"
    fold -w1 "$HEADERS/wide.txt" >"$HEADERS/tall.txt"
    levels after --piece king+knight "$HEADERS"/{wide,large,tall}.txt
}

# tables SIDE OPTIONS...: generates a header for each set of options, and tables.h for them all.
tables() {
    local side=$1 options count=0 lookups=""
    shift
    echo '#include "before.h"' >"$HEADERS/tables.h"
    for options in "$@"; do
        count=$((count + 1))
        # shellcheck disable=SC2086
        target/release/knight-distance table --board "$side" $options --lang c --name "t$count" --output "$HEADERS/t$count.h"
        echo "#include \"t$count.h\"" >>"$HEADERS/tables.h"
        lookups+="t${count}_distance,"
        [[ $options != *--hints* ]] || lookups+="t${count}_next_move,"
    done
    # The side is one too long, so that squares off the board are asked too.
    printf '%s\n' '#include "after.h"' "#define SIDE $((side + 1))" "#define LOOKUPS $lookups" >>"$HEADERS/tables.h"
}

# walls SEED SIDE: prints an option that blocks about 35% of the squares.
walls() {
    python3 -c "import random; random.seed($1); print('--blocked', ','.join(
        f'{x},{y}' for x in range($2) for y in range($2) if random.random() < 0.35))"
}

avr_libc_headers() {
    echo "$(dirname "$(avr-gcc -print-file-name=libc.a)")/../include"
}

# avr_compile COMPILER CHIP ARGUMENT...: clang needs to be told where avr-libc is. It is told last, so
# that a folder among the arguments is searched first.
avr_compile() {
    local compiler=$1 chip=$2
    shift 2
    case $compiler in
    clang) clang --target=avr -mmcu="$chip" -Wno-avr-rtlib-linking-quirks "${STRICT[@]}" "$@" -isystem "$(avr_libc_headers)" ;;
    avr-g++) avr-g++ -mmcu="$chip" -xc++ -std=c++11 "${STRICT[@]}" "$@" ;;
    avr-gcc) avr-gcc -mmcu="$chip" -std=c99 -pedantic "${STRICT[@]}" "$@" ;;
    esac
}

# same_on_avr CHIP FLAG...: under each compiler, the tables answer as on the host, and their data takes no RAM.
same_on_avr() {
    local chip=$1 compiler expected printed
    shift
    cc -std=c99 "${STRICT[@]}" tests/generated/digest.c -o "$HEADERS/host"
    expected=$("$HEADERS/host")
    for compiler in avr-gcc avr-g++ clang; do
        avr_compile "$compiler" "$chip" "$@" -c tests/generated/digest.c -o "$HEADERS/avr.o"
        avr-gcc -mmcu="$chip" "$HEADERS/avr.o" -o "$HEADERS/avr.elf"
        printed=$(AVR=$chip emulate avr "$HEADERS/avr")
        grep --quiet "$expected" <<<"$printed" || fail "the host has $expected, but $compiler on $chip: $printed"
        [ "$(avr-size "$HEADERS/avr.elf" | awk 'NR == 2 { print $2 }')" -lt 40 ] || fail "$compiler put a table in RAM"
        [ "$chip" != atmega2560 ] || avr-nm "$HEADERS/avr.elf" | grep '^0001.*_entries' || fail "$compiler has no levels beyond 64 KiB"
        echo "$compiler on $chip: $expected"
    done
}

# same_beyond_64_kib FLAG...: the same on an ATmega2560, with tables that a 16-bit pointer cannot all reach.
same_beyond_64_kib() {
    same_on_avr atmega2560 "$@"
    [ "$(avr-size "$HEADERS/avr.elf" | awk 'NR == 2 { print $1 }')" -gt 70000 ] || fail "no table lies beyond 64 KiB"
}

# Since avr-libc 2.3, pgmspace.h does not include io.h, which tells the size of the flash. This makes
# such a pgmspace.h from the installed one.
make_newer_avr_libc() {
    local compiler macros
    mkdir -p "$NEWER_AVR_LIBC/avr"
    sed '/# *include *<avr\/io.h>/d' "$(avr_libc_headers)/avr/pgmspace.h" >"$NEWER_AVR_LIBC/avr/pgmspace.h"
    for compiler in avr-gcc clang; do
        macros=$(avr_compile "$compiler" atmega2560 -isystem "$NEWER_AVR_LIBC" -E -dM -xc - <<<'#include <avr/pgmspace.h>')
        [[ $macros == *pgm_read_byte* && $macros != *"define FLASHEND"* ]] || fail "$compiler does not use the newer pgmspace.h"
    done
}

# stands_alone 'SYSTEM_HEADER...' COMMAND...: t1.h compiles as the first line of a file, and there it
# makes the same choices as after the system's headers. That also covers a macro that it tests with
# `defined`, which -Wundef is silent about.
stands_alone() {
    local system=$1 alone after
    shift
    build_lookup "$@" -c
    alone=$(echo '#include "t1.h"' | "$@" -E -dM - | grep '^#define KNIGHT_' | sort)
    # shellcheck disable=SC2086
    after=$({ printf '#include <%s>\n' $system && echo '#include "t1.h"'; } | "$@" -E -dM - | grep '^#define KNIGHT_' | sort)
    [ "$alone" = "$after" ] || fail "under $*, the header depends on what is included before it"
}

check_header_stands_alone() {
    local standard="limits.h stddef.h stdint.h" avr="inttypes.h stdlib.h avr/io.h" compiler chip
    tables 8 ""
    for compiler in avr-gcc avr-g++ clang; do
        for chip in atmega328p atmega2560; do
            stands_alone "$avr" avr_compile "$compiler" "$chip"
            stands_alone "$avr" avr_compile "$compiler" "$chip" -isystem "$NEWER_AVR_LIBC"
        done
    done
    stands_alone "$avr" avr_compile avr-gcc attiny40
    stands_alone "$standard" xtensa-lx106-elf-gcc -DESP8266 -ffreestanding "${STRICT[@]}"
    stands_alone "$standard" clang --target="$CORTEX_M0" -ffreestanding "${STRICT[@]}"
    stands_alone "$standard" clang --target=msp430 -ffreestanding "${STRICT[@]}"
    stands_alone "$standard" cc "${STRICT[@]}"
}

# Builds the first table's lookup alone with the given command.
build_lookup() {
    printf '%s\n' '#include "t1.h"' 'volatile unsigned x;' 'int main(void) { return t1_distance(x, x, x, x); }' >"$HEADERS/call.c"
    "$@" "$HEADERS/call.c" -o "$HEADERS/lookup.elf"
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

    # The camel's table has 50 bytes, so the word that holds its last byte ends at 52.
    tables 10 "--piece camel"
    build_lookup xtensa-lx106-elf-gcc -DESP8266 -ffreestanding "${STRICT[@]}" -c
    xtensa-lx106-elf-nm --print-size --radix=d "$HEADERS/lookup.elf" | grep ' 0*52 . t1_offsets' ||
        fail "the ESP8266's last read passes the end of the table"
}

# run_sketch CHIP VARIANT FILE: builds a sketch and the Arduino core with the flags of the Arduino IDE,
# runs it, and prints the lines that it sends to the serial port.
run_sketch() {
    local folder=$HEADERS/$1 core=$ARDUINO/cores/arduino file
    local flags=(-mmcu="$1" -Os -flto -ffunction-sections -fdata-sections -DF_CPU=16000000L -DARDUINO=10807
        -DARDUINO_ARCH_AVR -I"$core" -I"$ARDUINO/variants/$2" -I"$HEADERS")
    local cpp=(avr-g++ "${flags[@]}" -std=gnu++11 -fpermissive -fno-exceptions -fno-threadsafe-statics -c -xc++)
    rm -rf "$folder"
    mkdir "$folder"
    for file in hooks wiring wiring_digital; do
        avr-gcc "${flags[@]}" -std=gnu11 -c "$core/$file.c" -o "$folder/$file.o"
    done
    for file in abi main HardwareSerial HardwareSerial0 Print Stream; do
        "${cpp[@]}" "$core/$file.cpp" -o "$folder/$file.o"
    done
    "${cpp[@]}" tests/generated/player.cpp -o "$folder/player.o"
    # The IDE links the sketch before the core, which is why the sketch's data comes first in flash.
    "${cpp[@]}" -Wall -Wextra -Werror -include Arduino.h -Dloop=sketch_loop "$3" -o "$HEADERS/sketch.o"
    avr-gcc "${flags[@]}" -fuse-linker-plugin -Wl,--gc-sections "$HEADERS/sketch.o" "$folder"/*.o -o "$HEADERS/sketch.elf"
    # A sketch that crashes starts again, for ever. Simavr colours each line, and shows its end as dots.
    timeout 20 simavr -m "$1" -f 16000000 "$HEADERS/sketch.elf" 2>&1 </dev/null | sed -nE 's/.*\[32m(.*)\.\.$/\1/p'
}

# With over 64 KiB of tables in a sketch, the core must still find its own data in flash.
check_mega_sketch() {
    local expected printed
    expected=$(for table in 1 2 3 4; do
        printf '#include "t%s.h"\n#include <stdio.h>\nint main(void) { printf("%%d\\n", t%s_distance(3, 5, 16, 11)); }' $table $table |
            cc -I"$HEADERS" -xc - -o "$HEADERS/host" && "$HEADERS/host"
    done)
    printed=$(run_sketch atmega2560 mega tests/generated/mega-sketch.cpp | head) || true
    [ "$printed" = "$expected"$'\nhello\npin 13 is high' ] || fail "the Mega printed: $printed"
    [ "$(avr-size "$HEADERS/sketch.elf" | awk 'NR == 2 { print $1 }')" -gt 70000 ] || fail "the Mega's sketch is too small"
}

# The manual's sketch, with the header from the manual's commands, is played through on an Uno.
check_manual_sketch() {
    local page=$PWD/docs/generated-tables.md printed expected
    (PATH=$PWD/target/release:$PATH && cd "$HEADERS" && sed -n '/^## A puzzle/,/^Put /s/^\$ //p' "$page" | bash -e)
    sed -n '/^```cpp/,/^```$/{/```/d;p}' "$page" >"$HEADERS/puzzle.ino"
    printed=$(run_sketch atmega328p standard "$HEADERS/puzzle.ino" | head -n 30) || true
    at() { printf 'Level %s: at %s with %s to go\n' "$@"; }
    expected=$(
        at 0 0,3 3
        printf '%s\n' "Illegal move" "Illegal move"
        at 0 2,2 4
        echo "Illegal move"
        at 0 3,0 3 0 1,1 2 0 3,2 1 0 4,0 0
        at 1 0,0 3 1 1,2 2 1 2,0 1 1 3,2 0
        at 2 5,0 3 2 4,2 2 2 2,1 1 2 0,2 0
        at 0 0,3 3
    )
    [ "$printed" = "$expected" ] || fail "the Uno printed: $printed"
}

# The manual's build script works on the levels that `check_manual_sketch` has drawn.
# In a workspace with no root package, it needs the manual's `resolver`.
check_resolver() {
    local folder=$HEADERS/workspace complaint flags
    flags=$(target_flags "$CORTEX_M0")
    mkdir -p "$folder/firmware/src"
    printf '%s\n' '[workspace]' 'members = ["firmware"]' >"$folder/Cargo.toml"
    printf '%s\n' '[package]' 'name = "firmware"' 'edition = "2021"' '[lib]' 'crate-type = ["staticlib"]' \
        '[dependencies]' "knight-distance = { path = \"$PWD\" }" \
        '[build-dependencies]' "knight-distance = { path = \"$PWD\", features = [\"codegen\"] }" >"$folder/firmware/Cargo.toml"
    cp "$HEADERS/levels.txt" "$folder/firmware"
    sed -n '/^```rust/,/^```$/{/```/d;p}' docs/generated-tables.md >"$folder/firmware/build.rs"
    printf '%s\n' '#![no_std]' "pub $(grep -o 'mod maze {.*}' docs/generated-tables.md)" 'pub use knight_distance::Board;' \
        '#[panic_handler] fn stop(_: &core::panic::PanicInfo) -> ! { loop {} }' >"$folder/firmware/src/lib.rs"
    local build=(env RUSTFLAGS="$flags" cargo check --quiet --manifest-path "$folder/Cargo.toml" --target "$CORTEX_M0")
    complaint=$("${build[@]}" 2>&1) && fail "the firmware builds without a resolver"
    grep --quiet 'no global memory allocator' <<<"$complaint" || fail "$complaint"
    grep -o 'resolver = "[0-9]"' docs/generated-tables.md >>"$folder/Cargo.toml"
    "${build[@]}"
}

# A user's KNIGHT_DISTANCE_PLACE is obeyed on each chip that has a place of its own.
check_own_place() {
    local place='-DKNIGHT_DISTANCE_PLACE=__attribute__((section(".own")))' compiler chip
    tables 8 ""
    for compiler in avr-gcc clang; do
        for chip in atmega328p atmega2560; do
            build_lookup avr_compile "$compiler" "$chip" "$place" -c
            avr-objdump -t "$HEADERS/lookup.elf" | grep '\.own.*t1_offsets' || fail "$compiler on $chip ignores the place"
        done
    done
    build_lookup xtensa-lx106-elf-gcc -DESP8266 -ffreestanding "${STRICT[@]}" "$place" -c
    xtensa-lx106-elf-objdump -h "$HEADERS/lookup.elf" | grep '\.own .*2\*\*2' || fail "the ESP8266 has no aligned table in the place"
    # A Teensy 4 has a Cortex-M7, and its core defines PROGMEM like this.
    build_lookup clang --target=thumbv7em-none-eabihf -ffreestanding "${STRICT[@]}" -c \
        '-DPROGMEM=__attribute__((section(".progmem")))' -DKNIGHT_DISTANCE_PLACE=PROGMEM
    objdump -t "$HEADERS/lookup.elf" | grep '\.progmem.*t1_offsets' || fail "a Cortex-M7 ignores the place"
}

# Under SDCC, a further call of a lookup costs the call, and no copy of the function.
check_sdcc() {
    local calls sizes=()
    tables 16 "--piece zebra"
    for calls in "" "y = t1_distance(x, y, y, x); x = t1_distance(y, x, x, y);"; do
        printf '%s\n' '#include "t1.h"' 'volatile unsigned x, y;' "int main(void) { $calls return t1_distance(x, x, y, y); }" >"$HEADERS/stm8.c"
        sdcc -mstm8 --opt-code-size --Werror -c "$HEADERS/stm8.c" -o "$HEADERS/"
        sizes+=($(($(awk '/^A (CODE|CONST) / { printf "+0x%s", $4 }' "$HEADERS/stm8.rel"))))
    done
    echo "SDCC on STM8: ${sizes[0]} bytes with one call, and ${sizes[1]} with three"
    ((sizes[0] <= 450 && sizes[1] <= sizes[0] + 80)) || fail "that is over the budget"
}

# A set of levels compiles for the chips that no emulator here runs, and the ESP8266 has it in flash.
check_levels_on_other_chips() {
    local name symbols
    # With a single jump, this one has no arrays of jumps.
    levels line --piece 0,1 "$HEADERS/wide.txt"
    for name in before after line; do
        printf '%s\n' "#include \"$name.h\"" 'volatile unsigned x;' "int main(void) { return ${name}_start(x) + ${name}_target(x) +" \
            "${name}_width(x) + ${name}_height(x) + ${name}_is_blocked(x, x, x) + ${name}_next_move(x, x, x) + ${name}_distance(x, x, x); }" >"$HEADERS/call.c"
        sdcc -mstm8 --opt-code-size --Werror -c "$HEADERS/call.c" -o "$HEADERS/"
        clang --target=msp430 -ffreestanding "${STRICT[@]}" -Wconversion -c "$HEADERS/call.c" -o "$HEADERS/call.o"
        xtensa-lx106-elf-gcc -DESP8266 -ffreestanding "${STRICT[@]}" -c "$HEADERS/call.c" -o "$HEADERS/call.o"
        symbols=$(xtensa-lx106-elf-objdump -t "$HEADERS/call.o" | grep " O .*${name}_")
        ! grep -v '\.irom\.text' <<<"$symbols" || fail "the ESP8266 has levels in RAM"
    done
}

check_generated() {
    need_emulators
    need_python
    need_program clang clang
    need_program xtensa-lx106-elf-gcc gcc-xtensa-lx106
    need_program sdcc sdcc
    need_arduino_core
    cargo build --quiet --release
    make_levels
    tables 12 "--piece zebra" "--piece horse --blocked b2,e5,f7 --capture --hints" "--piece 3,4+1,4 $(walls 1 12)" "--piece 5,6"
    same_on_avr atmega328p

    tables 18 "$(walls 1 18)" "$(walls 2 18)" "$(walls 3 18)" "$(walls 4 18)"
    same_beyond_64_kib
    check_mega_sketch

    make_newer_avr_libc
    tables 13 "--optimize speed" "--piece camel --optimize speed" "--piece zebra --optimize speed"
    same_beyond_64_kib -isystem "$NEWER_AVR_LIBC"
    check_header_stands_alone

    check_tiny_and_esp8266
    check_own_place
    check_sdcc
    check_levels_on_other_chips
    check_manual_sketch
    check_resolver
    AVR_FLAGS=$(target_flags avr-none)
    M0_FLAGS=$(target_flags "$CORTEX_M0")
    export AVR_FLAGS M0_FLAGS
    python .ci/level_costs.py tests/generated/levels/*.txt
    python .ci/generated_costs.py
}
