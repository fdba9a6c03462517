# shellcheck shell=bash
# Installs what the checks need into a cache outside the checkout, and puts it on PATH.
# Source it, then call the `need_*` function for each tool. A failed install stops the caller.

TOOLS=${KNIGHT_DISTANCE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/knight-distance}
MSRV=1.86.0
mkdir -p "$TOOLS"

# once NAME COMMAND...: runs COMMAND unless it has already succeeded for this cache.
once() {
    local stamp=$TOOLS/$1.done
    shift
    [ -e "$stamp" ] && return
    "$@" >&2
    touch "$stamp"
}

conda_packages() {
    local prefix=$1
    shift
    command -v micromamba >/dev/null || {
        echo "error: install $* yourself, or put micromamba on PATH" >&2
        exit 1
    }
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@"
}

# Unpacks in place of installing: Debian's QEMU would remove a newer qemu-utils.
unpack_debian_packages() {
    local apt=$TOOLS/apt package
    local options=(-qq -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o Debug::NoLocking=1
        -o "APT::Sandbox::User=$(id -un)")
    mkdir -p "$apt/lists/partial" "$apt/archives/partial"
    apt-get "${options[@]}" update
    apt-get "${options[@]}" install --yes --download-only --no-install-recommends "$@"
    for package in "$apt"/archives/*.deb; do dpkg -x "$package" "$TOOLS/debian"; done
    rm -rf "$apt"
}

need_emulators() {
    local program
    # Debian's Node.js reads files at fixed paths, so it cannot run unpacked.
    if ! command -v node >/dev/null; then
        once node conda_packages "$TOOLS/node" nodejs
        export PATH=$PATH:$TOOLS/node/bin
    fi
    for program in qemu-system-arm qemu-system-riscv32 avr-gcc simavr; do
        command -v "$program" >/dev/null && continue
        once debian unpack_debian_packages \
            qemu-system-arm qemu-system-misc gcc-avr avr-libc simavr
        local libraries=$TOOLS/debian/usr/lib
        export PATH=$PATH:$TOOLS/debian/usr/bin
        export LD_LIBRARY_PATH=$libraries:$libraries/$(uname -m)-linux-gnu:$TOOLS/debian/lib/$(uname -m)-linux-gnu
        return
    done
}

# need_program PROGRAM PACKAGE: these compilers read files at fixed paths, so they are installed.
need_program() {
    command -v "$1" >/dev/null ||
        { apt-get -qq update && apt-get -qq install --yes --no-install-recommends "$2"; } >&2
}

# Only the core's sources are needed, so the compilers that it depends on are left to `need_emulators`.
unpack_arduino_core() {
    local folder
    folder=$(mktemp -d)
    apt-get -qq update
    (cd "$folder" && apt-get -qq -o "APT::Sandbox::User=$(id -un)" download arduino-core-avr)
    dpkg -x "$folder"/*.deb "$TOOLS/arduino"
    rm -rf "$folder"
}

need_arduino_core() {
    once arduino unpack_arduino_core
    export ARDUINO=$TOOLS/arduino/usr/share/arduino/hardware/arduino/avr
}

need_cargo_tool() {
    export PATH=$PATH:$TOOLS/cargo/bin
    command -v "$1" >/dev/null || cargo install --quiet --locked --root "$TOOLS/cargo" "$1"
}

need_linters() {
    { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy
}

install_python_packages() {
    python3 -m venv --clear "$TOOLS/python"
    "$TOOLS/python/bin/pip" install --quiet --disable-pip-version-check \
        unicorn==2.1.4 pyelftools==0.32 mypy==1.18.2
}

need_python() {
    once python install_python_packages
    export PATH=$TOOLS/python/bin:$PATH
}

# Prints the folder that holds cargo and rustc of the oldest supported Rust.
msrv_bin() {
    local host
    host=$(rustc --print host-tuple)
    if rustup run "$MSRV" rustc --version >/dev/null 2>&1; then
        dirname "$(rustup which --toolchain "$MSRV" rustc)"
    else
        once "rust-$MSRV" conda_packages "$TOOLS/rust-$MSRV" --no-deps "rust=$MSRV" "rust-std-$host=$MSRV"
        echo "$TOOLS/rust-$MSRV/bin"
    fi
}

build_core() {
    local target=$1 flags=$2 version=$3 crate=$TOOLS/empty-crate
    local source library=$TOOLS/sysroot-$version/lib/rustlib/$target/lib
    source=$(rustc --print sysroot)/lib/rustlib/src/rust/library
    if [ ! -d "$source" ]; then
        once "rust-src-$version" conda_packages "$TOOLS/rust-src-$version" --no-deps "rust-src=$version"
        source=$TOOLS/rust-src-$version/lib/rustlib/src/rust/library
    fi
    rm -rf "$crate"
    mkdir -p "$crate/src" "$library"
    echo '#![no_std]' >"$crate/src/lib.rs"
    printf '%s\n' '[package]' 'name = "empty"' 'edition = "2021"' '[profile.release]' \
        'panic = "abort"' '[workspace]' >"$crate/Cargo.toml"
    (cd "$crate" && __CARGO_TESTS_ONLY_SRC_ROOT=$source RUSTC_BOOTSTRAP=1 \
        RUSTFLAGS="-Cembed-bitcode=yes -Zforce-unstable-if-unmarked $flags" \
        cargo -Zbuild-std=core build --quiet --release --target "$target" --target-dir target)
    cp "$crate/target/$target"/release/deps/lib{core,compiler_builtins}-*.{rlib,rmeta} "$library"
}

# target_flags TARGET: prints the rustc flags under which TARGET builds.
# Uses rustup's `core` where it is installed or can be, and builds one otherwise.
target_flags() {
    local target=$1 flags="" version core
    if [ "$target" = avr-none ]; then flags=-Ctarget-cpu=atmega328p; fi
    version=$(rustc --version | cut -d' ' -f2)
    core=$(rustc --print sysroot)/lib/rustlib/$target/lib
    if [ ! -d "$core" ] && [ ! -e "$TOOLS/core-$version-$target.done" ]; then
        timeout 300 rustup target add "$target" >/dev/null 2>&1 ||
            echo "rustup has no $target, so its core is built from source" >&2
    fi
    if [ ! -d "$core" ]; then
        once "core-$version-$target" build_core "$target" "$flags" "$version"
        flags="$flags --sysroot=$TOOLS/sysroot-$version"
    fi
    echo "$flags"
}
