# A small game on a grid, with hidden pieces and printed parts.

Game("Hare Run", "Three animals each, with their backs to the rival. Get your hare across, or catch theirs.")

ROWS = Option("rows", 5, min = 4, max = 6, help = "the length of the meadow")

Piece("hare", "Win by reaching the far row. Lose if it is caught.", mark = "H", colour = "#d9b36c")
Piece("fox", "Beats a hare.", mark = "F", colour = "#d5653a")
Piece("badger", "Beats a fox, but is too slow for a hare.", mark = "B", colour = "#8d959c")
BEATS = {"fox": "hare", "badger": "fox", "hare": "badger"}

meadow = Grid("meadow", columns = 4, rows = ROWS, seen_by = OWNER)
den = Hand("den", ["hare", "fox", "badger"], help = "Animals that have yet to be placed.")

Place = Action("place", animal = den, square = meadow, secret = "animal", say = "{player} places {animal} on {square}")
Step = Action("step", animal = meadow, square = meadow, say = "{player} steps from {animal} to {square}",
              help = "Move one row forward, straight or aslant.")

HOME = [1, ROWS]
FORWARD = [1, -1]

def play():
    for seat in SEATS * 3:
        place(seat)
    # The player who placed last has seen more, so the other has the tempo.
    seat = 0
    while True:
        step(seat)
        seat = rival(seat)

def place(seat):
    free = [square for square in meadow.row(HOME[seat]) if not meadow[square]]
    move = ask(seat, Place(square = free), prompt = "Place an animal on your home row")
    den[seat].move(move.animal, meadow[move.square])

def step(seat):
    moves = []
    for start in meadow.owned(seat):
        ahead = [meadow.step(start, across, FORWARD[seat]) for across in (-1, 0, 1)]
        moves.append(Step(start, [end for end in ahead if end and meadow[end].owner != seat]))
    move = ask(seat, moves, prompt = "Step an animal forward")
    here, there = meadow[move.animal], meadow[move.square]

    if there:
        count("fights")
        attacker, defender = reveal(here).top, reveal(there).top
        loser = here if BEATS[defender] == attacker else there
        say("The", loser.top, "of", name(loser.owner), "is caught")
        if loser.top == "hare":
            win(rival(loser.owner), by = "a caught hare")
        loser.clear()
    here.move_all(there)

    if there.owner == seat and move.square in meadow.row(HOME[rival(seat)]):
        if reveal(there).top == "hare":
            win(seat, by = "a hare that got across")
        say("The", there.top, "wanders off")
        there.clear()

Rulebook("""
## The idea

Each player has a hare, a fox and a badger. They stand with their backs to the rival, who cannot tell which is which.
Bring your hare to the far row, or catch your rival's.

## Setting up

Take turns to place one animal on a free square of your home row, until all six stand on the meadow.

## A turn

Step one animal a row forward, straight or aslant, but not onto one of your own. If a rival's is there, show both:

| This one | Catches |
| --- | --- |
| Fox | Hare |
| Badger | Fox |
| Hare | Badger |

Between two of a kind, the one that stepped wins. The loser leaves the meadow.

## The end

You win when your hare reaches the far row, or when your rival's hare is caught. A fox or a badger that reaches the far row is shown, and leaves.
""")
