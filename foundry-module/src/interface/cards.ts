// Adds to a card what only this user may see or do.

export function installCards(): void {}
