//! Generated from the core's tables by `./dev generate`; do not edit.

use super::*;

/// The kind of a failure. The codes are stable, and the same in every binding.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_result {
    /// It worked.
    Ok = 0,
    /// A wrong type, range or name, a missing or unknown field, or an impossible character.
    InvalidInput = 1,
    /// The ruleset has no such action.
    UnsupportedAction = 2,
    /// A newer release stored the character.
    UnsupportedVersion = 3,
    /// The faces given are not a result of the dice asked for.
    WrongRolls = 4,
    /// The day's surges are spent.
    NoSurges = 5,
    /// A surge would be wasted.
    NothingToRestore = 6,
    /// The metamagic passes the caster level.
    MetamagicLimit = 7,
    /// The action needs a conscious character.
    Unconscious = 8,
    /// The action needs a living character.
    Dead = 9,
    /// A forecast, a simulation or a text is past its limit.
    TooLarge = 10,
    /// A house rule does not let stamina pay for a spell of that level.
    SpellLimit = 11,
    /// A house rule makes a surge need food or drink.
    NeedsRation = 12,
    /// A house rule lets stamina pay for no more levels of spells today.
    DailyLimit = 13,
    /// The buffer has too little room.
    ShortBuffer = 100,
    /// A fault in the library, or the system had no entropy for dice.
    Internal = 101,
}

impl From<ErrorCode> for stamina_result {
    fn from(variant: ErrorCode) -> Self {
        match variant {
            ErrorCode::InvalidInput => Self::InvalidInput,
            ErrorCode::UnsupportedAction => Self::UnsupportedAction,
            ErrorCode::UnsupportedVersion => Self::UnsupportedVersion,
            ErrorCode::WrongRolls => Self::WrongRolls,
            ErrorCode::NoSurges => Self::NoSurges,
            ErrorCode::NothingToRestore => Self::NothingToRestore,
            ErrorCode::MetamagicLimit => Self::MetamagicLimit,
            ErrorCode::Unconscious => Self::Unconscious,
            ErrorCode::Dead => Self::Dead,
            ErrorCode::TooLarge => Self::TooLarge,
            ErrorCode::SpellLimit => Self::SpellLimit,
            ErrorCode::NeedsRation => Self::NeedsRation,
            ErrorCode::DailyLimit => Self::DailyLimit,
        }
    }
}

impl Numbered for ErrorCode {
    const FAMILY: &str = "stamina_result";
    const FIRST: u32 = 1;
}

/// The name of a stamina_result, such as "invalid-input".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_result_name(value: u32) -> *const c_char {
    match value {
        0 => c"ok".as_ptr(),
        1 => c"invalid-input".as_ptr(),
        2 => c"unsupported-action".as_ptr(),
        3 => c"unsupported-version".as_ptr(),
        4 => c"wrong-rolls".as_ptr(),
        5 => c"no-surges".as_ptr(),
        6 => c"nothing-to-restore".as_ptr(),
        7 => c"metamagic-limit".as_ptr(),
        8 => c"unconscious".as_ptr(),
        9 => c"dead".as_ptr(),
        10 => c"too-large".as_ptr(),
        11 => c"spell-limit".as_ptr(),
        12 => c"needs-ration".as_ptr(),
        13 => c"daily-limit".as_ptr(),
        100 => c"short-buffer".as_ptr(),
        101 => c"internal".as_ptr(),
        _ => ptr::null(),
    }
}

/// An action without its fields.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_action_type {
    /// A hit. Temporary hit points take it first.
    Damage = 1,
    /// A cure spell, a potion, hit dice or any other healing.
    Heal = 2,
    /// One hardship.
    Exert = 3,
    /// A waking rest.
    Rest = 4,
    /// A night's sleep, which starts a new day.
    Sleep = 5,
    /// The game master's override, and the only way back from death. What is left out stays as it
    /// is.
    Set = 6,
    /// Spends a surge. Under `pool` and `marks`.
    Surge = 7,
    /// The Heal spell. Under `buffer`.
    HealSpell = 8,
    /// A potion of vigor. Under `buffer`.
    Vigor = 9,
    /// Ten minutes with a healer's kit. Under `buffer`.
    HealersKit = 10,
    /// A day of medical care. Under `buffer`.
    MedicalCare = 11,
    /// Whole days in bed. Under `buffer`.
    BedRest = 12,
    /// Adds a stamina die to a physical roll and pays what it shows. Under `buffer`.
    Augment = 13,
    /// Casts a known spell from stamina. Under `buffer`.
    Cast = 14,
    /// A spent character's save to stay conscious. It does nothing to anyone else. Under `buffer`.
    CollapseSave = 15,
    /// Harm that is not a hit, such as bleeding. It is damage that neither temporary hit points nor
    /// the sheet's lowest value can stop.
    Lose = 16,
    /// One hour on the way. Those who are down are carried.
    Travel = 17,
}

impl From<ActionKind> for stamina_action_type {
    fn from(variant: ActionKind) -> Self {
        match variant {
            ActionKind::Damage => Self::Damage,
            ActionKind::Heal => Self::Heal,
            ActionKind::Exert => Self::Exert,
            ActionKind::Rest => Self::Rest,
            ActionKind::Sleep => Self::Sleep,
            ActionKind::Set => Self::Set,
            ActionKind::Surge => Self::Surge,
            ActionKind::HealSpell => Self::HealSpell,
            ActionKind::Vigor => Self::Vigor,
            ActionKind::HealersKit => Self::HealersKit,
            ActionKind::MedicalCare => Self::MedicalCare,
            ActionKind::BedRest => Self::BedRest,
            ActionKind::Augment => Self::Augment,
            ActionKind::Cast => Self::Cast,
            ActionKind::CollapseSave => Self::CollapseSave,
            ActionKind::Lose => Self::Lose,
            ActionKind::Travel => Self::Travel,
        }
    }
}

impl Numbered for ActionKind {
    const FAMILY: &str = "stamina_action_type";
    const FIRST: u32 = 1;
}

/// The name of a stamina_action_type, such as "damage".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_action_type_name(value: u32) -> *const c_char {
    match value {
        1 => c"damage".as_ptr(),
        2 => c"heal".as_ptr(),
        3 => c"exert".as_ptr(),
        4 => c"rest".as_ptr(),
        5 => c"sleep".as_ptr(),
        6 => c"set".as_ptr(),
        7 => c"surge".as_ptr(),
        8 => c"healSpell".as_ptr(),
        9 => c"vigor".as_ptr(),
        10 => c"healersKit".as_ptr(),
        11 => c"medicalCare".as_ptr(),
        12 => c"bedRest".as_ptr(),
        13 => c"augment".as_ptr(),
        14 => c"cast".as_ptr(),
        15 => c"collapseSave".as_ptr(),
        16 => c"lose".as_ptr(),
        17 => c"travel".as_ptr(),
        _ => ptr::null(),
    }
}

/// An event without its fields.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_event_type {
    /// Dice of one size were rolled.
    Rolled = 1,
    /// A hardship was priced: in stamina, or under `marks` in marks.
    Exerted = 2,
    /// A d20 and the hit die were rolled against the marks.
    MarksChecked = 3,
    /// Stamina was spent on a roll.
    Augmented = 4,
    /// Stamina was spent on a spell.
    Cast = 5,
    /// A hit landed, hit points were lost, or under `buffer` a cost was paid.
    Damaged = 6,
    /// A spent character saved against collapse.
    Saved = 7,
    /// A Heal check was made, with a healer's kit or as medical care.
    Treated = 8,
    /// A surge was spent.
    Surged = 9,
    /// Something restored hit points or stamina, or tried to.
    Healed = 10,
    /// The action took time.
    TimePassed = 11,
    /// A number in the status changed.
    Changed = 12,
    /// The condition changed.
    ConditionChanged = 13,
    /// Temporary hit points took some or all of a hit. `damaged` follows, with the rest.
    TempHpTook = 14,
    /// By house rule, a cure that stamina paid for gave none back. `healed` follows.
    StaminaWithheld = 15,
    /// An hour of travel came after the marching day, and so is a hardship handled poorly.
    ForcedMarch = 16,
}

impl From<EventKind> for stamina_event_type {
    fn from(variant: EventKind) -> Self {
        match variant {
            EventKind::Rolled => Self::Rolled,
            EventKind::Exerted => Self::Exerted,
            EventKind::MarksChecked => Self::MarksChecked,
            EventKind::Augmented => Self::Augmented,
            EventKind::Cast => Self::Cast,
            EventKind::Damaged => Self::Damaged,
            EventKind::Saved => Self::Saved,
            EventKind::Treated => Self::Treated,
            EventKind::Surged => Self::Surged,
            EventKind::Healed => Self::Healed,
            EventKind::TimePassed => Self::TimePassed,
            EventKind::Changed => Self::Changed,
            EventKind::ConditionChanged => Self::ConditionChanged,
            EventKind::TempHpTook => Self::TempHpTook,
            EventKind::StaminaWithheld => Self::StaminaWithheld,
            EventKind::ForcedMarch => Self::ForcedMarch,
        }
    }
}

impl Numbered for EventKind {
    const FAMILY: &str = "stamina_event_type";
    const FIRST: u32 = 1;
}

/// The name of a stamina_event_type, such as "rolled".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_event_type_name(value: u32) -> *const c_char {
    match value {
        1 => c"rolled".as_ptr(),
        2 => c"exerted".as_ptr(),
        3 => c"marksChecked".as_ptr(),
        4 => c"augmented".as_ptr(),
        5 => c"cast".as_ptr(),
        6 => c"damaged".as_ptr(),
        7 => c"saved".as_ptr(),
        8 => c"treated".as_ptr(),
        9 => c"surged".as_ptr(),
        10 => c"healed".as_ptr(),
        11 => c"timePassed".as_ptr(),
        12 => c"changed".as_ptr(),
        13 => c"conditionChanged".as_ptr(),
        14 => c"tempHpTook".as_ptr(),
        15 => c"staminaWithheld".as_ptr(),
        16 => c"forcedMarch".as_ptr(),
        _ => ptr::null(),
    }
}

/// A metamagic feat of the d20 reference rules.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_feat {
    /// There is none.
    None = 0,
    /// Enlarge Spell.
    Enlarge = 1,
    /// Extend Spell.
    Extend = 2,
    /// Silent Spell.
    Silent = 3,
    /// Still Spell.
    Still = 4,
    /// Empower Spell.
    Empower = 5,
    /// Maximize Spell.
    Maximize = 6,
    /// Widen Spell.
    Widen = 7,
    /// Quicken Spell.
    Quicken = 8,
}

impl From<MetamagicFeat> for stamina_feat {
    fn from(variant: MetamagicFeat) -> Self {
        match variant {
            MetamagicFeat::Enlarge => Self::Enlarge,
            MetamagicFeat::Extend => Self::Extend,
            MetamagicFeat::Silent => Self::Silent,
            MetamagicFeat::Still => Self::Still,
            MetamagicFeat::Empower => Self::Empower,
            MetamagicFeat::Maximize => Self::Maximize,
            MetamagicFeat::Widen => Self::Widen,
            MetamagicFeat::Quicken => Self::Quicken,
        }
    }
}

impl Numbered for MetamagicFeat {
    const FAMILY: &str = "stamina_feat";
    const FIRST: u32 = 1;
}

/// The name of a stamina_feat, such as "enlarge".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_feat_name(value: u32) -> *const c_char {
    match value {
        0 => c"none".as_ptr(),
        1 => c"enlarge".as_ptr(),
        2 => c"extend".as_ptr(),
        3 => c"silent".as_ptr(),
        4 => c"still".as_ptr(),
        5 => c"empower".as_ptr(),
        6 => c"maximize".as_ptr(),
        7 => c"widen".as_ptr(),
        8 => c"quicken".as_ptr(),
        _ => ptr::null(),
    }
}

/// The set of house rules that a character plays under.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_ruleset {
    /// Stamina soaks damage before hit points do, and can be gambled on rolls and spells.
    Buffer = 1,
    /// Hardship drains stamina, and low stamina caps hit points.
    Pool = 2,
    /// Hardship piles up marks until a roll drops the character one condition.
    Marks = 3,
}

impl From<Ruleset> for stamina_ruleset {
    fn from(variant: Ruleset) -> Self {
        match variant {
            Ruleset::Buffer => Self::Buffer,
            Ruleset::Pool => Self::Pool,
            Ruleset::Marks => Self::Marks,
        }
    }
}

impl Numbered for Ruleset {
    const FAMILY: &str = "stamina_ruleset";
    const FIRST: u32 = 1;
}

/// The name of a stamina_ruleset, such as "buffer".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_ruleset_name(value: u32) -> *const c_char {
    match value {
        1 => c"buffer".as_ptr(),
        2 => c"pool".as_ptr(),
        3 => c"marks".as_ptr(),
        _ => ptr::null(),
    }
}

/// How a character is doing: a band of hit points under `pool` and `marks`, and one of the last
/// four under `buffer`. Anyone can be dead.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_condition {
    /// Above three quarters.
    Fresh = 1,
    /// Above half.
    Winded = 2,
    /// Above a quarter.
    Bloodied = 3,
    /// Above 0.
    Weary = 4,
    /// At 0 or below.
    Exhausted = 5,
    /// Conscious, and not out of stamina.
    Steady = 6,
    /// Conscious, but out of stamina.
    Spent = 7,
    /// At 0 hit points or fewer, or collapsed.
    Unconscious = 8,
    /// Dead.
    Dead = 9,
}

impl From<Condition> for stamina_condition {
    fn from(variant: Condition) -> Self {
        match variant {
            Condition::Fresh => Self::Fresh,
            Condition::Winded => Self::Winded,
            Condition::Bloodied => Self::Bloodied,
            Condition::Weary => Self::Weary,
            Condition::Exhausted => Self::Exhausted,
            Condition::Steady => Self::Steady,
            Condition::Spent => Self::Spent,
            Condition::Unconscious => Self::Unconscious,
            Condition::Dead => Self::Dead,
        }
    }
}

impl Numbered for Condition {
    const FAMILY: &str = "stamina_condition";
    const FIRST: u32 = 1;
}

/// The name of a stamina_condition, such as "fresh".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_condition_name(value: u32) -> *const c_char {
    match value {
        1 => c"fresh".as_ptr(),
        2 => c"winded".as_ptr(),
        3 => c"bloodied".as_ptr(),
        4 => c"weary".as_ptr(),
        5 => c"exhausted".as_ptr(),
        6 => c"steady".as_ptr(),
        7 => c"spent".as_ptr(),
        8 => c"unconscious".as_ptr(),
        9 => c"dead".as_ptr(),
        _ => ptr::null(),
    }
}

/// What brought a character to 0 hit points or fewer under `pool` or `marks`.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_down_by {
    /// There is none.
    None = 0,
    /// Damage: the base game's rules for dying apply.
    Wounds = 1,
    /// Hardship: the character is stable until it takes damage.
    Hardship = 2,
}

impl From<DownBy> for stamina_down_by {
    fn from(variant: DownBy) -> Self {
        match variant {
            DownBy::Wounds => Self::Wounds,
            DownBy::Hardship => Self::Hardship,
        }
    }
}

impl Numbered for DownBy {
    const FAMILY: &str = "stamina_down_by";
    const FIRST: u32 = 1;
}

/// The name of a stamina_down_by, such as "wounds".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_down_by_name(value: u32) -> *const c_char {
    match value {
        0 => c"none".as_ptr(),
        1 => c"wounds".as_ptr(),
        2 => c"hardship".as_ptr(),
        _ => ptr::null(),
    }
}

/// The pools that a cure restores under `buffer`.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_heal_target {
    /// Hit points and stamina.
    Both = 0,
    /// Hit points alone.
    Hp = 1,
    /// Stamina alone.
    Stamina = 2,
}

impl From<HealTarget> for stamina_heal_target {
    fn from(variant: HealTarget) -> Self {
        match variant {
            HealTarget::Both => Self::Both,
            HealTarget::Hp => Self::Hp,
            HealTarget::Stamina => Self::Stamina,
        }
    }
}

impl Numbered for HealTarget {
    const FAMILY: &str = "stamina_heal_target";
    const FIRST: u32 = 0;
}

/// The name of a stamina_heal_target, such as "both".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_heal_target_name(value: u32) -> *const c_char {
    match value {
        0 => c"both".as_ptr(),
        1 => c"hp".as_ptr(),
        2 => c"stamina".as_ptr(),
        _ => ptr::null(),
    }
}

/// What a surge draws on.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_surge_source {
    /// Food or water.
    Ration = 1,
    /// The wonder of the place.
    Beauty = 2,
    /// Song, prayer or talk.
    Social = 3,
    /// A power of the base game. It takes no time here, and works on the dying.
    Power = 4,
}

impl From<SurgeSource> for stamina_surge_source {
    fn from(variant: SurgeSource) -> Self {
        match variant {
            SurgeSource::Ration => Self::Ration,
            SurgeSource::Beauty => Self::Beauty,
            SurgeSource::Social => Self::Social,
            SurgeSource::Power => Self::Power,
        }
    }
}

impl Numbered for SurgeSource {
    const FAMILY: &str = "stamina_surge_source";
    const FIRST: u32 = 1;
}

/// The name of a stamina_surge_source, such as "ration".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_surge_source_name(value: u32) -> *const c_char {
    match value {
        1 => c"ration".as_ptr(),
        2 => c"beauty".as_ptr(),
        3 => c"social".as_ptr(),
        4 => c"power".as_ptr(),
        _ => ptr::null(),
    }
}

/// A roll that stamina can be spent on.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_augmented_roll {
    /// A physical skill check.
    Skill = 1,
    /// An attack roll.
    Attack = 2,
    /// A damage roll.
    Damage = 3,
    /// A saving throw.
    Save = 4,
}

impl From<AugmentedRoll> for stamina_augmented_roll {
    fn from(variant: AugmentedRoll) -> Self {
        match variant {
            AugmentedRoll::Skill => Self::Skill,
            AugmentedRoll::Attack => Self::Attack,
            AugmentedRoll::Damage => Self::Damage,
            AugmentedRoll::Save => Self::Save,
        }
    }
}

impl Numbered for AugmentedRoll {
    const FAMILY: &str = "stamina_augmented_roll";
    const FIRST: u32 = 1;
}

/// The name of a stamina_augmented_roll, such as "skill".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_augmented_roll_name(value: u32) -> *const c_char {
    match value {
        1 => c"skill".as_ptr(),
        2 => c"attack".as_ptr(),
        3 => c"damage".as_ptr(),
        4 => c"save".as_ptr(),
        _ => ptr::null(),
    }
}

/// Why healing restored no hit points.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_no_healing {
    /// There is none.
    None = 0,
    /// None were missing.
    Full = 1,
    /// Low stamina holds them at the cap.
    Capped = 2,
    /// Under `buffer` a cure restores them by its dice, and this one had none.
    NoDice = 3,
    /// This kind of recovery is for stamina alone.
    StaminaOnly = 4,
    /// The Heal check fell short.
    CheckFailed = 5,
    /// The amount came to 0, as bed rest does at a low Constitution.
    TooLittle = 6,
}

impl From<NoHealing> for stamina_no_healing {
    fn from(variant: NoHealing) -> Self {
        match variant {
            NoHealing::Full => Self::Full,
            NoHealing::Capped => Self::Capped,
            NoHealing::NoDice => Self::NoDice,
            NoHealing::StaminaOnly => Self::StaminaOnly,
            NoHealing::CheckFailed => Self::CheckFailed,
            NoHealing::TooLittle => Self::TooLittle,
        }
    }
}

impl Numbered for NoHealing {
    const FAMILY: &str = "stamina_no_healing";
    const FIRST: u32 = 1;
}

/// The name of a stamina_no_healing, such as "full".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_no_healing_name(value: u32) -> *const c_char {
    match value {
        0 => c"none".as_ptr(),
        1 => c"full".as_ptr(),
        2 => c"capped".as_ptr(),
        3 => c"no-dice".as_ptr(),
        4 => c"stamina-only".as_ptr(),
        5 => c"check-failed".as_ptr(),
        6 => c"too-little".as_ptr(),
        _ => ptr::null(),
    }
}

/// A unit of game time.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_time_unit {
    /// An exploration turn, whose length the base game sets.
    Turn = 1,
    /// A minute.
    Minute = 2,
    /// An hour.
    Hour = 3,
    /// A day.
    Day = 4,
}

impl From<TimeUnit> for stamina_time_unit {
    fn from(variant: TimeUnit) -> Self {
        match variant {
            TimeUnit::Turn => Self::Turn,
            TimeUnit::Minute => Self::Minute,
            TimeUnit::Hour => Self::Hour,
            TimeUnit::Day => Self::Day,
        }
    }
}

impl Numbered for TimeUnit {
    const FAMILY: &str = "stamina_time_unit";
    const FIRST: u32 = 1;
}

/// The name of a stamina_time_unit, such as "turn".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_time_unit_name(value: u32) -> *const c_char {
    match value {
        1 => c"turn".as_ptr(),
        2 => c"minute".as_ptr(),
        3 => c"hour".as_ptr(),
        4 => c"day".as_ptr(),
        _ => ptr::null(),
    }
}

/// A number that actions move, named as in the status.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_gauge {
    /// Stamina.
    Stamina = 1,
    /// The most that healing can reach.
    HpCap = 2,
    /// Hit points.
    Hp = 3,
    /// Surges left today.
    Surges = 4,
    /// Marks.
    Marks = 5,
    /// Temporary hit points.
    TempHp = 6,
    /// The levels of spells that stamina can still pay for today.
    PaidLevelsLeft = 7,
}

impl From<Gauge> for stamina_gauge {
    fn from(variant: Gauge) -> Self {
        match variant {
            Gauge::Stamina => Self::Stamina,
            Gauge::HpCap => Self::HpCap,
            Gauge::Hp => Self::Hp,
            Gauge::Surges => Self::Surges,
            Gauge::Marks => Self::Marks,
            Gauge::TempHp => Self::TempHp,
            Gauge::PaidLevelsLeft => Self::PaidLevelsLeft,
        }
    }
}

impl Numbered for Gauge {
    const FAMILY: &str = "stamina_gauge";
    const FIRST: u32 = 1;
}

/// The name of a stamina_gauge, such as "stamina".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_gauge_name(value: u32) -> *const c_char {
    match value {
        1 => c"stamina".as_ptr(),
        2 => c"hpCap".as_ptr(),
        3 => c"hp".as_ptr(),
        4 => c"surges".as_ptr(),
        5 => c"marks".as_ptr(),
        6 => c"tempHp".as_ptr(),
        7 => c"paidLevelsLeft".as_ptr(),
        _ => ptr::null(),
    }
}

/// A set of house rules to start from. Each suits all three rulesets.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_preset {
    /// The rules as written, which let a caster heal a party without limit.
    AsWritten = 1,
    /// For 5th edition.
    FifthEdition = 2,
    /// For Pathfinder and 3.5.
    Pathfinder = 3,
    /// For 4th edition.
    FourthEdition = 4,
    /// For old-school games.
    OldSchool = 5,
}

impl From<Preset> for stamina_preset {
    fn from(variant: Preset) -> Self {
        match variant {
            Preset::AsWritten => Self::AsWritten,
            Preset::FifthEdition => Self::FifthEdition,
            Preset::Pathfinder => Self::Pathfinder,
            Preset::FourthEdition => Self::FourthEdition,
            Preset::OldSchool => Self::OldSchool,
        }
    }
}

impl Numbered for Preset {
    const FAMILY: &str = "stamina_preset";
    const FIRST: u32 = 1;
}

/// The name of a stamina_preset, such as "asWritten".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_preset_name(value: u32) -> *const c_char {
    match value {
        1 => c"asWritten".as_ptr(),
        2 => c"fifthEdition".as_ptr(),
        3 => c"pathfinder".as_ptr(),
        4 => c"fourthEdition".as_ptr(),
        5 => c"oldSchool".as_ptr(),
        _ => ptr::null(),
    }
}

/// Whom an attack goes for, among the enemies who are standing.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_targeting {
    /// Any of them.
    Random = 0,
    /// The one with the least hit points plus stamina, or the first listed of those.
    Weakest = 1,
}

impl From<Targeting> for stamina_targeting {
    fn from(variant: Targeting) -> Self {
        match variant {
            Targeting::Random => Self::Random,
            Targeting::Weakest => Self::Weakest,
        }
    }
}

impl Numbered for Targeting {
    const FAMILY: &str = "stamina_targeting";
    const FIRST: u32 = 0;
}

/// The name of a stamina_targeting, such as "random".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_targeting_name(value: u32) -> *const c_char {
    match value {
        0 => c"random".as_ptr(),
        1 => c"weakest".as_ptr(),
        _ => ptr::null(),
    }
}

/// What "one action fewer" takes from a spent fighter, which depends on the base game.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_spent_loses {
    /// All its attacks but the first, where several need the whole turn, as in Pathfinder.
    LaterAttacks = 0,
    /// Only its move, which no simulation plays, as in the 5th edition.
    Move = 1,
}

impl From<SpentLoses> for stamina_spent_loses {
    fn from(variant: SpentLoses) -> Self {
        match variant {
            SpentLoses::LaterAttacks => Self::LaterAttacks,
            SpentLoses::Move => Self::Move,
        }
    }
}

impl Numbered for SpentLoses {
    const FAMILY: &str = "stamina_spent_loses";
    const FIRST: u32 = 0;
}

/// The name of a stamina_spent_loses, such as "laterAttacks".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_spent_loses_name(value: u32) -> *const c_char {
    match value {
        0 => c"laterAttacks".as_ptr(),
        1 => c"move".as_ptr(),
        _ => ptr::null(),
    }
}

/// Which save resists an option.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_ability {
    /// Or Reflex.
    Dexterity = 0,
    /// Or Fortitude.
    Constitution = 1,
    /// Or Will.
    Wisdom = 2,
    /// Strength.
    Strength = 3,
    /// Intelligence.
    Intelligence = 4,
    /// Charisma.
    Charisma = 5,
}

impl From<Ability> for stamina_ability {
    fn from(variant: Ability) -> Self {
        match variant {
            Ability::Dexterity => Self::Dexterity,
            Ability::Constitution => Self::Constitution,
            Ability::Wisdom => Self::Wisdom,
            Ability::Strength => Self::Strength,
            Ability::Intelligence => Self::Intelligence,
            Ability::Charisma => Self::Charisma,
        }
    }
}

impl Numbered for Ability {
    const FAMILY: &str = "stamina_ability";
    const FIRST: u32 = 0;
}

/// The name of a stamina_ability, such as "dexterity".
#[unsafe(no_mangle)]
pub extern "C" fn stamina_ability_name(value: u32) -> *const c_char {
    match value {
        0 => c"dexterity".as_ptr(),
        1 => c"constitution".as_ptr(),
        2 => c"wisdom".as_ptr(),
        3 => c"strength".as_ptr(),
        4 => c"intelligence".as_ptr(),
        5 => c"charisma".as_ptr(),
        _ => ptr::null(),
    }
}
