//! What a walk costs in work and memory, which its answers do not show.

#![allow(clippy::unwrap_used, reason = "a test should panic")]

use super::*;
use crate::ledger::Ledger;
use crate::{AugmentedRoll, Ruleset, Sheet};

const AUGMENT: Action<'_> = Action::Augment { roll: AugmentedRoll::Save };
const SUM: usize = Work::Sum as usize;
const VISIT: usize = Work::Visit as usize;
const RESOLVE: usize = Work::Resolve as usize;

fn stats() -> Stats {
    Stats::new(Sheet::new(Ruleset::Buffer, 14, 40)).unwrap()
}

/// Takes `action` from one character, and gives the work that it cost.
fn cost(walk: &mut Walk<'_>, stamina_lost: i32, action: &Action<'_>, repeat: &mut Repeat) -> usize {
    let state = walk.states.number(Ledger { stamina_lost, ..Ledger::default() }).unwrap();
    let before = walk.budget.spent();
    walk.take(&action.clone().into(), repeat, &[(state, Weight::CERTAIN)]).unwrap();
    walk.budget.spent() - before
}

fn coming(times: usize) -> Repeat {
    Repeat { still_to_come: times, rows: Vec::new() }
}

#[test]
fn dice_cost_the_square_of_their_count() {
    let stats = stats();
    let mut walk = Walk::new(&stats);
    let cast = Action::cast(10, &[]);
    cost(&mut walk, 0, &cast, &mut coming(1));
    let mut again = Walk { odds: walk.odds, ..Walk::new(&stats) };
    assert_eq!(walk.budget.spent() - cost(&mut again, 0, &cast, &mut coming(1)), 150 * SUM);
}

#[test]
fn an_action_is_resolved_once_for_each_character() {
    let stats = stats();
    let (mut walk, mut repeat) = (Walk::new(&stats), coming(4));
    cost(&mut walk, 0, &AUGMENT, &mut repeat);
    assert_eq!(cost(&mut walk, 0, &AUGMENT, &mut repeat), VISIT + 6 * SUM);
    assert_eq!(cost(&mut walk, 3, &AUGMENT, &mut repeat), VISIT + 6 * SUM + 7 * RESOLVE);
    assert_eq!((walk.transitions.len(), repeat.rows.len(), walk.remembered), (12, 4, 16));

    // Its last turn leaves nothing more behind.
    cost(&mut walk, 5, &AUGMENT, &mut repeat);
    assert_eq!((walk.transitions.len(), repeat.rows.len(), walk.remembered), (12, 4, 16));
}

#[test]
fn nothing_is_kept_past_the_limit() {
    let stats = stats();
    for (room, kept) in [(8, 6), (7, 6), (6, 0), (0, 0)] {
        let mut walk = Walk { remembered: MAX_REMEMBERED - room, ..Walk::new(&stats) };
        cost(&mut walk, 0, &AUGMENT, &mut coming(2));
        assert_eq!(walk.transitions.len(), kept, "with room for {room}");
    }
}

#[test]
fn totals_that_end_alike_share_a_transition() {
    let stats = stats();
    let mut walk = Walk::new(&stats);
    cost(&mut walk, 40, &Action::CollapseSave { bonus: 0 }, &mut coming(2));
    assert_eq!(walk.transitions.len(), 2);
}
