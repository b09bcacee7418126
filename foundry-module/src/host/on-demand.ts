import { t } from "./text.js";

/** Waits for an `import()`. It fails if the server is away, or the module was updated under this page. */
export const onDemand = <Part>(loading: Promise<Part>): Promise<Part> =>
  loading.catch((cause) => Promise.reject(new Error(t("notLoaded"), { cause })));
