//! The rules for Godot 4. Games use the addon's scripts, which give these two classes their types,
//! their defaults and their help.

mod input;
mod kept;
mod node;
mod output;
mod results;
mod signals;
mod tracker;

use godot::prelude::*;

use crate::input::Value;
use crate::output::{Written, answer};

struct Stamina;

// SAFETY: the extension has no start-up code and starts no threads. A release build does not check
// objects or borrows for us, so the node, which alone can be freed under us, is checked before each
// call to it, and no class here is ever borrowed mutably.
#[gdextension]
unsafe impl ExtensionLibrary for Stamina {}

/// What can be asked without a node.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
struct StaminaEngine;

#[godot_api]
impl StaminaEngine {
    /// Answers any request that the JSON entry point takes.
    #[func]
    fn ask(request: Variant) -> VarDictionary {
        answer(stamina_json::reply(&Value::from(request)).map(|Written(value)| value))
    }
}
