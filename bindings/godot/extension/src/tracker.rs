//! The class that `stamina_character_base.gd` calls. Apart from `status`, a method that gives a
//! dictionary gives an [`answer`].
//!
//! A signal's handler may free the node, and with it the last reference to its tracker. So each
//! method that can emit a signal takes `this`, which keeps the tracker alive until it returns.

use std::sync::Arc;

use godot::classes::GDScript;
use godot::prelude::*;
use stamina_core::read::{Seeded, list};
use stamina_core::{
    Action, ActionKind, Character, Error, Field, MAX_NUMBER, Named, Setting, Sheet,
};
use stamina_json::{Failure, load};

use crate::input::{Value, read};
use crate::node::{CharacterNode, Threadsafe};
use crate::output::{answer, write};

/// The most fields that an action has.
const MOST_FIELDS: usize = {
    let (mut most, mut rest) = (0, Action::TABLE);
    while let [action, others @ ..] = rest {
        most = if action.fields.len() > most { action.fields.len() } else { most };
        rest = others;
    }
    most
};

/// The character of one `StaminaCharacter`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
struct StaminaTracker {
    node: Arc<Threadsafe<CharacterNode>>,
}

#[godot_api]
impl StaminaTracker {
    /// Tracks `node`, whose actions will give instances of the script `result`.
    #[func]
    fn of(node: Gd<Object>, result: Gd<GDScript>) -> Gd<Self> {
        Gd::from_object(Self { node: Arc::new(Threadsafe(CharacterNode::new(node, result))) })
    }

    /// A callable that takes an action, given its index in [`ActionKind::ALL`] and then its fields.
    /// Unlike a method, it takes any number of arguments, and pays for no lock on this object.
    #[func]
    fn actor(&self) -> Callable {
        let node = Arc::clone(&self.node);
        Callable::from_sync_fn("act", move |arguments| {
            let (kind, fields) = arguments.split_first().expect("the addon gives a kind");
            let kind = ActionKind::ALL[kind.to::<u32>() as usize];
            let values: [_; MOST_FIELDS] =
                std::array::from_fn(|place| fields.get(place).map(|&value| Value::from(value)));
            // A handler that frees the node frees this callable too.
            Arc::clone(&node).take(Action::from_values(kind, &values).map(|action| (action, None)))
        })
    }

    /// Takes an action with these faces, or with the node's dice if they are null.
    #[func(gd_self)]
    fn apply(this: Gd<Self>, action: Variant, rolls: Variant) -> Variant {
        let faces = || list(&Value::from(&rolls), Field("rolls"), MAX_NUMBER as usize);
        let asked = || Ok((read(&action, "action")?, (!rolls.is_nil()).then(faces).transpose()?));
        this.bind().node.take(asked())
    }

    #[func]
    fn dice_for(&self, action: Variant) -> VarDictionary {
        self.ask(|character| Ok(write(&character.dice_for(&read(&action, "action")?)?)))
    }

    #[func]
    fn forecast(&self, actions: Variant) -> VarDictionary {
        self.ask(|it| Ok(write(&it.forecast_steps(&read::<Vec<_>>(&actions, "actions")?)?)))
    }

    #[func]
    fn status(&self) -> VarDictionary {
        self.node.character().map(|it| write(&it.status()).to()).unwrap_or_default()
    }

    /// The field of the status at this index, or `otherwise` if the character has none.
    #[func]
    fn shown(&self, place: u32, otherwise: Variant) -> Variant {
        match self.node.character().map(|it| it.status().settings()[place as usize]) {
            Ok(Setting::Other) | Err(_) => otherwise,
            Ok(setting) => write(&setting),
        }
    }

    #[func(gd_self)]
    fn create(this: Gd<Self>, sheet: Variant) -> VarDictionary {
        this.bind().start_as(read(&sheet, "sheet").and_then(Character::new))
    }

    #[func(gd_self)]
    fn create_at_share(this: Gd<Self>, sheet: Variant, hp: Variant, max: Variant) -> VarDictionary {
        let made =
            || Character::at_share(read(&sheet, "sheet")?, read(&hp, "hp")?, read(&max, "maxHp")?);
        this.bind().start_as(made())
    }

    #[func(gd_self)]
    fn update_sheet(this: Gd<Self>, sheet: Variant) -> VarDictionary {
        this.bind().change_sheet(&sheet, Character::update_sheet)
    }

    #[func(gd_self)]
    fn resize(this: Gd<Self>, sheet: Variant) -> VarDictionary {
        this.bind().change_sheet(&sheet, Character::resize)
    }

    #[func(gd_self)]
    fn convert(this: Gd<Self>, sheet: Variant) -> VarDictionary {
        this.bind().change_sheet(&sheet, Character::convert)
    }

    /// Hears that the node's sheet has changed.
    #[func(gd_self)]
    fn follow_sheet(this: Gd<Self>) {
        this.bind().node.refresh(|_| ());
    }

    /// What is wrong with the node's sheet, if anything is.
    #[func]
    fn fault(&self) -> GString {
        self.node.checked().err().map(|fault| GString::from(&fault.to_string())).unwrap_or_default()
    }

    #[func]
    fn save(&self) -> GString {
        stored(self.node.character().ok())
    }

    #[func(gd_self)]
    fn restore(this: Gd<Self>, json: GString) -> VarDictionary {
        answer(
            opened(&json).inspect(|it| this.bind().node.replace(it)).map(|it| write(&it.status())),
        )
    }

    /// Catches up with a copy of this character, which has been played elsewhere.
    #[func(gd_self)]
    fn catch_up(this: Gd<Self>, json: GString) -> VarDictionary {
        answer(opened(&json).map(|next| {
            if this.bind().node.checked().ok() != Some(next) {
                this.bind().node.advance(&next);
            }
            Variant::nil()
        }))
    }

    /// The stored character, or nothing if it has lost nothing.
    #[func]
    fn losses(&self) -> GString {
        stored(self.node.kept().played())
    }

    /// Takes the losses of a stored character, and keeps the node's sheet.
    #[func(gd_self)]
    fn set_losses(this: Gd<Self>, json: GString) -> VarDictionary {
        let played = (!json.is_empty()).then(|| opened(&json)).transpose();
        answer(
            played
                .map(|played| this.bind().node.refresh(|kept| kept.hold(played)))
                .map(|()| Variant::nil()),
        )
    }

    #[func]
    fn dice(&self) -> VarArray {
        self.node.kept().seeded.as_ref().map(|dice| write(dice).to()).unwrap_or_default()
    }

    /// Carries on from a saved position, or with null stops using seeded dice.
    #[func]
    fn set_dice(&self, position: Variant) -> VarDictionary {
        let dice = read(&position, "dice").map(|dice| self.node.kept().seeded = dice);
        answer(dice.map(|()| Variant::nil()).map_err(Into::into))
    }

    #[func]
    fn seed_dice(&self, seed: Variant) -> VarDictionary {
        let dice =
            read(&seed, "seed").map(|Seeded(dice)| write(self.node.kept().seeded.insert(dice)));
        answer(dice.map_err(Into::into))
    }
}

impl StaminaTracker {
    fn ask(&self, question: impl FnOnce(Character) -> Result<Variant, Failure>) -> VarDictionary {
        answer(self.node.character().and_then(question))
    }

    fn start_as(&self, made: Result<Character, Error>) -> VarDictionary {
        answer(made.inspect(|it| self.node.replace(it)).map(|it| write(&it)).map_err(Into::into))
    }

    fn change_sheet(
        &self,
        sheet: &Variant,
        change: fn(&Character, Sheet) -> Result<Character, Error>,
    ) -> VarDictionary {
        let next = read(sheet, "sheet").and_then(|sheet| match self.node.latest() {
            Some(character) => change(&character, sheet),
            None => Character::new(sheet),
        });
        answer(next.inspect(|it| self.node.advance(it)).map(|it| write(&it)).map_err(Into::into))
    }
}

fn stored(character: Option<Character>) -> GString {
    character.map(|character| GString::from(&stamina_json::save(&character))).unwrap_or_default()
}

fn opened(json: &GString) -> Result<Character, Failure> {
    load(json.to_string().as_bytes())
}
