#!/usr/bin/env python3
"""A bot that weighs its shots before it fires. See neodeol-bot(7).

It first chooses where to stand. From there it flies a whole fan of shells, and
plays one whole turn for each patch of ground that they hit, to see what falls.
It fires where the fan is best on average, over as wide a spread as its error.
"""
import json
import math
import sys
from typing import Any

Json = dict[str, Any]
Pair = tuple[int, int]

ANGLE_STEP, POWER_STEP = 20, 40  # of the fan
PATCH = 22  # cells on a side
KILL_WORTH = 40  # in HP
FAVOURITES = ("cluster", "cloudburst", "slick")  # they forgive a poor aim


def request(kind: str, shots: list[Json], **more: int) -> list[Json]:
    print(json.dumps({"t": kind, "shots": shots, **more}), flush=True)
    return list(json.loads(sys.stdin.readline())["results"])


def worth(ask: Json, shots: list[Json], steps: int = 250) -> float:
    """The harm of some whole turns to enemies, less that to its own side."""
    total = 0.0
    for turn in request("try", shots, steps=steps):
        for tank, harm, pending in zip(ask["tanks"], turn["harm"],
                                       turn["pending"]):
            harm += pending / 2
            if tank["alive"]:
                harm = tank["hp"] + KILL_WORTH if harm >= tank["hp"] else harm
                total += harm if tank["enemy"] else -1.2 * harm
    return total


def choose_move(ask: Json, me: Json, target: Json) -> Json:
    """A move that spoils the enemy's range, and ends in a good place."""
    moves: list[Json] = [{}]
    for way, far in (("left", -me["freeDrive"]), ("right", me["freeDrive"])):
        moves += [{"drive": far}, {"jumps": [{"way": way, "drive": far}]},
                  {"drive": far // 2},
                  {"drive": far // 2, "jumps": [{"way": way}]}]
    away = {"angle": 1000 if me["x"] < 480 else 800, "power": 1500}
    mark = {"x": target["x"], "y": target["y"] - 4}
    ends = request("try", [move | away for move in moves], steps=0)
    lines = request("aim", [move | mark for move in moves])
    climb = 0.5 / (1 + ask["flood"]["turns"]) if ask["flood"] else 0

    def score(i: int) -> float:
        x, y, harm, pending = (ends[i][key][me["slot"]] for key in
                               ("tankX", "tankY", "harm", "pending"))
        miss = math.hypot(lines[i]["x"] - mark["x"], lines[i]["y"] - mark["y"])
        return float(min(abs(x - me["x"]), 70) / 25 - min(miss, 150) / 20
                     - climb * y - harm - pending)

    def danger(i: int) -> float:
        """What shells at the ground round about would bring down on it."""
        return max(-worth(ask, [moves[i] | {"angle": angle, "power": 600}
                                for angle in (350, 600, 1200, 1450)], 150), 0)
    likely = sorted(range(len(lines)), key=score)[-4:]
    return moves[max(likely, key=lambda i: score(i) - danger(i) / 12)]


def fly_fan(ask: Json, base: Json, me: Json, foe: Json) -> dict[Pair, float]:
    """What a plain shell is worth, by its angle and its power."""
    fan: dict[Pair, float] = {}
    patches: dict[Pair, float] = {}
    for elevation in range(0, 1000, ANGLE_STEP):
        angle = elevation if foe["x"] > me["x"] else 1800 - elevation
        shots = [base | {"angle": angle, "power": power}
                 for power in range(300, 1501, POWER_STEP)]
        for shot, end in zip(shots, request("try", shots, flight=True)):
            near = any(abs(end["x"] - tank["x"]) < 170 for tank in (me, foe))
            patch = (end["x"] // PATCH, end["y"] // PATCH) if near else (-1, 0)
            if patch not in patches:
                patches[patch] = worth(ask, [shot])
            fan[angle, shot["power"]] = patches[patch]
    return fan


def shoot(ask: Json) -> Json:
    me = ask["tanks"][ask["slot"]]
    enemies = [t for t in ask["tanks"] if t["enemy"] and t["alive"]]
    if not enemies or ask["flags"]:
        return {}  # the computer knows the way to a flag
    target = min(enemies, key=lambda t: int(abs(t["x"] - me["x"]) + t["hp"]))
    items = [item["what"] for item in ask["items"] if item["usable"]]
    base = choose_move(ask, me, target) | {"t": "shot", "use": items}
    if not (fan := fly_fan(ask, base, me, target)):
        return {}  # the budget is spent
    wide = target["error"]["angle"] // ANGLE_STEP * ANGLE_STEP
    long = target["error"]["power"] // POWER_STEP * POWER_STEP

    def strays(angle: int, power: int) -> list[Pair]:
        return [(angle + a, min(power + p, 1500))
                for a in range(-wide, wide + 1, ANGLE_STEP)
                for p in range(-long, long + 1, POWER_STEP)]
    aim = max(fan, key=lambda aim: sum(fan.get(s, -99) for s in strays(*aim)))
    spread = [stray for stray in strays(*aim) if stray in fan]

    def spread_worth(shot: Json) -> float:
        return worth(ask, [shot | {"angle": a, "power": p}
                           for a, p in spread[::len(spread) // 9 + 1]])
    shot = max((base | {"angle": aim[0], "power": aim[1], "weapon": w["what"]}
                for w in ask["weapons"] if w["usable"]), key=spread_worth)
    return max(shot, shot | {"skill": True}, key=spread_worth)


def pick(ask: Json) -> Json:
    """Its favourite among the choices, or {} to let the computer decide."""
    offered = {choice.get("what"): choice for choice in ask["choices"]}
    return next((offered[key] for key in FAVOURITES if key in offered), {})


if __name__ == "__main__":
    while line := sys.stdin.readline():
        message = json.loads(line)
        if message["t"] == "ask":
            decide = shoot if message["for"] == "shot" else pick
            print(json.dumps(decide(message)), flush=True)
