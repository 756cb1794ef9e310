#!/usr/bin/env python3
"""A bot that weighs its shots before it fires. See neodeol-bot(7).

From each of the best places to stand it flies a whole fan of shells, and
values each by its blast and by the support that it would cut. It fires where a
fan is best on average, over as wide a spread as its aiming error.
"""
import json
import math
import sys
from typing import Any

Json = dict[str, Any]
Pair = tuple[int, int]

ANGLE_STEP, POWER_STEP = 20, 40  # of the fan
PATCH = 8  # cells on a side


def request(kind: str, shots: list[Json], **more: int) -> Json:
    print(json.dumps({"t": kind, "shots": shots, **more}), flush=True)
    return dict(json.loads(sys.stdin.readline()))


def worth(ask: Json, harms: list[float]) -> float:
    """Some harm to each tank: that to enemies, less that to its own side."""
    return math.fsum(min(harm, t["hp"]) * (1 if t["enemy"] else -1.2)
                     for t, harm in zip(ask["tanks"], harms) if t["alive"])


def best_moves(ask: Json, me: Json, target: Json) -> list[tuple[float, Json]]:
    """Moves that spoil the enemy's range and end well, with their scores."""
    moves: list[Json] = [{}]
    for way, far in (("left", -me["freeDrive"]), ("right", me["freeDrive"])):
        moves += [{"drive": far}, {"jumps": [{"way": way, "drive": far}]},
                  {"drive": far // 2},
                  {"drive": far // 2, "jumps": [{"way": way}]}]
    away = {"angle": 1000 if me["x"] < 480 else 800, "power": 1500}
    mark = {"x": target["x"], "y": target["y"] - 4}
    places = request("supports", moves)["results"]
    turns = request("try", [move | away for move in moves], steps=0)["results"]
    lines = request("aim", [move | mark for move in moves])["results"]
    climb = 0.5 / (1 + ask["flood"]["turns"]) if ask["flood"] else 0

    def score(i: int) -> float:
        harm = sum(turns[i][key][me["slot"]] for key in ("harm", "pending"))
        miss = math.hypot(lines[i]["x"] - mark["x"], lines[i]["y"] - mark["y"])
        return float(min(abs(places[i]["x"] - me["x"]), 70) / 30 - harm
                     - places[i]["peril"] / 7 - min(miss, 150) / 20
                     - climb * places[i]["y"])
    order = sorted(range(len(moves)), key=score, reverse=True)
    return [(score(i), moves[i]) for i in order[:4]]


def fly_fan(ask: Json, base: Json, leftward: bool) -> dict[Pair, float]:
    """What a plain shell is worth, by its angle and its power."""
    found = request("supports", [])["cuts"]
    cuts = {((cut["x"] + dx) // PATCH, (cut["y"] + dy) // PATCH): cut["harm"]
            for reach in (2 * PATCH, PATCH, 0) for cut in found
            for dx in (-reach, 0, reach) for dy in (-reach, 0, reach)}
    fan = {}
    for elevation in range(0, 1000, ANGLE_STEP):
        angle = 1800 - elevation if leftward else elevation
        shots = [base | {"angle": angle, "power": power}
                 for power in range(300, 1501, POWER_STEP)]
        ends = request("try", shots, flight=True)["results"]
        for shot, end in zip(shots, ends):
            fallen = cuts.get((end["x"] // PATCH, end["y"] // PATCH), [])
            fan[angle, shot["power"]] = (1.5 * worth(ask, end["harm"])
                                         + worth(ask, fallen))
    return fan


def best_spread(fan: dict[Pair, float], error: Json) -> tuple[float, Pair,
                                                              list[Pair]]:
    """The best mean worth under an aiming error, its aim, and its strays."""
    wide = error["angle"] // ANGLE_STEP * ANGLE_STEP
    long = error["power"] // POWER_STEP * POWER_STEP
    spreads = {(angle, power): [(angle + a, min(power + p, 1500))
                                for a in range(-wide, wide + 1, ANGLE_STEP)
                                for p in range(-long, long + 1, POWER_STEP)]
               for (angle, power), value in fan.items() if value > 0}
    return max(((sum(fan.get(s, 0) for s in strays) / len(strays), aim, strays)
                for aim, strays in spreads.items()), default=(0, (0, 0), []))


def shoot(ask: Json) -> Json:
    me = ask["tanks"][ask["slot"]]
    enemies = [t for t in ask["tanks"] if t["enemy"] and t["alive"]]
    if not enemies or ask["flags"]:
        return {}  # the computer knows the way to a flag
    target = min(enemies, key=lambda t: int(abs(t["x"] - me["x"]) + t["hp"]))
    plans = []
    for score, move in best_moves(ask, me, target):
        fan = fly_fan(ask, move, target["x"] < me["x"])
        value, aim, spread = best_spread(fan, target["error"])
        plans.append((score + value, move, aim, spread))
    _, move, (angle, power), spread = max(plans, key=lambda plan: plan[0])
    if not spread:
        return {}  # the computer knows how to dig a way out
    base = move | {"t": "shot", "angle": angle, "power": power,
                   "use": [i["what"] for i in ask["items"] if i["usable"]]}

    def played(shot: Json) -> float:
        """What a weapon or a skill does there, in some whole turns."""
        shots = [shot | {"angle": a, "power": p}
                 for a, p in spread[::len(spread) // 9 + 1] if 0 <= a <= 1800]
        return sum(worth(ask, turn["harm"]) + worth(ask, turn["pending"]) / 2
                   for turn in request("try", shots)["results"])
    shot = max((base | {"weapon": weapon["what"]}
                for weapon in ask["weapons"] if weapon["usable"]), key=played)
    return max(shot, shot | {"skill": True}, key=played)


if __name__ == "__main__":
    while line := sys.stdin.readline():
        message = json.loads(line)
        if message["t"] == "ask":
            answer = shoot(message) if message["for"] == "shot" else {}
            print(json.dumps(answer), flush=True)
