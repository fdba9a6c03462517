//! The ESP8266's reads of whole words, which work on any little-endian machine.

use super::*;

const FLAGS: [&str; 2] = ["-std=c99", "-DESP8266"];

#[test]
fn the_reads_match_the_reference() {
    check_headers("esp8266", &cases::sample(), "cc", &FLAGS);
}

#[test]
#[ignore = "a long sweep"]
fn the_reads_of_all_headers_match_the_reference() {
    check_headers("all-esp8266", &cases::all(), "cc", &FLAGS);
}

#[test]
fn an_array_ends_with_a_whole_word() {
    let folder = scratch_folder("padding");
    // A table for one target on a single row has a byte for each square.
    for length in 5..=8 {
        let options = format!("--board {length}x1 --piece 0,1 --to 0,0 --optimize speed");
        let header = run_with(&format!("table --lang c {options} --name t{length}"), "");
        fs::write(folder.join(format!("t{length}.h")), header.answer()).unwrap();
    }
    let driver = r#"#include "t5.h"
        #include "t6.h"
        #include "t7.h"
        #include "t8.h"
        #include <stdio.h>
        int main(void) {
            printf("%zu %zu %zu %zu", sizeof t5_pairs, sizeof t6_pairs, sizeof t7_pairs, sizeof t8_pairs);
        }"#;
    fs::write(folder.join("driver.c"), driver).unwrap();
    for (chip, sizes) in [
        ("-DESP8266", "8 8 8 8"),
        ("-DARDUINO_ARCH_ESP8266", "8 8 8 8"),
        ("-DANY_OTHER_CHIP", "6 6 8 8"),
    ] {
        succeed(&folder, "cc", &[chip, "driver.c", "-o", "driver"]);
        let printed = succeed(&folder, folder.join("driver"), &[]);
        assert_eq!(String::from_utf8(printed).unwrap(), sizes, "{chip}");
    }
}
