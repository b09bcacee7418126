//! Which sentences tell of an event. Every number comes from the event as it is.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::english;
use crate::{ActionKind, Event, EventKind, Named};

const MOST_FACES_LISTED: usize = 24;

/// Gives the text for a key of [`ENGLISH`](super::ENGLISH), with these values filled in. If one is
/// `count`, the key lacks its `.one` or `.other`, so that each language can choose its own form.
pub type Translate<'a> = &'a dyn Fn(&str, &[(&str, String)]) -> String;

/// Puts the events of one action into words.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    /// The action that they came from. With it, nothing is said that its name would say.
    pub action: Option<ActionKind>,
    /// Says only what onlookers see, from which no pool, maximum or DC can be worked out.
    pub hide_totals: bool,
    /// The language, which is English by default.
    pub translate: Translate<'a>,
}

impl Default for Narrator<'_> {
    fn default() -> Self {
        Self { action: None, hide_totals: false, translate: &english }
    }
}

impl Narrator<'_> {
    /// A short line of plain text for each thing that happened.
    pub fn lines(&self, events: &[Event<'_>]) -> Vec<String> {
        let has = |kind| events.iter().any(|event| event.kind() == kind);
        let mut telling = Telling {
            narrator: self,
            alone: self.action.is_none() && events.len() == 1,
            in_marks: has(EventKind::MarksChecked),
            warded: has(EventKind::TempHpTook),
            is_cost: [EventKind::Exerted, EventKind::Augmented, EventKind::Cast]
                .into_iter()
                .any(has),
            hardship: 0,
            lines: Vec::new(),
        };
        for event in events {
            telling.event(event);
        }
        telling.lines
    }
}

#[expect(clippy::struct_excessive_bools, reason = "each is a separate question")]
struct Telling<'a> {
    narrator: &'a Narrator<'a>,
    /// Nothing is known beyond the one event.
    alone: bool,
    in_marks: bool,
    /// Temporary hit points took part of the hit.
    warded: bool,
    /// The damage is the price of a hardship, a roll or a spell.
    is_cost: bool,
    /// The price of a hardship, which house rules may cut short.
    hardship: i32,
    lines: Vec<String>,
}

type Numbers<'a> = &'a [(&'a str, i32)];

impl Telling<'_> {
    fn event(&mut self, event: &Event<'_>) {
        match *event {
            Event::Rolled { sides, ref faces, total } => self.rolled(sides, faces, total),
            Event::Exerted { base, encumbrance, cost } => {
                self.hardship = cost;
                match (self.in_marks, self.alone) {
                    (true, _) => self.detail("line.marks", &[("count", cost)]),
                    (_, true) => self.detail("line.hardship", &[("cost", cost)]),
                    _ => self.detail("line.cost", &[("cost", cost)]),
                }
                if encumbrance > 0 {
                    self.detail(
                        "line.encumbrance",
                        &[("base", base), ("encumbrance", encumbrance)],
                    );
                }
            }
            Event::MarksChecked { marks, total, passed } => {
                let key = if passed { "line.marksHeld" } else { "line.marksFailed" };
                self.detail(key, &[("total", total), ("marks", marks)]);
            }
            Event::Augmented { bonus, .. } => self.seen("line.augmented", &[("bonus", bonus)]),
            Event::Cast { cost, .. } => self.seen("line.cost", &[("cost", cost)]),
            Event::TempHpTook { amount, taken } => {
                self.seen("line.hit", &[("amount", amount)]);
                let key = if taken == amount { "line.tempTookAll" } else { "line.tempTook" };
                self.detail(key, &[("taken", taken)]);
            }
            Event::Damaged { amount, absorbed, overflow, overkill } => {
                if amount < self.hardship {
                    self.detail("line.stopped", &[("amount", amount)]);
                }
                self.damaged(amount, absorbed, overflow);
                if overkill > 0 {
                    self.detail("line.overkill", &[("overkill", overkill)]);
                }
            }
            Event::Saved { dc, total, passed, natural, .. } => {
                self.detail("line.saved", &[("total", total), ("dc", dc)]);
                if natural {
                    self.detail("line.natural", &[]);
                }
                self.seen(if passed { "line.staysUp" } else { "line.collapses" }, &[]);
            }
            Event::Treated { dc, check, passed } => {
                let key = if passed { "line.treated" } else { "line.untreated" };
                self.detail(key, &[("check", check), ("dc", dc)]);
            }
            Event::Surged { .. } if self.narrator.action.is_some() => {}
            Event::Surged { source } => self.seen(&key("surged.", source), &[]),
            Event::Healed { hp_offered, hp_restored, stamina_restored, no_hp_because, .. } => {
                if stamina_restored > 0 {
                    self.detail("line.staminaRestored", &[("stamina", stamina_restored)]);
                }
                if hp_restored > hp_offered {
                    self.detail("line.fromZero", &[]);
                }
                match no_hp_because {
                    Some(reason) => self.detail(&key("noHp.", reason), &[]),
                    None => self.detail("line.hpRestored", &[("count", hp_restored)]),
                }
            }
            Event::StaminaWithheld { .. } => self.detail("line.withheld", &[]),
            Event::ForcedMarch { hours } => self.seen("line.forcedMarch", &[("count", hours)]),
            Event::TimePassed { count, unit } => {
                self.seen(&key("time.", unit), &[("count", count)]);
            }
            Event::Changed { .. } if self.narrator.hide_totals => {}
            Event::Changed { gauge, before, after } => {
                let gauge = ("gauge", self.word(&key("gauge.", gauge)));
                self.say("line.changed", &[("before", before), ("after", after)], [gauge].into());
            }
            Event::ConditionChanged { before, after } => {
                let [before, after] = [before, after].map(|it| self.word(&key("condition.", it)));
                self.say("line.condition", &[], [("before", before), ("after", after)].into());
            }
        }
    }

    fn rolled(&mut self, sides: u8, faces: &[u8], total: i32) {
        let key = match faces.len() {
            _ if self.narrator.hide_totals => return,
            count if count == 1 || count > MOST_FACES_LISTED => "line.rolled",
            _ if total < faces.iter().copied().map(i32::from).sum() => "line.rolledLower",
            _ => "line.rolledFaces",
        };
        let listed: Vec<String> = faces.iter().take(MOST_FACES_LISTED).map(u8::to_string).collect();
        let texts = [("dice", format!("{}d{sides}", faces.len())), ("faces", listed.join(", "))];
        self.say(key, &[("total", total)], texts.into());
    }

    fn damaged(&mut self, amount: i32, absorbed: i32, overflow: i32) {
        let key = match self.narrator.action {
            Some(ActionKind::Damage) => "line.hit",
            Some(ActionKind::Lose) => "line.lost",
            _ => "line.harmed",
        };
        if !self.is_cost && !self.warded {
            self.seen(key, &[("amount", amount)]);
        }
        // How it was shared between the pools, where that is news.
        let key = match (absorbed > 0, overflow > 0) {
            (true, true) => "line.overflow",
            (false, true) if self.is_cost => "line.unpaid",
            (true, false) if self.warded => "line.absorbedRest",
            (true, false) if !self.is_cost => "line.absorbed",
            _ => return,
        };
        self.detail(key, &[("absorbed", absorbed), ("overflow", overflow)]);
    }

    /// A line that onlookers do not get.
    fn detail(&mut self, key: &str, numbers: Numbers<'_>) {
        if !self.narrator.hide_totals {
            self.seen(key, numbers);
        }
    }

    /// A line that anyone gets.
    fn seen(&mut self, key: &str, numbers: Numbers<'_>) {
        self.say(key, numbers, Vec::new());
    }

    #[inline(never)]
    fn say<'a>(&mut self, key: &str, numbers: Numbers<'a>, mut values: Vec<(&'a str, String)>) {
        values.extend(numbers.iter().map(|&(name, number)| (name, number.to_string())));
        self.lines.push((self.narrator.translate)(key, &values));
    }

    fn word(&self, key: &str) -> String {
        (self.narrator.translate)(key, &[])
    }
}

fn key(group: &str, name: impl Named) -> String {
    [group, name.name()].concat()
}
