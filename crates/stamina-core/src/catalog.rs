//! What a form needs to know about the rules, so that no interface keeps its own copy.

use alloc::vec::Vec;

use crate::rules::buffer::CARE_DC;
use crate::{
    ActionKind, Field, HitDie, HouseRules, Mechanics, Metamagic, MetamagicFeat, Named, Ruleset,
    Setting, Sheet,
};

/// The choices, defaults and ranges that the rules accept.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Catalog {
    /// Each ruleset, with its actions.
    pub rulesets: Vec<RulesetActions>,
    /// Each house rule.
    pub house_rules: Vec<HouseRule>,
    /// The range of each number on a sheet.
    pub sheet: Vec<NumberRange>,
    /// Each hit die.
    pub hit_dice: Vec<HitDie>,
    /// Each named metamagic feat.
    pub metamagic: Vec<MetamagicCost>,
    /// The DC of the Heal check for a day of medical care.
    pub care_dc: i32,
}

/// The actions and the mechanics of one ruleset.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RulesetActions {
    /// The ruleset.
    pub name: Ruleset,
    /// What it supports.
    pub actions: Vec<ActionKind>,
    /// What it is made of.
    pub has: Mechanics,
}

/// One setting of the house rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HouseRule {
    /// Its name.
    #[cfg_attr(feature = "typescript", tsify(type = "keyof HouseRules"))]
    pub name: Field,
    /// Its value in the rules as written.
    pub default: Setting,
    /// Its least value, unless it is a switch.
    pub min: Option<i32>,
    /// Its greatest value, unless it is a switch.
    pub max: Option<i32>,
    /// The rulesets that it affects.
    pub rulesets: Vec<Ruleset>,
}

/// The range of a number on a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NumberRange {
    /// Its name.
    #[cfg_attr(feature = "typescript", tsify(type = "keyof Sheet"))]
    pub name: Field,
    /// Its least value.
    pub min: i32,
    /// Its greatest value.
    pub max: i32,
}

/// The price of a metamagic feat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MetamagicCost {
    /// The feat.
    pub name: MetamagicFeat,
    /// The levels that it adds.
    pub levels: i32,
}

impl Default for Catalog {
    fn default() -> Self {
        let actions = |&name: &Ruleset| RulesetActions {
            name,
            actions: ActionKind::ALL.iter().copied().filter(|&kind| name.supports(kind)).collect(),
            has: name.has(),
        };
        let house_rule = |(name, default, rulesets): (Field, Setting, &[Ruleset])| {
            let range = matches!(default, Setting::Number(_)).then(|| name.range().into_inner());
            let (min, max) = range.unzip();
            HouseRule { name, default, min, max, rulesets: rulesets.into() }
        };
        let range = |(name, _): (Field, _)| {
            let (min, max) = name.range().into_inner();
            NumberRange { name, min, max }
        };
        let cost = |&name| MetamagicCost { name, levels: Metamagic::Feat(name).levels() };
        Self {
            rulesets: Ruleset::ALL.iter().map(actions).collect(),
            house_rules: HouseRules::default().settings().into_iter().map(house_rule).collect(),
            sheet: Sheet::new(Ruleset::Buffer, 1, 1).numbers().into_iter().map(range).collect(),
            hit_dice: HitDie::ALL.into(),
            metamagic: MetamagicFeat::ALL.iter().map(cost).collect(),
            care_dc: CARE_DC,
        }
    }
}
