# Liar's Dice with one die each. The folder liarsdice has the same game in Go.

Game("Liar's Dice", "Roll one die each in secret, and raise the bid on what they show until somebody calls liar.")

SIDES = Option("sides", 6, min = 2, max = 6, help = "faces on a die")
WILD = Option("wild", True, help = "the highest face counts as any face")

cup = Dice("cup", sides = SIDES, each = True, seen_by = OWNER)
bid = Track("bid", start = "none", each = True, title = "Last bid")
if WILD:
    Track("wild", start = SIDES, help = "This face counts as any face.")

NUMBERS = {"one": 1, "two": 2}

Bid = Action("bid", number = NUMBERS, face = cup, say = "{player} bids {number} × {face}",
             help = "Claim that at least so many of the two dice show a face.")
Liar = Action("liar", label = "Call liar", say = "{player} calls liar!",
              help = "You win if the last bid is false.")

# From the lowest to the highest.
BIDS = [(number, face) for number in NUMBERS for face in range(1, SIDES + 1)]

def play():
    for seat in SEATS:
        cup[seat].roll()

    seat, last = 0, None
    while True:
        higher = BIDS[BIDS.index(last) + 1:] if last else BIDS
        move = ask(seat, [Bid(number, face) for number, face in higher], [Liar] if last else [],
                   prompt = "Raise the bid, or call liar" if last else "Open the bidding")
        if move == Liar:
            break
        last = (move.number, move.face)
        bid[seat] = "%s × %d" % last
        seat = rival(seat)

    reveal(cup)
    number, face = last
    showing = [die for die in cup[0] + cup[1] if die == face or WILD and die == SIDES]
    say("The bid was", bid[rival(seat)] + ", and", ["neither die counts", "one die counts", "both dice count"][len(showing)])
    if len(showing) >= NUMBERS[number]:
        win(rival(seat), by = "a true bid")
    win(seat, by = "a false bid")

Rulebook("""
## The bidding

Each player rolls one die in secret. Then take turns to bid on both dice: "one × 4" claims that at least one shows a 4.%s

Each bid must be higher than the last: a higher face, or two dice in place of one.

## The call

Instead of bidding, you may call liar. Show the dice. The bidder wins if the bid is true, and otherwise the caller does.
""" % (" A %d is wild, and counts as any face." % SIDES if WILD else ""))
