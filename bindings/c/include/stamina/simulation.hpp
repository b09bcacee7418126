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
};

using Report = std::unique_ptr<const stamina_report, detail::Free>;

namespace detail {

inline stamina_blow to_c(const Blow &blow, Loan &loan) {
    return {blow.bonus, loan.text(blow.damage, "damage")};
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
            it.speed_lost};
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
        day.targeting};
    return loan.call<const stamina_report *, Report>(stamina_simulate, &c);
}

} // namespace stamina

#endif // STAMINA_SIMULATION_HPP
