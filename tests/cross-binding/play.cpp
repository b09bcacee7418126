// Plays the generated steps through the C++ wrapper, and prints a line for each.
#include "print.h"
#include "stamina.hpp"

static std::optional<stamina::Character> character;
static stamina::Dice dice;

template <class T, class Print> static void line(const stamina::Result<T> &result, Print print) {
    putchar('{');
    if (result) {
        print(*result);
    }
    const stamina::Status status = character->status();
    print_end(result ? nullptr : &result.error(), &status, character->save().c_str(), &dice);
}

static void keep(const stamina::Character &made) { character = made; }

static void create(const stamina::Sheet *sheet, std::uint64_t seed) {
    dice = stamina_dice_from_seed(seed);
    line(stamina::Character::create(*sheet), keep);
}

static void create_at_share(const stamina::Sheet *sheet, int hp, int max_hp, std::uint64_t seed) {
    dice = stamina_dice_from_seed(seed);
    line(stamina::Character::create_at_share(*sheet, hp, max_hp), keep);
}

static void load(std::string_view json) { line(stamina::Character::load(json), keep); }

static void update(const stamina::Sheet *sheet) {
    line(character->update_sheet(*sheet), [](auto) {});
}

static void resize(const stamina::Sheet *sheet) {
    line(character->resize(*sheet), [](auto) {});
}

static void convert(const stamina::Sheet *sheet) {
    line(character->convert(*sheet), [](auto) {});
}

static void adopt(stamina::Sheet *sheet, stamina_preset preset) {
    sheet->house_rules = *stamina::preset(preset);
}

static void end_action(const stamina::Result<stamina::Roll> &roll,
                       const stamina::Result<stamina::Events> &result, stamina_action_type type) {
    line(result, [&](const stamina::Events &events) {
        print_play(&*roll, &events);
        print_text("\"told\":", stamina::describe(events).c_str(), ",");
        print_text("\"seen\":", stamina::describe(events, {type, true}).c_str(), ",\"each\":[");
        size_t index = 0;
        for (const stamina::TypedEvent &event : events.typed()) {
            print_text(comma(index++), stamina::describe(event).c_str(), "");
        }
        printf("],");
    });
}

static void apply_seeded(const stamina::Action &action, stamina_action_type type) {
    const auto roll = character->dice_for(action);
    end_action(roll, character->apply(action, dice), type);
}

static void apply_rolls(const stamina::Action &action, stamina_action_type type,
                        const std::vector<std::int32_t> &rolls) {
    const auto roll = character->dice_for(action);
    end_action(roll, character->apply_rolls(action, rolls), type);
}

static void print_odds(const stamina::Forecast &odds) { print_forecast(odds.get()); }

static void forecast(const std::vector<stamina::Action> &plan) {
    line(character->forecast(plan), print_odds);
}

static void forecast_steps(const std::vector<stamina::PlanStep> &plan) {
    line(character->forecast_steps(plan), print_odds);
}

static void simulate(const stamina::Simulation *simulation) {
    line(stamina::simulate(*simulation), [](const auto &report) { print_report(report.get()); });
}

#include "steps.cpp.inc"

int main() { play(); }
