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

static void start_again(uint64_t seed) {
    stamina_character_free(character);
    character = NULL;
    dice = stamina_dice_from_seed(seed);
    putchar('{');
}

static void create(const stamina_sheet *sheet, uint64_t seed) {
    start_again(seed);
    end(stamina_character_new(sheet, &character, &error));
}

static void create_at_share(const stamina_sheet *sheet, int32_t hp, int32_t max_hp, uint64_t seed) {
    start_again(seed);
    end(stamina_character_new_at_share(sheet, hp, max_hp, &character, &error));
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

static void convert(const stamina_sheet *sheet) {
    putchar('{');
    end(stamina_character_convert(character, sheet, &error));
}

static void adopt(stamina_sheet *sheet, uint32_t preset) {
    stamina_preset_house_rules(preset, &sheet->house_rules, NULL);
}

static void print_words(uint32_t type) {
    const stamina_narration onlooker = {type, true};
    char words[STAMINA_MAX_WORDS];
    stamina_events_describe(&events, NULL, words, sizeof words, NULL);
    print_text("\"told\":", words, ",");
    stamina_events_describe(&events, &onlooker, words, sizeof words, NULL);
    print_text("\"seen\":", words, ",\"each\":[");
    for (size_t i = 0; i < events.count; i++) {
        stamina_event_describe(&events, i, words, sizeof words, NULL);
        print_text(comma(i), words, "");
    }
    printf("],");
}

static void end_action(stamina_result result, const stamina_roll *roll, uint32_t type) {
    putchar('{');
    if (result == STAMINA_RESULT_OK) {
        print_play(roll, &events);
        print_words(type);
    }
    end(result);
}

static void apply_seeded(stamina_action action, uint32_t type) {
    stamina_roll roll = {0};
    stamina_character_dice_for(character, &action, &roll, NULL);
    end_action(stamina_character_apply(character, &action, &dice, &events, &error), &roll, type);
}

static void apply_rolls(stamina_action action, uint32_t type, const int32_t *rolls, size_t count) {
    stamina_roll roll = {0};
    stamina_character_dice_for(character, &action, &roll, NULL);
    end_action(stamina_character_apply_rolls(character, &action, rolls, count, &events, &error),
               &roll, type);
}

static void end_forecast(stamina_result result, const stamina_forecast *const *odds) {
    putchar('{');
    if (result == STAMINA_RESULT_OK) {
        print_forecast(*odds);
        stamina_forecast_free(*odds);
    }
    end(result);
}

static void forecast(const stamina_action *actions, size_t count) {
    const stamina_forecast *odds;
    end_forecast(stamina_character_forecast(character, actions, count, &odds, &error), &odds);
}

static void forecast_steps(const stamina_plan_step *steps, size_t count) {
    const stamina_forecast *odds;
    end_forecast(stamina_character_forecast_steps(character, steps, count, &odds, &error), &odds);
}

static stamina_character *borrowed[8];
static size_t borrowed_count;

/* A fighter's character, which lasts until the end of the next simulation. */
static const stamina_character *borrow(const char *json) {
    stamina_character_load(json, strlen(json), &borrowed[borrowed_count], NULL);
    return borrowed[borrowed_count++];
}

static void simulate(const stamina_simulation *simulation) {
    const stamina_report *report = NULL;
    stamina_result result = stamina_simulate(simulation, &report, &error);
    putchar('{');
    if (report) {
        print_report(report);
    }
    stamina_report_free(report);
    while (borrowed_count > 0) {
        stamina_character_free(borrowed[--borrowed_count]);
    }
    end(result);
}

#include "steps.c.inc"

int main(void) {
    play();
    stamina_character_free(character);
    return 0;
}
