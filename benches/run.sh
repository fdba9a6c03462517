#!/usr/bin/env bash
# Runs the benchmark under each setting that has a target. Arguments select rows by name.
set -euo pipefail
cd "$(dirname "$0")/.."

# Without this, identical loops differ by up to a third with where they happen to land.
export RUSTFLAGS="${RUSTFLAGS:-} -Cllvm-args=-align-loops=64"
for features in "" dense-chess,closed-form; do
    echo "features: ${features:-none}"
    cargo bench --quiet --bench speed --target-dir target/aligned --features "$features" -- "$@"
done

if [[ $# = 0 || " $* " = *" profiles "* ]]; then benches/profiles.py; fi
if [[ $# = 0 || " $* " = *" grids "* ]]; then benches/grids.py; fi

# A generated table is a C header, so its benchmark is a C program.
if [[ $# = 0 || " $* " = *" flat "* ]]; then
    cargo run --quiet --target-dir target/aligned --release -- \
        table --board 16 --piece zebra --optimize speed --lang c --name zebra --output target/aligned/zebra.h
    cc -O2 -falign-loops=64 -Itarget/aligned benches/flat.c -o target/aligned/flat
    target/aligned/flat
fi
