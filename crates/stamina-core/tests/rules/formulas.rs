//! The one parser of dice formulas.

use proptest::prelude::*;
use stamina_core::Formula;

use crate::generate::{formula, seeded};

#[test]
fn a_formula_as_people_type_it_reads_as_the_clean_one() {
    let cases = [
        ("d8", "1d8"),
        (" 1D8 + 2 d 6\t- 1\n", "1d8+2d6-1"),
        ("3\u{A0}+\u{A0}2d6", "2d6+3"),
        ("1d4 \u{2212} 1", "1d4-1"),
        ("1d4\u{2013}1", "1d4-1"),
        ("10-1d4", "10-1d4"),
        ("1-5-1d4", "0-1d4-4"),
        ("02d06+0", "2d6"),
        ("1000d255+1000000", "1000d255+1000000"),
        ("d2+d3+d4+d6+d8+d10+d12+d20", "1d2+1d3+1d4+1d6+1d8+1d10+1d12+1d20"),
    ];
    for (typed, clean) in cases {
        let formula: Formula = typed.parse().unwrap();
        assert_eq!((formula.to_string().as_str(), Ok(formula)), (clean, clean.parse()));
    }
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    let shapeless = ["", " ", "9", "4+5", "d", "2d", "2d6+", "-2d6", "2d6++1", "1 2d6", "2d6 3"];
    let other_notation = ["2d6*2", "1.5d6", "7 (2d6)", "4d6kh3", "2d6 fire", "d%", "2d6d6"];
    let limits = [
        ("d4+1+1+1+1+1+1+1+1", "at most 8 terms"),
        ("0d6", "1 to 1000 dice"),
        ("600d6+401d4", "1 to 1000 dice"),
        ("99999999999999d6", "1 to 1000 dice"),
        ("d0", "1 to 255 sides"),
        ("d256", "1 to 255 sides"),
        ("d6+1000001", "at most 1000000"),
        ("d6+600000+600000", "at most 1000000"),
        (&format!("d6{}", " ".repeat(999)), "longer than 1000"),
    ];
    let others = shapeless.into_iter().chain(other_notation).map(|text| (text, "such as 2d6+3"));
    for (text, cause) in others.chain(limits) {
        let message = text.parse::<Formula>().expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn what_is_written_reads_back(formula in formula(), noise in "[0-9dD +-]{0,12}") {
        for formula in noise.parse().into_iter().chain([formula]) {
            assert_eq!(formula.to_string().parse::<Formula>(), Ok(formula));
        }
    }
}
