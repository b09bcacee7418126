// Stamina: house rules for d20 games. MIT licence.
//
// A C++17 wrapper that owns what stamina.h allocates and returns failures as values, so it works
// with exceptions turned off. stamina.h documents the fields and their ranges.
#ifndef STAMINA_HPP
#define STAMINA_HPP

#include "stamina/character.hpp"
#include "stamina/simulation.hpp"

namespace stamina {

using HouseRules = stamina_house_rules;

/// For an optional field in an initializer. Elsewhere, assign the value itself.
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

/// The house rules of a preset, for a Sheet.
inline Result<HouseRules> preset(stamina_preset name) {
    return detail::call<HouseRules>(stamina_preset_house_rules, name);
}

/// For the metamagic of a Cast.
constexpr stamina_metamagic feat(stamina_feat feat) { return {feat, 0}; }
constexpr stamina_metamagic levels(std::int32_t levels) { return {STAMINA_FEAT_NONE, levels}; }

/// The JSON entry point: see stamina_json_answer.
inline std::string answer(std::string_view request) {
    using Answer = std::unique_ptr<char, detail::Free>;
    return Answer(stamina_json_answer(request.data(), request.size())).get();
}

} // namespace stamina

#endif // STAMINA_HPP
