// Stamina: house rules for d20 games. MIT licence.
//
// A C++17 wrapper that owns what stamina.h allocates and returns failures as values, so it works
// with exceptions turned off. stamina.h documents the fields and their ranges.
#ifndef STAMINA_HPP
#define STAMINA_HPP

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "stamina.h"
#include "stamina/result.hpp"

namespace stamina {

using Dice = stamina_dice;
using Event = stamina_event;
using Roll = stamina_roll;
using Sheet = stamina_sheet;
using Status = stamina_status;

/// For the optional fields of a Sheet.
constexpr stamina_optional some(std::int32_t value) { return STAMINA_SOME(value); }
constexpr stamina_optional_bool some(bool value) { return STAMINA_SOME(value); }

/// A sheet with the fields that every ruleset needs. `ruleset` is a stamina_ruleset.
inline Sheet sheet(std::uint32_t ruleset, std::int32_t constitution, std::int32_t hit_points) {
    Sheet sheet{};
    sheet.ruleset = ruleset;
    sheet.constitution = constitution;
    sheet.hit_points = hit_points;
    return sheet;
}

struct Damage {
    std::int32_t amount = 0;
    bool bypass_stamina = false;
};
struct Heal {
    std::int32_t amount = 0;
    std::int32_t dice = 0;
    stamina_heal_target to = STAMINA_HEAL_TARGET_BOTH;
};
struct Exert {
    bool handled_well = false;
    std::int32_t speed_lost = 0;
};
struct Rest {
    std::int32_t hours = 0;
};
struct Sleep {};
struct Set {
    std::optional<std::int32_t> hp{}, stamina{}, surges{}, marks{}, temp_hp{};
    std::optional<bool> dead{};
};
struct Surge {
    stamina_surge_source source{};
    std::string description{};
    std::optional<std::int32_t> hp{};
};
struct HealSpell {
    std::int32_t caster_level = 0;
    std::int32_t amount = 0;
};
struct Vigor {};
struct HealersKit {
    std::int32_t check = 0;
};
struct MedicalCare {
    std::int32_t check = 0;
};
struct BedRest {
    std::int32_t days = 1;
};
struct Augment {
    stamina_augmented_roll roll{};
};
struct Cast {
    std::int32_t level = 0;
    std::vector<stamina_metamagic> metamagic{};
    std::optional<std::int32_t> caster_level{};
};
struct CollapseSave {
    std::int32_t bonus = 0;
};
struct Lose {
    std::int32_t amount = 0;
};

/// For the metamagic of a Cast.
constexpr stamina_metamagic feat(stamina_feat feat) { return {feat, 0}; }
constexpr stamina_metamagic levels(std::int32_t levels) { return {STAMINA_FEAT_NONE, levels}; }

using Action = std::variant<Damage, Heal, Exert, Rest, Sleep, Set, Surge, HealSpell, Vigor,
                            HealersKit, MedicalCare, BedRest, Augment, Cast, CollapseSave, Lose>;

/// The working of an action, as a range of Event.
struct Events : stamina_events {
    const Event *begin() const { return items; }
    const Event *end() const { return items + count; }
};

namespace detail {

struct Free {
    void operator()(stamina_character *character) const { stamina_character_free(character); }
    void operator()(const stamina_forecast *forecast) const { stamina_forecast_free(forecast); }
    void operator()(char *answer) const { stamina_json_free(answer); }
};

/// Fills in the fields of an action, and gives its type.
struct Fill {
    stamina_action_data &data;

    static stamina_optional optional(std::optional<std::int32_t> value) {
        return {0, value.value_or(0), value.has_value()};
    }
    stamina_action_type operator()(const Damage &a) const {
        data.damage = {a.amount, a.bypass_stamina};
        return STAMINA_ACTION_TYPE_DAMAGE;
    }
    stamina_action_type operator()(const Heal &a) const {
        data.heal = {a.amount, a.dice, a.to};
        return STAMINA_ACTION_TYPE_HEAL;
    }
    stamina_action_type operator()(const Exert &a) const {
        data.exert = {a.handled_well, a.speed_lost};
        return STAMINA_ACTION_TYPE_EXERT;
    }
    stamina_action_type operator()(const Rest &a) const {
        data.rest = {a.hours};
        return STAMINA_ACTION_TYPE_REST;
    }
    stamina_action_type operator()(const Sleep &) const { return STAMINA_ACTION_TYPE_SLEEP; }
    stamina_action_type operator()(const Set &a) const {
        data.set = {optional(a.hp),      optional(a.stamina),
                    optional(a.surges),  optional(a.marks),
                    optional(a.temp_hp), {false, a.dead.value_or(false), a.dead.has_value()}};
        return STAMINA_ACTION_TYPE_SET;
    }
    stamina_action_type operator()(const Surge &a) const {
        data.surge = {a.source, a.description.c_str(), optional(a.hp)};
        return STAMINA_ACTION_TYPE_SURGE;
    }
    stamina_action_type operator()(const HealSpell &a) const {
        data.heal_spell = {a.caster_level, a.amount};
        return STAMINA_ACTION_TYPE_HEAL_SPELL;
    }
    stamina_action_type operator()(const Vigor &) const { return STAMINA_ACTION_TYPE_VIGOR; }
    stamina_action_type operator()(const HealersKit &a) const {
        data.healers_kit = {a.check};
        return STAMINA_ACTION_TYPE_HEALERS_KIT;
    }
    stamina_action_type operator()(const MedicalCare &a) const {
        data.medical_care = {a.check};
        return STAMINA_ACTION_TYPE_MEDICAL_CARE;
    }
    stamina_action_type operator()(const BedRest &a) const {
        data.bed_rest = {a.days};
        return STAMINA_ACTION_TYPE_BED_REST;
    }
    stamina_action_type operator()(const Augment &a) const {
        data.augment = {a.roll};
        return STAMINA_ACTION_TYPE_AUGMENT;
    }
    stamina_action_type operator()(const Cast &a) const {
        data.cast = {a.level, a.metamagic.data(), a.metamagic.size(), optional(a.caster_level)};
        return STAMINA_ACTION_TYPE_CAST;
    }
    stamina_action_type operator()(const CollapseSave &a) const {
        data.collapse_save = {a.bonus};
        return STAMINA_ACTION_TYPE_COLLAPSE_SAVE;
    }
    stamina_action_type operator()(const Lose &a) const {
        data.lose = {a.amount};
        return STAMINA_ACTION_TYPE_LOSE;
    }
};

/// The result points into `action`.
inline Result<stamina_action> to_c(const Action &action) {
    // C would take a NUL for the end of the text, and never see the rest.
    const Surge *surge = std::get_if<Surge>(&action);
    if (surge && surge->description.find('\0') != std::string::npos) {
        return Error{STAMINA_RESULT_INVALID_INPUT,
                     "description",
                     "description must not contain a NUL",
                     {},
                     {}};
    }
    stamina_action raw{};
    raw.type = std::visit(Fill{raw.data}, action);
    return raw;
}

/// Calls a function of stamina.h whose last two arguments are its output and its error.
template <class T, class Function, class... Inputs> Result<T> call(Function f, Inputs... inputs) {
    T out;
    Error error;
    if (f(inputs..., &out, &error) != STAMINA_RESULT_OK) {
        return error;
    }
    return out;
}

/// The same, for a function that starts with a character and an action.
template <class T, class Function, class Handle, class... Inputs>
Result<T> act(Function f, Handle character, const Action &action, Inputs... inputs) {
    const auto raw = to_c(action);
    return raw ? call<T>(f, character, &*raw, inputs...) : raw.error();
}

/// The same, for an output that `Owner` is to free.
template <class Owner, class Pointer, class Function, class... Inputs>
Result<Owner> own(Function f, Inputs... inputs) {
    auto made = call<Pointer>(f, inputs...);
    return made ? Result<Owner>(Owner(*made)) : made.error();
}

} // namespace detail

using Forecast = std::unique_ptr<const stamina_forecast, detail::Free>;

/// A sheet, and what play has done to it. Copies are separate characters. One that has been moved
/// from fails every call, with a status of all zeros.
class Character {
  public:
    static Result<Character> create(const Sheet &sheet) {
        return detail::own<Character, stamina_character *>(stamina_character_new, &sheet);
    }
    /// Reads the JSON that any binding stored.
    static Result<Character> load(std::string_view json) {
        return detail::own<Character, stamina_character *>(stamina_character_load, json.data(),
                                                           json.size());
    }

    /// Takes over a character that stamina.h made.
    explicit Character(stamina_character *owned) : handle_(owned) {}
    Character(const Character &other) {
        stamina_character *copy = nullptr;
        stamina_character_clone(other.get(), &copy, nullptr);
        handle_.reset(copy);
    }
    Character(Character &&) noexcept = default;
    Character &operator=(Character other) noexcept {
        handle_.swap(other.handle_);
        return *this;
    }

    Status status() const {
        Status status{};
        stamina_character_status(get(), &status, nullptr);
        return status;
    }
    Sheet sheet() const {
        Sheet sheet{};
        stamina_character_sheet(get(), &sheet, nullptr);
        return sheet;
    }
    /// The JSON that every binding stores.
    std::string save() const {
        char json[STAMINA_MAX_SAVED] = "";
        stamina_character_save(get(), json, sizeof json, nullptr);
        return json;
    }

    /// Changes the sheet, and keeps what the character has lost.
    Result<> update_sheet(const Sheet &sheet) {
        return change_sheet(stamina_character_update_sheet, sheet);
    }
    /// Changes the sheet, and keeps what the character has left.
    Result<> resize(const Sheet &sheet) { return change_sheet(stamina_character_resize, sheet); }
    Result<Roll> dice_for(const Action &action) const {
        return detail::act<Roll>(stamina_character_dice_for, get(), action);
    }
    /// Takes an action. The operating system seeds any dice that it rolls.
    Result<Events> apply(const Action &action) {
        return detail::act<Events>(stamina_character_apply, get(), action, nullptr);
    }
    /// Takes an action with seeded dice, which move on.
    Result<Events> apply(const Action &action, Dice &dice) {
        return detail::act<Events>(stamina_character_apply, get(), action, &dice);
    }
    /// Takes an action with faces that the host rolled, in the order of dice_for.
    Result<Events> apply_rolls(const Action &action, const std::vector<std::int32_t> &rolls) {
        return detail::act<Events>(stamina_character_apply_rolls, get(), action, rolls.data(),
                                   rolls.size());
    }
    /// The exact odds of taking these actions in order.
    Result<Forecast> forecast(const std::vector<Action> &plan) const {
        std::vector<stamina_action> raw;
        raw.reserve(plan.size());
        for (const Action &action : plan) {
            const auto step = detail::to_c(action);
            if (!step) {
                return step.error();
            }
            raw.push_back(*step);
        }
        return detail::own<Forecast, const stamina_forecast *>(stamina_character_forecast, get(),
                                                               raw.data(), raw.size());
    }

    /// For calling stamina.h directly.
    stamina_character *get() { return handle_.get(); }
    const stamina_character *get() const { return handle_.get(); }

  private:
    template <class Function> Result<> change_sheet(Function f, const Sheet &sheet) {
        Error error;
        if (f(get(), &sheet, &error) != STAMINA_RESULT_OK) {
            return error;
        }
        return std::monostate{};
    }

    std::unique_ptr<stamina_character, detail::Free> handle_;
};

/// The JSON entry point: see stamina_json_answer.
inline std::string answer(std::string_view request) {
    using Answer = std::unique_ptr<char, detail::Free>;
    return Answer(stamina_json_answer(request.data(), request.size())).get();
}

} // namespace stamina

#endif // STAMINA_HPP
