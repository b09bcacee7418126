// What stamina.hpp adds: ownership and results. tests/cross-binding checks the play itself.
#include <sstream>
#include <type_traits>

extern "C" {
#include "stamina.h"
}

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

static void results_read_as_expected_does() {
    using Number = stamina::Result<int>;
    static_assert(std::is_same_v<Number::value_type, int>);
    static_assert(std::is_same_v<Number::rebind<char>::error_type, stamina::Error>);
    const stamina::Error error = Character::load("").error();
    const Number seven = 7, failed = error;
    CHECK(seven.has_value() && seven.value() == 7 && !failed.has_value());
    CHECK(seven.value_or(1) == 7 && failed.value_or(1) == 1);
    CHECK(seven.error_or(error) == error && failed.error_or({}) == error);
    CHECK(seven == 7 && 7 == seven && seven != 8 && 7 != failed && seven != error);
    CHECK(seven == Number(7) && seven != failed && failed == error && failed == Number(error));
    CHECK(failed != Number(Character::load("{}").error()));
}

static void results_chain() {
    const auto hp = [](const Character &character) { return character.status().hp; };
    const auto hit = [](Character character) {
        return character.apply(stamina::Damage{9}).transform([&](auto &&) { return character; });
    };
    const auto message = [](const stamina::Error &error) { return std::string(error.message); };
    const auto afresh = [](const stamina::Error &) { return stamina::Result<Character>(wizard()); };
    const auto loaded = Character::load(wizard().save()), failed = Character::load("");
    CHECK(loaded.and_then(hit).or_else(afresh).transform(hp) == 25);
    CHECK(failed.and_then(hit).transform(hp) == failed.error());
    CHECK(failed.or_else(afresh).transform(hp) == 28);
    // The value and the error are both text here.
    CHECK(loaded.transform(&Character::save).transform_error(message) == wizard().save());
    CHECK(failed.transform(&Character::save).transform_error(message).error() ==
          failed.error().message);

    // A forecast can only be moved, and a change of sheet has no value to pass on.
    const auto steps = [](stamina::Forecast odds) { return odds->step_count; };
    CHECK(wizard().forecast({stamina::Sleep{}}).transform_error(message).transform(steps) == 1u);
    int calls = 0;
    CHECK(wizard().resize(wizard().sheet()).transform([&] { calls++; }) && calls == 1);
}

static void optionals_behave_as_std_optional_does() {
    const stamina::Status status = wizard().status();
    CHECK(status.stamina && *status.stamina == 6 && status.stamina.value_or(1) == 6);
    CHECK(!status.marks && !status.marks.has_value() && status.marks.value_or(1) == 1);
    CHECK(status.stamina == 6 && 7 > status.stamina && status.stamina == status.max_stamina);
    CHECK(status.marks == std::nullopt && status.marks != 0 && !status.hp_bands);
    const std::optional<int> six = status.stamina, none = status.marks;
    CHECK(six == 6 && !none && none == status.marks);

    stamina::Sheet sheet = stamina::sheet(wizard().sheet().ruleset, 14, 6);
    sheet.max_stamina = 0;
    sheet.hit_die = 8;
    sheet.strength = six;
    sheet.house_rules.sleep_restores = false;
    const stamina::Sheet kept = Character::create(sheet)->sheet();
    CHECK(kept.max_stamina == 0 && kept.hit_die == 8 && kept.strength == 6);
    CHECK(kept.house_rules.sleep_restores == false);
    sheet.max_stamina = std::nullopt;
    sheet.hit_die = {};
    sheet.strength.reset();
    CHECK(!sheet.max_stamina && !sheet.hit_die && !sheet.strength);
    static_assert(std::is_trivial_v<stamina::Sheet> && std::is_standard_layout_v<stamina::Sheet>);
}

static void the_events_of_a_temporary_outlive_it() {
    int absorbed = 0;
    for (const stamina::Event &event : *wizard().apply(stamina::Damage{9})) {
        absorbed += event.type == STAMINA_EVENT_TYPE_DAMAGED ? event.data.damaged.absorbed : 0;
    }
    CHECK(absorbed == 6);
}

static void typed_events_hold_their_own_faces() {
    const auto events = wizard().apply_rolls(stamina::Cast{2}, {6, 1})->typed();
    const auto *rolled = std::get_if<stamina::event::Rolled>(&events[0]);
    CHECK(rolled && rolled->faces == std::vector<std::uint8_t>({6, 1}) && rolled->total == 7);
    CHECK(std::get<stamina::event::Cast>(events[1]).cost == 7);
    CHECK(std::get<stamina::event::ConditionChanged>(events.back()).after ==
          STAMINA_CONDITION_SPENT);
}

template <class T> static std::string streamed(const T &value) {
    std::ostringstream out;
    out << value;
    return out.str();
}

static void streams_take_words_for_a_player() {
    const stamina::Events events = *wizard().apply(stamina::Damage{9});
    CHECK(streamed(events) == stamina::describe(events) && !streamed(events).empty());
    CHECK(streamed(events.typed().back()) == stamina::describe(events.typed().back()));
    const stamina::Error error = wizard().apply(stamina::Cast{11}).error();
    CHECK(streamed(error) == error.reason && streamed(error) != error.message);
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
    results_read_as_expected_does();
    results_chain();
    optionals_behave_as_std_optional_does();
    the_events_of_a_temporary_outlive_it();
    typed_events_hold_their_own_faces();
    streams_take_words_for_a_player();
    the_error_of_a_temporary_outlives_it();
    a_nul_in_a_description_is_refused();
    CHECK(stamina::answer(R"({"type": "dice", "seed": 7})").find("{\"ok\":[") == 0);
    puts("passed");
}
