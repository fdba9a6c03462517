//! Positions from other programs, whose notations differ from plain FEN.

use crate::common::command::{run, run_with};

const XIANGQI: &str = "--fen rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR";

#[test]
fn a_crazyhouse_pocket_is_no_rank() {
    let map = |fen: &str| run(&format!("map --csv --fen \"{fen}\" b3")).answer();
    let board = "4k3/8/8/8/8/8/8/4K3";
    for pocket in ["/QRBNPPqr", "/", "/p", "/QQRRBBNNPPpp", "[QRBNPPqr]", "[]"] {
        assert_eq!(map(&format!("{board}{pocket} w - - 0 1")), map(board), "{pocket}");
        assert_eq!(run(&format!("--fen \"{board}{pocket} w\" b3 a1")).answer(), "1\n");
    }
}

#[test]
fn a_real_ninth_rank_stays_one() {
    let chess = "4k3/8/8/8/8/8/8/8";
    for fen in [
        format!("{chess}/RNBQKBNR"),
        format!("{chess}/RNBQkBNR"),
        format!("{chess}/RNBQ1BNR"),
        format!("{chess}/8"),
        format!("{chess}/RNBQRBNR[]"),
        "9/9/9/9/9/9/9/9/PPPPPPPPP".into(),
    ] {
        assert_eq!(run(&format!("map --csv --fen {fen} b3")).answer().lines().count(), 9, "{fen}");
    }
    run(&format!("--fen {chess}/K a1 a1")).refused(2, "rank 2 has 8 squares, but rank 1 has 1");
}

#[test]
fn a_xiangqi_position_needs_its_piece_and_its_first_rank() {
    let horse = format!("{XIANGQI} --piece horse");
    run(&format!("{XIANGQI} --base 1 b1 d2")).refused(2, "--piece");
    run(&format!("{horse} b9 c7")).refused(2, "--base");
    run(&format!("{horse} --blocked e5 1,0 2,2")).refused(2, "--base");
    run_with(&format!("batch {horse}"), "b9c7").refused(1, "--base");
    assert_eq!(run(&format!("path {horse} --base 0 b9 c7")).answer(), "b9 c7\n");
    assert_eq!(run(&format!("path {horse} --base 0 h0 g2")).answer(), "h0 g2\n");
    assert_eq!(run(&format!("path {horse} --base 1 b10 c8")).answer(), "b10 c8\n");
    assert_eq!(run(&format!("{horse} --base 1 b1 d2")).answer(), "unreachable\n");
    assert_eq!(run(&format!("{XIANGQI} --jumps 1,2 1,0 2,2")).answer(), "1\n");
    run(&format!("{horse} --base 1 h0 g2")).refused(1, "(a1 to i10, or 1,1 to 9,10), found \"h0\"");
    run(&format!("{horse} --base 0 h10 g8")).refused(1, "(a0 to i9, or 0,0 to 8,9)");
}

#[test]
fn numbers_on_a_position_count_from_its_last_rank() {
    assert_eq!(run("--fen 3/2p --origin bottom 0,0 2,1").answer(), "1\n");
    assert_eq!(run("--fen 3/2p --origin top a1 c2").answer(), "1\n");
    run("--fen 3/2p --origin top 0,0 2,1").refused(2, "a FEN counts its rows from the bottom");
    run("--fen 3/2p --origin matrix 0,0 1,2").refused(2, "from the bottom");
}

#[test]
fn a_fen_gives_a_board_of_any_size_with_every_piece_a_blocker() {
    let chess = "--fen \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"";
    assert_eq!(run(&format!("{chess} g1 e5")).answer(), "2\n");
    assert_eq!(run(&format!("{chess} g1 e8")).answer(), "unreachable\n");
    assert_eq!(run(&format!("{chess} --capture g1 e8")).answer(), "5\n");
    assert_eq!(
        run("map --csv --piece 0,1 --fen 10+pQ~/2*9[Nn] a1").answer(),
        "1,2,3,4,5,6,7,8,9,10,-1,-1\n0,1,-1,5,6,7,8,9,10,11,12,13\n"
    );
    for (options, words) in [
        ("--fen 8/7/8", "--fen: rank 2 has 7 squares, but rank 1 has 8"),
        ("--fen 8/4?3", "found '?'"),
        ("--fen startpos", "expected ranks with /"),
        ("--fen 8/4294967295p", "a rank is too long"),
        ("--fen /", "no squares"),
        ("--fen 8 --board 8", "excludes --board"),
        ("--fen 8 --grid -", "excludes --fen"),
        ("--grid - --board unbounded", "excludes --fen and --board unbounded"),
        ("--walls x", "--walls needs a --grid"),
        ("--grid - --walls \"\"", "--walls needs a character"),
        ("--origin left", "--origin: expected bottom or top or matrix"),
    ] {
        run(&format!("{options} a1 a1")).refused(2, words);
    }
}
