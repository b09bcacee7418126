// `ui` and `canvas`: what a user is shown is noted on the client, and the chat is drawn given a DOM.

import { strict } from "../utils.js";
import { inert } from "./inert.js";
import { session } from "./session.js";

function drawMessage(message) {
  const { document } = session.client;
  if (!document || !message.visible) return;
  const element = document.createElement("article");
  Object.assign(element, { id: message.id, className: "chat-message" });
  element.innerHTML = `<h2></h2>${message.isContentVisible ? message.content : ""}`;
  element.firstChild.textContent = message.speaker.alias ?? message.author.name;
  Hooks.callAll("renderChatMessageHTML", message, element, {});
  const drawn = document.getElementById(message.id);
  if (drawn) drawn.replaceWith(element);
  else document.querySelector("#chat").append(element);
}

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
    chat: strict("ui.chat", {
      postOne: async (message) => drawMessage(message),
      async updateMessage(message) {
        client.redrawn.push(message.id);
        drawMessage(message);
      },
      deleteMessage: (id) => client.document?.getElementById(id)?.remove(),
    }),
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
