// Opens the party view, for a game master.
const { api } = game.modules.get("stamina-engine");
await api.openParty();
