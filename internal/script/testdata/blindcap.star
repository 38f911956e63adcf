# Blindcap: Duel under the published rules, to be held against the game in Go.

Game("Blindcap as a script", endings = ["largest-grove", "both-channels", "distinct-probed", "under-crowns", "low-probes"])

SPECIES = {Piece("deadhead"): 2, Piece("bracket"): 2, Piece("inkcap"): 1, Piece("hollow"): 1}
PINS = {1: Piece("one-dot pin"), 2: Piece("two-dot pin")}
Piece("crown")
RESTS_LOW = {1: ["bracket", "hollow"], 2: ["inkcap", "hollow"]}
DOUBLE = ["inkcap", "hollow"]

tray = Hand("tray", SPECIES)
field = Grid("field", 6, 3, seen_by = OWNER)
probes = Track("probes", start = 3, each = True)
crowns = Track("crowns", start = 3, each = True)
score = Track("score", each = True)

Seed = Action("seed", species = SPECIES, secret = True)
Plant = Action("plant", species = SPECIES, socket = field, secret = "species")
Probe = Action("probe", socket = field, channel = PINS)
Crown = Action("crown", socket = field)

BESIDE = {socket: field.beside(socket) for socket in field}

def play():
    seeds = ask_both(Seed(tray[0]), Seed(tray[1]))
    tray[0].move(seeds[0].species, field["c2"])
    tray[1].move(seeds[1].species, field["d2"])
    for first in (0, 1, 0, 1, 0):
        turn(first)
        turn(rival(first))
    act(1, closing = True)
    act(0, closing = True)
    harvest()

def turn(seat):
    move = ask(seat, Plant(tray[seat], field.empty()))
    tray[seat].move(move.species, field[move.socket])
    act(seat)

def act(seat, closing = False):
    theirs = field.owned(rival(seat))
    moves = []
    if probes[seat]:
        moves = [Probe([s for s in theirs if pin not in field[s]], channel) for channel, pin in PINS.items()]
    if closing or crowns[seat] > 1:
        moves.append(Crown([s for s in theirs if "crown" not in field[s]]))
    move = ask(seat, moves)

    socket = field[move.socket]
    if move == Probe:
        probes[seat] -= 1
        socket.add(PINS[move.channel], face_up = True, owner = seat)
        say("The pin rests", reveal("low" if socket.bottom in RESTS_LOW[move.channel] else "high"))
    else:
        crowns[seat] -= 1
        socket.add("crown", face_up = True, owner = seat)

def grove_of(socket):
    species, grove = field[socket].bottom, [socket]
    for _ in range(3):
        found = [s for member in grove for s in BESIDE[member] if field[s].bottom == species and s not in grove]
        if not found:
            break
        grove = sorted(set(grove + found))
    return tuple(grove)

def harvest():
    reveal(field)
    crowned = [set([grove_of(s) for s in field.holding("crown", owner = seat)]) for seat in SEATS]
    largest = [0, 0]
    for seat in SEATS:
        for grove in crowned[seat]:
            points = len(grove)
            if grove not in crowned[rival(seat)]:
                points *= len(grove)
                largest[seat] = max(largest[seat], len(grove))
            score[seat] += points + points if field[grove[0]].bottom in DOUBLE else points
    if score[0] != score[1]:
        return

    rows = [tiebreaks(seat, largest[seat]) for seat in SEATS]
    for row in rows[0]:
        if rows[0][row] != rows[1][row]:
            win(0 if rows[0][row] > rows[1][row] else 1, by = row)

def tiebreaks(seat, largest):
    pins = [(s, channel) for channel, pin in PINS.items() for s in field.holding(pin, owner = seat)]
    probed = set([s for s, _ in pins])
    return {
        "largest-grove": largest,
        "both-channels": len(pins) - len(probed),
        "distinct-probed": len(probed),
        "under-crowns": sum(["crown" in field[s] for s, _ in pins]),
        "low-probes": sum([field[s].bottom in RESTS_LOW[channel] for s, channel in pins]),
    }
