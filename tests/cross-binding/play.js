// Plays steps with the npm package. The other bindings must give the same line for each.
import * as engine from "stamina-engine";

export function play(steps) {
  let character;
  let dice;

  function take({ seed, sheet, resize, action, rolls, actions, load }) {
    if (actions) return { forecast: engine.forecast(character, actions) };
    if (action) {
      const roll = engine.diceFor(character, action);
      const outcome = engine.apply(character, action, rolls ? { rolls } : { dice });
      character = outcome.character;
      return { roll, events: outcome.events };
    }
    if (load) character = JSON.parse(load);
    else if (resize) character = engine.resize(character, sheet);
    else if (seed === undefined) character = engine.updateSheet(character, sheet);
    else [character, dice] = [engine.createCharacter(sheet), new engine.Dice(seed)];
    return {};
  }

  function attempt(step) {
    try {
      return take(step);
    } catch (error) {
      if (!(error instanceof engine.StaminaError)) throw error;
      const { code, field = "", min = null, max = null } = error;
      return { error: code, field, min, max };
    }
  }

  return steps.map((step) => ({
    ...attempt(step),
    status: engine.status(character),
    saved: JSON.stringify(character),
    dice: dice.toJSON(),
  }));
}
