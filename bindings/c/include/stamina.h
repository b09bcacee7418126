/*
 * Stamina: house rules for d20 games. MIT licence.
 * Generated from the Rust source by `./dev header-c`; do not edit.
 *
 * Every function keeps this contract:
 *
 * - One that can fail returns a stamina_result. On success it writes its outputs. On failure it
 *   changes nothing, seeded dice included, and fills in `error`, which may always be null.
 * - A null pointer is an error unless the function allows it. An array may be null when its
 *   count is 0. Any other pointer must be valid, and none is kept after the call.
 * - Constants are passed in as plain integers, and are checked. Text is UTF-8, and is checked.
 * - What the library allocates is freed once, by the `_free` function that its maker names.
 * - There is no global state. Threads may share anything that they only pass as const.
 * - A panic does not reach the caller: it becomes STAMINA_RESULT_INTERNAL.
 */

// The members that C++ adds need this, in a program that includes the header inside extern "C".
#ifdef __cplusplus
extern "C++" {
#endif

#ifndef STAMINA_H
#define STAMINA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Initializes a stamina_optional or a stamina_optional_bool that is present.
#define STAMINA_SOME(value) {0, (value), true}

// From C++17, those two have the members of std::optional.
#if (defined(__cplusplus) && __cplusplus >= 201703L) || (defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#include "stamina/optional.hpp"
#endif

// The version of this header.
#define STAMINA_VERSION "0.1.0"
#define STAMINA_VERSION_MAJOR 0
#define STAMINA_VERSION_MINOR 1
#define STAMINA_VERSION_PATCH 0

// No action rolls more dice than this.
#define STAMINA_MAX_DICE 1024

// No action has more events than this.
#define STAMINA_MAX_EVENTS 16

// The most actions in a forecast.
#define STAMINA_MAX_PLAN 10000

// A buffer of this many bytes holds any saved character.
#define STAMINA_MAX_SAVED 1024

// The most bytes of JSON that are read.
#define STAMINA_MAX_JSON 1048576

// How a call ended. The codes below 100 are those of every other binding.
enum stamina_result
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It worked.
    STAMINA_RESULT_OK = 0,
    // A null pointer, a value out of range, bad text or an impossible stored character.
    STAMINA_RESULT_INVALID_INPUT = 1,
    // The ruleset has no such action.
    STAMINA_RESULT_UNSUPPORTED_ACTION = 2,
    // A newer release stored the character.
    STAMINA_RESULT_UNSUPPORTED_VERSION = 3,
    // The faces given are not a result of the dice asked for.
    STAMINA_RESULT_WRONG_ROLLS = 4,
    // The day's surges are spent.
    STAMINA_RESULT_NO_SURGES = 5,
    // A surge would be wasted.
    STAMINA_RESULT_NOTHING_TO_RESTORE = 6,
    // The metamagic passes the caster level.
    STAMINA_RESULT_METAMAGIC_LIMIT = 7,
    // The action needs a conscious character.
    STAMINA_RESULT_UNCONSCIOUS = 8,
    // The action needs a living character.
    STAMINA_RESULT_DEAD = 9,
    // A forecast or a text is past its limit.
    STAMINA_RESULT_TOO_LARGE = 10,
    // The buffer has too little room.
    STAMINA_RESULT_SHORT_BUFFER = 100,
    // A fault in the library, or the system had no entropy to seed dice with.
    STAMINA_RESULT_INTERNAL = 101,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_result stamina_result;
#else
typedef uint32_t stamina_result;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The set of house rules that a character plays under.
enum stamina_ruleset
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Stamina soaks damage before hit points do, and can be gambled on rolls and spells.
    STAMINA_RULESET_BUFFER = 1,
    // Hardship drains stamina, and low stamina caps hit points.
    STAMINA_RULESET_POOL = 2,
    // Hardship piles up marks until a roll drops the character one condition.
    STAMINA_RULESET_MARKS = 3,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_ruleset stamina_ruleset;
#else
typedef uint32_t stamina_ruleset;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a character is doing: one of the first five under `pool` and `marks`, else of the last four.
// Anyone can be dead.
enum stamina_condition
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Above three quarters of its hit points.
    STAMINA_CONDITION_FRESH = 1,
    // Above half.
    STAMINA_CONDITION_WINDED = 2,
    // Above a quarter.
    STAMINA_CONDITION_BLOODIED = 3,
    // Above 0.
    STAMINA_CONDITION_WEARY = 4,
    // At 0 or below.
    STAMINA_CONDITION_EXHAUSTED = 5,
    // Conscious, and not out of stamina.
    STAMINA_CONDITION_STEADY = 6,
    // Conscious, but out of stamina.
    STAMINA_CONDITION_SPENT = 7,
    // At 0 hit points or fewer, or collapsed.
    STAMINA_CONDITION_UNCONSCIOUS = 8,
    // Dead.
    STAMINA_CONDITION_DEAD = 9,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_condition stamina_condition;
#else
typedef uint32_t stamina_condition;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What brought a character to 0 hit points or fewer under `pool` or `marks`.
enum stamina_down_by
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It is not down, or plays under `buffer`.
    STAMINA_DOWN_BY_NONE = 0,
    // Damage, so the base game's rules for dying apply.
    STAMINA_DOWN_BY_WOUNDS = 1,
    // Hardship, so it is stable until it takes damage.
    STAMINA_DOWN_BY_HARDSHIP = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_down_by stamina_down_by;
#else
typedef uint32_t stamina_down_by;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Which event a stamina_event is. Each has its fields in the member of `data` with its name.
enum stamina_event_type
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    STAMINA_EVENT_TYPE_ROLLED = 1,
    STAMINA_EVENT_TYPE_EXERTED = 2,
    STAMINA_EVENT_TYPE_MARKS_CHECKED = 3,
    STAMINA_EVENT_TYPE_AUGMENTED = 4,
    STAMINA_EVENT_TYPE_CAST = 5,
    STAMINA_EVENT_TYPE_DAMAGED = 6,
    STAMINA_EVENT_TYPE_SAVED = 7,
    STAMINA_EVENT_TYPE_TREATED = 8,
    STAMINA_EVENT_TYPE_SURGED = 9,
    STAMINA_EVENT_TYPE_HEALED = 10,
    STAMINA_EVENT_TYPE_TIME_PASSED = 11,
    STAMINA_EVENT_TYPE_CHANGED = 12,
    STAMINA_EVENT_TYPE_CONDITION_CHANGED = 13,
    STAMINA_EVENT_TYPE_TEMP_HP_TOOK = 14,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_event_type stamina_event_type;
#else
typedef uint32_t stamina_event_type;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A roll that stamina can be spent on.
enum stamina_augmented_roll
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // A physical skill check.
    STAMINA_AUGMENTED_ROLL_SKILL = 1,
    // An attack roll.
    STAMINA_AUGMENTED_ROLL_ATTACK = 2,
    // A damage roll.
    STAMINA_AUGMENTED_ROLL_DAMAGE = 3,
    // A saving throw.
    STAMINA_AUGMENTED_ROLL_SAVE = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_augmented_roll stamina_augmented_roll;
#else
typedef uint32_t stamina_augmented_roll;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a surge draws on.
enum stamina_surge_source
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Food or water.
    STAMINA_SURGE_SOURCE_RATION = 1,
    // The wonder of the place.
    STAMINA_SURGE_SOURCE_BEAUTY = 2,
    // Song, prayer or talk.
    STAMINA_SURGE_SOURCE_SOCIAL = 3,
    // A power of the base game. It takes no time here, and works on the dying.
    STAMINA_SURGE_SOURCE_POWER = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_surge_source stamina_surge_source;
#else
typedef uint32_t stamina_surge_source;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Why healing restored no hit points.
enum stamina_no_healing
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It restored some.
    STAMINA_NO_HEALING_NONE = 0,
    // None were missing.
    STAMINA_NO_HEALING_FULL = 1,
    // Low stamina holds them at the cap.
    STAMINA_NO_HEALING_CAPPED = 2,
    // Under `buffer` a cure restores one for each die, and this one had no dice.
    STAMINA_NO_HEALING_NO_DICE = 3,
    // This kind of recovery is for stamina alone.
    STAMINA_NO_HEALING_STAMINA_ONLY = 4,
    // The Heal check fell short.
    STAMINA_NO_HEALING_CHECK_FAILED = 5,
    // The amount came to 0.
    STAMINA_NO_HEALING_TOO_LITTLE = 6,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_no_healing stamina_no_healing;
#else
typedef uint32_t stamina_no_healing;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A unit of game time.
enum stamina_time_unit
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // An exploration turn, whose length the base game sets.
    STAMINA_TIME_UNIT_TURN = 1,
    // A minute.
    STAMINA_TIME_UNIT_MINUTE = 2,
    // An hour.
    STAMINA_TIME_UNIT_HOUR = 3,
    // A day.
    STAMINA_TIME_UNIT_DAY = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_time_unit stamina_time_unit;
#else
typedef uint32_t stamina_time_unit;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A number in the status that actions move.
enum stamina_gauge
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Stamina.
    STAMINA_GAUGE_STAMINA = 1,
    // The most that healing can reach.
    STAMINA_GAUGE_HP_CAP = 2,
    // Hit points.
    STAMINA_GAUGE_HP = 3,
    // Surges left today.
    STAMINA_GAUGE_SURGES = 4,
    // Marks.
    STAMINA_GAUGE_MARKS = 5,
    // Temporary hit points.
    STAMINA_GAUGE_TEMP_HP = 6,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_gauge stamina_gauge;
#else
typedef uint32_t stamina_gauge;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Which action a stamina_action is. Each reads the member of `data` that has its name.
enum stamina_action_type
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // A hit.
    STAMINA_ACTION_TYPE_DAMAGE = 1,
    // A cure spell, a potion or any other healing.
    STAMINA_ACTION_TYPE_HEAL = 2,
    // One hardship.
    STAMINA_ACTION_TYPE_EXERT = 3,
    // A waking rest.
    STAMINA_ACTION_TYPE_REST = 4,
    // A night's sleep, which starts a new day. It has no data.
    STAMINA_ACTION_TYPE_SLEEP = 5,
    // The game master's override, and the only way back from death.
    STAMINA_ACTION_TYPE_SET = 6,
    // Spends a surge, under `pool` and `marks`.
    STAMINA_ACTION_TYPE_SURGE = 7,
    // The Heal spell, under `buffer`.
    STAMINA_ACTION_TYPE_HEAL_SPELL = 8,
    // A potion of vigor, under `buffer`. It has no data.
    STAMINA_ACTION_TYPE_VIGOR = 9,
    // Ten minutes with a healer's kit, under `buffer`.
    STAMINA_ACTION_TYPE_HEALERS_KIT = 10,
    // A day of medical care, under `buffer`.
    STAMINA_ACTION_TYPE_MEDICAL_CARE = 11,
    // Whole days in bed, under `buffer`.
    STAMINA_ACTION_TYPE_BED_REST = 12,
    // Adds a stamina die to a physical roll and pays what it shows, under `buffer`.
    STAMINA_ACTION_TYPE_AUGMENT = 13,
    // Casts a known spell from stamina, under `buffer`.
    STAMINA_ACTION_TYPE_CAST = 14,
    // A spent character's save to stay conscious, under `buffer`.
    STAMINA_ACTION_TYPE_COLLAPSE_SAVE = 15,
    // Harm that is not a hit.
    STAMINA_ACTION_TYPE_LOSE = 16,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_action_type stamina_action_type;
#else
typedef uint32_t stamina_action_type;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A metamagic feat of the d20 reference rules.
enum stamina_feat
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // No feat: the entry gives its own levels.
    STAMINA_FEAT_NONE = 0,
    // Enlarge Spell.
    STAMINA_FEAT_ENLARGE = 1,
    // Extend Spell.
    STAMINA_FEAT_EXTEND = 2,
    // Silent Spell.
    STAMINA_FEAT_SILENT = 3,
    // Still Spell.
    STAMINA_FEAT_STILL = 4,
    // Empower Spell.
    STAMINA_FEAT_EMPOWER = 5,
    // Maximize Spell.
    STAMINA_FEAT_MAXIMIZE = 6,
    // Widen Spell.
    STAMINA_FEAT_WIDEN = 7,
    // Quicken Spell.
    STAMINA_FEAT_QUICKEN = 8,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_feat stamina_feat;
#else
typedef uint32_t stamina_feat;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The pools that a cure restores under `buffer`.
enum stamina_heal_target
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Hit points and stamina.
    STAMINA_HEAL_TARGET_BOTH = 0,
    // Hit points alone.
    STAMINA_HEAL_TARGET_HP = 1,
    // Stamina alone.
    STAMINA_HEAL_TARGET_STAMINA = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_heal_target stamina_heal_target;
#else
typedef uint32_t stamina_heal_target;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A sheet, and what play has done to it.
typedef struct stamina_character stamina_character;

// A number that may be missing. All zeros is missing; STAMINA_SOME gives one that is there.
typedef struct stamina_optional {
    // Leave it 0. A number given without STAMINA_SOME lands here, and is refused.
    int32_t bare;
    // The value. The library writes 0 when there is none.
    int32_t value;
    // Whether there is a value.
    bool present;
#ifdef STAMINA_OPTIONAL_MEMBERS
    STAMINA_OPTIONAL_MEMBERS(stamina_optional, int32_t)
#endif
} stamina_optional;

// A switch that may be missing. All zeros is missing; STAMINA_SOME gives one that is there.
typedef struct stamina_optional_bool {
    // Leave it false. A `true` given without STAMINA_SOME lands here, and is refused.
    bool bare;
    // The value.
    bool value;
    // Whether there is a value.
    bool present;
#ifdef STAMINA_OPTIONAL_MEMBERS
    STAMINA_OPTIONAL_MEMBERS(stamina_optional_bool, bool)
#endif
} stamina_optional_bool;

// The numbers and switches that a table may tune. All zeros is the rules as written.
typedef struct stamina_house_rules {
    // Stamina that a hardship costs when it is handled well: 0 to 100, default 1.
    struct stamina_optional exertion_well;
    // Stamina that a hardship costs when it is handled poorly: 0 to 100, default 3.
    struct stamina_optional exertion_poorly;
    // Whether sleep refills stamina under `pool` and erases marks under `marks`. Default true.
    struct stamina_optional_bool sleep_restores;
    // The least that a day of bed rest, or a surge in each pool, restores: 0 to 100, default 0.
    struct stamina_optional minimum_recovery;
    // Hit points for each point of Constitution under `buffer`: 1 to 100, default 2.
    struct stamina_optional hp_per_constitution;
    // The hit points at which a character dies under `buffer`: -1,000 to 0, default -10.
    struct stamina_optional death_at;
    // The DC of a spent character's first save: 0 to 100, default 10.
    struct stamina_optional save_dc;
    // How far that DC rises after each save: 0 to 100, default 5.
    struct stamina_optional save_dc_step;
    // Whether a natural 20 always passes that save and a natural 1 always fails. Default false.
    struct stamina_optional_bool natural_saves;
    // Sides of the die rolled to augment and to cast: 2 to 20, default 6.
    struct stamina_optional stamina_die;
    // Whether a spell with metamagic costs its plain dice as well. Default false.
    struct stamina_optional_bool metamagic_adds_base;
} stamina_house_rules;

// What the base game says about a character. Start from all zeros, and fill in what the ruleset
// needs. A field that it does not use is checked, then ignored.
typedef struct stamina_sheet {
    // A stamina_ruleset.
    uint32_t ruleset;
    // The score, not the modifier: 1 to 200.
    int32_t constitution;
    // The base game's ordinary maximum: 1 to 1,000,000.
    int32_t hit_points;
    // The score, 0 to 200. `pool` needs it.
    struct stamina_optional strength;
    // The score, 0 to 200. `pool` needs it.
    struct stamina_optional wisdom;
    // 4, 6, 8, 10, 12 or 20. `marks` needs it, and so does `pool` without `surges_per_day`.
    struct stamina_optional hit_die;
    // Replaces the count of surges that the hit die gives: 0 to 1,000.
    struct stamina_optional surges_per_day;
    // Replaces the hit points that a surge restores: 0 to 1,000,000.
    struct stamina_optional surge_value;
    // Replaces the stamina maximum under `buffer`: 0 (a creature without stamina) to 1,000,000.
    struct stamina_optional max_stamina;
    // Limits metamagic under `buffer`: 0 to 100.
    int32_t caster_level;
    // The table's changes to the rules.
    struct stamina_house_rules house_rules;
    // Under `pool` and `marks`, the base game counts hit points below 0, and its damage stops
    // here: -1,000,000 to 0.
    struct stamina_optional lowest_hp;
    // Under `pool` and `marks`, healing starts from 0 for one who is below it.
    bool heals_from_zero;
} stamina_sheet;

// Why a call failed. It owns nothing, so there is nothing to free.
typedef struct stamina_error {
    // What the call returned.
    stamina_result code;
    // The field or argument to correct, as JSON spells it ("hitPoints"), or else "".
    char field[68];
    // For people, in UTF-8.
    char message[512];
    // The least allowed, when a number or a length is out of range.
    struct stamina_optional min;
    // The most allowed, when a number or a length is out of range.
    struct stamina_optional max;
} stamina_error;

// The edges between the bands of a maximum. A value on an edge is in the band below it.
typedef struct stamina_bands {
    // Whether the ruleset has these bands. If not, the edges are 0.
    bool present;
    // The top of `winded`.
    int32_t three_quarters;
    // The top of `bloodied`.
    int32_t half;
    // The top of `weary`.
    int32_t quarter;
#ifdef STAMINA_OPTIONAL_MEMBERS
    constexpr explicit operator bool() const { return present; }
#endif
} stamina_bands;

// Everything that a character sheet shows. What the ruleset lacks is not present.
typedef struct stamina_status {
    // The rules in play.
    stamina_ruleset ruleset;
    // Current hit points. They go below 0 under `buffer`, or if the sheet has `lowest_hp`.
    int32_t hp;
    // Maximum hit points.
    int32_t max_hp;
    // The most that healing can reach now. Only `pool` holds it below the maximum.
    int32_t hp_cap;
    // How the character is doing.
    stamina_condition condition;
    // Current stamina, under `buffer` and `pool`.
    struct stamina_optional stamina;
    // Maximum stamina, under `buffer` and `pool`.
    struct stamina_optional max_stamina;
    // Surges left today, under `pool` and `marks`.
    struct stamina_optional surges;
    // Surges in a day, under `pool` and `marks`.
    struct stamina_optional max_surges;
    // Marks, under `marks`.
    struct stamina_optional marks;
    // The edges of the hit point bands, under `pool` and `marks`.
    struct stamina_bands hp_bands;
    // The edges of the stamina bands, under `pool`.
    struct stamina_bands stamina_bands;
    // What brought the character down, at 0 hit points or fewer under `pool` and `marks`.
    stamina_down_by down_by;
    // The DC of the next save against collapse, while spent.
    struct stamina_optional save_dc;
    // Actions lost each turn: 0 or 1.
    int32_t action_penalty;
    // Temporary hit points, which take a hit first.
    int32_t temp_hp;
    // Whether the character is exhausted, unconscious or dead.
    bool down;
} stamina_status;

// A hit. Temporary hit points take it first.
typedef struct stamina_damage {
    // The damage that is left after resistances.
    int32_t amount;
    // Under `buffer`, sends all of it to hit points.
    bool bypass_stamina;
} stamina_damage;

// A cure spell, a potion or any other healing.
typedef struct stamina_heal {
    // The total rolled.
    int32_t amount;
    // Under `buffer`, the count of dice rolled, which is the hit points restored.
    int32_t dice;
    // A stamina_heal_target, for `buffer`. 0 is both pools.
    uint32_t to;
} stamina_heal;

// One hardship.
typedef struct stamina_exert {
    // Whether it was handled as well as it can be.
    bool handled_well;
    // Feet of speed lost to armour and load.
    int32_t speed_lost;
} stamina_exert;

// A waking rest.
typedef struct stamina_rest {
    // How long it lasts.
    int32_t hours;
} stamina_rest;

// The game master's override. A value that is not present stays as it is.
typedef struct stamina_set {
    // Up to the maximum, from 0, the point of death under `buffer`, or -1,000,000 if the sheet
    // has `lowest_hp`. The cap still applies. It revives the dead.
    struct stamina_optional hp;
    // From 0 to the maximum, under `buffer` and `pool`.
    struct stamina_optional stamina;
    // From 0 to the maximum, under `pool` and `marks`.
    struct stamina_optional surges;
    // Under `marks`.
    struct stamina_optional marks;
    // Temporary hit points.
    struct stamina_optional temp_hp;
    // Kills or revives, whatever the other fields say.
    struct stamina_optional_bool dead;
} stamina_set;

// A surge.
typedef struct stamina_surge {
    // A stamina_surge_source.
    uint32_t source;
    // The player's account of it, ending in a NUL: at most 2,000 characters. Only for a power may
    // it be blank or null.
    const char *description;
    // A power's own hit points, in place of the surge value. Invalid with any other source.
    struct stamina_optional hp;
} stamina_surge;

// The Heal spell.
typedef struct stamina_heal_spell {
    // The level of its caster, which is the hit points restored.
    int32_t caster_level;
    // What the spell heals in the base game, which is the stamina restored.
    int32_t amount;
} stamina_heal_spell;

// A healer's kit, or medical care.
typedef struct stamina_treatment {
    // The total of the Heal check. It may be negative.
    int32_t check;
} stamina_treatment;

// Whole days in bed.
typedef struct stamina_bed_rest {
    // At least 1.
    int32_t days;
} stamina_bed_rest;

// Stamina spent on a roll.
typedef struct stamina_augment {
    // The stamina_augmented_roll that gets the die.
    uint32_t roll;
} stamina_augment;

// One piece of metamagic: a feat, or a number of levels for any other effect.
typedef struct stamina_metamagic {
    // A stamina_feat.
    uint32_t feat;
    // From 0 to 100 without a feat, and 0 with one.
    int32_t levels;
} stamina_metamagic;

// A known spell, cast from stamina.
typedef struct stamina_cast {
    // The level of the spell, 0 to 10.
    int32_t level;
    // What is added to it.
    const struct stamina_metamagic *metamagic;
    // Up to 20.
    size_t metamagic_count;
    // The limit on its metamagic, in place of the sheet's: 0 to 100.
    struct stamina_optional caster_level;
} stamina_cast;

// A save to stay conscious. It does nothing unless the character is spent.
typedef struct stamina_collapse_save {
    // The Fortitude or Constitution save bonus. It may be negative.
    int32_t bonus;
} stamina_collapse_save;

// Harm that is not a hit. Neither temporary hit points nor the sheet's `lowest_hp` can stop it.
typedef struct stamina_lose {
    // How much.
    int32_t amount;
} stamina_lose;

// The fields of an action. Its type says which member is read.
typedef union stamina_action_data {
    struct stamina_damage damage;
    struct stamina_heal heal;
    struct stamina_exert exert;
    struct stamina_rest rest;
    struct stamina_set set;
    struct stamina_surge surge;
    struct stamina_heal_spell heal_spell;
    struct stamina_treatment healers_kit;
    struct stamina_treatment medical_care;
    struct stamina_bed_rest bed_rest;
    struct stamina_augment augment;
    struct stamina_cast cast;
    struct stamina_collapse_save collapse_save;
    struct stamina_lose lose;
} stamina_action_data;

// Something that a character does or endures. Numbers are from 0 to 1,000,000 unless a field says
// otherwise.
typedef struct stamina_action {
    // A stamina_action_type.
    uint32_t type;
    // Its fields.
    union stamina_action_data data;
} stamina_action;

// Some dice of one size, such as 9d6.
typedef struct stamina_die_set {
    // How many dice.
    int32_t count;
    // The sides of each.
    int32_t sides;
} stamina_die_set;

// All the dice that one action rolls, in the order in which their faces are given.
typedef struct stamina_roll {
    // How many `sets` there are. It is often 0.
    size_t count;
    // The dice.
    struct stamina_die_set sets[4];
} stamina_roll;

// Seeded dice. One seed gives the same faces on every platform, and in Rust and JavaScript.
typedef struct stamina_dice {
    // The position in the sequence. Keep these numbers to carry on later, here or in JavaScript.
    uint32_t state[4];
} stamina_dice;

// Dice of one size were rolled.
typedef struct stamina_event_rolled {
    // Their size.
    int32_t sides;
    // What counts: the sum, or the lower face of two d20 rolled with disadvantage.
    int32_t total;
    // Where their faces start in the `faces` of the stamina_events.
    uint32_t first;
    // How many there were.
    uint32_t count;
} stamina_event_rolled;

// A hardship was priced: in stamina, or under `marks` in marks.
typedef struct stamina_event_exerted {
    // The price of the hardship itself.
    int32_t base;
    // The penalty for speed lost.
    int32_t encumbrance;
    // The two together.
    int32_t cost;
} stamina_event_exerted;

// A d20 and the hit die were rolled against the marks.
typedef struct stamina_event_marks_checked {
    // The marks to reach, with those just gained.
    int32_t marks;
    // The total rolled.
    int32_t total;
    // If false, the character dropped one condition and the marks were erased.
    bool passed;
} stamina_event_marks_checked;

// Stamina was spent on a roll.
typedef struct stamina_event_augmented {
    // The roll that gains.
    stamina_augmented_roll roll;
    // What it gains, which is also the cost.
    int32_t bonus;
} stamina_event_augmented;

// Stamina was spent on a spell.
typedef struct stamina_event_cast {
    // The level of the spell.
    int32_t level;
    // The levels of all its metamagic.
    int32_t metamagic_levels;
    // The stamina that the dice came to.
    int32_t cost;
} stamina_event_cast;

// A hit landed, hit points were lost, or under `buffer` a cost was paid.
typedef struct stamina_event_damaged {
    // All that got past temporary hit points.
    int32_t amount;
    // The part that stamina took.
    int32_t absorbed;
    // The rest, which went on to hit points.
    int32_t overflow;
    // The part of the overflow that found no hit points left to take.
    int32_t overkill;
} stamina_event_damaged;

// A spent character saved against collapse.
typedef struct stamina_event_saved {
    // The number to reach.
    int32_t dc;
    // The bonus added to the d20.
    int32_t bonus;
    // The d20 and the bonus.
    int32_t total;
    // If false, the character collapsed.
    bool passed;
    // Whether a natural 20 or 1 decided it, by house rule.
    bool natural;
} stamina_event_saved;

// A Heal check was made, with a healer's kit or as medical care.
typedef struct stamina_event_treated {
    // The number to reach.
    int32_t dc;
    // The total of the check.
    int32_t check;
    // Whether it was enough.
    bool passed;
} stamina_event_treated;

// A surge was spent.
typedef struct stamina_event_surged {
    // What it drew on.
    stamina_surge_source source;
} stamina_event_surged;

// Something restored hit points or stamina, or tried to.
typedef struct stamina_event_healed {
    // The hit points on offer.
    int32_t hp_offered;
    // Those gained under the cap. Healing that starts from 0 can gain more than it offers.
    int32_t hp_restored;
    // The stamina on offer.
    int32_t stamina_offered;
    // That which fitted under the maximum.
    int32_t stamina_restored;
    // Why no hit points were restored, if none were.
    stamina_no_healing no_hp_because;
} stamina_event_healed;

// The action took time.
typedef struct stamina_event_time_passed {
    // How many units.
    int32_t count;
    // Of what.
    stamina_time_unit unit;
} stamina_event_time_passed;

// A number in the status changed.
typedef struct stamina_event_changed {
    // Which one.
    stamina_gauge gauge;
    // Its value before the action.
    int32_t before;
    // Its value now.
    int32_t after;
} stamina_event_changed;

// The condition changed.
typedef struct stamina_event_condition_changed {
    // The condition before the action.
    stamina_condition before;
    // The condition now.
    stamina_condition after;
} stamina_event_condition_changed;

// Temporary hit points took some or all of a hit. `damaged` follows, with the rest.
typedef struct stamina_event_temp_hp_took {
    // The whole hit.
    int32_t amount;
    // The part that they took, which is at least 1.
    int32_t taken;
} stamina_event_temp_hp_took;

// The fields of an event. Its type says which member to read.
typedef union stamina_event_data {
    struct stamina_event_rolled rolled;
    struct stamina_event_exerted exerted;
    struct stamina_event_marks_checked marks_checked;
    struct stamina_event_augmented augmented;
    struct stamina_event_cast cast;
    struct stamina_event_damaged damaged;
    struct stamina_event_saved saved;
    struct stamina_event_treated treated;
    struct stamina_event_surged surged;
    struct stamina_event_healed healed;
    struct stamina_event_time_passed time_passed;
    struct stamina_event_changed changed;
    struct stamina_event_condition_changed condition_changed;
    struct stamina_event_temp_hp_took temp_hp_took;
} stamina_event_data;

// One line of the working of an action.
typedef struct stamina_event {
    // Which event it is.
    stamina_event_type type;
    // Its fields.
    union stamina_event_data data;
} stamina_event;

// The working of an action: its dice, then what the rules made of them, then each value that
// changed. It holds no pointers, so it can be copied and has nothing to free.
typedef struct stamina_events {
    // How many `items` there are.
    size_t count;
    // The events, in order.
    struct stamina_event items[STAMINA_MAX_EVENTS];
    // What each die showed. The `rolled` events say how many there are.
    uint8_t faces[STAMINA_MAX_DICE];
} stamina_events;

// The character after one action of a plan.
typedef struct stamina_forecast_step {
    // The probability of each condition, with its stamina_condition as the index.
    double conditions[16];
    // The mean of hit points.
    double mean_hp;
    // The mean of the hit point cap.
    double mean_hp_cap;
    // The mean of stamina. It is 0 under `marks`, which has none.
    double mean_stamina;
    // The probability that the rules refused this action.
    double refused;
} stamina_forecast_step;

// One value, and how likely it is.
typedef struct stamina_chance {
    // The value.
    int32_t value;
    // Above 0, and at most 1.
    double probability;
} stamina_chance;

// The exact odds of a plan. Its arrays last until it is freed.
typedef struct stamina_forecast {
    // The character after each action.
    const struct stamina_forecast_step *steps;
    // As many as there were actions.
    size_t step_count;
    // Each number of hit points that the plan can end on, lowest first.
    const struct stamina_chance *hp;
    // At least 1.
    size_t hp_count;
    // The same for stamina.
    const struct stamina_chance *stamina;
    // It is 0 under `marks`.
    size_t stamina_count;
} stamina_forecast;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The version of the library that is linked, such as "1.2.3". Compare it with STAMINA_VERSION.
const char *stamina_version(void);

// A character at full hit points, stamina and surges, with no marks. Free it with
// stamina_character_free.
stamina_result stamina_character_new(const struct stamina_sheet *sheet,
                                     struct stamina_character **out,
                                     struct stamina_error *error);

// A separate copy, for undoing or for trying something out. Free it with stamina_character_free.
stamina_result stamina_character_clone(const struct stamina_character *character,
                                       struct stamina_character **out,
                                       struct stamina_error *error);

// Frees a character. Null is ignored.
void stamina_character_free(struct stamina_character *character);

// The sheet in force, with every house rule present.
stamina_result stamina_character_sheet(const struct stamina_character *character,
                                       struct stamina_sheet *out,
                                       struct stamina_error *error);

// Changes the sheet after a level, a buff or ability damage. The character keeps what it has
// lost, so changing the sheet back restores it exactly. The ruleset must stay the same.
stamina_result stamina_character_update_sheet(struct stamina_character *character,
                                              const struct stamina_sheet *sheet,
                                              struct stamina_error *error);

// Changes the sheet after a life drain. The character keeps what it has left, cut down to the new
// maximum: of stamina under `buffer`, and of hit points under `pool` and `marks`.
stamina_result stamina_character_resize(struct stamina_character *character,
                                        const struct stamina_sheet *sheet,
                                        struct stamina_error *error);

// Everything that a character sheet shows.
stamina_result stamina_character_status(const struct stamina_character *character,
                                        struct stamina_status *out,
                                        struct stamina_error *error);

// The dice that an action would roll, for a host that rolls its own. It fails whenever applying
// the action would.
stamina_result stamina_character_dice_for(const struct stamina_character *character,
                                          const struct stamina_action *action,
                                          struct stamina_roll *out,
                                          struct stamina_error *error);

// Takes an action, which changes the character and moves the dice on. It does not allocate.
//
// `dice` may be null: the operating system then seeds any that are rolled. `events` may be null.
stamina_result stamina_character_apply(struct stamina_character *character,
                                       const struct stamina_action *action,
                                       struct stamina_dice *dice,
                                       struct stamina_events *events,
                                       struct stamina_error *error);

// Takes an action with `count` faces that the host rolled, in the order that
// stamina_character_dice_for gives. It does not allocate.
//
// `events` may be null.
stamina_result stamina_character_apply_rolls(struct stamina_character *character,
                                             const struct stamina_action *action,
                                             const int32_t *rolls,
                                             size_t count,
                                             struct stamina_events *events,
                                             struct stamina_error *error);

// The dice of this seed. JavaScript takes seeds below 2^53.
struct stamina_dice stamina_dice_from_seed(uint64_t seed);

// Dice that the operating system seeds.
stamina_result stamina_dice_from_entropy(struct stamina_dice *out, struct stamina_error *error);

// The exact odds of taking `count` actions in order. Where the rules refuse one, that branch goes
// on as it was. Free the result with stamina_forecast_free.
stamina_result stamina_character_forecast(const struct stamina_character *character,
                                          const struct stamina_action *actions,
                                          size_t count,
                                          const struct stamina_forecast **out,
                                          struct stamina_error *error);

// Frees a forecast. Null is ignored.
void stamina_forecast_free(const struct stamina_forecast *forecast);

// Writes a character as the JSON that every binding stores, with a closing NUL.
//
// `capacity` is the size of `buffer`, for which STAMINA_MAX_SAVED is always enough.
stamina_result stamina_character_save(const struct stamina_character *character,
                                      char *buffer,
                                      size_t capacity,
                                      struct stamina_error *error);

// Reads a character from `length` bytes of JSON that any binding stored. Free it with
// stamina_character_free.
stamina_result stamina_character_load(const char *json,
                                      size_t length,
                                      struct stamina_character **out,
                                      struct stamina_error *error);

// The one entry point that a scripting host needs. It answers `length` bytes of JSON, such as
// `{"type": "status", "character": ...}`, with `{"ok": ...}` or
// `{"error": {"code": ..., "message": ..., "field": ...}}`.
//
// The answer ends in a NUL and is never null. Free it with stamina_json_free.
char *stamina_json_answer(const char *request, size_t length);

// Frees an answer of stamina_json_answer. Null is ignored.
void stamina_json_free(char *answer);

// The name of a stamina_result, such as "no-surges". Like the other `_name` functions, it gives
// static text spelt as in JSON, or null for a number that has no name.
const char *stamina_result_name(uint32_t result);

// The name of a stamina_ruleset, such as "buffer".
const char *stamina_ruleset_name(uint32_t value);

// The name of a stamina_condition, such as "winded".
const char *stamina_condition_name(uint32_t value);

// The name of a stamina_down_by, such as "wounds".
const char *stamina_down_by_name(uint32_t value);

// The name of a stamina_action_type, such as "healSpell".
const char *stamina_action_type_name(uint32_t value);

// The name of a stamina_surge_source, such as "ration".
const char *stamina_surge_source_name(uint32_t value);

// The name of a stamina_augmented_roll, such as "attack".
const char *stamina_augmented_roll_name(uint32_t value);

// The name of a stamina_gauge, such as "hpCap".
const char *stamina_gauge_name(uint32_t value);

// The name of a stamina_no_healing, such as "no-dice".
const char *stamina_no_healing_name(uint32_t value);

// The name of a stamina_time_unit, such as "hour".
const char *stamina_time_unit_name(uint32_t value);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* STAMINA_H */

#ifdef __cplusplus
}  // extern "C++"
#endif
