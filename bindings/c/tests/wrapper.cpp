// What stamina.hpp adds: ownership and results. tests/cross-binding checks the play itself.
#include <type_traits>

#include "check.h"
#include "stamina.hpp"

using stamina::Character;

static Character wizard() {
    return *Character::create(stamina::sheet(STAMINA_RULESET_BUFFER, 14, 6));
}

static void copies_are_separate() {
    Character original = wizard(), copy = original;
    CHECK(copy.apply(stamina::Damage{9}));
    CHECK(original.status().hp == 28 && copy.status().hp == 25);
    original = copy;
    CHECK(copy.apply(stamina::Damage{1}));
    CHECK(original.status().hp == 25);
}

static void one_that_was_moved_from_fails_safely() {
    Character from = wizard(), to = std::move(from);
    CHECK(to.status().hp == 28);
    CHECK(from.apply(stamina::Sleep{}).error().code == STAMINA_RESULT_INVALID_INPUT);
    CHECK(from.save().empty() && Character(from).status().max_hp == 0);
}

static void results_hold_a_value_or_an_error() {
    stamina::Sheet sheet = stamina::sheet(STAMINA_RULESET_MARKS, 14, 6);
    const auto refused = Character::create(sheet);
    CHECK(!refused && refused.error().field == std::string("hitDie"));

    sheet.hit_die = stamina::some(8);
    sheet.house_rules.sleep_restores = stamina::some(false);
    const auto made = Character::create(sheet);
    CHECK(made && made.error().code == STAMINA_RESULT_OK && made->sheet().hit_die.value == 8);
    CHECK(made->forecast({stamina::Vigor{}}).error().code == STAMINA_RESULT_UNSUPPORTED_ACTION);
    CHECK(Character::load({}).error().code == STAMINA_RESULT_INVALID_INPUT);
}

static void the_events_of_a_temporary_outlive_it() {
    int absorbed = 0;
    for (const stamina::Event &event : *wizard().apply(stamina::Damage{9})) {
        absorbed += event.type == STAMINA_EVENT_TYPE_DAMAGED ? event.data.damaged.absorbed : 0;
    }
    CHECK(absorbed == 6);
}

static void the_error_of_a_temporary_outlives_it() {
    static_assert(!std::is_reference_v<decltype(Character::load("").error())>);
    const stamina::Error &error = wizard().apply(stamina::Cast{11}).error();
    CHECK(error.field == std::string("level"));
}

static void a_nul_in_a_description_is_refused() {
    stamina::Sheet sheet = stamina::sheet(STAMINA_RULESET_MARKS, 14, 20);
    sheet.hit_die = stamina::some(8);
    Character scout = *Character::create(sheet);
    CHECK(scout.apply(stamina::Damage{9}));
    const std::string before = scout.save();

    stamina::Surge surge{STAMINA_SURGE_SOURCE_RATION, std::string("Soup\0and bread", 14)};
    for (const stamina::Error &error :
         {scout.dice_for(surge).error(), scout.apply(surge).error(),
          scout.apply_rolls(surge, {}).error(), scout.forecast({surge}).error()}) {
        CHECK(error.code == STAMINA_RESULT_INVALID_INPUT);
        CHECK(error.field == std::string("description"));
    }
    CHECK(scout.save() == before);
    surge.description[4] = ' ';
    CHECK(scout.apply(surge));
}

int main() {
    copies_are_separate();
    one_that_was_moved_from_fails_safely();
    results_hold_a_value_or_an_error();
    the_events_of_a_temporary_outlive_it();
    the_error_of_a_temporary_outlives_it();
    a_nul_in_a_description_is_refused();
    CHECK(stamina::answer(R"({"type": "dice", "seed": 7})").find("{\"ok\":[") == 0);
    puts("passed");
}
