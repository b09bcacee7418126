#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic, clippy::indexing_slicing)]

extern crate alloc;

mod action;
mod attack;
mod catalog;
mod character;
mod convert;
mod dice;
mod error;
mod event;
mod field;
mod forecast;
mod house_rules;
mod ledger;
mod mechanics;
mod metamagic;
mod outcome;
mod presets;
pub mod read;
mod rules;
pub mod schema;
#[cfg(feature = "serde")]
mod serial;
mod sheet;
pub mod simulate;
mod stats;
mod status;
mod step;
mod stored;
#[cfg(feature = "typescript")]
pub mod typescript;
pub mod words;

pub use action::{Action, ActionKind, AugmentedRoll, HealTarget, MAX_DESCRIPTION, SurgeSource};
pub use attack::Attack;
pub use catalog::{
    ActionField, ActionFields, Catalog, FieldType, HouseRule, MetamagicCost, NumberRange,
    PresetRules, RulesetActions,
};
pub use character::Character;
pub use dice::{Dice, DieSet, Formula, MAX_DICE, MAX_TERMS, Roll};
pub use error::{Error, ErrorCode, Expected, Problem, ProblemCode};
pub use event::{Event, EventKind, Gauge, NoHealing, TimeUnit};
pub use field::{Field, MAX_NUMBER};
pub use forecast::{
    Chance, Conditions, Forecast, ForecastStep, Happening, MAX_PLAN, PlanStep, RAREST, When,
};
pub use house_rules::{HouseRules, Topic};
pub use mechanics::Mechanics;
pub use metamagic::{MAX_METAMAGIC, Metamagic, MetamagicFeat};
pub use outcome::Outcome;
pub use presets::Preset;
pub use rand_core;
pub use rules::bands::Bands;
pub use schema::{Named, Setting};
pub use sheet::{HitDie, Ruleset, Sheet};
pub use status::{Condition, DownBy, Status};
pub use stored::FORMAT_VERSION;
