/* Plays the generated steps through the typed C API, and prints a line for each. */
#include <stdlib.h>
#include <string.h>

#include "print.h"

static stamina_character *character;
static stamina_dice dice;
static stamina_error error;
static stamina_events events;

static void end(stamina_result result) {
    stamina_status status;
    char saved[STAMINA_MAX_SAVED];
    if (stamina_character_status(character, &status, NULL) ||
        stamina_character_save(character, saved, sizeof saved, NULL)) {
        abort();
    }
    print_end(result ? &error : NULL, &status, saved, &dice);
}

static void create(const stamina_sheet *sheet, uint64_t seed) {
    stamina_character_free(character);
    character = NULL;
    dice = stamina_dice_from_seed(seed);
    putchar('{');
    end(stamina_character_new(sheet, &character, &error));
}

static void load(const char *json) {
    stamina_character_free(character);
    character = NULL;
    putchar('{');
    end(stamina_character_load(json, strlen(json), &character, &error));
}

static void update(const stamina_sheet *sheet) {
    putchar('{');
    end(stamina_character_update_sheet(character, sheet, &error));
}

static void resize(const stamina_sheet *sheet) {
    putchar('{');
    end(stamina_character_resize(character, sheet, &error));
}

static void end_action(stamina_result result, const stamina_roll *roll) {
    putchar('{');
    if (result == STAMINA_RESULT_OK) {
        print_play(roll, &events);
    }
    end(result);
}

static void apply(stamina_action action) {
    stamina_roll roll = {0};
    stamina_character_dice_for(character, &action, &roll, NULL);
    end_action(stamina_character_apply(character, &action, &dice, &events, &error), &roll);
}

static void apply_rolls(stamina_action action, const int32_t *rolls, size_t count) {
    stamina_roll roll = {0};
    stamina_character_dice_for(character, &action, &roll, NULL);
    end_action(stamina_character_apply_rolls(character, &action, rolls, count, &events, &error),
               &roll);
}

static void forecast(const stamina_action *actions, size_t count) {
    const stamina_forecast *odds = NULL;
    stamina_result result = stamina_character_forecast(character, actions, count, &odds, &error);
    putchar('{');
    if (odds) {
        print_forecast(odds);
    }
    stamina_forecast_free(odds);
    end(result);
}

static void set_metamagic(stamina_cast *cast, const stamina_metamagic *metamagic, size_t count) {
    cast->metamagic = metamagic;
    cast->metamagic_count = count;
}

#include "steps.c.inc"

int main(void) {
    play();
    stamina_character_free(character);
    return 0;
}
