// An imitation of Dungeon Crawl Classics. Its damage has no floor and no hook, and its speeds are text.

const HP = "system.attributes.hp";

class DCCActor extends Actor {
  /** Its own way with effects lists no statuses. */
  applyActiveEffects(phase) {
    super.applyActiveEffects(phase);
    this.statuses.clear();
  }

  prepareDerivedData() {
    const { abilities, attributes, saves } = this.system;
    for (const ability of Object.values(abilities)) ability.effectiveValue = ability.value;
    const computeSpeed = this.type === "Player";
    this.system.config = { ...this.system.config, computeSpeed };
    if (!computeSpeed) return;
    saves.frt.value = `+${saves.frt.classBonus + (abilities.sta.value >= 13 ? 1 : 0)}`;
    const speedPenalty = this.items.reduce((sum, { system }) => sum + Number(system.speed), 0);
    attributes.ac = { speedPenalty };
    attributes.speed.value = Number.parseInt(attributes.speed.base, 10) + speedPenalty;
  }

  /** It posts its card between reading the hit points and writing them. */
  async applyDamage(amount, multiplier) {
    const { value, max } = this.system.attributes.hp;
    const after = Math.min(value - amount * multiplier, Math.max(value, max));
    if (after !== value) await ChatMessage.create({ content: `${after - value} hit points` });
    return this.update({ [`${HP}.value`]: after });
  }

  async rollHitDice() {
    const { total } = await new Roll(this.system.attributes.hitDice.value).evaluate();
    if (this.type === "NPC") await this.update({ [`${HP}.max`]: total, [`${HP}.value`]: total });
  }
}

/** The death clock. The adapter knows this listener by its name. */
async function onUpdateActorComposed(actor, changes) {
  const hp = foundry.utils.getProperty(changes, `${HP}.value`);
  const applies = game.settings.get("dcc", "enableDeathClock") && actor.type === "Player";
  if (hp === undefined || !applies || !game.user.isActiveGM) return;
  const [clock, dead] = ["dying", "dead"].map((id) =>
    actor.effects.find(({ statuses }) => statuses.has(id)),
  );
  if (hp > 0 && clock) {
    await clock.delete();
    await actor.update({ "system.abilities.sta.value": actor.system.abilities.sta.value - 1 });
  }
  if (hp > 0 || clock || dead) return;
  if (actor.system.details.level.value === 0) {
    await actor.toggleStatusEffect("dead", { active: true });
    await game.combat?.combatants.find((one) => one.actor === actor)?.update({ defeated: true });
  } else
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Dying", statuses: ["dying"] }]);
}

Hooks.on("updateActor", onUpdateActorComposed);

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = DCCActor;
  game.settings.register("dcc", "enableDeathClock", { scope: "world", default: false });
});
