//! The TypeScript declarations of the types that cross into JavaScript.

use alloc::string::String;

use tsify::Tsify;

use crate::stored::Stored;
#[allow(clippy::wildcard_imports, reason = "nearly every public type is declared")]
use crate::*;

/// The text of a TypeScript module.
pub fn declarations() -> String {
    let inputs = [Sheet::DECL, HouseRules::DECL, Action::DECL].join("\n\n");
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
        Catalog::DECL,
        RulesetActions::DECL,
        HouseRule::DECL,
        Setting::DECL,
        NumberRange::DECL,
        MetamagicCost::DECL,
    ];
    // The reader takes `undefined` and `null` for any optional field.
    inputs.replace("?: ", "?: undefined | null | ") + "\n\n" + &others.join("\n\n") + "\n"
}
