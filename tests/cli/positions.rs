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
fn rank_0_is_refused_with_a_word_on_ucci() {
    run(&format!("{XIANGQI} h0 g2")).refused(1, "found \"h0\"; ranks count from 1 here");
    run(&format!("{XIANGQI} --blocked h0 h1 g3")).refused(1, "UCCI");
    run_with(&format!("batch {XIANGQI}"), "g2h0").refused(1, "UCCI");
    assert!(!run_with(&format!("batch {XIANGQI}"), "h11 g2").stderr.contains("UCCI"));
}
