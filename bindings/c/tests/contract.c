/* The contract at the top of stamina.h. tests/cross-binding checks the play itself. */
#include <pthread.h>
#include <string.h>

#include "check.h"
#include "stamina.h"

/* Programs give bare numbers, and list only the members of an earlier release. Both only warn. */
#pragma GCC diagnostic ignored "-Wmissing-braces"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

static const stamina_sheet SHEET = {.ruleset = STAMINA_RULESET_BUFFER,
                                    .constitution = 14,
                                    .hit_points = 90000,
                                    .caster_level = 100};
static const stamina_action HIT = {STAMINA_ACTION_TYPE_DAMAGE, {.damage = {.amount = 9}}};
static const stamina_action SPELL = {STAMINA_ACTION_TYPE_CAST, {.cast = {.level = 10}}};

static stamina_character *hero;
static stamina_error error;

#define OK(call) CHECK((call) == STAMINA_RESULT_OK)
#define FAILS(call, result) CHECK((call) == (result) && error.code == (result) && error.message[0])
#define INVALID(call, name)                                                                        \
    (FAILS(call, STAMINA_RESULT_INVALID_INPUT), CHECK(!strcmp(error.field, name)))

static stamina_result take(stamina_action action) {
    return stamina_character_apply(hero, &action, NULL, NULL, &error);
}

static stamina_result cast(const stamina_metamagic *metamagic, size_t count) {
    return take((stamina_action){STAMINA_ACTION_TYPE_CAST, {.cast = {1, metamagic, count}}});
}

static stamina_result surge(uint32_t source, const char *description) {
    return take((stamina_action){STAMINA_ACTION_TYPE_SURGE, {.surge = {source, description}}});
}

static bool answers(const char *request, size_t length, const char *words) {
    char *answer = stamina_json_answer(request, length);
    bool found = strstr(answer, words) != NULL;
    stamina_json_free(answer);
    return found;
}

static void null_pointers_are_errors(void) {
    stamina_character *made;
    const stamina_forecast *odds;
    const stamina_report *report;
    stamina_sheet sheet;
    stamina_status status;
    stamina_roll roll;
    char text[STAMINA_MAX_SAVED];
    OK(stamina_character_save(hero, text, sizeof text, NULL));

    INVALID(stamina_character_new(NULL, &made, &error), "sheet");
    INVALID(stamina_character_new(&SHEET, NULL, &error), "out");
    INVALID(stamina_character_clone(NULL, &made, &error), "character");
    INVALID(stamina_character_clone(hero, NULL, &error), "out");
    INVALID(stamina_character_sheet(NULL, &sheet, &error), "character");
    INVALID(stamina_character_sheet(hero, NULL, &error), "out");
    INVALID(stamina_character_update_sheet(NULL, &SHEET, &error), "character");
    INVALID(stamina_character_update_sheet(hero, NULL, &error), "sheet");
    INVALID(stamina_character_convert(NULL, &SHEET, &error), "character");
    INVALID(stamina_character_convert(hero, NULL, &error), "sheet");
    INVALID(stamina_character_new_at_share(NULL, 1, 2, &made, &error), "sheet");
    INVALID(stamina_character_new_at_share(&SHEET, 1, 0, &made, &error), "maxHp");
    INVALID(stamina_character_new_at_share(&SHEET, 1, 2, NULL, &error), "out");
    INVALID(stamina_character_status(NULL, &status, &error), "character");
    INVALID(stamina_character_status(hero, NULL, &error), "out");
    INVALID(stamina_character_dice_for(NULL, &HIT, &roll, &error), "character");
    INVALID(stamina_character_dice_for(hero, NULL, &roll, &error), "action");
    INVALID(stamina_character_dice_for(hero, &HIT, NULL, &error), "out");
    INVALID(stamina_character_apply(NULL, &HIT, NULL, NULL, &error), "character");
    INVALID(stamina_character_apply(hero, NULL, NULL, NULL, &error), "action");
    INVALID(stamina_character_apply_rolls(NULL, &HIT, NULL, 0, NULL, &error), "character");
    INVALID(stamina_character_apply_rolls(hero, NULL, NULL, 0, NULL, &error), "action");
    INVALID(stamina_character_apply_rolls(hero, &HIT, NULL, 1, NULL, &error), "rolls");
    INVALID(stamina_character_forecast(NULL, &HIT, 1, &odds, &error), "character");
    INVALID(stamina_character_forecast(hero, NULL, 1, &odds, &error), "actions");
    INVALID(stamina_character_forecast(hero, &HIT, 1, NULL, &error), "out");
    INVALID(stamina_character_save(NULL, text, sizeof text, &error), "character");
    INVALID(stamina_character_save(hero, NULL, sizeof text, &error), "buffer");
    INVALID(stamina_character_load(NULL, 2, &made, &error), "json");
    INVALID(stamina_character_load(text, strlen(text), NULL, &error), "out");
    INVALID(stamina_dice_from_entropy(NULL, &error), "out");
    INVALID(cast(NULL, 1), "metamagic");
    INVALID(stamina_character_forecast_steps(hero, NULL, 1, &odds, &error), "actions");
    INVALID(stamina_events_describe(NULL, NULL, text, sizeof text, &error), "events");
    INVALID(stamina_event_describe(NULL, 0, text, sizeof text, &error), "events");
    INVALID(stamina_events_describe(&(stamina_events){0}, NULL, NULL, 9, &error), "buffer");
    INVALID(stamina_preset_house_rules(STAMINA_PRESET_PATHFINDER, NULL, &error), "out");
    INVALID(stamina_simulate(NULL, &report, &error), "day");
    INVALID(stamina_simulate(&(stamina_simulation){.party_count = 1}, &report, &error), "party");

    sheet = (stamina_sheet){STAMINA_RULESET_MARKS, 14, 6, .hit_die = STAMINA_SOME(8)};
    OK(stamina_character_new(&sheet, &made, NULL));
    const stamina_action meal = {
        STAMINA_ACTION_TYPE_SURGE,
        {.surge = {.source = STAMINA_SURGE_SOURCE_RATION, .description = NULL}}};
    INVALID(stamina_character_apply(made, &meal, NULL, NULL, &error), "description");
    stamina_character_free(made);
    CHECK(answers(NULL, 2, "request is missing"));
    CHECK(stamina_character_new(NULL, NULL, NULL) == STAMINA_RESULT_INVALID_INPUT);

    stamina_character_free(NULL);
    stamina_forecast_free(NULL);
    stamina_report_free(NULL);
    stamina_json_free(NULL);
}

static void constants_and_text_are_checked(void) {
    const stamina_forecast *odds;
    stamina_character *made;
    stamina_dice unseeded = {{0}};
    stamina_sheet sheet = SHEET;
    sheet.ruleset = 0;
    INVALID(stamina_character_new(&sheet, &made, &error), "ruleset");
    CHECK(!strcmp(error.message, "ruleset must be a stamina_ruleset constant, not 0"));

    INVALID(take((stamina_action){.type = 0}), "type");
    INVALID(take((stamina_action){.type = UINT32_MAX}), "type");
    INVALID(take((stamina_action){STAMINA_ACTION_TYPE_HEAL, {.heal = {.to = 3}}}), "to");
    INVALID(take((stamina_action){STAMINA_ACTION_TYPE_AUGMENT, {.augment = {5}}}), "roll");
    INVALID(cast(&(stamina_metamagic){9, 0}, 1), "metamagic");
    INVALID(cast(&(stamina_metamagic){STAMINA_FEAT_WIDEN, 2}, 1), "metamagic");
    INVALID(surge(5, "Tea"), "source");
    INVALID(surge(STAMINA_SURGE_SOURCE_RATION, "Caf\xE9"), "description");
    INVALID(stamina_character_load("\"\xE9\"", 3, &made, &error), "");
    INVALID(stamina_character_apply(hero, &SPELL, &unseeded, NULL, &error), "state");
    INVALID(stamina_character_forecast(hero, (stamina_action[]){HIT, {0}}, 2, &odds, &error),
            "type");
    CHECK(strstr(error.message, "actions[1]"));
}

#define SHEET_WITH(...) (&(stamina_sheet){STAMINA_RULESET_BUFFER, 14, 6, __VA_ARGS__})

static int32_t max_stamina(const stamina_sheet *sheet) {
    stamina_character *made;
    stamina_status status;
    OK(stamina_character_new(sheet, &made, NULL));
    OK(stamina_character_status(made, &status, NULL));
    stamina_character_free(made);
    return status.max_stamina.value;
}

static void an_optional_is_never_another_value(void) {
    stamina_character *made;
    stamina_sheet *sheet = SHEET_WITH(.max_stamina = STAMINA_SOME(40));
    CHECK(max_stamina(sheet) == 40);
    sheet->max_stamina.present = false;
    CHECK(max_stamina(sheet) == 6);
    sheet->max_stamina.present = true;
    sheet->max_stamina.value = 0;
    CHECK(max_stamina(sheet) == 0);
    CHECK(max_stamina(SHEET_WITH(.max_stamina = 0)) == 6);

    INVALID(stamina_character_new(SHEET_WITH(.max_stamina = 40), &made, &error), "maxStamina");
    CHECK(strstr(error.message, "STAMINA_SOME"));
    sheet = SHEET_WITH(.max_stamina = {true, 40});
    INVALID(stamina_character_new(sheet, &made, &error), "maxStamina");
    sheet = SHEET_WITH(.house_rules = {.minimum_recovery = 1});
    INVALID(stamina_character_new(sheet, &made, &error), "minimumRecovery");
    sheet = SHEET_WITH(.house_rules = {.natural_saves = true});
    INVALID(stamina_character_new(sheet, &made, &error), "naturalSaves");
    INVALID(take((stamina_action){STAMINA_ACTION_TYPE_SET, {.set = {.hp = -1}}}), "hp");
}

/* Each count is far past its array, so Valgrind would see any read. */
static void counts_past_a_limit_are_refused_unread(void) {
    const stamina_forecast *odds;
    stamina_character *made;
    const stamina_report *report;
    void *end = calloc(1, 1);
    INVALID(cast(end, 21), "metamagic");
    INVALID(stamina_character_apply_rolls(hero, &HIT, end, SIZE_MAX, NULL, &error), "rolls");
    FAILS(stamina_character_forecast(hero, end, STAMINA_MAX_PLAN + 1, &odds, &error),
          STAMINA_RESULT_TOO_LARGE);
    FAILS(
        stamina_simulate(&(stamina_simulation){.party = end, .party_count = 1001}, &report, &error),
        STAMINA_RESULT_TOO_LARGE);
    FAILS(stamina_character_load(end, STAMINA_MAX_JSON + 1, &made, &error),
          STAMINA_RESULT_TOO_LARGE);
    CHECK(answers(end, SIZE_MAX, "too-large"));
    free(end);
}

static void a_failure_writes_nothing(void) {
    const stamina_action refused = {STAMINA_ACTION_TYPE_CAST, {.cast = {.level = 11}}};
    stamina_dice dice = stamina_dice_from_seed(7), start = dice;
    stamina_events events = {.count = 99};
    stamina_character *made = hero;
    char saved[STAMINA_MAX_SAVED], again[STAMINA_MAX_SAVED] = "untouched";
    OK(stamina_character_save(hero, saved, sizeof saved, NULL));

    INVALID(stamina_character_apply(hero, &refused, &dice, &events, &error), "level");
    FAILS(stamina_character_apply_rolls(hero, &SPELL, NULL, 0, &events, &error),
          STAMINA_RESULT_WRONG_ROLLS);
    FAILS(stamina_character_load("{\"version\":9}", 13, &made, &error),
          STAMINA_RESULT_UNSUPPORTED_VERSION);
    FAILS(stamina_character_save(hero, again, strlen(saved), &error), STAMINA_RESULT_SHORT_BUFFER);
    CHECK(!memcmp(&dice, &start, sizeof dice) && events.count == 99 && made == hero);
    CHECK(!strcmp(again, "untouched"));

    OK(stamina_character_save(hero, again, strlen(saved) + 1, &error));
    CHECK(!strcmp(again, saved) && error.code == STAMINA_RESULT_SHORT_BUFFER);
}

static void a_sheet_comes_back_as_it_was_given(void) {
    const stamina_optional most = STAMINA_SOME(1000000), score = STAMINA_SOME(200),
                           rule = STAMINA_SOME(100);
    const stamina_optional_bool on = STAMINA_SOME(true), off = STAMINA_SOME(false);
    const stamina_sheet full = {
        STAMINA_RULESET_BUFFER,
        200,
        1000000,
        score,
        score,
        STAMINA_SOME(20),
        STAMINA_SOME(1000),
        most,
        most,
        100,
        {rule, rule, off, rule, rule, STAMINA_SOME(-1000), rule, rule, on, STAMINA_SOME(20), on},
        STAMINA_SOME(-1000000),
        true};
    stamina_character *made;
    stamina_sheet sheet;
    char saved[STAMINA_MAX_SAVED], again[STAMINA_MAX_SAVED];
    OK(stamina_character_new(&full, &made, NULL));
    /* That leaves 256 bytes for the losses, whose digits come to far less. */
    OK(stamina_character_save(made, saved, sizeof saved - 256, NULL));
    OK(stamina_character_sheet(made, &sheet, NULL));
    OK(stamina_character_update_sheet(made, &sheet, NULL));
    OK(stamina_character_save(made, again, sizeof again, NULL));
    CHECK(!strcmp(saved, again));
    stamina_character_free(made);

    OK(stamina_character_sheet(hero, &sheet, NULL));
    CHECK(sheet.house_rules.death_at.value == -10 && !sheet.strength.present);
}

static void what_could_mean_two_things_is_refused(void) {
    const stamina_forecast *odds;
    const stamina_plan_step both = {.action = HIT, .attack = {5, 15, "1d8"}};
    const stamina_plan_step harmless = {.attack = {.bonus = 5, .armor_class = 15}};
    INVALID(take((stamina_action){STAMINA_ACTION_TYPE_DAMAGE,
                                  {.damage = {.amount = 3, .formula = "d6"}}}),
            "amount");
    INVALID(stamina_character_forecast_steps(hero, &both, 1, &odds, &error), "attack");
    INVALID(stamina_character_forecast_steps(hero, &harmless, 1, &odds, &error), "damage");
}

static void words_are_written_whole_or_not_at_all(void) {
    stamina_events events;
    char words[STAMINA_MAX_WORDS], again[STAMINA_MAX_WORDS] = "untouched";
    OK(stamina_character_apply(hero, &SPELL, NULL, &events, NULL));
    OK(stamina_events_describe(&events, NULL, words, sizeof words, NULL));
    FAILS(stamina_events_describe(&events, NULL, again, strlen(words), &error),
          STAMINA_RESULT_SHORT_BUFFER);
    INVALID(stamina_event_describe(&events, events.count, again, sizeof again, &error), "events");
    events.items[0].data.rolled.first = STAMINA_MAX_DICE - 1;
    INVALID(stamina_events_describe(&events, NULL, again, sizeof again, &error), "rolled");
    CHECK(strchr(words, '\n') && !strcmp(again, "untouched"));
}

static void unseeded_dice_differ(void) {
    const stamina_metamagic levels = {STAMINA_FEAT_NONE, 100};
    const stamina_action huge = {STAMINA_ACTION_TYPE_CAST, {.cast = {10, &levels, 1}}};
    stamina_events first, second;
    stamina_dice one, other;
    OK(stamina_character_apply(hero, &huge, NULL, &first, NULL));
    OK(stamina_character_apply(hero, &huge, NULL, &second, NULL));
    CHECK(first.items[0].data.rolled.count == 1000 && memcmp(first.faces, second.faces, 1000));
    OK(stamina_dice_from_entropy(&one, NULL));
    OK(stamina_dice_from_entropy(&other, NULL));
    CHECK(memcmp(&one, &other, sizeof one));
}

static void *cast_for_a_while(void *saved) {
    stamina_character *own;
    stamina_dice dice = stamina_dice_from_seed(7);
    OK(stamina_character_clone(hero, &own, NULL));
    for (int i = 0; i < 1000; i++) {
        OK(stamina_character_apply(own, &SPELL, &dice, NULL, NULL));
    }
    OK(stamina_character_save(own, saved, STAMINA_MAX_SAVED, NULL));
    stamina_character_free(own);
    return NULL;
}

static void threads_do_not_meet(void) {
    pthread_t threads[4];
    char alone[STAMINA_MAX_SAVED], saved[4][STAMINA_MAX_SAVED];
    cast_for_a_while(alone);
    for (int i = 0; i < 4; i++) {
        CHECK(!pthread_create(&threads[i], NULL, cast_for_a_while, saved[i]));
    }
    for (int i = 0; i < 4; i++) {
        CHECK(!pthread_join(threads[i], NULL) && !strcmp(saved[i], alone));
    }
}

static void things_have_names(void) {
    char version[32];
    sprintf(version, "%d.%d.%d", STAMINA_VERSION_MAJOR, STAMINA_VERSION_MINOR,
            STAMINA_VERSION_PATCH);
    CHECK(!strcmp(stamina_version(), STAMINA_VERSION) && strstr(STAMINA_VERSION, version));
    CHECK(!strcmp(stamina_result_name(STAMINA_RESULT_OK), "ok"));
    CHECK(!strcmp(stamina_result_name(STAMINA_RESULT_SHORT_BUFFER), "short-buffer"));
    CHECK(!strcmp(stamina_action_type_name(STAMINA_ACTION_TYPE_HEAL_SPELL), "healSpell"));
    CHECK(!stamina_result_name(99) && !stamina_condition_name(0));
}

int main(void) {
    OK(stamina_character_new(&SHEET, &hero, NULL));
    null_pointers_are_errors();
    constants_and_text_are_checked();
    an_optional_is_never_another_value();
    counts_past_a_limit_are_refused_unread();
    a_failure_writes_nothing();
    a_sheet_comes_back_as_it_was_given();
    what_could_mean_two_things_is_refused();
    words_are_written_whole_or_not_at_all();
    unseeded_dice_differ();
    threads_do_not_meet();
    things_have_names();
    stamina_character_free(hero);
    puts("passed");
    return 0;
}
