// The web worker that computes the Lab's odds, so that the page's controls stay responsive.

import { init } from "stamina-engine/slim";
import { answerInStages, type Reply, type Request } from "./lab/odds/stages.js";

/** Milliseconds of work before an unfinished answer is worth showing, and between later ones. */
const [FIRST_REPLY, NEXT_REPLY] = [8, 200];

const started = init("stamina.wasm");
let newest: Request | undefined;

/**
 * Yields to the event loop, so that a newer request can arrive. `setTimeout` would be slower, since
 * browsers lengthen short delays.
 */
function pause(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

async function work(request: Request) {
  await started;
  const stages = answerInStages(request.setup);
  let due = performance.now() + FIRST_REPLY;
  let unsent: Reply | undefined;
  for (await pause(); request === newest; await pause()) {
    const { done = false, value: answer } = stages.next();
    if (answer) unsent = { ...request, answer, final: done };
    if (unsent && (done || performance.now() >= due)) {
      postMessage(unsent);
      unsent = undefined;
      due = performance.now() + NEXT_REPLY;
    }
    if (done) return;
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  newest = data;
  // The page's `error` listener fires for a reported error, but not for a rejected promise.
  work(data).catch(reportError);
});
