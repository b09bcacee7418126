//! Seeded sheets and actions: mostly of a table's size, and sometimes at a documented limit.

use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::Value;
use stamina_core::{
    Action, AugmentedRoll, Catalog, Formula, HealTarget, HitDie, HouseRule, HouseRules, MAX_NUMBER,
    Metamagic, MetamagicFeat, Named, Ruleset, Setting, Sheet, SurgeSource,
};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(20);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Boxed, or a sheet full of these overflows the stack of a test's thread.
fn number(min: i32, usual: i32, max: i32) -> impl Strategy<Value = i32> {
    prop_oneof![14 => min.max(-usual)..=usual.min(max), 1 => Just(min), 1 => Just(max)].boxed()
}

fn count(usual: i32) -> impl Strategy<Value = i32> {
    number(0, usual, MAX_NUMBER)
}

fn signed(usual: i32) -> impl Strategy<Value = i32> {
    number(-MAX_NUMBER, usual, MAX_NUMBER)
}

/// Each rule is at its default, near it or at a limit.
fn house_rules() -> impl Strategy<Value = HouseRules> {
    let setting = |rule: HouseRule| {
        let value = match (rule.default, rule.min, rule.max) {
            // Such a share is off at 0, and rounds to nothing near it.
            (Setting::Number(0), _, Some(max)) if rule.name.name().ends_with("Percent") => {
                prop_oneof![Just(0), number(0, 100, max)].prop_map(Value::from).boxed()
            }
            (Setting::Number(usual), Some(min), Some(max)) => {
                let near = number(min, 2 * usual.abs() + 5, max);
                prop_oneof![Just(usual), near].prop_map(Value::from).boxed()
            }
            _ => any::<bool>().prop_map(Value::from).boxed(),
        };
        (Just(rule.name.name()), value)
    };
    let settings: Vec<_> = Catalog::default().house_rules.into_iter().map(setting).collect();
    settings
        .prop_map(|settings| serde_json::from_value(Value::from_iter(settings)).unwrap())
        .boxed()
}

prop_compose! {
    /// A sheet that is valid under any ruleset.
    pub(crate) fn sheet()(
        ruleset in select(Ruleset::ALL),
        (constitution, hit_points) in (number(1, 20, 200), number(1, 60, MAX_NUMBER)),
        (strength, wisdom, caster_level) in (number(0, 20, 200), number(0, 20, 200), number(0, 12, 100)),
        hit_die in select(&HitDie::ALL),
        surges_per_day in weighted(0.3, number(0, 3, 1000)),
        (surge_value, max_stamina) in (weighted(0.2, count(15)), weighted(0.2, count(15))),
        (lowest_hp, heals_from_zero) in (weighted(0.5, number(-MAX_NUMBER, 15, 0)), any::<bool>()),
        (house_rules, keep_total) in (weighted(0.6, house_rules()), prop::bool::weighted(0.2)),
        extras in weighted(0.2, (number(-1000, 5, 1000), number(-100, 3, 100))),
    ) -> Sheet {
        let (stamina_bonus, hardship_extra) = extras.unwrap_or_default();
        Sheet {
            stamina_bonus, hardship_extra,
            ruleset, constitution, hit_points, surges_per_day, surge_value, max_stamina, caster_level,
            lowest_hp, heals_from_zero, keep_total: keep_total && max_stamina.is_none(),
            strength: Some(strength), wisdom: Some(wisdom), hit_die: Some(hit_die),
            house_rules: house_rules.unwrap_or_default(),
        }
    }
}

/// A sheet under `buffer` that splits the base game's hit points.
pub(crate) fn split_sheet() -> impl Strategy<Value = Sheet> {
    (sheet(), number(1, 60, 100)).prop_map(|(sheet, body_percent)| Sheet {
        ruleset: Ruleset::Buffer,
        house_rules: HouseRules { body_percent, ..sheet.house_rules },
        ..sheet
    })
}

fn metamagic() -> impl Strategy<Value = Vec<Metamagic>> {
    let feat = select(MetamagicFeat::ALL).prop_map(Metamagic::Feat);
    prop::collection::vec(prop_oneof![feat, number(0, 2, 100).prop_map(Metamagic::Levels)], 0..3)
}

/// A formula of a few dice, some of which it may take away.
pub(crate) fn formula() -> impl Strategy<Value = Formula> {
    let sign = || select(&["+", "+", "-"]);
    (1..3, 1..9, weighted(0.3, (sign(), 1..5)), sign(), 0..7).prop_map(
        |(count, sides, more, sign, bonus)| {
            let more = more.map(|(sign, sides)| format!("{sign}d{sides}")).unwrap_or_default();
            format!("{count}d{sides}{more}{sign}{bonus}").parse().unwrap()
        },
    )
}

/// Any action, whether or not a given character can take it.
pub(crate) fn action() -> impl Strategy<Value = Action<'static>> {
    let maybe = |usual| weighted(0.35, count(usual));
    prop_oneof![
        4 => (count(25), prop::bool::weighted(0.2))
            .prop_map(|(amount, bypass_stamina)| Action::Damage { amount: amount.into(), bypass_stamina }),
        2 => (count(20), count(4), select(HealTarget::ALL), count(2), any::<bool>())
            .prop_map(|(amount, dice, to, hit_dice, paid)| {
                Action::Heal { amount: amount.into(), dice: Some(dice), to, hit_dice, paid }
            }),
        5 => (any::<bool>(), count(40))
            .prop_map(|(handled_well, speed_lost)| Action::Exert { handled_well, speed_lost }),
        1 => count(10).prop_map(|hours| Action::Rest { hours }),
        2 => (any::<bool>(), maybe(30)).prop_map(|(poorly, hp)| Action::Sleep { poorly, hp: hp.unwrap_or(0) }),
        1 => Just(Action::Vigor),
        5 => (any::<bool>(), any::<bool>(), count(20), signed(8)).prop_map(|(hard, handled_well, speed_lost, save_bonus)| {
            Action::Travel { hard, handled_well, speed_lost, save_bonus }
        }),
        3 => (weighted(0.6, signed(20)), maybe(5), maybe(3), maybe(25))
            .prop_map(|(hp, stamina, surges, marks)| {
                Action::Set { hp, stamina, surges, marks, temp_hp: None, dead: None }
            }),
        3 => (weighted(0.2, signed(20)), weighted(0.7, count(15)), weighted(0.3, prop::bool::weighted(0.4)))
            .prop_map(|(hp, temp_hp, dead)| {
                Action::Set { hp, stamina: None, surges: None, marks: None, temp_hp, dead }
            }),
        1 => (formula(), any::<bool>())
            .prop_map(|(amount, bypass_stamina)| Action::Damage { amount, bypass_stamina }),
        1 => (formula(), maybe(3), select(HealTarget::ALL), count(2), any::<bool>())
            .prop_map(|(amount, dice, to, hit_dice, paid)| Action::Heal { amount, dice, to, hit_dice, paid }),
        2 => count(25).prop_map(|amount| Action::Lose { amount }),
        1 => count(15)
            .prop_map(|hp| Action::Surge { source: SurgeSource::Power, description: "".into(), hp: Some(hp) }),
        1 => (number(0, 4, 10), metamagic(), number(0, 6, 100)).prop_map(|(level, metamagic, caster_level)| {
            Action::Cast { level, metamagic: metamagic.into(), caster_level: Some(caster_level) }
        }),
        2 => select(SurgeSource::ALL)
            .prop_map(|source| Action::surge(source, "A song")),
        1 => (count(12), count(50), any::<bool>())
            .prop_map(|(caster_level, amount, paid)| Action::HealSpell { caster_level, amount, paid }),
        1 => signed(30).prop_map(|check| Action::HealersKit { check }),
        1 => signed(30).prop_map(|check| Action::MedicalCare { check }),
        1 => number(1, 3, MAX_NUMBER).prop_map(|days| Action::BedRest { days }),
        2 => select(AugmentedRoll::ALL).prop_map(|roll| Action::Augment { roll }),
        2 => (number(0, 4, 10), metamagic())
            .prop_map(|(level, metamagic)| Action::cast(level, metamagic)),
        3 => signed(8).prop_map(|bonus| Action::CollapseSave { bonus }),
    ]
}
