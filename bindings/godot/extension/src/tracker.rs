//! The class that `stamina_character_base.gd` calls. A dictionary that it returns is an answer,
//! unless it is the status.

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

    /// Takes an action from the place of its kind and then its fields. Unlike a method, a callable
    /// takes any number of arguments, and pays for no lock on this object.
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
    #[func]
    fn apply(&self, action: Variant, rolls: Variant) -> Variant {
        let faces = || list(&Value::from(&rolls), Field("rolls"), MAX_NUMBER as usize);
        let asked = || Ok((read(&action, "action")?, (!rolls.is_nil()).then(faces).transpose()?));
        self.node.take(asked())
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

    /// The number, switch or name at this place in the status, or `otherwise`.
    #[func]
    fn shown(&self, place: u32, otherwise: Variant) -> Variant {
        match self.node.character().map(|it| it.status().settings()[place as usize]) {
            Ok(Setting::Other) | Err(_) => otherwise,
            Ok(setting) => write(&setting),
        }
    }

    #[func]
    fn create(&self, sheet: Variant) -> VarDictionary {
        let character = read(&sheet, "sheet").and_then(Character::new);
        answer(
            character.inspect(|it| self.node.replace(it)).map(|it| write(&it)).map_err(Into::into),
        )
    }

    #[func]
    fn update_sheet(&self, sheet: Variant) -> VarDictionary {
        self.change_sheet(&sheet, Character::update_sheet)
    }

    #[func]
    fn resize(&self, sheet: Variant) -> VarDictionary {
        self.change_sheet(&sheet, Character::resize)
    }

    /// Hears that the node's sheet has changed.
    #[func]
    fn follow_sheet(&self) {
        self.node.refresh(|_| ());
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

    #[func]
    fn restore(&self, json: GString) -> VarDictionary {
        answer(opened(&json).inspect(|it| self.node.replace(it)).map(|it| write(&it.status())))
    }

    /// Catches up with a copy of this character, which has been played elsewhere.
    #[func]
    fn catch_up(&self, json: GString) -> VarDictionary {
        answer(opened(&json).map(|next| {
            if self.node.checked().ok() != Some(next) {
                self.node.advance(&next);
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
    #[func]
    fn set_losses(&self, json: GString) -> VarDictionary {
        let played = (!json.is_empty()).then(|| opened(&json)).transpose();
        answer(
            played
                .map(|played| self.node.refresh(|kept| kept.hold(played)))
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

    fn change_sheet(
        &self,
        sheet: &Variant,
        change: fn(&Character, Sheet) -> Result<Character, Error>,
    ) -> VarDictionary {
        self.ask(|character| {
            let next = change(&character, read(sheet, "sheet")?)?;
            self.node.advance(&next);
            Ok(write(&next))
        })
    }
}

fn stored(character: Option<Character>) -> GString {
    character.map(|character| GString::from(&stamina_json::save(&character))).unwrap_or_default()
}

fn opened(json: &GString) -> Result<Character, Failure> {
    load(json.to_string().as_bytes())
}
