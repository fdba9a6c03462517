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

# Fails if a page in the current folder links to a file that is not there.
check_links() {
    local page link
    for page in *.md docs/*.md; do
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
