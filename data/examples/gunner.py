#!/usr/bin/env python3
"""A bot that weighs its shots before it fires. See neodeol-bot(7).

It aims every weapon at several angles, and flies each line with a spread of
aiming errors. It plays the best few as whole turns, in which the ground falls
too, and fires the one that does the most on average.
"""
import json
import math
import sys
from typing import Any

Json = dict[str, Any]

ELEVATIONS = (100, 220, 340, 450, 560, 660, 740, 800, 850)
FAVOURITES = ("sapper", "parachute", "shield")
KILL_WORTH = 40  # in HP
CAUTION = 1.3  # what its own side's HP is worth, beside an enemy's


def say(message: Json) -> None:
    print(json.dumps(message), flush=True)


def request(message: Json) -> Json:
    say(message)
    return dict(json.loads(sys.stdin.readline()))


def worth(ask: Json, result: Json) -> float:
    total = 0.0
    if "tankX" in result:  # what is hollow under it may be shot away
        x, y = result["tankX"][ask["slot"]], result["tankY"][ask["slot"]]
        below = [row[within(x, 959)] for row in ask["rows"][y:y + 120]]
        total -= (120 - sum(cell in "socrbt" for cell in below)) / 8
    for tank in ask["tanks"]:
        harm = result["harm"][tank["slot"]]
        if "pending" in result:
            harm += result["pending"][tank["slot"]] / 2
        else:  # a flight does not show the ground fall, so near is good too
            miss = math.hypot(result["x"] - tank["x"], result["y"] - tank["y"])
            harm += max(0, 15 - miss / 4)
        if tank["alive"]:
            harm = tank["hp"] + KILL_WORTH if harm >= tank["hp"] else harm
            total += harm if tank["enemy"] else -CAUTION * harm
    return total


def within(number: float, most: int) -> int:
    return min(max(round(number), 0), most)


def strays(shot: Json, error: Json, count: int) -> list[Json]:
    """The shot as it might be fired, spread evenly over the aiming error."""
    shots = []
    for i in range(count):
        angle = shot["angle"] + error["angle"] * ((1.236 * i + 1) % 2 - 1)
        power = shot["power"] + error["power"] * ((2 * i + 1) / count - 1)
        shots.append({**shot, "angle": within(angle, 1800),
                      "power": within(power, 1500)})
    return shots


def best(ask: Json, shots: list[Json], error: Json, samples: int,
         flight: bool = False) -> list[Json]:
    """The shots, in order of their mean worth."""
    def total(shot: Json) -> float:
        results = request({"t": "try", "flight": flight, "steps": 150,
                           "shots": strays(shot, error, samples)})["results"]
        spent = len(results) < samples
        return -1e9 if spent else sum(worth(ask, r) for r in results)
    return sorted(shots, key=total, reverse=True)


def shoot(ask: Json) -> Json:
    me = ask["tanks"][ask["slot"]]
    enemies = [t for t in ask["tanks"] if t["enemy"] and t["alive"]]
    if not enemies or ask["flags"]:
        return {}  # the computer knows the way to a flag
    target = min(enemies, key=lambda t: int(abs(t["x"] - me["x"]) + t["hp"]))
    error = target["error"]
    items = [item["what"] for item in ask["items"] if item["usable"]]
    angles = [within(me["tilt"] + (e if target["x"] > me["x"] else 1800 - e),
                     1800) for e in ELEVATIONS]
    ask["rows"] = request({"t": "grid"})["rows"]
    finalists = []
    for weapon in (w["what"] for w in ask["weapons"] if w["usable"]):
        for drive in (-me["freeDrive"], me["freeDrive"]):  # to spoil its range
            shots = [{"t": "shot", "weapon": weapon, "use": items,
                      "drive": drive, "angle": angle, "x": target["x"],
                      "y": target["y"] - 4} for angle in angles]
            aims = request({"t": "aim", "shots": shots})["results"]
            aimed = [{**s, "power": a["power"]} for s, a in zip(shots, aims)]
            finalists += [{**shot, "power": within(shot["power"] + d, 1500)}
                          for shot in best(ask, aimed, error, 21, True)[:1]
                          for d in (0, -35, 35)]
    if me["skill"] and me["skill"]["ready"]:
        finalists += [{**shot, "skill": True} for shot in finalists[::2]]
    ranked = best(ask, best(ask, finalists, error, 5)[:4], error, 13)
    return ranked[0] if ranked else {}


def pick(ask: Json) -> Json:
    """Its favourite among the choices, or {} to let the computer decide."""
    stock = {thing["what"]: thing["count"]
             for thing in ask["weapons"] + ask["items"]}
    offered = {choice.get("what"): choice for choice in ask["choices"]}
    return next((offered[key] for key in FAVOURITES
                 if key in offered and not stock.get(key)), {})


def main() -> None:
    while line := sys.stdin.readline():
        message = json.loads(line)
        if message["t"] == "ask":
            say(shoot(message) if message["for"] == "shot" else pick(message))


if __name__ == "__main__":
    main()
