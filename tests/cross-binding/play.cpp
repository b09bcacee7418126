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

static void load(std::string_view json) { line(stamina::Character::load(json), keep); }

static void update(const stamina::Sheet *sheet) {
    line(character->update_sheet(*sheet), [](auto) {});
}

static void resize(const stamina::Sheet *sheet) {
    line(character->resize(*sheet), [](auto) {});
}

static void apply(const stamina::Action &action) {
    const auto roll = character->dice_for(action);
    line(character->apply(action, dice), [&](const auto &events) { print_play(&*roll, &events); });
}

static void apply_rolls(const stamina::Action &action, const std::vector<std::int32_t> &rolls) {
    const auto roll = character->dice_for(action);
    line(character->apply_rolls(action, rolls),
         [&](const auto &events) { print_play(&*roll, &events); });
}

static void forecast(const std::vector<stamina::Action> &plan) {
    line(character->forecast(plan), [](const auto &odds) { print_forecast(odds.get()); });
}

#include "steps.cpp.inc"

int main() { play(); }
