// Timing and tables, for every part of the benchmark.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function batch(work, calls) {
  const start = performance.now();
  for (let call = 0; call < calls; call++) work();
  return (performance.now() - start) / calls;
}

/** The median milliseconds a call of each function. They take turns, so noise hits them alike. */
export function race(...works) {
  const calls = works.map((work) => {
    work(); // A first call may do set-up.
    let count = 1;
    while (batch(work, count) * count < 20) count *= 2;
    return count;
  });
  const rounds = Array.from({ length: 15 }, () => works.map((work, at) => batch(work, calls[at])));
  return works.map((_, at) => median(rounds.map((round) => round[at])));
}

const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export const time = (ms) => (ms < 1 ? `${figure(ms * 1000)} µs` : `${figure(ms)} ms`);

/** The cells for our time, a peer's, and how many times faster we are. */
export const beside = (ours, peer) => [time(ours), time(peer), `${figure(peer / ours)}x`];

export function table(title, head, rows) {
  const rule = head.map((_, at) => (at === 0 ? "---" : "---:"));
  const lines = [head, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}
