#!/usr/bin/env python3
"""A bot that weighs its shots before it fires. See neodeol-bot(7).

It aims every weapon at several angles, and flies each line with a spread of
aiming errors. It plays the best few as whole turns, in which the ground falls
too, and fires the one that does the most on average.
"""
import itertools
import json
import sys
from typing import Any

Json = dict[str, Any]

ELEVATIONS = (100, 220, 340, 450, 560, 660, 740, 800, 850)
KILL_WORTH = 40  # in HP
CAUTION = 1.3  # what its own side's HP is worth, beside an enemy's


def say(message: Json) -> None:
    print(json.dumps(message), flush=True)


def request(kind: str, shots: list[Json], flight: bool = False) -> list[Json]:
    """The results, of which there are fewer once the budget is spent."""
    say({"t": kind, "shots": shots, "flight": flight})
    results: list[Json] = json.loads(sys.stdin.readline())["results"]
    return results


def worth(ask: Json, result: Json) -> float:
    total = 0.0
    for tank in ask["tanks"]:
        harm = result["harm"][tank["slot"]]
        if "pending" in result:
            harm += result["pending"][tank["slot"]] / 2
        if tank["alive"]:
            harm = tank["hp"] + KILL_WORTH if harm >= tank["hp"] else harm
            total += harm if tank["enemy"] else -CAUTION * harm
    return total


def strays(shot: Json, error: Json, count: int) -> list[Json]:
    """The shot as it might be fired, spread evenly over the aiming error."""
    shots = []
    for i in range(count):
        angle = shot["angle"] + error["angle"] * ((0.618 * i + 0.5) % 1 * 2 - 1)
        power = shot["power"] + error["power"] * ((2 * i + 1) / count - 1)
        shots.append({**shot, "angle": min(max(round(angle), 0), 1800),
                      "power": min(max(round(power), 0), 1500)})
    return shots


def best(ask: Json, shots: list[Json], error: Json, samples: int,
         flight: bool) -> list[Json]:
    """The shots, in order of their mean worth."""
    worths = []
    for shot in shots:
        results = request("try", strays(shot, error, samples), flight)
        whole = len(results) == samples
        worths.append(sum(worth(ask, r) for r in results) if whole else -1e9)
    return [shots[i] for i in sorted(range(len(shots)),
                                     key=lambda i: -worths[i])]


def shoot(ask: Json) -> Json:
    me = ask["tanks"][ask["slot"]]
    enemies = [t for t in ask["tanks"] if t["enemy"] and t["alive"]]
    if not enemies or ask["flags"]:
        return {}  # the computer knows the way to a flag
    target = min(enemies, key=lambda t: abs(t["x"] - me["x"]) + 3 * t["hp"])
    error = target["error"]
    items = [item["what"] for item in ask["items"] if item["usable"]]
    finalists = []
    drives = [me["freeDrive"] * way for way in (-1, 1)]
    for weapon in (w["what"] for w in ask["weapons"] if w["usable"]):
        shots = []
        for drive, elevation in itertools.product(drives, ELEVATIONS):
            angle = elevation if target["x"] > me["x"] else 1800 - elevation
            shots.append({"t": "shot", "weapon": weapon, "use": items,
                          "drive": drive,
                          "angle": min(max(angle + me["tilt"], 0), 1800),
                          "x": target["x"], "y": target["y"] - 4})
        aimed = [{**shot, "power": result["power"]}
                 for shot, result in zip(shots, request("aim", shots))]
        finalists += best(ask, aimed, error, 15, flight=True)[:2]
    if me["skill"] and me["skill"]["ready"]:
        finalists += [{**shot, "skill": True} for shot in finalists[::2]]
    ranked = best(ask, finalists, error, 7, flight=False)
    return ranked[0] if ranked else {}


def main() -> None:
    while line := sys.stdin.readline():
        message = json.loads(line)
        if message["t"] == "ask":
            say(shoot(message) if message["for"] == "shot" else {})


if __name__ == "__main__":
    main()
