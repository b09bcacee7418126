//! What a forecast is asked about.

use alloc::vec::Vec;

use crate::field::ANY_NUMBER;
use crate::ledger::Vitals;
use crate::read::{self, Input, Listed, Read, peek};
use crate::schema::record;
use crate::stats::Stats;
use crate::{Action, ActionKind, Attack, Condition, Error, Field, MAX_PLAN, Problem, Ruleset};

/// One step of a plan.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlanStep<'a> {
    /// What happens.
    pub what: Happening<'a>,
    /// The branches in which it does. In the others it is skipped, which is not a refusal.
    pub when: When,
}

/// What happens in a step of a plan.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Happening<'a> {
    /// The character takes an action.
    Action(Action<'a>),
    /// The character is attacked.
    Attack(Attack),
}

record! {
    /// A test of the character before a step. All that is given must hold.
    pub struct When: Default {
        /// The character is in one of these conditions.
        conditions: Option<Vec<Condition>> = None;
        /// It has no more hit points than this.
        hp_at_most: Option<i32> = None, within ANY_NUMBER;
        /// It has no more stamina than this.
        stamina_at_most: Option<i32> = None, under [Ruleset::Buffer, Ruleset::Pool];
    }
}

impl When {
    pub(super) fn holds(&self, vitals: &Vitals<'_>) -> bool {
        self.conditions.as_ref().is_none_or(|wanted| wanted.contains(&vitals.condition()))
            && self.hp_at_most.is_none_or(|most| vitals.hp <= most)
            && self.stamina_at_most.is_none_or(|most| vitals.stamina <= most)
    }
}

impl PlanStep<'_> {
    pub(super) fn check(&self, stats: &Stats) -> Result<(), Error> {
        if self.when.stamina_at_most.is_some() && !stats.has.stamina() {
            return Err(Field("staminaAtMost").invalid(Problem::LackedBy(stats.sheet.ruleset)));
        }
        self.when.check_ranges()?;
        match &self.what {
            Happening::Action(action) => action.check(stats),
            Happening::Attack(attack) => attack.check_ranges(),
        }
    }
}

impl<'a> From<Action<'a>> for PlanStep<'a> {
    fn from(action: Action<'a>) -> Self {
        Self { what: Happening::Action(action), when: When::default() }
    }
}

impl From<Attack> for PlanStep<'_> {
    fn from(attack: Attack) -> Self {
        Self { what: Happening::Attack(attack), when: When::default() }
    }
}

/// In JSON a step is an action or an attack, with its `when` as one more field.
impl Read for PlanStep<'_> {
    fn read<I: Input>(input: &I, field: Field) -> Result<Self, Error> {
        const ATTACK: &str = "attack";
        let seen = [peek(input, field, Field("type"))?, peek(input, field, Field("when"))?];
        let [tag, when] = &seen;
        let what = match tag.required() {
            Ok(kind) => Happening::Action(read::tagged(
                input,
                field,
                &seen,
                ActionKind::variant(kind),
                Action::from_values,
            )?),
            Err(_)
                if tag.value().and_then(|tag| tag.text(ATTACK.len() + 1)).as_deref()
                    == Some(ATTACK) =>
            {
                Happening::Attack(Attack::read_beside(input, field, &seen)?)
            }
            Err(error) => return Err(error),
        };
        Ok(Self { what, when: when.optional()?.unwrap_or_default() })
    }
}

impl Listed for PlanStep<'_> {
    const MOST: usize = MAX_PLAN;
    const ENTRY: Field = Field("action");
}

impl Listed for Action<'_> {
    const MOST: usize = MAX_PLAN;
    const ENTRY: Field = Field("action");
}

impl Listed for Condition {
    const MOST: usize = 100;
    const ENTRY: Field = Field("conditions");
}
