// Each selected token, or your character, meets a hardship and handles it well.
const { api } = game.modules.get("stamina-engine");
await api.forSelected((actor) => api.apply(actor, { type: "exert", handledWell: true }));
