//! Gives Godot 4 the JSON entry point. The addon's scripts build the typed class on top of it.

use godot::prelude::*;

struct Stamina;

// SAFETY: the extension has no start-up code and starts no threads.
#[gdextension]
unsafe impl ExtensionLibrary for Stamina {}

/// The rules, as JSON requests and answers.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
struct StaminaEngine;

#[godot_api]
impl StaminaEngine {
    /// Answers one request. A failure is an answer too.
    #[func]
    #[expect(clippy::needless_pass_by_value, reason = "Godot passes arguments by value")]
    fn answer(request: GString) -> GString {
        GString::from(&stamina_json::answer(request.to_string().as_bytes()))
    }
}
