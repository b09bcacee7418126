// What the package must do inside Jest's jsdom, however it was loaded.

module.exports = ({ apply, createCharacter, StaminaError, status }) => {
  expect([typeof document, typeof TextDecoder, typeof TextEncoder]).toEqual([
    "object",
    "undefined",
    "undefined",
  ]);
  const mage = createCharacter({ ruleset: "buffer", constitution: 14, hitPoints: 60 });
  const { character, events } = apply(mage, { type: "cast", level: 3 });
  expect(status(character).stamina).toBe(60 - events[0].total);

  const misspelt = () => apply(mage, { type: "sleep", "durée🎲": 8 });
  expect(misspelt).toThrow(StaminaError);
  expect(misspelt).toThrow('"durée🎲"');
};
