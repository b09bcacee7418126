// The peer for `simulate`: plain JavaScript for one kind of fight, tuned as far as we could take it.
// Each side is one kind of fighter with one attack of one die, and targets are random. Only the
// heroes may have stamina, under the rules as written. It gives only the share of wins.

export function fightLoop(heroes, foes, runs) {
  const [party, all] = [heroes.count, heroes.count + foes.count];
  const sides = [heroes, foes];
  const bySide = (value) => Int32Array.from(sides, value);
  const toHit = bySide((own, side) => Math.min(20, Math.max(2, sides[1 - side].ac - own.bonus)));
  const [die, plus] = [bySide((own) => own.die), bySide((own) => own.plus)];
  // Hit points and stamina are one number, since nothing here heals or bypasses it.
  const body = heroes.body ?? 0;
  const [heroHealth, foeHealth, saveBonus] = [heroes.hp + body, foes.hp, heroes.saveBonus ?? 0];
  const best = Math.max(heroes.initiative, foes.initiative);
  const [heroRank, foeRank] = [best - heroes.initiative, best - foes.initiative];
  const ranks = 20 + Math.max(heroRank, foeRank);

  const [health, dc, standing, rolled, order] = [0, 0, 0, 0, 0].map(() => new Int32Array(all));
  const [counts, left] = [new Int32Array(ranks), new Int32Array(2)];
  let random = 2463534242 | 0;
  let wins = 0;

  for (let run = 0; run < runs; run++) {
    for (let rank = 0; rank < ranks; rank++) counts[rank] = 0;
    for (let who = 0; who < all; who++) {
      random ^= random << 13;
      random ^= random >>> 17;
      random ^= random << 5;
      const rank = (who < party ? heroRank : foeRank) + (((random >>> 8) * 20) >>> 24);
      rolled[who] = rank;
      counts[rank]++;
      health[who] = who < party ? heroHealth : foeHealth;
      standing[who] = who;
      dc[who] = 10;
    }
    for (let rank = 0, before = 0; rank < ranks; rank++) {
      const count = counts[rank];
      counts[rank] = before;
      before += count;
    }
    for (let who = 0; who < all; who++) order[counts[rolled[who]]++] = who;
    left[0] = party;
    left[1] = all - party;

    fight: for (let round = 0; round < 100; round++) {
      for (let turn = 0; turn < all; turn++) {
        const who = order[turn];
        if (health[who] <= 0) continue;
        const enemy = (who - party) >>> 31;
        const side = 1 - enemy;
        random ^= random << 13;
        random ^= random >>> 17;
        random ^= random << 5;
        if (health[who] * enemy + side * (body + 1) <= body) {
          dc[who] += 5;
          if ((((random >>> 8) * 20) >>> 24) + 1 + saveBonus < dc[who] - 5) {
            health[who] = 0;
            standing[standing.indexOf(who)] = standing[--left[0]];
            if (left[0] === 0) break fight;
            continue;
          }
          random ^= random << 13;
          random ^= random >>> 17;
          random ^= random << 5;
        }
        const first = enemy * party;
        const at = first + (((random >>> 16) * left[enemy]) >>> 16);
        const face = (((random & 0xffff) * 20) >>> 16) + 1;
        random ^= random << 13;
        random ^= random >>> 17;
        random ^= random << 5;
        // Arithmetic in place of branches, which no processor could predict.
        const second = ((((random & 0xffff) * die[side]) >>> 16) + 1) & ((19 - face) >> 31);
        const damage = (((random >>> 16) * die[side]) >>> 16) + 1 + second + plus[side];
        const target = standing[at];
        health[target] -= damage & ((toHit[side] - 1 - face) >> 31);
        if (health[target] <= 0) {
          standing[at] = standing[first + --left[enemy]];
          if (left[enemy] === 0) {
            wins += enemy;
            break fight;
          }
        }
      }
    }
  }
  return wins / runs;
}
