// The chat log, and the markup of a message and of a roll.

import { session } from "../session.js";
import { ApplicationV2 } from "./application.js";
import { ContextMenu } from "./context-menu.js";
import { element, icon, parseElements } from "./dom.js";

/** A private roll shows neither its formula nor its total. */
export async function drawRoll(roll, { isPrivate = false } = {}) {
  const formula = element("div", { className: "dice-formula" }, isPrivate ? "???" : roll.formula);
  const dice = isPrivate ? [] : parseElements(await roll.getTooltip());
  const total = element("h4", { className: "dice-total" }, isPrivate ? "?" : `${roll.total}`);
  const result = element("div", { className: "dice-result" }, formula, ...dice, total);
  return element("div", { className: "dice-roll" }, result).outerHTML;
}

/** A message's rolls take the place of its content, unless that has markup of its own. */
async function contentOf({ content, rolls, isContentVisible }) {
  if (isContentVisible && (rolls.length === 0 || parseElements(content).length > 0)) return content;
  const drawn = rolls.map((roll) => roll.render({ isPrivate: !isContentVisible }));
  return (await Promise.all(drawn)).join("");
}

function headerOf({ alias, author, flavor, whisper, isContentVisible }) {
  const span = (className, ...children) => element("span", { className }, ...children);
  const sender = isContentVisible ? alias : author.name;
  const metadata = span("message-metadata", element("time", {}, "now"));
  if (game.user.isGM) {
    metadata.append(element("a", { className: "message-delete" }, icon("fa-solid fa-trash")));
  }
  const header = element("header", { className: "message-header flexrow" });
  header.append(element("h4", { className: "message-sender", ariaLevel: 2 }, sender), metadata);
  const names = whisper.map((id) => game.users.get(id).name);
  if (names.length > 0) header.append(span("whisper-to", `To: ${names.join(", ")}`));
  if (flavor && isContentVisible) {
    header.append(element("span", { className: "flavor-text", innerHTML: flavor }));
  }
  return header;
}

export async function drawMessage(message) {
  const innerHTML = await contentOf(message);
  const content = element("div", { className: "message-content", innerHTML });
  const item = element("li", { className: "chat-message message flexcol" });
  item.classList.toggle("whisper", message.whisper.length > 0);
  item.dataset.messageId = message.id;
  item.append(headerOf(message), content);
  Hooks.callAll("renderChatMessageHTML", message, item, {});
  return item;
}

/** `ui.chat` on the client that has the screen. The log is light whatever the page's theme. */
export class ChatLog extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "chat",
    tag: "section",
    classes: ["chat-sidebar"],
    window: { frame: false, positioned: false },
  };

  #log = element("ol", { className: "chat-log plain themed theme-light" });
  #scroll = element("div", { className: "chat-scroll" }, this.#log);
  #drawing = Promise.resolve();

  async _renderHTML() {}

  _replaceHTML(_result, content) {
    content.append(this.#scroll);
  }

  async _onFirstRender() {
    const entries = [];
    Hooks.callAll("getChatMessageContextOptions", this, entries);
    new ContextMenu(this.#log, ".message", entries);
    for (const message of game.messages) this.postOne(message);
  }

  #itemOf(id) {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  /** Drawing takes a while, so changes wait for each other to keep the messages in order. */
  #inOrder(change) {
    this.#drawing = this.#drawing.then(change).catch(session.client.logError);
    return this.#drawing;
  }

  #draw(message) {
    return this.#inOrder(async () => {
      const drawn = this.#itemOf(message.id);
      if (!message.visible || !game.messages.has(message.id)) return drawn?.remove();
      const item = await message.renderHTML();
      if (drawn) return drawn.replaceWith(item);
      this.#log.append(item);
      return this.scrollBottom();
    });
  }

  postOne(message) {
    return this.#draw(message);
  }

  updateMessage(message) {
    session.client.redrawn.push(message.id);
    return this.#draw(message);
  }

  deleteMessage(id) {
    return this.#inOrder(() => this.#itemOf(id)?.remove());
  }

  scrollBottom() {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }
}
