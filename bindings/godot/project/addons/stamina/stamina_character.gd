# Generated from the core's tables by `./dev generate`; do not edit.
# gdlint: disable=max-line-length
class_name StaminaCharacter
extends StaminaCharacterBase
## A character under the Stamina rules, with a method for each action.


## A hit. Temporary hit points take it first.
## [br][param amount]: The damage that is left after resistances, as a formula such as "2d6+3".
## A plain number will do too.
## [br][param bypass_stamina]: Sends all of it to hit points. Default false. Under "buffer".
func damage(amount: Variant, bypass_stamina: bool = false) -> StaminaResult:
	return apply({"type": "damage", "amount": int(amount) if amount is float else amount, "bypassStamina": bypass_stamina})


## A cure spell, a potion, hit dice or any other healing.
## [br][param amount]: What to roll, as a formula such as "3d8+5". A plain number will do too.
## [br][param own_dice]: How many of the dice are a cure's, if not all. Under "buffer".
## [br][param to]: The pools to restore. Default "both". Under "buffer". One of "both", "hp",
## "stamina".
## [br][param hit_dice]: How many hit dice were spent. They restore hit points only by house
## rule. Default 0. Under "buffer".
## [br][param paid]: Whether the spell was paid for with stamina. Default false. Under "buffer".
func heal(amount: Variant, own_dice: Variant = null, to: String = "both", hit_dice: int = 0, paid: bool = false) -> StaminaResult:
	return apply({"type": "heal", "amount": int(amount) if amount is float else amount, "dice": own_dice, "to": to, "hitDice": hit_dice, "paid": paid})


## One hardship.
## [br][param handled_well]: Whether it was handled as well as it can be.
## [br][param speed_lost]: Feet of speed lost to armour and load. Default 0.
func exert(handled_well: bool, speed_lost: int = 0) -> StaminaResult:
	return apply({"type": "exert", "handledWell": handled_well, "speedLost": speed_lost})


## A waking rest.
## [br][param hours]: How long it lasts.
func rest(hours: int) -> StaminaResult:
	return apply({"type": "rest", "hours": hours})


## A night's sleep, which starts a new day.
## [br][param poorly]: A bad camp, which gives half of each gain. Default false.
func sleep(poorly: bool = false) -> StaminaResult:
	return apply({"type": "sleep", "poorly": poorly})


## Spends a surge. Under "pool" and "marks".
## [br][param source]: Where the comfort comes from. One of "ration", "beauty", "social",
## "power".
## [br][param description]: The player's account of it: at most 2,000 characters. Only a power
## can do without.
## [br][param hp]: A power's own hit points, in place of the surge value. Invalid with any other
## source.
func surge(source: String, description: String = "", hp: Variant = null) -> StaminaResult:
	return apply({"type": "surge", "source": source, "description": description, "hp": hp})


## The Heal spell. Under "buffer".
## [br][param own_caster_level]: The level of its caster, which is the hit points restored.
## [br][param amount]: What the spell heals in the base game, which is the stamina restored.
## Default 0.
## [br][param paid]: Whether the spell was paid for with stamina. Default false.
func heal_spell(own_caster_level: int, amount: int = 0, paid: bool = false) -> StaminaResult:
	return apply({"type": "healSpell", "casterLevel": own_caster_level, "amount": amount, "paid": paid})


## A potion of vigor. Under "buffer".
func vigor() -> StaminaResult:
	return apply({"type": "vigor"})


## Ten minutes with a healer's kit. Under "buffer".
## [br][param check]: The total of the Heal check. From -1000000 to 1000000.
func healers_kit(check: int) -> StaminaResult:
	return apply({"type": "healersKit", "check": check})


## A day of medical care. Under "buffer".
## [br][param check]: The total of the Heal check. From -1000000 to 1000000.
func medical_care(check: int) -> StaminaResult:
	return apply({"type": "medicalCare", "check": check})


## Whole days in bed. Under "buffer".
## [br][param days]: How many. From 1 to 1000000. Default 1.
func bed_rest(days: int = 1) -> StaminaResult:
	return apply({"type": "bedRest", "days": days})


## Adds a stamina die to a physical roll and pays what it shows. Under "buffer".
## [br][param roll]: The roll that gets the die. One of "skill", "attack", "damage", "save".
func augment(roll: String) -> StaminaResult:
	return apply({"type": "augment", "roll": roll})


## Casts a known spell from stamina. Under "buffer".
## [br][param level]: The level of the spell. From 0 to 10.
## [br][param metamagic]: Up to 20 feats, or numbers of levels.
## [br][param own_caster_level]: The limit on its metamagic, in place of the sheet's. From 0 to
## 100.
func cast(level: int, metamagic: Array = [], own_caster_level: Variant = null) -> StaminaResult:
	return apply({"type": "cast", "level": level, "metamagic": metamagic, "casterLevel": own_caster_level})


## A spent character's save to stay conscious. It does nothing to anyone else. Under "buffer".
## [br][param bonus]: The Fortitude or Constitution save bonus. From -1000000 to 1000000.
func collapse_save(bonus: int) -> StaminaResult:
	return apply({"type": "collapseSave", "bonus": bonus})


## Harm that is not a hit, such as bleeding. It is damage that neither temporary hit points nor
## the sheet's lowest value can stop.
## [br][param amount]: How much.
func lose(amount: int) -> StaminaResult:
	return apply({"type": "lose", "amount": amount})
