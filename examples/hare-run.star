# A small game on a grid, with hidden pieces and printed parts.

Game("Hare Run", "Three animals each, with their backs to the rival. Get your hare across, or catch theirs.")

ROWS = Option("rows", 5, min = 4, max = 6, help = "the length of the meadow")

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" fill="#24130d">%s</svg>'

Piece("hare", "Catches a badger. Get it across to win, and never let it be caught.", colour = "#2f6138", art = SVG %
      '<path d="M38 48C14 14 30-10 48 44h4C70-10 86 14 62 48c24 14 14 48-12 48S14 62 38 48Z" fill="#f3dfb4"/><circle cx="40" cy="68" r="4"/><circle cx="60" cy="68" r="4"/><path d="M44 80h12l-6 7Z" fill="#b5564a"/>')
Piece("fox", "Catches a hare, which wins the game.", colour = "#5c2410", art = SVG %
      '<path d="M14 8 40 30h20L86 8l2 42 9 10-47 34L3 60l9-10Z" fill="#f59a3c"/><path d="M3 60q33-6 47 32 14-38 47-32L50 95Z" fill="#fff6e0"/><circle cx="34" cy="52" r="4.5"/><circle cx="66" cy="52" r="4.5"/><path d="M42 84h16l-8 11Z"/>')
Piece("badger", "Catches a fox.", colour = "#56626c", art = SVG %
      '<path d="M10 32C0 8 28 4 32 18q18-6 36 0C72 4 100 8 90 32q8 32-40 63Q2 64 10 32Z" fill="#fff6e0"/><path d="M20 25 40 17l5 63Q14 54 20 25ZM80 25 60 17l-5 63Q86 54 80 25ZM41 84h18l-9 11Z"/><g fill="#fff"><circle cx="34" cy="50" r="3.5"/><circle cx="66" cy="50" r="3.5"/></g>')
BEATS = {"fox": "hare", "badger": "fox", "hare": "badger"}

meadow = Grid("meadow", columns = 4, rows = ROWS, seen_by = OWNER, facing = True)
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
        say(name(loser.owner) + "'s", loser.top, "is caught")
        if loser.top == "hare":
            win(rival(loser.owner), by = "a caught hare")
        loser.clear()
    here.move_all(there)

    if there.owner == seat and move.square in meadow.row(HOME[rival(seat)]):
        if reveal(there).top == "hare":
            win(seat, by = "a hare that got across")
        say(name(seat) + "'s", there.top, "wanders off")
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

WIDTH, HEIGHT, THICKNESS = 20, 26, 4
PITCH, MARGIN, GROUND = 28, 11, 4

def parts(clearance):
    # An animal is printed on its back, with its foot at the rear, where the seam goes.
    tile = solid.extrude(solid.outline([(-10, 13), (-10, -7), (-4, -13), (4, -13), (10, -7), (10, 13)]), 0, THICKNESS)
    back = solid.box((-WIDTH, -HEIGHT, 0), (WIDTH, HEIGHT, THICKNESS - 1.2))
    for side in ["cream", "brown"]:
        for animal in BEATS:
            face = solid.text(animal[0].upper(), 12, THICKNESS - 1, THICKNESS).rotate_z(180)
            Part("%s-%s" % (side, animal), tile - face, colour = {"cream": "wheat", "brown": "sienna"}[side],
                 looks_like = side, seen = back, seam = "rear")

    slot = solid.extrude(solid.rect(WIDTH + 2 * clearance, THICKNESS + 2 * clearance), 1, GROUND)
    cuts = []
    for square in meadow:
        column, row = meadow.position(square)
        x, y = (column - 2.5) * PITCH, (row - (ROWS + 1) / 2) * PITCH
        cuts.append(slot.move(x, y))
        if row == 1:
            cuts.append(solid.text(square[0].upper(), 7, GROUND - 0.8, GROUND).move(x, y - PITCH / 2))
        if column == 1:
            cuts.append(solid.text(row, 7.5, GROUND - 0.8, GROUND).move(x - PITCH / 2 - 3, y))
    ground = solid.bevelled(solid.rounded_rect(4 * PITCH + 2 * MARGIN, ROWS * PITCH + 2 * MARGIN, 8), 0, GROUND, 0.4, 1)
    Part("meadow", ground.minus(cuts), colour = "olive drab", note = "The animals stand in its slots.")
