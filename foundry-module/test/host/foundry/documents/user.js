import { DocumentCollection } from "../collection.js";
import * as fields from "../data/fields.js";
import { session } from "../session.js";
import { commonFields, Document } from "./document.js";

const PLAYERS_MAY = ["QUERY_USER", "MESSAGE_WHISPER", "MACRO_SCRIPT"];

export class User extends Document {
  static documentName = "User";

  static defineSchema() {
    return {
      ...commonFields(),
      role: new fields.NumberField(),
      permissions: new fields.ObjectField(),
      character: new fields.ForeignDocumentField({ documentName: "Actor" }),
    };
  }

  _configure(options) {
    super._configure(options);
    Object.assign(this, { active: false, targets: new Set() });
  }

  get isGM() {
    return this.role >= 3;
  }
  get isSelf() {
    return this.id === game.userId;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }

  can(permission) {
    return this.isGM || (this.permissions[permission] ?? PLAYERS_MAY.includes(permission));
  }

  hasPermission(permission) {
    return this.can(permission);
  }

  async query(name, data, { timeout = 30_000 } = {}) {
    if (!game.user.can("QUERY_USER")) throw new Error("You may not query users");
    const query = { userId: this.id, name, json: JSON.stringify({ data }), timeout };
    return new Promise((resolve, reject) => {
      session.client.query(query, (reason, json) =>
        reason ? reject(new Error(reason)) : resolve(JSON.parse(json).result),
      );
    });
  }
}

export class Users extends DocumentCollection {
  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  get players() {
    return this.filter((user) => !user.isGM);
  }

  /** The same user on every page: the first of those with the highest role. */
  getDesignatedUser(test) {
    return this.filter(test).sort((a, b) => b.role - a.role)[0] ?? null;
  }
}
