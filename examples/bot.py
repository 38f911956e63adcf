"""A False Lantern bot that counts its rival's lies. It shows the protocol in docs/bots.md.

foxfire playtest lantern --bots "exec:python3 examples/bot.py,social"
"""
import json
import random
import sys


def choose(seat, history, legal):
    if not legal[0].startswith("reply"):
        return random.choice(legal)
    # An exchange is "fly R", "claim R", "reply R", and the seats take turns to call.
    routes = [entry.split()[1] for entry in history]
    rivals_flights = range(3 * (1 - seat), len(history) - 2, 6)
    lies = sum(routes[i] != routes[i + 1] for i in rivals_flights)
    trust = lies <= len(rivals_flights) / 2
    return next(move for move in legal if (move == "reply " + routes[-1]) == trust)


for line in sys.stdin:
    request = json.loads(line)
    move = choose(request["seat"], request["history"], request["legal"])
    print(json.dumps({"move": move}), flush=True)  # Unflushed, the answer would come too late.
