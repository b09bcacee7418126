import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { build, type Metafile } from "esbuild";

const digest = (content: Buffer | string) =>
  `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** The files that only the Lab leads to. */
function labFiles({ outputs }: Metafile): string[] {
  const isLab = (path: string) => /(lab-view|worker)\.ts$/.test(outputs[path]?.entryPoint ?? "");
  const rest = new Set(
    Object.keys(outputs).filter((path) => !basename(path).startsWith("chunk-") && !isLab(path)),
  );
  for (const path of rest) {
    for (const used of outputs[path]?.imports ?? []) if (!isLab(used.path)) rest.add(used.path);
  }
  return Object.keys(outputs).flatMap((path) => (rest.has(path) ? [] : basename(path)));
}

/** Writes the worker with the list of a build's files, so that it changes whenever one of them does. */
export async function buildServiceWorker(metafile: Metafile, outdir: string): Promise<void> {
  const digests: Record<string, string> = {};
  for (const path of Object.keys(metafile.outputs).sort()) {
    digests[basename(path)] = digest(await readFile(path));
  }
  // Some hosts add to the HTML that they serve, and some redirect its name to its folder.
  const { "index.html": _page, ...others } = digests;
  const release = {
    id: digest(JSON.stringify(digests)),
    files: { "./": "", ...others },
    lab: labFiles(metafile),
  };
  await build({
    entryPoints: ["playground/src/offline/service-worker.ts"],
    define: { RELEASE: JSON.stringify(release) },
    bundle: true,
    minify: true,
    target: "es2022",
    outdir,
  });
}
