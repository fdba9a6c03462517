# shellcheck shell=bash
# The checks that use the crate as a stranger would.

check_oldest_rust() {
    local bin
    bin=$(msrv_bin)
    PATH=$bin:$PATH
    rustc --version | grep "$MSRV"
    cargo build --quiet --lib --bins --target-dir target/oldest
    cargo build --quiet --lib --features side-16,dense-chess,closed-form,codegen --target-dir target/oldest
    local complaint
    complaint=$(compile_table target/oldest/debug "HORSE, 32, 32" 2>&1) && [ -z "$complaint" ] || fail "$complaint"
}

# keeps_promises_of COMMIT TEST...: runs that release's tests on today's source, but not the named ones.
keeps_promises_of() {
    local released=$1 copy=$folder/$1 test skipped=()
    for test in "${@:2}"; do skipped+=(--skip "$test"); done
    cargo semver-checks --baseline-rev "$released" --release-type minor
    mkdir "$copy"
    git archive HEAD | tar -x -C "$copy" --exclude=tests
    git archive "$released" tests | tar -x -m -C "$copy"
    (cd "$copy" && cargo test --quiet --no-fail-fast --test '*' -- --exact "${skipped[@]}")
}

check_semver() {
    need_cargo_tool cargo-semver-checks
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    # These hold the words of a message, a limit that is now higher, or the encoding of a table.
    keeps_promises_of d23297a a_bad_grid_gives_its_line_and_column wrong_usage_exits_with_2 \
        impossible_values_exit_with_1 tables_keep_their_sizes the_code_reads_as_a_person_would_write_it
    # The first of these expects a guess for the header `to,too`. The others hold an encoding or a note.
    keeps_promises_of 404367b a_header_that_names_another_order_of_the_columns_is_followed \
        tables_keep_the_size_of_their_data the_knights_lookup_reads_as_a_person_would_write_it \
        titles_headers_and_empty_rows_are_skipped_with_a_note
    # The first two of these expect a refusal of headers that 1.1 read. The others hold the words of a
    # message, or that a start on a wall gets no note.
    keeps_promises_of 4fda54e a_header_that_does_not_settle_both_squares_is_refused \
        a_header_that_has_lost_a_role_is_refused titles_headers_and_empty_rows_are_skipped_with_a_note \
        a_header_that_names_another_order_of_the_columns_is_followed a_bad_grid_gives_its_line_and_column \
        walls_that_are_probably_a_mistake_get_a_note
}

# Fails if a page in the current folder links to a file that is not there.
check_links() {
    local page link
    for page in README.md docs/*.md; do
        for link in $(grep -oP '\]\(\K[^)#]+' "$page" || true); do
            [ -e "$(dirname "$page")/$link" ] || fail "$page links to $link, which is not in the package"
        done
    done
}

# use_from FOLDER SOURCE INSTALL_ARGUMENT...: depends on the crate at SOURCE, and installs it.
use_from() {
    local folder=$1 source=$2 printed
    shift 2
    mkdir -p "$folder/src"
    printf '%s\n' '[package]' 'name = "user"' 'edition = "2021"' '[dependencies]' \
        "knight-distance = { $source, features = [\"side-16\"] }" >"$folder/Cargo.toml"
    cat >"$folder/src/main.rs" <<'RUST'
use knight_distance::{Board, Point, TABLE_SIDE};

fn main() {
    println!("{TABLE_SIDE} {:?}", Board::CHESS.distance(Point::new(1, 0), Point::new(7, 7)));
}
RUST
    printed=$(cd "$folder" && cargo run --quiet)
    [ "$printed" = "16 Ok(Some(5))" ] || fail "the dependent printed $printed"
    [ "$(grep --count '^name' "$folder/Cargo.lock")" = 2 ] || fail "the crate brought dependencies"
    cargo install --quiet --root "$folder/installed" "$@"
    printed=$("$folder/installed/bin/knight-distance" b1 h8)
    [ "$printed" = 5 ] || fail "the installed command printed $printed"
    echo "$source: works as a dependency and as a command"
}

check_outside() {
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    cargo package --quiet --allow-dirty --no-verify --target-dir "$folder/target"
    mkdir "$folder/unpacked"
    tar -xzf "$folder"/target/package/knight-distance-*.crate -C "$folder/unpacked" --strip-components 1
    (cd "$folder/unpacked" && check_links)
    use_from "$folder/by-path" "path = \"$folder/unpacked\"" --path "$folder/unpacked"

    # A clone with a branch of its own, since this checkout may be on none.
    git clone --quiet . "$folder/clone"
    git -C "$folder/clone" checkout --quiet -B under-test
    use_from "$folder/by-git" "git = \"file://$folder/clone\"" --git "file://$folder/clone" knight-distance
}
