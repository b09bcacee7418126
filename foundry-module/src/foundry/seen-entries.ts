// The entries that this page has seen land. It knows them for longer than a trimmed log does.

const heard = new Set<string>();

export const noteSeenEntry = ({ uuid }: Actor, id: string): void => void heard.add(`${uuid} ${id}`);

export const hasSeenEntry = ({ uuid }: Actor, id: string): boolean => heard.has(`${uuid} ${id}`);
