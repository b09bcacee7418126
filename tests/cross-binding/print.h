/* Prints what the C types hold, in the JSON that the npm package gives for the same things. */
#include <stdio.h>
#include <string.h>

#include "stamina.h"

static const char *boolean(bool value) { return value ? "true" : "false"; }
static const char *comma(size_t index) { return index > 0 ? "," : ""; }

static void print_int32_t(const char *key, int32_t value) { printf(",\"%s\":%d", key, value); }
static void print_bool(const char *key, bool value) { printf(",\"%s\":%s", key, boolean(value)); }

static void print_name(const char *key, const char *name) {
    printf(strcmp(name, "none") ? ",\"%s\":\"%s\"" : ",\"%s\":null", key, name);
}

static void print_stamina_optional(const char *key, stamina_optional optional) {
    printf(optional.present ? ",\"%s\":%d" : ",\"%s\":null", key, optional.value);
}

static void print_stamina_bands(const char *key, stamina_bands b) {
    printf(b.present ? ",\"%s\":{\"threeQuarters\":%d,\"half\":%d,\"quarter\":%d}" : ",\"%s\":null",
           key, b.three_quarters, b.half, b.quarter);
}

static void print_text(const char *before, const char *text, const char *after) {
    printf("%s\"", before);
    for (; *text; text++) {
        printf(*text == '\n' ? "\\n" : *text == '"' ? "\\%c" : "%c", *text);
    }
    printf("\"%s", after);
}

#include "printers.inc"

static void print_event(const stamina_event *event, const uint8_t *faces) {
    printf("{\"type\":\"%s\"", stamina_event_type_name(event->type));
    print_event_members(event);
    if (event->type == STAMINA_EVENT_TYPE_ROLLED) {
        const stamina_event_rolled *rolled = &event->data.rolled;
        printf(",\"sides\":%d,\"total\":%d,\"faces\":[", rolled->sides, rolled->total);
        for (size_t i = 0; i < rolled->count; i++) {
            printf("%s%d", comma(i), faces[rolled->first + i]);
        }
        printf("]");
    }
    printf("}");
}

static void print_play(const stamina_roll *roll, const stamina_events *events) {
    printf("\"roll\":[");
    for (size_t i = 0; i < roll->count; i++) {
        printf("%s{\"count\":%d,\"sides\":%d}", comma(i), roll->sets[i].count, roll->sets[i].sides);
    }
    printf("],\"events\":[");
    for (size_t i = 0; i < events->count; i++) {
        fputs(comma(i), stdout);
        print_event(&events->items[i], events->faces);
    }
    printf("],");
}

static void print_chances(const char *key, const stamina_chance *chances, size_t count) {
    printf(",\"%s\":%s", key, count > 0 ? "[" : "null");
    for (size_t i = 0; i < count; i++) {
        printf("{\"value\":%d,\"probability\":%.17g}%s", chances[i].value, chances[i].probability,
               i + 1 < count ? "," : "]");
    }
}

static void print_forecast(const stamina_forecast *forecast) {
    printf("\"forecast\":{\"steps\":[");
    for (size_t i = 0; i < forecast->step_count; i++) {
        const stamina_forecast_step *step = &forecast->steps[i];
        printf("%s{\"conditions\":{", comma(i));
        for (uint32_t c = STAMINA_CONDITION_FRESH; c <= STAMINA_CONDITION_DEAD; c++) {
            printf("%s\"%s\":%.17g", comma(c - 1), stamina_condition_name(c), step->conditions[c]);
        }
        printf("},\"meanHp\":%.17g,\"meanHpCap\":%.17g,\"refused\":%.17g", step->mean_hp,
               step->mean_hp_cap, step->refused);
        printf(",\"everDown\":%.17g", step->ever_down);
        printf(forecast->stamina_count > 0 ? ",\"meanStamina\":%.17g}" : ",\"meanStamina\":null}",
               step->mean_stamina);
    }
    printf("]");
    print_chances("hp", forecast->hp, forecast->hp_count);
    print_chances("stamina", forecast->stamina, forecast->stamina_count);
    printf("},");
}

static void print_report(const stamina_report *report) {
    printf("\"report\":{\"encounters\":[");
    for (size_t i = 0; i < report->encounter_count; i++) {
        const stamina_encounter_report *fight = &report->encounters[i];
        printf("%s{\"wins\":%.17g,\"margin\":%.17g,\"meanRounds\":%.17g,\"party\":[", comma(i),
               fight->wins, fight->margin, fight->mean_rounds);
        for (size_t j = 0; j < fight->party_count; j++) {
            const stamina_fighter_report *row = &fight->party[j];
            printf("%s{\"down\":%.17g,\"dead\":%.17g,\"meanHp\":%.17g,\"meanStamina\":%.17g}",
                   comma(j), row->down, row->dead, row->mean_hp, row->mean_stamina);
        }
        printf("]}");
    }
    printf("]},");
}

/* Ends the line of a step, whose opening brace has been printed. */
static void print_end(const stamina_error *error, const stamina_status *status, const char *saved,
                      const stamina_dice *dice) {
    if (error) {
        printf("\"error\":\"%s\",\"field\":\"%s\"", stamina_result_name(error->code), error->field);
        print_stamina_optional("min", error->min);
        print_stamina_optional("max", error->max);
        print_text(",\"reason\":", error->reason, ",");
    }
    /* Each member starts with a comma, so one of them also goes first. */
    printf("\"status\":{\"hp\":%d", status->hp);
    print_status_members(status);
    print_text("},\"saved\":", saved, ",");
    printf("\"dice\":[%u,%u,%u,%u]}\n", dice->state[0], dice->state[1], dice->state[2],
           dice->state[3]);
}
