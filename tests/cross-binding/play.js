// Plays steps with the npm package. The other bindings must give the same line for each.
import * as engine from "stamina-engine";

const create = (sheet, share) =>
  share ? engine.createAtShare(sheet, share.hp, share.maxHp) : engine.createCharacter(sheet);

export function play(steps) {
  let character;
  let dice;

  function take(step) {
    const { seed, sheet, share, resize, convert, action, rolls, actions, load, simulation } = step;
    if (simulation) return { report: engine.simulate(simulation) };
    if (actions) return { forecast: engine.forecast(character, actions) };
    if (action) {
      const roll = engine.diceFor(character, action);
      const outcome = engine.apply(character, action, rolls ? { rolls } : { dice });
      character = outcome.character;
      const { events } = outcome;
      const words = (options) => engine.describeEvents(events, options).join("\n");
      const seen = words({ action: action.type, hideTotals: true });
      return { roll, events, told: words(), seen, each: events.map(engine.describeEvent) };
    }
    if (load) character = JSON.parse(load);
    else if (resize) character = engine.resize(character, sheet);
    else if (convert) character = engine.convert(character, sheet);
    else if (seed === undefined) character = engine.updateSheet(character, sheet);
    else [character, dice] = [create(sheet, share), new engine.Dice(seed)];
    return {};
  }

  function attempt(step) {
    try {
      return take(step);
    } catch (error) {
      if (!(error instanceof engine.StaminaError)) throw error;
      const { code, field = "", min = null, max = null, reason } = error;
      return { error: code, field, min, max, reason };
    }
  }

  return steps.map((step) => ({
    ...attempt(step),
    status: engine.status(character),
    saved: JSON.stringify(character),
    dice: dice.toJSON(),
  }));
}
