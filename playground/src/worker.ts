// The Lab's forecasts run here, since one near the engine's limit would freeze the page for a second.

import "stamina-engine";
import { run } from "./lab/run.js";

addEventListener("message", ({ data }: MessageEvent<Parameters<typeof run>>) => {
  postMessage(run(...data));
});
