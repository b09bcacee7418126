"""Times icepool on the plan in standard input, and prints its answer for comparison."""

import itertools
import json
import statistics
import sys
import time

import icepool

DEATH_AT = -10


def die(sides):
    # icepool.d would hand back a die that remembers its sums from the last round.
    return icepool.Die(range(1, sides + 1))


def harm(step):
    """What a cast costs, or what an attack deals."""
    [dice] = step["dice"]
    rolled = dice["count"] @ die(dice["sides"])
    if step["type"] == "cast":
        return rolled
    misses = min(max(step["armorClass"] - step["bonus"], 2), 20) - 1
    outcomes = [0, rolled + step["plus"], rolled + rolled + step["plus"]]
    return icepool.Die(outcomes, times=[misses, 19 - misses, 1])


def losses(status, steps):
    """Hit points after some casts or attacks, counting stamina and hit points as one number."""
    # The unconscious cannot cast, but they can be hit.
    stops_at = 0 if steps[0]["type"] == "cast" else DEATH_AT

    def pay(left, cost):
        return left if left <= stops_at else max(left - cost, DEATH_AT)

    left, known = icepool.Die([status["stamina"] + status["hp"]]), {}
    for step, run in itertools.groupby(steps):
        key = str(step)
        if key not in known:
            known[key] = harm(step)
        left = icepool.map(pay, left, known[key], repeat=len(list(run)))
    return left.clip(None, status["maxHp"])


def exertions(status, steps):
    """Hit points after some hardships, carrying the bands dropped and the marks."""
    edges = [status["maxHp"], *status["hpBands"].values(), 0]

    def check(state, gained, total):
        drops, marks = state
        if edges[drops] == 0:
            return state
        return (drops + 1, 0) if total < marks + gained else (drops, marks + gained)

    state = icepool.Die([(0, 0)])
    for step, run in itertools.groupby(steps):
        d20, hit_die = step["dice"]
        total = die(20).lowest(d20["count"]) + die(hit_die["sides"])
        gained = 1 + step["speedLost"] // 5
        state = icepool.map(check, state, gained, total, repeat=len(list(run)), star=False)
    return state.marginals[0].map(lambda drops: edges[drops])


def main():
    plan = json.load(sys.stdin)
    solve = losses if plan["status"]["ruleset"] == "buffer" else exertions
    seconds = []
    while sum(seconds) < 1 or len(seconds) < 3:
        start = time.perf_counter()
        hp = solve(**plan)
        seconds.append(time.perf_counter() - start)
    json.dump({"meanHp": float(hp.mean()), "ms": statistics.median(seconds) * 1000}, sys.stdout)


main()
