# False Lantern, to be held against the game in Go.

Game("False Lantern as a script", few_choices = True)

TARGET = Option("target", 5, min = 1, max = 9)
ECHO = Option("echo", 1, min = 1, max = 5)
MIMIC = Option("mimic", 2, min = 1, max = 5)
ROUTES = ["fern", "arch", "reed"]

score = Track("score", each = True, max = TARGET)
leaf = Track("leaf", start = "fern", each = True)

Fly = Action("fly", route = ROUTES, secret = True)
Claim = Action("claim", route = ROUTES)
Reply = Action("reply", route = ROUTES)

def play():
    caller = 0
    while max(score[0], score[1]) < TARGET:
        exchange(caller, rival(caller))
        caller = rival(caller)

def exchange(caller, watcher):
    open = [route for route in ROUTES if route != leaf[caller]]
    actual = ask(caller, Fly(open)).route
    claim = ask(caller, Claim(open)).route
    reply = ask(watcher, Reply(open)).route
    reveal(actual)
    scorer = watcher if reply == actual else caller
    score[scorer] = min(TARGET, score[scorer] + (ECHO if reply == claim else MIMIC))
    leaf[caller] = actual
    announce("It flew by the", actual + ", and", name(scorer), "scores")
