// Stamina: house rules for d20 games. MIT licence.
//
// A party's day of fights. Include stamina.hpp. stamina.h documents the fields.
#ifndef STAMINA_SIMULATION_HPP
#define STAMINA_SIMULATION_HPP

#include "character.hpp"

namespace stamina {

struct Blow {
    std::int32_t bonus = 0;
    std::string damage{};
};

struct Cures {
    std::string amount{};
    std::int32_t uses = 0;
};

/// What a fighter can do in place of its attacks. With neither `bonus` nor
/// `dc`, it cannot miss.
struct FighterOption {
    std::string damage{};
    std::optional<std::int32_t> bonus{};
    std::optional<std::int32_t> dc{};
    stamina_ability save = STAMINA_ABILITY_DEXTERITY;
    bool half = false;
    std::int32_t targets = 1;
    std::int32_t times = 1;
    std::optional<std::int32_t> uses{};
    std::int32_t recharge = 0;
    std::int32_t level = 0;
};

using Saves = stamina_saves;

/// One or more like fighters. Give either `character` or `hit_points`.
struct Fighter {
    std::optional<Character> character{};
    std::int32_t hit_points = 0;
    std::int32_t armor_class = 0;
    std::vector<Blow> attacks{};
    std::int32_t initiative = 0;
    std::int32_t save_bonus = 0;
    std::int32_t count = 1;
    Cures cures{};
    std::int32_t speed_lost = 0;
    std::vector<FighterOption> options{};
    std::vector<std::int32_t> slots{};
    Saves saves{};
};

struct Encounter {
    std::vector<Fighter> foes{};
    std::vector<Action> after{};
    std::vector<Action> before{};
};

struct Simulation {
    std::vector<Fighter> party{};
    std::vector<Encounter> encounters{};
    std::int32_t runs = 0;
    std::uint64_t seed = 0;
    stamina_targeting targeting = STAMINA_TARGETING_RANDOM;
    std::int32_t risk = 0;
    stamina_spent_loses spent_loses = STAMINA_SPENT_LOSES_LATER_ATTACKS;
};

using Report = std::unique_ptr<const stamina_report, detail::Free>;

namespace detail {

inline stamina_blow to_c(const Blow &blow, Loan &loan) {
    return {blow.bonus, loan.text(blow.damage, "damage")};
}

inline stamina_fighter_option to_c(const FighterOption &it, Loan &loan) {
    stamina_fighter_option c{};
    c.damage = loan.text(it.damage, "damage");
    c.bonus = it.bonus;
    c.dc = it.dc;
    c.save = it.save;
    c.half = it.half;
    c.targets = it.targets;
    c.times = it.times;
    c.uses = it.uses;
    c.recharge = it.recharge;
    c.level = it.level;
    return c;
}

inline stamina_fighter to_c(const Fighter &it, Loan &loan) {
    const stamina_character *character = it.character ? it.character->get() : nullptr;
    const stamina_cures cures = {loan.text(it.cures.amount, "amount"), it.cures.uses};
    return {character,
            it.hit_points,
            it.armor_class,
            loan.list(it.attacks),
            it.attacks.size(),
            it.initiative,
            it.save_bonus,
            it.count,
            cures,
            it.speed_lost,
            loan.list(it.options),
            it.options.size(),
            it.slots.data(),
            it.slots.size(),
            it.saves};
}

inline stamina_encounter to_c(const Encounter &it, Loan &loan) {
    return {loan.list(it.foes), it.foes.size(),       loan.list(it.after),
            it.after.size(),    loan.list(it.before), it.before.size()};
}

} // namespace detail

/// Samples whole fights, through the same rules as play.
inline Result<Report> simulate(const Simulation &day) {
    detail::Loan loan;
    const stamina_simulation c = {
        loan.list(day.party),  day.party.size(), loan.list(day.encounters),
        day.encounters.size(), day.runs,         day.seed,
        day.targeting,         day.risk,         day.spent_loses};
    return loan.call<const stamina_report *, Report>(stamina_simulate, &c);
}

} // namespace stamina

#endif // STAMINA_SIMULATION_HPP
