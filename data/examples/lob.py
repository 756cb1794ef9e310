#!/usr/bin/env python3
"""A first bot: it lobs a shell at the nearest enemy. See neodeol-bot(7)."""
import json
import sys

for line in sys.stdin:
    message = json.loads(line)
    answer: dict[str, object] = {}  # which leaves a choice to the computer
    if message["t"] == "aim" and message["results"]:
        aim = message["results"][0]
        answer = {"t": "shot", "angle": aim["angle"], "power": aim["power"]}
    elif message.get("for") == "shot":
        me = message["tanks"][message["slot"]]
        enemies = [t for t in message["tanks"] if t["enemy"] and t["alive"]]
        enemies.sort(key=lambda tank: abs(int(tank["x"] - me["x"])))
        marks = [{"x": tank["x"], "y": tank["y"] - 4} for tank in enemies]
        answer = {"t": "aim", "shots": marks[:1]}
    print(json.dumps(answer), flush=True)
