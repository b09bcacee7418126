//! The core's named enums, with numbers that stay the same in every release.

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

/// How a character is doing: one of the first five under `pool` and `marks`, else of the last four.
/// Anyone can be dead.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_condition {
    /// Above three quarters of its hit points.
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

/// What brought a character to 0 hit points or fewer under `pool` or `marks`.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_down_by {
    /// It is not down, or plays under `buffer`.
    None = 0,
    /// Damage, so the base game's rules for dying apply.
    Wounds = 1,
    /// Hardship, so it is stable until it takes damage.
    Hardship = 2,
}

/// Which action a stamina_action is. Each reads the member of `data` that has its name.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_action_type {
    /// A hit.
    Damage = 1,
    /// A cure spell, a potion or any other healing.
    Heal = 2,
    /// One hardship.
    Exert = 3,
    /// A waking rest.
    Rest = 4,
    /// A night's sleep, which starts a new day. It has no data.
    Sleep = 5,
    /// The game master's override, and the only way back from death.
    Set = 6,
    /// Spends a surge, under `pool` and `marks`.
    Surge = 7,
    /// The Heal spell, under `buffer`.
    HealSpell = 8,
    /// A potion of vigor, under `buffer`. It has no data.
    Vigor = 9,
    /// Ten minutes with a healer's kit, under `buffer`.
    HealersKit = 10,
    /// A day of medical care, under `buffer`.
    MedicalCare = 11,
    /// Whole days in bed, under `buffer`.
    BedRest = 12,
    /// Adds a stamina die to a physical roll and pays what it shows, under `buffer`.
    Augment = 13,
    /// Casts a known spell from stamina, under `buffer`.
    Cast = 14,
    /// A spent character's save to stay conscious, under `buffer`.
    CollapseSave = 15,
    /// Harm that is not a hit.
    Lose = 16,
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

/// A metamagic feat of the d20 reference rules.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_feat {
    /// No feat: the entry gives its own levels.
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

/// A number in the status that actions move.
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
}

/// Why healing restored no hit points.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum stamina_no_healing {
    /// It restored some.
    None = 0,
    /// None were missing.
    Full = 1,
    /// Low stamina holds them at the cap.
    Capped = 2,
    /// Under `buffer` a cure restores one for each die, and this one had no dice.
    NoDice = 3,
    /// This kind of recovery is for stamina alone.
    StaminaOnly = 4,
    /// The Heal check fell short.
    CheckFailed = 5,
    /// The amount came to 0.
    TooLittle = 6,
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
