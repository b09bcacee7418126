// Stamina: house rules for d20 games. MIT licence.
//
// What a forecast is asked about. Include stamina.hpp.
#ifndef STAMINA_PLAN_HPP
#define STAMINA_PLAN_HPP

#include "generated.hpp"

namespace stamina {

/// An attack on the character. Its damage is such as "2d8+4" or "9".
struct Attack {
    std::int32_t bonus = 0;
    std::int32_t armor_class = 0;
    std::string damage{};
};

/// A test of the character before a step. All that is given must hold.
struct When {
    std::vector<stamina_condition> conditions{};
    std::optional<std::int32_t> hp_at_most{};
    std::optional<std::int32_t> stamina_at_most{};
};

/// An action or an attack, in the branches where `when` holds.
struct PlanStep {
    using What = std::variant<Action, Attack>;

    template <class T, class = std::enable_if_t<std::is_constructible_v<What, T>>>
    PlanStep(T given, When only = {}) : what(std::move(given)), when(std::move(only)) {}

    What what;
    When when;
};

namespace detail {

inline std::uint32_t to_c(stamina_condition condition, Loan &) { return condition; }

inline stamina_plan_step to_c(const PlanStep &step, Loan &loan) {
    stamina_plan_step c{};
    if (const Action *action = std::get_if<Action>(&step.what)) {
        c.action = to_c(*action, loan);
    } else if (const Attack *attack = std::get_if<Attack>(&step.what)) {
        c.attack = {attack->bonus, attack->armor_class, loan.text(attack->damage, "damage")};
    }
    c.when.conditions = loan.list(step.when.conditions);
    c.when.condition_count = step.when.conditions.size();
    c.when.hp_at_most = step.when.hp_at_most;
    c.when.stamina_at_most = step.when.stamina_at_most;
    return c;
}

} // namespace detail
} // namespace stamina

#endif // STAMINA_PLAN_HPP
