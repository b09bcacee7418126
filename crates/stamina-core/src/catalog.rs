//! What a form needs to know about the rules, so that no interface keeps its own copy.

use alloc::vec::Vec;

use crate::rules::buffer::CARE_DC;
use crate::schema::{Entry, Type, Variant, named};
use crate::{
    Action, ActionKind, Field, HitDie, HouseRules, Mechanics, Metamagic, MetamagicFeat, Named,
    Preset, Ruleset, Setting, Sheet, Topic,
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
    /// What the house rules are about, in the order in which a form shows them.
    pub topics: Vec<Topic>,
    /// Each action, with its fields.
    pub actions: Vec<ActionFields>,
    /// Each set of house rules that a table can start from.
    pub presets: Vec<PresetRules>,
}

/// The house rules of a preset.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PresetRules {
    /// The preset.
    pub name: Preset,
    /// Those that differ from the rules as written.
    pub house_rules: HouseRules,
}

/// What one action takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ActionFields {
    /// Its `type`.
    pub name: ActionKind,
    /// Its other fields.
    pub fields: Vec<ActionField>,
}

/// One field of an action.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ActionField {
    /// Its name.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub name: Field,
    /// What it holds.
    pub holds: FieldType,
    /// Whether it must be given.
    pub required: bool,
    /// What it is when it is left out, if that is a number, a switch or a name.
    #[cfg_attr(feature = "typescript", tsify(type = "Setting | string | null"))]
    pub default: Setting,
    /// The least value of a number. A sheet may narrow it.
    pub min: Option<i32>,
    /// The greatest value of a number. A sheet may narrow it.
    pub max: Option<i32>,
    /// The names that a choice is between.
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    pub choices: &'static [&'static str],
    /// The rulesets that have a use for it.
    pub rulesets: Vec<Ruleset>,
}

named! {
    /// What a field of an action holds.
    pub enum FieldType {
        /// A whole number.
        Number = "number",
        /// True or false.
        Switch = "switch",
        /// One of some names.
        Choice = "choice",
        /// Text.
        Text = "text",
        /// A list.
        List = "list",
        /// A whole number, or a dice formula.
        Amount = "amount",
    }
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
    /// What it is about.
    #[cfg_attr(feature = "typescript", tsify(type = "Topic"))]
    pub topic: Option<Topic>,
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
    /// The rulesets that have a use for it.
    pub rulesets: Vec<Ruleset>,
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
        let preset = |&name: &Preset| PresetRules { name, house_rules: name.house_rules() };
        let cost = |&name| MetamagicCost { name, levels: Metamagic::Feat(name).levels() };
        let fields = |action: &Variant<ActionKind>| ActionFields {
            name: action.kind,
            fields: action.fields.iter().map(action_field).collect(),
        };
        Self {
            rulesets: Ruleset::ALL.iter().map(actions).collect(),
            house_rules: HouseRules::TABLE.fields.iter().map(house_rule).collect(),
            sheet: Sheet::TABLE.fields.iter().filter_map(number_range).collect(),
            hit_dice: HitDie::ALL.into(),
            metamagic: MetamagicFeat::ALL.iter().map(cost).collect(),
            care_dc: CARE_DC,
            topics: Topic::ALL.into(),
            actions: Action::TABLE.iter().map(fields).collect(),
            presets: Preset::ALL.iter().map(preset).collect(),
        }
    }
}

fn limits(entry: &Entry) -> Option<(i32, i32)> {
    matches!(entry.holds, Type::Number | Type::Formula).then_some((entry.min, entry.max))
}

fn default(entry: &Entry) -> Setting {
    entry.default.map_or(Setting::Other, |default| default())
}

fn house_rule(entry: &Entry) -> HouseRule {
    let ((min, max), rulesets) = (limits(entry).unzip(), entry.rulesets.into());
    HouseRule { name: entry.field, default: default(entry), min, max, rulesets, topic: entry.topic }
}

fn number_range(entry: &Entry) -> Option<NumberRange> {
    let (min, max) = limits(entry)?;
    Some(NumberRange { name: entry.field, min, max, rulesets: entry.rulesets.into() })
}

fn action_field(entry: &Entry) -> ActionField {
    let (holds, choices) = match entry.holds {
        Type::Formula => (FieldType::Amount, &[][..]),
        Type::Number | Type::HitDie | Type::Sides | Type::Seed => (FieldType::Number, &[][..]),
        Type::Switch => (FieldType::Switch, &[][..]),
        Type::Name(table) => (FieldType::Choice, table.names),
        Type::Text => (FieldType::Text, &[][..]),
        _ => (FieldType::List, &[][..]),
    };
    let (min, max) = limits(entry).unzip();
    let (name, required, rulesets) = (entry.field, entry.required(), entry.rulesets.into());
    ActionField { name, holds, required, default: default(entry), min, max, choices, rulesets }
}
