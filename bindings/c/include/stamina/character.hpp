// Stamina: house rules for d20 games. MIT licence.
//
// A character, and all that can be asked of one. Include stamina.hpp.
#ifndef STAMINA_CHARACTER_HPP
#define STAMINA_CHARACTER_HPP

#include <string_view>

#include "events.hpp"
#include "plan.hpp"

namespace stamina {

using Dice = stamina_dice;
using Roll = stamina_roll;
using Sheet = stamina_sheet;
using Status = stamina_status;
using Forecast = std::unique_ptr<const stamina_forecast, detail::Free>;

/// A sheet, and what play has done to it. Copies are separate characters. One that has been moved
/// from fails every call, with a status of all zeros.
class Character {
  public:
    static Result<Character> create(const Sheet &sheet) {
        return detail::call<stamina_character *, Character>(stamina_character_new, &sheet);
    }
    /// A character with `hp` out of `max_hp` of its health, such as one who joins with wounds.
    static Result<Character> create_at_share(const Sheet &sheet, std::int32_t hp,
                                             std::int32_t max_hp) {
        return detail::call<stamina_character *, Character>(stamina_character_new_at_share, &sheet,
                                                            hp, max_hp);
    }
    /// Reads the JSON that any binding stored.
    static Result<Character> load(std::string_view json) {
        return detail::call<stamina_character *, Character>(stamina_character_load, json.data(),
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

    /// Replaces the whole sheet, and keeps what the character has lost.
    Result<> update_sheet(const Sheet &sheet) {
        return change_sheet(stamina_character_update_sheet, sheet);
    }
    /// Replaces the whole sheet, and keeps what the character has left.
    Result<> resize(const Sheet &sheet) { return change_sheet(stamina_character_resize, sheet); }
    /// Moves to another ruleset or other house rules, and keeps the share of the total.
    Result<> convert(const Sheet &sheet) { return change_sheet(stamina_character_convert, sheet); }
    Result<Roll> dice_for(const Action &action) const {
        return act<Roll>(stamina_character_dice_for, get(), action);
    }
    /// Takes an action. The operating system seeds any dice that it rolls.
    Result<Events> apply(const Action &action) {
        return act<Events>(stamina_character_apply, get(), action, nullptr);
    }
    /// Takes an action with seeded dice, which move on.
    Result<Events> apply(const Action &action, Dice &dice) {
        return act<Events>(stamina_character_apply, get(), action, &dice);
    }
    /// Takes an action with faces that the host rolled, in the order of dice_for.
    Result<Events> apply_rolls(const Action &action, const std::vector<std::int32_t> &rolls) {
        return act<Events>(stamina_character_apply_rolls, get(), action, rolls.data(),
                           rolls.size());
    }
    /// The exact odds of taking these actions in order.
    Result<Forecast> forecast(const std::vector<Action> &plan) const {
        return odds(stamina_character_forecast, plan);
    }
    /// The same, for a plan with attacks, or with steps that are taken only in some branches.
    Result<Forecast> forecast_steps(const std::vector<PlanStep> &plan) const {
        return odds(stamina_character_forecast_steps, plan);
    }

    /// For calling stamina.h directly.
    stamina_character *get() { return handle_.get(); }
    const stamina_character *get() const { return handle_.get(); }

  private:
    template <class T, class Function, class Handle, class... Inputs>
    static Result<T> act(Function f, Handle character, const Action &action, Inputs... inputs) {
        detail::Loan loan;
        const stamina_action c = detail::to_c(action, loan);
        return loan.call<T>(f, character, &c, inputs...);
    }

    template <class Function, class Step>
    Result<Forecast> odds(Function f, const std::vector<Step> &plan) const {
        detail::Loan loan;
        const auto *steps = loan.list(plan);
        return loan.call<const stamina_forecast *, Forecast>(f, get(), steps, plan.size());
    }

    template <class Function> Result<> change_sheet(Function f, const Sheet &sheet) {
        Error error;
        if (f(get(), &sheet, &error) != STAMINA_RESULT_OK) {
            return error;
        }
        return std::monostate{};
    }

    std::unique_ptr<stamina_character, detail::Free> handle_;
};

} // namespace stamina

#endif // STAMINA_CHARACTER_HPP
