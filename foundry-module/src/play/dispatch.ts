// Carries a request to the one client that writes its actor. An update holds absolute values, so two
// writers would overwrite each other.

import { ID } from "../foundry/id.js";
import { logError } from "../foundry/text.js";
import { Queues } from "./queue.js";
import { Refusal } from "./refusal.js";
import { isRequest, type Reply, type Request, type Result } from "./request.js";
import { execute } from "./writer.js";

const TIMEOUT_MS = 10_000;
const RETRY_MS = 500;
const ATTEMPTS = 6;

const sending = new Queues();
/** Requests waiting to be collected, by ticket. */
const outbox = new Map<string, Request>();

/** The active game master, else the first connected owner. Every client picks the same one. */
function writerOf(actor: Actor): User | undefined {
  const owns = (user: User) => user.active && actor.testUserPermission(user, "OWNER");
  return game.users.activeGM ?? game.users.filter(owns).sort((a, b) => (a.id < b.id ? -1 : 1))[0];
}

export const isWriter = (actor: Actor): boolean => writerOf(actor)?.id === game.user.id;

/** Resolves once the request is stored and this client has seen the update. */
export function dispatch(actor: Actor, request: Request): Promise<Result> {
  return sending.run(actor.uuid, async () => {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const writer = writerOf(actor);
      // A player who may not send queries can still write their own actor.
      if (!writer || writer.id === game.user.id || !game.user.can("QUERY_USER")) {
        return execute(actor, request, game.user);
      }
      const reply = await call(writer, request);
      if (reply && "result" in reply) return reply.result;
      if (reply) throw new Refusal(reply.refusal.code, reply.refusal.message);
      // The writer may have stored it before it fell silent. The id makes asking again safe.
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS * 2 ** attempt));
    }
    throw new Refusal("unreachable");
  });
}

/** `null` means that the writer did not answer, or is no longer the writer. */
async function call(writer: User, request: Request): Promise<Reply | null> {
  const ticket = foundry.utils.randomID();
  outbox.set(ticket, request);
  try {
    const from = game.user.id;
    return await writer.query(`${ID}.call`, { from, ticket }, { timeout: TIMEOUT_MS });
  } catch {
    return null;
  } finally {
    outbox.delete(ticket);
  }
}

/**
 * A query does not say who sent it. So a call holds only a ticket, and the request is collected from
 * the user it claims to come from, which nobody else can answer for.
 */
async function answer({ from, ticket }: { from: string; ticket: string }): Promise<Reply | null> {
  // A game master counts as connected while their page is still loading.
  if (!game.ready) await new Promise((resolve) => Hooks.once("ready", () => resolve(null)));
  const user = game.users.get(from);
  const request = await user?.query(`${ID}.collect`, { ticket }, { timeout: TIMEOUT_MS });
  if (!user || !request) return null;
  try {
    const actor = isRequest(request) && fromUuidSync(request.actor);
    if (!(actor instanceof CONFIG.Actor.documentClass)) throw new Refusal("bad-request");
    return isWriter(actor) ? { result: await execute(actor, request, user) } : null;
  } catch (error) {
    if (!(error instanceof Refusal)) logError(error);
    const { code, message } = error instanceof Refusal ? error : new Refusal("not-saved");
    return { refusal: { code, message } };
  }
}

export function installDispatch(): void {
  CONFIG.queries[`${ID}.call`] = answer;
  CONFIG.queries[`${ID}.collect`] = ({ ticket }) => outbox.get(ticket) ?? null;
}
