//! The TypeScript declarations of the types that cross into JavaScript.

use alloc::string::String;
use alloc::vec::Vec;

use tsify::Tsify;

use crate::stored::Stored;
#[allow(clippy::wildcard_imports, reason = "nearly every public type is declared")]
use crate::*;

/// The text of a TypeScript module.
pub fn declarations() -> String {
    let inputs = [Sheet::DECL, HouseRules::DECL, &actions()].join("\n\n");
    let others = [
        Ruleset::DECL,
        HitDie::DECL,
        ActionKind::DECL,
        HealTarget::DECL,
        SurgeSource::DECL,
        AugmentedRoll::DECL,
        Metamagic::DECL,
        MetamagicFeat::DECL,
        Stored::DECL,
        Status::DECL,
        Condition::DECL,
        DownBy::DECL,
        Bands::DECL,
        DieSet::DECL,
        Event::DECL,
        Gauge::DECL,
        NoHealing::DECL,
        TimeUnit::DECL,
        Forecast::DECL,
        ForecastStep::DECL,
        Chance::DECL,
        ErrorCode::DECL,
        ProblemCode::DECL,
        Catalog::DECL,
        RulesetActions::DECL,
        Mechanics::DECL,
        HouseRule::DECL,
        Setting::DECL,
        NumberRange::DECL,
        MetamagicCost::DECL,
    ];
    // The reader takes `undefined` and `null` for any optional field.
    inputs.replace("?: ", "?: undefined | null | ") + "\n\n" + &others.join("\n\n") + "\n"
}

/// `Action`, with one member for each `type`. Of two variants that share one, the later has all
/// the fields of the earlier.
fn actions() -> String {
    const MEMBER: &str = " | { type: ";
    let mut members: Vec<&str> = Vec::new();
    for member in Action::DECL.split(MEMBER) {
        members.retain(|earlier| earlier.split(';').next() != member.split(';').next());
        members.push(member);
    }
    members.join(MEMBER)
}
