/* Prints what the C types hold, in the JSON that the npm package gives for the same things. */
#include <stdio.h>

#include "stamina.h"

static const char *boolean(bool value) { return value ? "true" : "false"; }
static const char *comma(size_t index) { return index > 0 ? "," : ""; }

static void print_name(const char *key, const char *name) {
    printf(name ? ",\"%s\":\"%s\"" : ",\"%s\":null", key, name);
}

static void print_optional(const char *key, stamina_optional optional) {
    printf(optional.present ? ",\"%s\":%d" : ",\"%s\":null", key, optional.value);
}

static void print_bands(const char *key, stamina_bands b) {
    printf(b.present ? ",\"%s\":{\"threeQuarters\":%d,\"half\":%d,\"quarter\":%d}" : ",\"%s\":null",
           key, b.three_quarters, b.half, b.quarter);
}

static void print_status(const stamina_status *s) {
    printf("\"status\":{\"hp\":%d,\"maxHp\":%d,\"hpCap\":%d,\"actionPenalty\":%d", s->hp, s->max_hp,
           s->hp_cap, s->action_penalty);
    printf(",\"tempHp\":%d,\"down\":%s", s->temp_hp, boolean(s->down));
    print_name("ruleset", stamina_ruleset_name(s->ruleset));
    print_name("condition", stamina_condition_name(s->condition));
    print_name("downBy", stamina_down_by_name(s->down_by));
    print_optional("stamina", s->stamina);
    print_optional("maxStamina", s->max_stamina);
    print_optional("surges", s->surges);
    print_optional("maxSurges", s->max_surges);
    print_optional("marks", s->marks);
    print_optional("saveDc", s->save_dc);
    print_bands("hpBands", s->hp_bands);
    print_bands("staminaBands", s->stamina_bands);
    printf("},");
}

static void print_event(const stamina_event *event, const uint8_t *faces) {
    const stamina_event_data *d = &event->data;
    printf("{\"type\":");
    switch (event->type) {
    case STAMINA_EVENT_TYPE_ROLLED:
        printf("\"rolled\",\"sides\":%d,\"total\":%d,\"faces\":[", d->rolled.sides,
               d->rolled.total);
        for (size_t i = 0; i < d->rolled.count; i++) {
            printf("%s%d", comma(i), faces[d->rolled.first + i]);
        }
        printf("]");
        break;
    case STAMINA_EVENT_TYPE_EXERTED:
        printf("\"exerted\",\"base\":%d,\"encumbrance\":%d,\"cost\":%d", d->exerted.base,
               d->exerted.encumbrance, d->exerted.cost);
        break;
    case STAMINA_EVENT_TYPE_MARKS_CHECKED:
        printf("\"marksChecked\",\"marks\":%d,\"total\":%d,\"passed\":%s", d->marks_checked.marks,
               d->marks_checked.total, boolean(d->marks_checked.passed));
        break;
    case STAMINA_EVENT_TYPE_AUGMENTED:
        printf("\"augmented\",\"bonus\":%d", d->augmented.bonus);
        print_name("roll", stamina_augmented_roll_name(d->augmented.roll));
        break;
    case STAMINA_EVENT_TYPE_CAST:
        printf("\"cast\",\"level\":%d,\"metamagicLevels\":%d,\"cost\":%d", d->cast.level,
               d->cast.metamagic_levels, d->cast.cost);
        break;
    case STAMINA_EVENT_TYPE_TEMP_HP_TOOK:
        printf("\"tempHpTook\",\"amount\":%d,\"taken\":%d", d->temp_hp_took.amount,
               d->temp_hp_took.taken);
        break;
    case STAMINA_EVENT_TYPE_DAMAGED:
        printf("\"damaged\",\"amount\":%d,\"absorbed\":%d,\"overflow\":%d,\"overkill\":%d",
               d->damaged.amount, d->damaged.absorbed, d->damaged.overflow, d->damaged.overkill);
        break;
    case STAMINA_EVENT_TYPE_SAVED:
        printf("\"saved\",\"dc\":%d,\"bonus\":%d,\"total\":%d,\"passed\":%s,\"natural\":%s",
               d->saved.dc, d->saved.bonus, d->saved.total, boolean(d->saved.passed),
               boolean(d->saved.natural));
        break;
    case STAMINA_EVENT_TYPE_TREATED:
        printf("\"treated\",\"dc\":%d,\"check\":%d,\"passed\":%s", d->treated.dc, d->treated.check,
               boolean(d->treated.passed));
        break;
    case STAMINA_EVENT_TYPE_SURGED:
        printf("\"surged\"");
        print_name("source", stamina_surge_source_name(d->surged.source));
        break;
    case STAMINA_EVENT_TYPE_HEALED:
        printf("\"healed\",\"hpOffered\":%d,\"hpRestored\":%d", d->healed.hp_offered,
               d->healed.hp_restored);
        printf(",\"staminaOffered\":%d,\"staminaRestored\":%d", d->healed.stamina_offered,
               d->healed.stamina_restored);
        print_name("noHpBecause", stamina_no_healing_name(d->healed.no_hp_because));
        break;
    case STAMINA_EVENT_TYPE_TIME_PASSED:
        printf("\"timePassed\",\"count\":%d", d->time_passed.count);
        print_name("unit", stamina_time_unit_name(d->time_passed.unit));
        break;
    case STAMINA_EVENT_TYPE_CHANGED:
        printf("\"changed\",\"before\":%d,\"after\":%d", d->changed.before, d->changed.after);
        print_name("gauge", stamina_gauge_name(d->changed.gauge));
        break;
    case STAMINA_EVENT_TYPE_CONDITION_CHANGED:
        printf("\"conditionChanged\"");
        print_name("before", stamina_condition_name(d->condition_changed.before));
        print_name("after", stamina_condition_name(d->condition_changed.after));
        break;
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
        size_t possible = 0;
        printf("%s{\"conditions\":{", comma(i));
        for (uint32_t c = STAMINA_CONDITION_FRESH; c <= STAMINA_CONDITION_DEAD; c++) {
            if (step->conditions[c] > 0) {
                printf("%s\"%s\":%.17g", comma(possible++), stamina_condition_name(c),
                       step->conditions[c]);
            }
        }
        printf("},\"meanHp\":%.17g,\"meanHpCap\":%.17g,\"refused\":%.17g", step->mean_hp,
               step->mean_hp_cap, step->refused);
        printf(forecast->stamina_count > 0 ? ",\"meanStamina\":%.17g}" : ",\"meanStamina\":null}",
               step->mean_stamina);
    }
    printf("]");
    print_chances("hp", forecast->hp, forecast->hp_count);
    print_chances("stamina", forecast->stamina, forecast->stamina_count);
    printf("},");
}

/* Ends the line of a step, whose opening brace has been printed. */
static void print_end(const stamina_error *error, const stamina_status *status, const char *saved,
                      const stamina_dice *dice) {
    if (error) {
        printf("\"error\":\"%s\",\"field\":\"%s\"", stamina_result_name(error->code), error->field);
        print_optional("min", error->min);
        print_optional("max", error->max);
        putchar(',');
    }
    print_status(status);
    printf("\"saved\":\"");
    for (; *saved; saved++) {
        printf("%s%c", *saved == '"' ? "\\" : "", *saved);
    }
    printf("\",\"dice\":[%u,%u,%u,%u]}\n", dice->state[0], dice->state[1], dice->state[2],
           dice->state[3]);
}
