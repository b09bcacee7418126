// Stamina: house rules for d20 games. MIT licence.
// Generated from the core's tables by `./dev generate`; do not edit.
//
// The actions and the events. Include stamina.hpp.
#ifndef STAMINA_GENERATED_HPP
#define STAMINA_GENERATED_HPP

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "loan.hpp"
#include "rolled.hpp"

namespace stamina {

/// A hit. Temporary hit points take it first.
struct Damage {
    /// The damage that is left after resistances.
    std::int32_t amount{};
    /// Sends all of it to hit points. Default false. Under `buffer`.
    bool bypass_stamina = false;
    /// A formula such as `2d6+3`, in place of `amount`.
    std::string formula{};
};

/// A cure spell, a potion, hit dice or any other healing.
struct Heal {
    /// What it heals in the base game.
    std::int32_t amount{};
    /// How many dice a cure rolled. They decide the hit points restored. With a formula, the
    /// count of its dice takes the place of the default. Default 0. Under `buffer`.
    std::int32_t dice = 0;
    /// The pools to restore. Default `both`. Under `buffer`.
    stamina_heal_target to = STAMINA_HEAL_TARGET_BOTH;
    /// How many hit dice were spent. They restore hit points only by house rule. Default 0.
    /// Under `buffer`.
    std::int32_t hit_dice = 0;
    /// Whether the spell was paid for with stamina. Default false. Under `buffer`.
    bool paid = false;
    /// A formula such as `2d6+3`, in place of `amount`.
    std::string formula{};
};

/// One hardship.
struct Exert {
    /// Whether it was handled as well as it can be.
    bool handled_well{};
    /// Feet of speed lost to armour and load. Default 0.
    std::int32_t speed_lost = 0;
};

/// A waking rest.
struct Rest {
    /// How long it lasts.
    std::int32_t hours{};
};

/// A night's sleep, which starts a new day.
struct Sleep {
    /// A bad camp, which gives half of each gain. Default false.
    bool poorly = false;
    /// The hit points that the base game's night heals. Default 0. Under `pool` and `marks`.
    std::int32_t hp = 0;
};

/// The game master's override, and the only way back from death. What is left out stays as it
/// is.
struct Set {
    /// Up to the maximum, from the lowest that the sheet allows. The cap still applies. It
    /// revives the dead. From -1000000 to 1000000.
    std::optional<std::int32_t> hp{};
    /// Up to the maximum. Under `buffer` and `pool`.
    std::optional<std::int32_t> stamina{};
    /// Up to the maximum. Under `pool` and `marks`.
    std::optional<std::int32_t> surges{};
    /// Marks. Under `marks`.
    std::optional<std::int32_t> marks{};
    /// Temporary hit points.
    std::optional<std::int32_t> temp_hp{};
    /// Kills or revives, whatever the other fields say.
    std::optional<bool> dead{};
};

/// Spends a surge. Under `pool` and `marks`.
struct Surge {
    /// Where the comfort comes from.
    stamina_surge_source source{};
    /// The player's account of it: at most 2,000 characters. Only a power can do without.
    std::string description{};
    /// A power's own hit points, in place of the surge value. Invalid with any other source.
    std::optional<std::int32_t> hp{};
};

/// The Heal spell. Under `buffer`.
struct HealSpell {
    /// The level of its caster, which is the hit points restored.
    std::int32_t caster_level{};
    /// What the spell heals in the base game, which is the stamina restored. Default 0.
    std::int32_t amount = 0;
    /// Whether the spell was paid for with stamina. Default false.
    bool paid = false;
};

/// A potion of vigor. Under `buffer`.
struct Vigor {
};

/// Ten minutes with a healer's kit. Under `buffer`.
struct HealersKit {
    /// The total of the Heal check. From -1000000 to 1000000.
    std::int32_t check{};
};

/// A day of medical care. Under `buffer`.
struct MedicalCare {
    /// The total of the Heal check. From -1000000 to 1000000.
    std::int32_t check{};
};

/// Whole days in bed. Under `buffer`.
struct BedRest {
    /// How many. From 1 to 1000000. Default 1.
    std::int32_t days = 1;
};

/// Adds a stamina die to a physical roll and pays what it shows. Under `buffer`.
struct Augment {
    /// The roll that gets the die.
    stamina_augmented_roll roll{};
};

/// Casts a known spell from stamina. Under `buffer`.
struct Cast {
    /// The level of the spell. From 0 to 10.
    std::int32_t level{};
    /// Up to 20 feats, or numbers of levels.
    std::vector<stamina_metamagic> metamagic{};
    /// The limit on its metamagic, in place of the sheet's. From 0 to 100.
    std::optional<std::int32_t> caster_level{};
};

/// A spent character's save to stay conscious. It does nothing to anyone else. Under `buffer`.
struct CollapseSave {
    /// The Fortitude or Constitution save bonus. From -1000000 to 1000000.
    std::int32_t bonus{};
};

/// Harm that is not a hit, such as bleeding. It is damage that neither temporary hit points nor
/// the sheet's lowest value can stop.
struct Lose {
    /// How much.
    std::int32_t amount{};
};

/// One hour on the way. Those who are down are carried.
struct Travel {
    /// Whether the going makes it a hardship. A forced march is one anyway. Default false.
    bool hard = false;
    /// Whether hard going is handled as well as it can be. A forced march never is. Default
    /// true.
    bool handled_well = true;
    /// Feet of speed lost to armour and load. Default 0.
    std::int32_t speed_lost = 0;
    /// The bonus on the save against collapse that the spent make before a hardship. From
    /// -1000000 to 1000000. Default 0. Under `buffer`.
    std::int32_t save_bonus = 0;
};

using Action = std::variant<
    Damage,
    Heal,
    Exert,
    Rest,
    Sleep,
    Set,
    Surge,
    HealSpell,
    Vigor,
    HealersKit,
    MedicalCare,
    BedRest,
    Augment,
    Cast,
    CollapseSave,
    Lose,
    Travel>;

/// stamina.h documents their fields.
namespace event {
using Exerted = stamina_event_exerted;
using MarksChecked = stamina_event_marks_checked;
using Augmented = stamina_event_augmented;
using Cast = stamina_event_cast;
using Damaged = stamina_event_damaged;
using Saved = stamina_event_saved;
using Treated = stamina_event_treated;
using Surged = stamina_event_surged;
using Healed = stamina_event_healed;
using TimePassed = stamina_event_time_passed;
using Changed = stamina_event_changed;
using ConditionChanged = stamina_event_condition_changed;
using TempHpTook = stamina_event_temp_hp_took;
using StaminaWithheld = stamina_event_stamina_withheld;
using ForcedMarch = stamina_event_forced_march;
} // namespace event

/// An event that holds all its own data.
using TypedEvent = std::variant<
    event::Rolled,
    event::Exerted,
    event::MarksChecked,
    event::Augmented,
    event::Cast,
    event::Damaged,
    event::Saved,
    event::Treated,
    event::Surged,
    event::Healed,
    event::TimePassed,
    event::Changed,
    event::ConditionChanged,
    event::TempHpTook,
    event::StaminaWithheld,
    event::ForcedMarch>;

namespace detail {

// Each of these points `c` into an action.

inline void fill(stamina_action &c, [[maybe_unused]] const Damage &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_DAMAGE;
    c.data.damage.amount = given.amount;
    c.data.damage.bypass_stamina = given.bypass_stamina;
    c.data.damage.formula = loan.text(given.formula, "amount");
}

inline void fill(stamina_action &c, [[maybe_unused]] const Heal &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_HEAL;
    c.data.heal.amount = given.amount;
    c.data.heal.dice = given.dice;
    c.data.heal.to = given.to;
    c.data.heal.hit_dice = given.hit_dice;
    c.data.heal.paid = given.paid;
    c.data.heal.formula = loan.text(given.formula, "amount");
}

inline void fill(stamina_action &c, [[maybe_unused]] const Exert &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_EXERT;
    c.data.exert.handled_well = given.handled_well;
    c.data.exert.speed_lost = given.speed_lost;
}

inline void fill(stamina_action &c, [[maybe_unused]] const Rest &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_REST;
    c.data.rest.hours = given.hours;
}

inline void fill(stamina_action &c, [[maybe_unused]] const Sleep &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_SLEEP;
    c.data.sleep.poorly = given.poorly;
    c.data.sleep.hp = given.hp;
}

inline void fill(stamina_action &c, [[maybe_unused]] const Set &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_SET;
    c.data.set.hp = given.hp;
    c.data.set.stamina = given.stamina;
    c.data.set.surges = given.surges;
    c.data.set.marks = given.marks;
    c.data.set.temp_hp = given.temp_hp;
    c.data.set.dead = given.dead;
}

inline void fill(stamina_action &c, [[maybe_unused]] const Surge &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_SURGE;
    c.data.surge.source = given.source;
    c.data.surge.description = loan.text(given.description, "description");
    c.data.surge.hp = given.hp;
}

inline void fill(stamina_action &c, [[maybe_unused]] const HealSpell &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_HEAL_SPELL;
    c.data.heal_spell.caster_level = given.caster_level;
    c.data.heal_spell.amount = given.amount;
    c.data.heal_spell.paid = given.paid;
}

inline void fill(stamina_action &c, [[maybe_unused]] const Vigor &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_VIGOR;
}

inline void fill(stamina_action &c, [[maybe_unused]] const HealersKit &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_HEALERS_KIT;
    c.data.healers_kit.check = given.check;
}

inline void fill(stamina_action &c, [[maybe_unused]] const MedicalCare &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_MEDICAL_CARE;
    c.data.medical_care.check = given.check;
}

inline void fill(stamina_action &c, [[maybe_unused]] const BedRest &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_BED_REST;
    c.data.bed_rest.days = given.days;
}

inline void fill(stamina_action &c, [[maybe_unused]] const Augment &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_AUGMENT;
    c.data.augment.roll = given.roll;
}

inline void fill(stamina_action &c, [[maybe_unused]] const Cast &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_CAST;
    c.data.cast.level = given.level;
    c.data.cast.metamagic = given.metamagic.data();
    c.data.cast.metamagic_count = given.metamagic.size();
    c.data.cast.caster_level = given.caster_level;
}

inline void fill(stamina_action &c, [[maybe_unused]] const CollapseSave &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_COLLAPSE_SAVE;
    c.data.collapse_save.bonus = given.bonus;
}

inline void fill(stamina_action &c, [[maybe_unused]] const Lose &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_LOSE;
    c.data.lose.amount = given.amount;
}

inline void fill(stamina_action &c, [[maybe_unused]] const Travel &given, [[maybe_unused]] Loan &loan) {
    c.type = STAMINA_ACTION_TYPE_TRAVEL;
    c.data.travel.hard = given.hard;
    c.data.travel.handled_well = given.handled_well;
    c.data.travel.speed_lost = given.speed_lost;
    c.data.travel.save_bonus = given.save_bonus;
}

inline stamina_action to_c(const Action &action, Loan &loan) {
    stamina_action c{};
    std::visit([&](const auto &given) { fill(c, given, loan); }, action);
    return c;
}

// Each of these makes an event the first of `c`.

inline void fill(stamina_events &c, const event::Exerted &given) {
    c.items[0].type = STAMINA_EVENT_TYPE_EXERTED;
    c.items[0].data.exerted = given;
}

inline void fill(stamina_events &c, const event::MarksChecked &given) {
    c.items[0].type = STAMINA_EVENT_TYPE_MARKS_CHECKED;
    c.items[0].data.marks_checked = given;
}

inline void fill(stamina_events &c, const event::Augmented &given) {
    c.items[0].type = STAMINA_EVENT_TYPE_AUGMENTED;
    c.items[0].data.augmented = given;
}

inline void fill(stamina_events &c, const event::Cast &given) {
    c.items[0].type = STAMINA_EVENT_TYPE_CAST;
    c.items[0].data.cast = given;
}

inline void fill(stamina_events &c, const event::Damaged &given) {
    c.items[0].type = STAMINA_EVENT_TYPE_DAMAGED;
    c.items[0].data.damaged = given;
}

inline void fill(stamina_events &c, const event::Saved &given) {
    c.items[0].type = STAMINA_EVENT_TYPE_SAVED;
    c.items[0].data.saved = given;
}

inline void fill(stamina_events &c, const event::Treated &given) {
    c.items[0].type = STAMINA_EVENT_TYPE_TREATED;
    c.items[0].data.treated = given;
}

inline void fill(stamina_events &c, const event::Surged &given) {
    c.items[0].type = STAMINA_EVENT_TYPE_SURGED;
    c.items[0].data.surged = given;
}

inline void fill(stamina_events &c, const event::Healed &given) {
    c.items[0].type = STAMINA_EVENT_TYPE_HEALED;
    c.items[0].data.healed = given;
}

inline void fill(stamina_events &c, const event::TimePassed &given) {
    c.items[0].type = STAMINA_EVENT_TYPE_TIME_PASSED;
    c.items[0].data.time_passed = given;
}

inline void fill(stamina_events &c, const event::Changed &given) {
    c.items[0].type = STAMINA_EVENT_TYPE_CHANGED;
    c.items[0].data.changed = given;
}

inline void fill(stamina_events &c, const event::ConditionChanged &given) {
    c.items[0].type = STAMINA_EVENT_TYPE_CONDITION_CHANGED;
    c.items[0].data.condition_changed = given;
}

inline void fill(stamina_events &c, const event::TempHpTook &given) {
    c.items[0].type = STAMINA_EVENT_TYPE_TEMP_HP_TOOK;
    c.items[0].data.temp_hp_took = given;
}

inline void fill(stamina_events &c, const event::StaminaWithheld &given) {
    c.items[0].type = STAMINA_EVENT_TYPE_STAMINA_WITHHELD;
    c.items[0].data.stamina_withheld = given;
}

inline void fill(stamina_events &c, const event::ForcedMarch &given) {
    c.items[0].type = STAMINA_EVENT_TYPE_FORCED_MARCH;
    c.items[0].data.forced_march = given;
}

inline TypedEvent typed(const stamina_event &c, const std::uint8_t *faces) {
    switch (c.type) {
    case STAMINA_EVENT_TYPE_EXERTED:
        return c.data.exerted;
    case STAMINA_EVENT_TYPE_MARKS_CHECKED:
        return c.data.marks_checked;
    case STAMINA_EVENT_TYPE_AUGMENTED:
        return c.data.augmented;
    case STAMINA_EVENT_TYPE_CAST:
        return c.data.cast;
    case STAMINA_EVENT_TYPE_DAMAGED:
        return c.data.damaged;
    case STAMINA_EVENT_TYPE_SAVED:
        return c.data.saved;
    case STAMINA_EVENT_TYPE_TREATED:
        return c.data.treated;
    case STAMINA_EVENT_TYPE_SURGED:
        return c.data.surged;
    case STAMINA_EVENT_TYPE_HEALED:
        return c.data.healed;
    case STAMINA_EVENT_TYPE_TIME_PASSED:
        return c.data.time_passed;
    case STAMINA_EVENT_TYPE_CHANGED:
        return c.data.changed;
    case STAMINA_EVENT_TYPE_CONDITION_CHANGED:
        return c.data.condition_changed;
    case STAMINA_EVENT_TYPE_TEMP_HP_TOOK:
        return c.data.temp_hp_took;
    case STAMINA_EVENT_TYPE_STAMINA_WITHHELD:
        return c.data.stamina_withheld;
    case STAMINA_EVENT_TYPE_FORCED_MARCH:
        return c.data.forced_march;
    case STAMINA_EVENT_TYPE_ROLLED:
        break;
    }
    return rolled(c.data.rolled, faces);
}

} // namespace detail
} // namespace stamina

#endif // STAMINA_GENERATED_HPP
