// The log entries that this client has received since it loaded. A log is trimmed, so it cannot
// always say whether an entry has been written before.

const seen = new Set<string>();

export const noteSeenEntry = ({ uuid }: Actor, id: string): void => void seen.add(`${uuid} ${id}`);

export const hasSeenEntry = ({ uuid }: Actor, id: string): boolean => seen.has(`${uuid} ${id}`);
