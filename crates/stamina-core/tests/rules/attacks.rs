//! Attacks, conditions on steps and `everDown`, against brute force.

#![expect(clippy::float_cmp, reason = "what is certain comes out exactly")]

use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::subsequence;
use serde_json::{Value, json};
use stamina_core::{
    Action, Attack, Character, Condition, Error, ErrorCode, Field, Forecast, Formula, Happening,
    Named, PlanStep, When,
};

use crate::forecast::{Spread, assert_close, brute_force, mean};
use crate::generate::{self, seeded};
use crate::{character, read, standing_at};

fn forecast(character: &Character, plan: &Value) -> Result<Forecast, Error> {
    character.forecast_steps(&read::<Vec<PlanStep>>(plan, Field("actions"))?)
}

fn plan_step() -> impl Strategy<Value = PlanStep<'static>> {
    let damage = prop_oneof![4 => generate::formula(), 1 => (0..30).prop_map(Formula::from)];
    let attack = (-5..15, 0..35, damage).prop_map(|(bonus, armor_class, damage)| Attack {
        bonus,
        armor_class,
        damage,
    });
    let what = prop_oneof![
        attack.prop_map(Happening::Attack),
        generate::action().prop_map(Happening::Action)
    ];
    let conditions = weighted(0.2, subsequence(Condition::ALL, 0..8));
    (what, conditions, weighted(0.2, -5..40), weighted(0.1, 0..30)).prop_map(
        |(what, conditions, hp_at_most, stamina_at_most)| PlanStep {
            what,
            when: When { conditions, hp_at_most, stamina_at_most },
        },
    )
}

fn add(to: &mut Spread, from: Spread, share: f64) {
    for (character, chance) in from {
        *to.entry(character).or_default() += chance * share;
    }
}

/// Every face of the d20, and of the damage dice.
fn attacked(spread: &Spread, attack: &Attack) -> Option<Spread> {
    let text = attack.damage.to_string();
    let signed = text.replace('-', "+-");
    let dice = signed.split('+').filter(|term| term.contains('d'));
    let critical = dice.fold(text.clone(), |all, dice| format!("{all}+{dice}").replace("+-", "-"));
    let hit = |text: &str| {
        let amount = text.parse::<i32>().map_or(text.into(), Value::from);
        Some(brute_force(spread, &crate::action(&json!({ "type": "damage", "amount": amount })))?.0)
    };
    let (mut next, ordinary) = (Spread::new(), hit(&text)?);
    add(&mut next, hit(&critical)?, 0.05);
    for face in 1..20 {
        let hits = face > 1 && face + attack.bonus >= attack.armor_class;
        add(&mut next, if hits { ordinary.clone() } else { spread.clone() }, 0.05);
    }
    Some(next)
}

fn taken(spread: &Spread, PlanStep { what, when }: &PlanStep<'_>) -> Option<(Spread, f64)> {
    let (chosen, mut next): (Spread, Spread) = spread.iter().partition(|(character, _)| {
        let status = character.status();
        when.conditions.iter().all(|wanted| wanted.contains(&status.condition))
            && status.hp <= when.hp_at_most.unwrap_or(i32::MAX)
            && status.stamina <= when.stamina_at_most.or(Some(i32::MAX))
    });
    let (after, refused) = match what {
        Happening::Action(action) => brute_force(&chosen, action)?,
        Happening::Attack(attack) => (attacked(&chosen, attack)?, 0.0),
    };
    add(&mut next, after, 1.0);
    Some((next, refused))
}

fn standing(mut spread: Spread) -> Spread {
    spread.retain(|character, _| !character.status().down);
    spread
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn they_agree_with_brute_force(sheet in generate::sheet(), steps in prop::collection::vec(plan_step(), 1..9)) {
        let start = Character::new(sheet).unwrap();
        let mut all = Spread::from([(start, 1.0)]);
        let (mut plan, mut never_down) = (vec![], all.clone());
        for step in steps.iter().filter(|&step| start.forecast_steps(std::slice::from_ref(step)).is_ok()) {
            let Some((next, refused)) = taken(&all, step) else { continue };
            (all, never_down) = (next, standing(taken(&never_down, step).unwrap().0));
            plan.push(step.clone());
            let found = start.forecast_steps(&plan).unwrap().steps.pop().unwrap();
            assert_close(found.refused, refused);
            assert_close(found.ever_down, 1.0 - never_down.values().sum::<f64>());
            assert_close(found.mean_hp, mean(&all, |status| status.hp));
            assert_close(found.mean_stamina.unwrap_or(0.0), mean(&all, |status| status.stamina.unwrap_or(0)));
        }
    }
}

#[test]
fn a_fall_is_remembered_after_a_cure() {
    let plan = json!([
        { "type": "attack", "bonus": 0, "armorClass": 11, "damage": 40 },
        { "type": "heal", "amount": 5, "when": { "conditions": ["exhausted"] } },
    ]);
    let last = forecast(&character("marks", &json!({})), &plan).unwrap().steps[1];
    assert_eq!(
        [last.ever_down, last.conditions.of(Condition::Weary), last.refused],
        [0.5, 0.5, 0.0]
    );

    let fallen = standing_at("marks", json!({ "hp": 0 }));
    let cured = fallen.forecast(&[Action::heal("3d7".parse::<stamina_core::Formula>().unwrap())]);
    assert_eq!(json!(cured.unwrap().steps[0].ever_down), 1.0);
}

#[test]
fn a_bad_step_says_where_and_why() {
    let attack = |more: Value| {
        let mut step = json!({ "type": "attack", "bonus": 1, "armorClass": 9, "damage": "d6" });
        step.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        forecast(&character("marks", &json!({})), &json!([{ "type": "sleep", "when": null }, step]))
    };
    let cases = [
        (
            json!({ "ac": 3 }),
            "action has an unknown field \"ac\"; it takes type, when, bonus, armorClass, damage",
        ),
        (json!({ "damage": -1 }), "damage must be from 0 to 1000000, not -1"),
        (json!({ "armorClass": null }), "armorClass is missing"),
        (
            json!({ "when": { "staminaAtMost": 1 } }),
            "staminaAtMost does not exist under the marks ruleset",
        ),
        (json!({ "when": "weary" }), "when must be an object"),
    ];
    for (more, message) in cases {
        assert_eq!(attack(more).unwrap_err().to_string(), format!("actions[1]: {message}"));
    }
    assert_eq!(
        attack(json!({ "damage": "500d255+500d254" })).unwrap_err().code(),
        ErrorCode::TooLarge
    );
}
