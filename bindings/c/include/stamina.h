/*
 * Stamina: house rules for d20 games. MIT licence.
 * Generated from the Rust source by `./dev generate`; do not edit.
 *
 * Every function keeps this contract:
 *
 * - One that can fail returns a stamina_result. On success it writes its outputs. On failure it
 *   changes nothing, seeded dice included, and fills in `error`, which may always be null.
 * - A null pointer is an error unless the function allows it. An array may be null when its
 *   count is 0. Any other pointer must be valid, and none is kept after the call.
 * - Constants are passed in as plain integers, and are checked. Text is UTF-8, and is checked.
 * - Start every sheet and action from all zeros. What is left at zero is missing, or its default.
 * - A `_name` function gives static text, spelt as in JSON, for each constant of its family, and
 *   null for any other number.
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

// For the `dice` of a heal with a formula, when none of them are a cure's. There, 0 is all of them.
#define STAMINA_NO_DICE -2147483647

// No action rolls more dice than this.
#define STAMINA_MAX_DICE 1024

// No action has more events than this.
#define STAMINA_MAX_EVENTS 16

// The most actions in a forecast.
#define STAMINA_MAX_PLAN 10000

// A buffer of this many bytes holds any saved character.
#define STAMINA_MAX_SAVED 2048

// The most bytes of JSON that are read.
#define STAMINA_MAX_JSON 1048576

// A buffer of this many bytes holds the words for the events of any action.
#define STAMINA_MAX_WORDS 4096

// The kind of a failure. The codes are stable, and the same in every binding.
enum stamina_result
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It worked.
    STAMINA_RESULT_OK = 0,
    // A wrong type, range or name, a missing or unknown field, or an impossible character.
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
    // A forecast, a simulation or a text is past its limit.
    STAMINA_RESULT_TOO_LARGE = 10,
    // A house rule does not let stamina pay for a spell of that level.
    STAMINA_RESULT_SPELL_LIMIT = 11,
    // A house rule makes a surge need food or drink.
    STAMINA_RESULT_NEEDS_RATION = 12,
    // A house rule lets stamina pay for no more levels of spells today.
    STAMINA_RESULT_DAILY_LIMIT = 13,
    // The buffer has too little room.
    STAMINA_RESULT_SHORT_BUFFER = 100,
    // A fault in the library, or the system had no entropy for dice.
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

// How a character is doing: a band of hit points under `pool` and `marks`, and one of the last
// four under `buffer`. Anyone can be dead.
enum stamina_condition
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Above three quarters.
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
    // There is none.
    STAMINA_DOWN_BY_NONE = 0,
    // Damage: the base game's rules for dying apply.
    STAMINA_DOWN_BY_WOUNDS = 1,
    // Hardship: the character is stable until it takes damage.
    STAMINA_DOWN_BY_HARDSHIP = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_down_by stamina_down_by;
#else
typedef uint32_t stamina_down_by;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// An event without its fields.
enum stamina_event_type
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Dice of one size were rolled.
    STAMINA_EVENT_TYPE_ROLLED = 1,
    // A hardship was priced: in stamina, or under `marks` in marks.
    STAMINA_EVENT_TYPE_EXERTED = 2,
    // A d20 and the hit die were rolled against the marks.
    STAMINA_EVENT_TYPE_MARKS_CHECKED = 3,
    // Stamina was spent on a roll.
    STAMINA_EVENT_TYPE_AUGMENTED = 4,
    // Stamina was spent on a spell.
    STAMINA_EVENT_TYPE_CAST = 5,
    // A hit landed, hit points were lost, or under `buffer` a cost was paid.
    STAMINA_EVENT_TYPE_DAMAGED = 6,
    // A spent character saved against collapse.
    STAMINA_EVENT_TYPE_SAVED = 7,
    // A Heal check was made, with a healer's kit or as medical care.
    STAMINA_EVENT_TYPE_TREATED = 8,
    // A surge was spent.
    STAMINA_EVENT_TYPE_SURGED = 9,
    // Something restored hit points or stamina, or tried to.
    STAMINA_EVENT_TYPE_HEALED = 10,
    // The action took time.
    STAMINA_EVENT_TYPE_TIME_PASSED = 11,
    // A number in the status changed.
    STAMINA_EVENT_TYPE_CHANGED = 12,
    // The condition changed.
    STAMINA_EVENT_TYPE_CONDITION_CHANGED = 13,
    // Temporary hit points took some or all of a hit. `damaged` follows, with the rest.
    STAMINA_EVENT_TYPE_TEMP_HP_TOOK = 14,
    // By house rule, a cure that stamina paid for gave none back. `healed` follows.
    STAMINA_EVENT_TYPE_STAMINA_WITHHELD = 15,
    // An hour of travel came after the marching day, and so is a hardship handled poorly.
    STAMINA_EVENT_TYPE_FORCED_MARCH = 16,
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
    // There is none.
    STAMINA_NO_HEALING_NONE = 0,
    // None were missing.
    STAMINA_NO_HEALING_FULL = 1,
    // Low stamina holds them at the cap.
    STAMINA_NO_HEALING_CAPPED = 2,
    // Under `buffer` a cure restores them by its dice, and this one had none.
    STAMINA_NO_HEALING_NO_DICE = 3,
    // This kind of recovery is for stamina alone.
    STAMINA_NO_HEALING_STAMINA_ONLY = 4,
    // The Heal check fell short.
    STAMINA_NO_HEALING_CHECK_FAILED = 5,
    // The amount came to 0, as bed rest does at a low Constitution.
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

// A number that actions move, named as in the status.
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
    // The levels of spells that stamina can still pay for today.
    STAMINA_GAUGE_PAID_LEVELS_LEFT = 7,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_gauge stamina_gauge;
#else
typedef uint32_t stamina_gauge;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// An action without its fields.
enum stamina_action_type
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // A hit. Temporary hit points take it first.
    STAMINA_ACTION_TYPE_DAMAGE = 1,
    // A cure spell, a potion, hit dice or any other healing.
    STAMINA_ACTION_TYPE_HEAL = 2,
    // One hardship.
    STAMINA_ACTION_TYPE_EXERT = 3,
    // A waking rest.
    STAMINA_ACTION_TYPE_REST = 4,
    // A night's sleep, which starts a new day.
    STAMINA_ACTION_TYPE_SLEEP = 5,
    // The game master's override, and the only way back from death. What is left out stays as it
    // is.
    STAMINA_ACTION_TYPE_SET = 6,
    // Spends a surge. Under `pool` and `marks`.
    STAMINA_ACTION_TYPE_SURGE = 7,
    // The Heal spell. Under `buffer`.
    STAMINA_ACTION_TYPE_HEAL_SPELL = 8,
    // A potion of vigor. Under `buffer`.
    STAMINA_ACTION_TYPE_VIGOR = 9,
    // Ten minutes with a healer's kit. Under `buffer`.
    STAMINA_ACTION_TYPE_HEALERS_KIT = 10,
    // A day of medical care. Under `buffer`.
    STAMINA_ACTION_TYPE_MEDICAL_CARE = 11,
    // Whole days in bed. Under `buffer`.
    STAMINA_ACTION_TYPE_BED_REST = 12,
    // Adds a stamina die to a physical roll and pays what it shows. Under `buffer`.
    STAMINA_ACTION_TYPE_AUGMENT = 13,
    // Casts a known spell from stamina. Under `buffer`.
    STAMINA_ACTION_TYPE_CAST = 14,
    // A spent character's save to stay conscious. It does nothing to anyone else. Under `buffer`.
    STAMINA_ACTION_TYPE_COLLAPSE_SAVE = 15,
    // Harm that is not a hit, such as bleeding. It is damage that neither temporary hit points nor
    // the sheet's lowest value can stop.
    STAMINA_ACTION_TYPE_LOSE = 16,
    // One hour on the way. Those who are down are carried.
    STAMINA_ACTION_TYPE_TRAVEL = 17,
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
    // There is none.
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

// A set of house rules to start from. Each suits all three rulesets.
enum stamina_preset
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The rules as written, which let a caster heal a party without limit.
    STAMINA_PRESET_AS_WRITTEN = 1,
    // For 5th edition.
    STAMINA_PRESET_FIFTH_EDITION = 2,
    // For Pathfinder and 3.5.
    STAMINA_PRESET_PATHFINDER = 3,
    // For 4th edition.
    STAMINA_PRESET_FOURTH_EDITION = 4,
    // For old-school games.
    STAMINA_PRESET_OLD_SCHOOL = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_preset stamina_preset;
#else
typedef uint32_t stamina_preset;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Whom an attack goes for, among the enemies who are standing.
enum stamina_targeting
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Any of them.
    STAMINA_TARGETING_RANDOM = 0,
    // The one with the least hit points plus stamina, or the first listed of those.
    STAMINA_TARGETING_WEAKEST = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_targeting stamina_targeting;
#else
typedef uint32_t stamina_targeting;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What "one action fewer" takes from a spent fighter, which depends on the base game.
enum stamina_spent_loses
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // All its attacks but the first, where several need the whole turn, as in Pathfinder.
    STAMINA_SPENT_LOSES_LATER_ATTACKS = 0,
    // Only its move, which no simulation plays, as in the 5th edition.
    STAMINA_SPENT_LOSES_MOVE = 1,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_spent_loses stamina_spent_loses;
#else
typedef uint32_t stamina_spent_loses;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Which save resists an option.
enum stamina_ability
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Or Reflex.
    STAMINA_ABILITY_DEXTERITY = 0,
    // Or Fortitude.
    STAMINA_ABILITY_CONSTITUTION = 1,
    // Or Will.
    STAMINA_ABILITY_WISDOM = 2,
    // Strength.
    STAMINA_ABILITY_STRENGTH = 3,
    // Intelligence.
    STAMINA_ABILITY_INTELLIGENCE = 4,
    // Charisma.
    STAMINA_ABILITY_CHARISMA = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum stamina_ability stamina_ability;
#else
typedef uint32_t stamina_ability;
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

// The numbers and switches that a table may tune. The default is the rules as written.
typedef struct stamina_house_rules {
    // Stamina that a hardship costs when it is handled well. From 0 to 100. Default 1. Under
    // `buffer` and `pool`.
    struct stamina_optional exertion_well;
    // Stamina that a hardship costs when it is handled poorly. From 0 to 100. Default 3. Under
    // `buffer` and `pool`.
    struct stamina_optional exertion_poorly;
    // Whether sleep refills stamina and erases marks. Default true. Under `pool` and `marks`.
    struct stamina_optional_bool sleep_restores;
    // The least that a day of bed rest, or a surge in each pool, restores. From 0 to 100. Default
    // 0.
    struct stamina_optional minimum_recovery;
    // Hit points for each point of Constitution. From 1 to 100. Default 2. Under `buffer`.
    struct stamina_optional hp_per_constitution;
    // The hit points at which a character dies. From -1000 to 0. Default -10. Under `buffer`.
    struct stamina_optional death_at;
    // The DC of a spent character's first save. From 0 to 100. Default 10. Under `buffer`.
    struct stamina_optional save_dc;
    // How far that DC rises after each save. From 0 to 100. Default 5. Under `buffer`.
    struct stamina_optional save_dc_step;
    // Whether a natural 20 always passes that save and a natural 1 always fails. Default false.
    // Under `buffer`.
    struct stamina_optional_bool natural_saves;
    // Sides of the die rolled to augment and to cast. From 2 to 20. Default 6. Under `buffer`.
    struct stamina_optional stamina_die;
    // Whether a spell with metamagic costs its plain dice as well. Default false. Under `buffer`.
    struct stamina_optional_bool metamagic_adds_base;
    // How much of the encumbrance penalty counts. From 0 to 400. Default 100.
    struct stamina_optional encumbrance_percent;
    // Whether a hardship goes on to hit points once stamina has run out. Default true. Under
    // `buffer`.
    struct stamina_optional_bool hardship_wounds;
    // The highest level of spell that stamina can pay for. From 0 to 10. Default 10. Under
    // `buffer`.
    struct stamina_optional highest_paid_spell;
    // Whether a cure that stamina paid for gives stamina back. Default true. Under `buffer`.
    struct stamina_optional_bool paid_cures_restore_stamina;
    // Hit points for each die of a cure. From 0 to 20. Default 1. Under `buffer`.
    struct stamina_optional hp_per_cure_die;
    // Hit points for each hit die that is spent. From 0 to 20. Default 0. Under `buffer`.
    struct stamina_optional hp_per_hit_die;
    // How much of the Constitution score an hour's rest restores. From 0 to 1000. Default 100.
    // Under `buffer`.
    struct stamina_optional rest_percent;
    // The share of maximum hit points that sleep restores. From 0 to 100. Default 0. Under
    // `buffer`.
    struct stamina_optional sleep_heals_percent;
    // Whether hit points stop at 0, where the base game's rules for dying take over. Default
    // false. Under `buffer`.
    struct stamina_optional_bool base_game_dying;
    // Scales the surges that the hit die gives, but not a sheet's own count. From 0 to 400.
    // Default 100. Under `pool` and `marks`.
    struct stamina_optional surge_percent;
    // Whether only food, drink or a power can give a surge. Default false. Under `pool` and
    // `marks`.
    struct stamina_optional_bool surges_need_rations;
    // Scales maximum stamina. From 10 to 1000. Default 100. Under `pool`.
    struct stamina_optional stamina_percent;
    // Added to the roll against marks. From -20 to 20. Default 0. Under `marks`.
    struct stamina_optional marks_bonus;
    // Whether a hardship that is handled well can take the last point of stamina. Default true.
    // Under `buffer`.
    struct stamina_optional_bool exertion_well_spends;
    // Splits the base game's hit points between the pools, with at most this share for the body.
    // At 0 the body is added to them. From 0 to 100. Default 0. Under `buffer`.
    struct stamina_optional body_percent;
    // The levels of spells that stamina can pay for between nights, as a share of the caster
    // level. At 0 there is no limit. From 0 to 1000. Default 0. Under `buffer`.
    struct stamina_optional paid_levels_percent;
    // The hours of travel in a day, after which each is a forced march. At 0 there is no limit.
    // From 0 to 24. Default 0.
    struct stamina_optional march_hours;
} stamina_house_rules;

// What the base game says about a character. One sheet can serve all three rulesets: a field
// that the chosen one does not use is checked, then ignored.
typedef struct stamina_sheet {
    // A stamina_ruleset constant. The rules to play under.
    uint32_t ruleset;
    // The score, not the modifier. From 1 to 200.
    int32_t constitution;
    // The base game's ordinary maximum. From 1 to 1000000.
    int32_t hit_points;
    // The score. `pool` needs it. From 0 to 200. Under `pool`.
    struct stamina_optional strength;
    // The score. `pool` needs it. From 0 to 200. Under `pool`.
    struct stamina_optional wisdom;
    // `marks` needs it, and so does `pool` unless the surges per day are given. Under `pool` and
    // `marks`.
    struct stamina_optional hit_die;
    // Replaces the count of surges that the hit die gives. From 0 to 1000. Under `pool` and
    // `marks`.
    struct stamina_optional surges_per_day;
    // Replaces the hit points that a surge restores. Under `pool` and `marks`.
    struct stamina_optional surge_value;
    // Replaces the stamina maximum. 0 is a creature without stamina. Under `buffer`.
    struct stamina_optional max_stamina;
    // Limits metamagic. From 0 to 100. Default 0. Under `buffer`.
    int32_t caster_level;
    // The table's changes to the rules.
    struct stamina_house_rules house_rules;
    // The base game counts hit points below 0, and its damage stops here. `buffer` reads it only
    // where dying is the base game's. From -1000000 to 0.
    struct stamina_optional lowest_hp;
    // Healing starts from 0 for one who is below it. Default false.
    bool heals_from_zero;
    // For monsters: hit points and stamina together come to the base game's maximum. It cannot be
    // combined with a stamina maximum of the sheet's own. Default false. Under `buffer`.
    bool keep_total;
    // Added to maximum stamina, as by a feat. A creature without stamina gains none. From -1000 to
    // 1000. Default 0. Under `buffer` and `pool`.
    int32_t stamina_bonus;
    // Added to the cost of each hardship, which is at least 0. From -100 to 100. Default 0.
    int32_t hardship_extra;
} stamina_sheet;

// Why a call failed. It owns nothing, so there is nothing to free.
typedef struct stamina_error {
    // What the call returned.
    stamina_result code;
    // The field or argument to correct, as JSON spells it ("hitPoints"), or else "".
    char field[68];
    // What went wrong, for a programmer, in UTF-8.
    char message[512];
    // The least allowed, when a number or a length is out of range.
    struct stamina_optional min;
    // The most allowed, when a number or a length is out of range.
    struct stamina_optional max;
    // Why, as an English sentence that is fit to show a player.
    char reason[512];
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

// Everything that a character sheet shows. What the ruleset lacks has no value.
typedef struct stamina_status {
    // The rules in play.
    stamina_ruleset ruleset;
    // Current hit points. They go below 0 under `buffer`, or if the sheet has a lowest value.
    int32_t hp;
    // Maximum hit points.
    int32_t max_hp;
    // The most that healing can reach now. Only `pool` holds it below the maximum.
    int32_t hp_cap;
    // How the character is doing.
    stamina_condition condition;
    // Current stamina. Under `buffer` and `pool`.
    struct stamina_optional stamina;
    // Maximum stamina. Under `buffer` and `pool`.
    struct stamina_optional max_stamina;
    // Surges left today. Under `pool` and `marks`.
    struct stamina_optional surges;
    // Surges in a day. Under `pool` and `marks`.
    struct stamina_optional max_surges;
    // Marks. Under `marks`.
    struct stamina_optional marks;
    // The edges of the hit point bands. Under `pool` and `marks`.
    struct stamina_bands hp_bands;
    // The edges of the stamina bands. Under `pool`.
    struct stamina_bands stamina_bands;
    // What brought the character down, while it is at 0 hit points or fewer. Under `pool` and
    // `marks`.
    stamina_down_by down_by;
    // The DC of the next save against collapse, while spent. Under `buffer`.
    struct stamina_optional save_dc;
    // Actions lost each turn: 1 for the living who are out of stamina under `buffer`, else 0.
    int32_t action_penalty;
    // Temporary hit points, which take a hit first.
    int32_t temp_hp;
    // Whether the character is exhausted, unconscious or dead.
    bool down;
    // Hit points, and under `buffer` stamina too while they are above 0. Temporary hit points are
    // left out.
    int32_t total;
    // The total of one who has lost nothing.
    int32_t max_total;
    // The levels of spells that stamina can still pay for today, if the house rules limit them.
    // Under `buffer`.
    struct stamina_optional paid_levels_left;
    // The hours of travel before a forced march begins, if the house rules limit them.
    struct stamina_optional march_hours_left;
} stamina_status;

// A hit. Temporary hit points take it first.
typedef struct stamina_damage {
    // The damage that is left after resistances.
    int32_t amount;
    // Sends all of it to hit points. Default false. Under `buffer`.
    bool bypass_stamina;
    // A formula such as `2d6+3`, in place of `amount`. It ends in a NUL, and null leaves it out.
    const char *formula;
} stamina_damage;

// A cure spell, a potion, hit dice or any other healing.
typedef struct stamina_heal {
    // What it heals in the base game.
    int32_t amount;
    // How many dice a cure rolled. They decide the hit points restored. With a formula, the count
    // of its dice takes the place of the default. Default 0. Under `buffer`.
    int32_t dice;
    // A stamina_heal_target constant. The pools to restore. Default `both`. Under `buffer`.
    uint32_t to;
    // How many hit dice were spent. They restore hit points only by house rule. Default 0. Under
    // `buffer`.
    int32_t hit_dice;
    // Whether the spell was paid for with stamina. Default false. Under `buffer`.
    bool paid;
    // A formula such as `2d6+3`, in place of `amount`. It ends in a NUL, and null leaves it out.
    const char *formula;
} stamina_heal;

// One hardship.
typedef struct stamina_exert {
    // Whether it was handled as well as it can be.
    bool handled_well;
    // Feet of speed lost to armour and load. Default 0.
    int32_t speed_lost;
} stamina_exert;

// A waking rest.
typedef struct stamina_rest {
    // How long it lasts.
    int32_t hours;
} stamina_rest;

// A night's sleep, which starts a new day.
typedef struct stamina_sleep {
    // A bad camp, which gives half of each gain. Default false.
    bool poorly;
    // The hit points that the base game's night heals. Default 0. Under `pool` and `marks`.
    int32_t hp;
} stamina_sleep;

// The game master's override, and the only way back from death. What is left out stays as it
// is.
typedef struct stamina_set {
    // Up to the maximum, from the lowest that the sheet allows. The cap still applies. It revives
    // the dead. From -1000000 to 1000000.
    struct stamina_optional hp;
    // Up to the maximum. Under `buffer` and `pool`.
    struct stamina_optional stamina;
    // Up to the maximum. Under `pool` and `marks`.
    struct stamina_optional surges;
    // Marks. Under `marks`.
    struct stamina_optional marks;
    // Temporary hit points.
    struct stamina_optional temp_hp;
    // Kills or revives, whatever the other fields say.
    struct stamina_optional_bool dead;
} stamina_set;

// Spends a surge. Under `pool` and `marks`.
typedef struct stamina_surge {
    // A stamina_surge_source constant. Where the comfort comes from.
    uint32_t source;
    // The player's account of it: at most 2,000 characters. Only a power can do without. It ends
    // in a NUL, and null leaves it out.
    const char *description;
    // A power's own hit points, in place of the surge value. Invalid with any other source.
    struct stamina_optional hp;
} stamina_surge;

// The Heal spell. Under `buffer`.
typedef struct stamina_heal_spell {
    // The level of its caster, which is the hit points restored.
    int32_t caster_level;
    // What the spell heals in the base game, which is the stamina restored. Default 0.
    int32_t amount;
    // Whether the spell was paid for with stamina. Default false.
    bool paid;
} stamina_heal_spell;

// Ten minutes with a healer's kit. Under `buffer`. A day of medical care. Under `buffer`.
typedef struct stamina_treatment {
    // The total of the Heal check. From -1000000 to 1000000.
    int32_t check;
} stamina_treatment;

// Whole days in bed. Under `buffer`.
typedef struct stamina_bed_rest {
    // How many. From 1 to 1000000.
    int32_t days;
} stamina_bed_rest;

// Adds a stamina die to a physical roll and pays what it shows. Under `buffer`.
typedef struct stamina_augment {
    // A stamina_augmented_roll constant. The roll that gets the die.
    uint32_t roll;
} stamina_augment;

// One piece of metamagic: a feat, or a number of levels for any other effect.
typedef struct stamina_metamagic {
    // A stamina_feat constant.
    uint32_t feat;
    // From 0 to 100 without a feat, and 0 with one.
    int32_t levels;
} stamina_metamagic;

// Casts a known spell from stamina. Under `buffer`.
typedef struct stamina_cast {
    // The level of the spell. From 0 to 10.
    int32_t level;
    // Up to 20 feats, or numbers of levels.
    const struct stamina_metamagic *metamagic;
    // How many there are.
    size_t metamagic_count;
    // The limit on its metamagic, in place of the sheet's. From 0 to 100.
    struct stamina_optional caster_level;
} stamina_cast;

// A spent character's save to stay conscious. It does nothing to anyone else. Under `buffer`.
typedef struct stamina_collapse_save {
    // The Fortitude or Constitution save bonus. From -1000000 to 1000000.
    int32_t bonus;
} stamina_collapse_save;

// Harm that is not a hit, such as bleeding. It is damage that neither temporary hit points nor
// the sheet's lowest value can stop.
typedef struct stamina_lose {
    // How much.
    int32_t amount;
} stamina_lose;

// One hour on the way. Those who are down are carried.
typedef struct stamina_travel {
    // Whether the going makes it a hardship. A forced march is one anyway. Default false.
    bool hard;
    // Whether hard going is handled as well as it can be. A forced march never is. Default true.
    struct stamina_optional_bool handled_well;
    // Feet of speed lost to armour and load. Default 0.
    int32_t speed_lost;
    // The bonus on the save against collapse that the spent make before a hardship. From -1000000
    // to 1000000. Default 0. Under `buffer`.
    int32_t save_bonus;
} stamina_travel;

// The fields of an action, in the member that has the name of its type.
typedef union stamina_action_data {
    struct stamina_damage damage;
    struct stamina_heal heal;
    struct stamina_exert exert;
    struct stamina_rest rest;
    struct stamina_sleep sleep;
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
    struct stamina_travel travel;
} stamina_action_data;

// Something that a character does or endures. Start each from all zeros. Numbers are from 0 to
// 1,000,000 unless a field says otherwise.
typedef struct stamina_action {
    // A stamina_action_type constant.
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
    struct stamina_die_set sets[8];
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
    // Their sum, even if a formula takes it away, or the lower of two d20 at disadvantage.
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
    // The total rolled, with any bonus from the house rules.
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

// By house rule, a cure that stamina paid for gave none back. `healed` follows.
typedef struct stamina_event_stamina_withheld {
    // What it would have offered.
    int32_t amount;
} stamina_event_stamina_withheld;

// An hour of travel came after the marching day, and so is a hardship handled poorly.
typedef struct stamina_event_forced_march {
    // The length of that day.
    int32_t hours;
} stamina_event_forced_march;

// The fields of an event, in the member that has the name of its type.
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
    struct stamina_event_stamina_withheld stamina_withheld;
    struct stamina_event_forced_march forced_march;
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
    // The probability of having been down at the start or after any step so far.
    double ever_down;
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

// An attack on the character. A natural 1 misses, and a natural 20 hits and rolls the dice of its
// damage twice.
typedef struct stamina_attack {
    // What is added to the d20.
    int32_t bonus;
    // The total that hits.
    int32_t armor_class;
    // What a hit deals, such as "2d8+4" or "9".
    const char *damage;
} stamina_attack;

// A test of the character before a step. All that is given must hold, so all zeros always does.
typedef struct stamina_when {
    // A stamina_condition constant for each condition that will do.
    const uint32_t *conditions;
    // If it is 0, any will do.
    size_t condition_count;
    // It has no more hit points than this.
    struct stamina_optional hp_at_most;
    // It has no more stamina than this. Under `buffer` and `pool`.
    struct stamina_optional stamina_at_most;
} stamina_when;

// One step of a plan. Fill in `action` or `attack`, and leave the other all zeros.
typedef struct stamina_plan_step {
    // What the character does.
    struct stamina_action action;
    // An attack on the character.
    struct stamina_attack attack;
    // The branches in which it happens. In the others it is skipped, which is not a refusal.
    struct stamina_when when;
} stamina_plan_step;

// One of a fighter's attacks.
typedef struct stamina_blow {
    // What is added to the d20.
    int32_t bonus;
    // What a hit deals, such as "1d8+3" or "4". A natural 20 rolls its dice twice.
    const char *damage;
} stamina_blow;

// The healing that a fighter can give to fallen allies, in place of attacking.
typedef struct stamina_cures {
    // What each cure heals, such as "1d8+3" or "4". Null is no cures.
    const char *amount;
    // How many it has for the whole run.
    int32_t uses;
} stamina_cures;

// A spell, a breath or a special attack, which takes the place of a turn's attacks. With neither
// `bonus` nor `dc`, it cannot miss.
typedef struct stamina_fighter_option {
    // What it deals to each target, such as "8d6" or "4".
    const char *damage;
    // Makes it an attack, with this added to the d20.
    struct stamina_optional bonus;
    // Lets each target save, with at least this total.
    struct stamina_optional dc;
    // A stamina_ability constant. The save that they make.
    uint32_t save;
    // A miss or a passed save still deals half, rounded down.
    bool half;
    // How many different enemies it reaches. 0 is the default, which is 1.
    int32_t targets;
    // How many times one use does all that. 0 is the default, which is 1.
    int32_t times;
    // How many uses it has for the whole run. Left out, there is no limit, or 1 with `recharge`.
    struct stamina_optional uses;
    // With no use left, it regains one when a d6 at the start of a turn shows at least this. 0 is
    // never.
    int32_t recharge;
    // The level of the spell slot that it takes, or 0 for none.
    int32_t level;
} stamina_fighter_option;

// What a fighter adds to the d20 of each save against an option.
typedef struct stamina_saves {
    // Strength.
    int32_t strength;
    // Dexterity, or Reflex.
    int32_t dexterity;
    // Constitution, or Fortitude.
    int32_t constitution;
    // Intelligence.
    int32_t intelligence;
    // Wisdom, or Will.
    int32_t wisdom;
    // Charisma.
    int32_t charisma;
} stamina_saves;

// One or more like fighters. Give either `character` or `hit_points`.
typedef struct stamina_fighter {
    // One who plays by these rules. It is not changed.
    const struct stamina_character *character;
    // The hit points of one who plays by the plain game: down at 0, never dead, healed from 0.
    int32_t hit_points;
    // The total that hits it.
    int32_t armor_class;
    // What it does each turn, in order.
    const struct stamina_blow *attacks;
    // At most 100.
    size_t attack_count;
    // Added to its d20 for initiative.
    int32_t initiative;
    // Added to its saves against collapse.
    int32_t save_bonus;
    // How many of them there are. 0 is the default, which is 1.
    int32_t count;
    // The healing that each can give.
    struct stamina_cures cures;
    // The feet of speed that its own load costs, which are added to those of any hardship.
    int32_t speed_lost;
    // What it can do in place of its attacks.
    const struct stamina_fighter_option *options;
    // At most 20.
    size_t option_count;
    // How many spell slots it has for the whole run, for each level from 1.
    const int32_t *slots;
    // How many levels `slots` has: at most 10.
    size_t level_count;
    // Its saves against options.
    struct stamina_saves saves;
} stamina_fighter;

// One fight.
typedef struct stamina_encounter {
    // Whom the party fights.
    const struct stamina_fighter *foes;
    // At least 1. With every `count` they come to at most 1,000.
    size_t foe_count;
    // What each of the party does after a win. It skips any that its rules refuse or lack.
    const struct stamina_action *after;
    // At most STAMINA_MAX_PLAN.
    size_t after_count;
    // What each of the party does on the way to the fight, in the same manner.
    const struct stamina_action *before;
    // At most STAMINA_MAX_PLAN.
    size_t before_count;
} stamina_encounter;

// A party, and the fights that it has one after another.
typedef struct stamina_simulation {
    // Who has the fights.
    const struct stamina_fighter *party;
    // At least 1. With every `count` they come to at most 1,000.
    size_t party_count;
    // The fights. A loss ends the run.
    const struct stamina_encounter *encounters;
    // At most 100.
    size_t encounter_count;
    // How many times to play them: at least 1.
    int32_t runs;
    // One seed gives the same report on every platform, and in every binding.
    uint64_t seed;
    // A stamina_targeting constant. Whom an attack goes for.
    uint32_t targeting;
    // The most chance, in percent, that a caster accepts of paying its last stamina for a spell.
    int32_t risk;
    // A stamina_spent_loses constant. What "one action fewer" takes from one who is spent.
    uint32_t spent_loses;
} stamina_simulation;

// One of the party at the end of a fight, averaged over its `count`.
typedef struct stamina_fighter_report {
    // The chance of being down, which includes being dead.
    double down;
    // The chance of being dead.
    double dead;
    // The mean of hit points.
    double mean_hp;
    // The mean of stamina. It is 0 for one who has none.
    double mean_stamina;
} stamina_fighter_report;

// How one fight went. The rounds and the party are over the runs that reached it, and are 0 if
// none did.
typedef struct stamina_encounter_report {
    // The chance of winning this fight and all before it.
    double wins;
    // The true chance is within this much of `wins`, 95 times in 100.
    double margin;
    // The mean of the rounds begun.
    double mean_rounds;
    // Each listed fighter.
    const struct stamina_fighter_report *party;
    // As many as were listed.
    size_t party_count;
} stamina_encounter_report;

// How a day of fights went. Its arrays last until it is freed.
typedef struct stamina_report {
    // Each fight, in order.
    const struct stamina_encounter_report *encounters;
    // As many as there were fights.
    size_t encounter_count;
} stamina_report;

// How to tell of an action. All zeros tells everything.
typedef struct stamina_narration {
    // A stamina_action_type constant, or 0. With it the words fit that action, and leave out what
    // its name would say.
    uint32_t action;
    // Says only what onlookers see, from which no pool, maximum or DC can be worked out.
    bool hide_totals;
} stamina_narration;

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

// A character with `hp` out of `max_hp` of its health, such as one who joins with wounds from the
// base game. Under `buffer` it has lost stamina first. At 0 or below it has fallen, and is alive.
// Free it with stamina_character_free.
stamina_result stamina_character_new_at_share(const struct stamina_sheet *sheet,
                                              int32_t hp,
                                              int32_t max_hp,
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

// Replaces the whole sheet, house rules included, after a level, a buff or ability damage. Start
// from stamina_character_sheet to keep the rest. The character keeps what it has lost, so changing
// the sheet back restores it exactly. The ruleset must stay the same.
stamina_result stamina_character_update_sheet(struct stamina_character *character,
                                              const struct stamina_sheet *sheet,
                                              struct stamina_error *error);

// Changes the sheet after a life drain. The character keeps what it has left, cut down to the new
// maximum: of stamina under `buffer`, of the total with the split, and of hit points under `pool`
// and `marks`.
stamina_result stamina_character_resize(struct stamina_character *character,
                                        const struct stamina_sheet *sheet,
                                        struct stamina_error *error);

// Puts the character under another ruleset or other house rules. The dead stay dead and the fallen
// down, and the standing keep their share of the total.
stamina_result stamina_character_convert(struct stamina_character *character,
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

// As stamina_character_forecast, for a plan with attacks, or with steps that are taken only in
// some branches.
stamina_result stamina_character_forecast_steps(const struct stamina_character *character,
                                                const struct stamina_plan_step *steps,
                                                size_t count,
                                                const struct stamina_forecast **out,
                                                struct stamina_error *error);

// Frees a forecast. Null is ignored.
void stamina_forecast_free(const struct stamina_forecast *forecast);

// The name of a stamina_result, such as "invalid-input".
const char *stamina_result_name(uint32_t value);

// The name of a stamina_action_type, such as "damage".
const char *stamina_action_type_name(uint32_t value);

// The name of a stamina_event_type, such as "rolled".
const char *stamina_event_type_name(uint32_t value);

// The name of a stamina_feat, such as "enlarge".
const char *stamina_feat_name(uint32_t value);

// The name of a stamina_ruleset, such as "buffer".
const char *stamina_ruleset_name(uint32_t value);

// The name of a stamina_condition, such as "fresh".
const char *stamina_condition_name(uint32_t value);

// The name of a stamina_down_by, such as "wounds".
const char *stamina_down_by_name(uint32_t value);

// The name of a stamina_heal_target, such as "both".
const char *stamina_heal_target_name(uint32_t value);

// The name of a stamina_surge_source, such as "ration".
const char *stamina_surge_source_name(uint32_t value);

// The name of a stamina_augmented_roll, such as "skill".
const char *stamina_augmented_roll_name(uint32_t value);

// The name of a stamina_no_healing, such as "full".
const char *stamina_no_healing_name(uint32_t value);

// The name of a stamina_time_unit, such as "turn".
const char *stamina_time_unit_name(uint32_t value);

// The name of a stamina_gauge, such as "stamina".
const char *stamina_gauge_name(uint32_t value);

// The name of a stamina_preset, such as "asWritten".
const char *stamina_preset_name(uint32_t value);

// The name of a stamina_targeting, such as "random".
const char *stamina_targeting_name(uint32_t value);

// The name of a stamina_spent_loses, such as "laterAttacks".
const char *stamina_spent_loses_name(uint32_t value);

// The name of a stamina_ability, such as "dexterity".
const char *stamina_ability_name(uint32_t value);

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
// `{"error": {"code": ..., "message": ..., "reason": ..., "field": ...}}`.
//
// The answer ends in a NUL and is never null. Free it with stamina_json_free.
char *stamina_json_answer(const char *request, size_t length);

// Frees an answer of stamina_json_answer. Null is ignored.
void stamina_json_free(char *answer);

// The house rules of a stamina_preset, each of them present.
stamina_result stamina_preset_house_rules(uint32_t preset,
                                          struct stamina_house_rules *out,
                                          struct stamina_error *error);

// Samples whole fights, through the same rules as play. Free the result with stamina_report_free.
stamina_result stamina_simulate(const struct stamina_simulation *day,
                                const struct stamina_report **out,
                                struct stamina_error *error);

// Frees a report. Null is ignored.
void stamina_report_free(const struct stamina_report *report);

// Writes the events of one action in English: a short line for each thing that happened, with a
// newline between lines and a closing NUL. `narration` may be null.
//
// `capacity` is the size of `buffer`, for which STAMINA_MAX_WORDS is always enough.
stamina_result stamina_events_describe(const struct stamina_events *events,
                                       const struct stamina_narration *narration,
                                       char *buffer,
                                       size_t capacity,
                                       struct stamina_error *error);

// Writes the event at `index` alone, as one line of English with a closing NUL.
stamina_result stamina_event_describe(const struct stamina_events *events,
                                      size_t index,
                                      char *buffer,
                                      size_t capacity,
                                      struct stamina_error *error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* STAMINA_H */

#ifdef __cplusplus
}  // extern "C++"
#endif
