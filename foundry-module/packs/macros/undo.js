// Undoes the latest stamina action of each selected token, or of your character.
const { api } = game.modules.get("stamina-engine");
await api.forSelected((actor) => api.undo(actor));
