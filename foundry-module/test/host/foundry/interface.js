// `ui` and `canvas`: what a user is shown is noted on the client.

import { strict } from "../utils.js";
import { inert } from "./inert.js";
import { session } from "./session.js";

export function createUi() {
  const { client } = session;
  const notify =
    (type) =>
    (given, { localize, format, progress } = {}) => {
      const message = localize || format ? game.i18n.format(given, format) : String(given);
      const shown = { type, message, ...(progress && { progress: [] }) };
      client.notifications.push(shown);
      return strict("a notification", { update: ({ pct }) => shown.progress.push(pct) });
    };
  return strict("ui", {
    notifications: { info: notify("info"), warn: notify("warn"), error: notify("error") },
    // The client that has the screen gets a `ChatLog` in this one's place.
    chat: strict("ui.chat", {
      async postOne() {},
      updateMessage: async (message) => void client.redrawn.push(message.id),
      deleteMessage() {},
    }),
    context: undefined,
    actors: inert("actors"),
    items: inert("items"),
    combat: inert("combat"),
    activeWindow: undefined,
  });
}

export const createCanvas = () =>
  strict("canvas", {
    get ready() {
      return game.ready;
    },
    get scene() {
      return game.scenes.contents[0] ?? null;
    },
    grid: strict("canvas.grid", { size: 100 }),
    tokens: strict("canvas.tokens", {
      controlled: [],
      get placeables() {
        return canvas.scene.tokens.map((token) => token.object);
      },
    }),
    interface: {
      createScrollingText(_origin, text) {
        // A system may put a unit after the number.
        const number = Number.parseFloat(text);
        session.client.floated.push(Number.isNaN(number) ? text : number);
      },
    },
  });
