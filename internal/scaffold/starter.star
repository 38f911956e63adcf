# The rules of Starter. "foxfire serve starter.star" plays them in your browser, and reads this
# file again whenever you save it. "foxfire guide" describes the language.

Game("Starter", "Hide up to four coins in your fist. A right guess takes them, and a wrong one leaves them to you.")

ROUNDS = Option("rounds", 4, min = 2, max = 6, help = "rounds in a game")
COINS = [1, 2, 3, 4]

# What is on the table.
Piece("coin", mark = "1", colour = "#e0b04a")
fist = Hand("fist", screened = True, help = "Nobody else can tell how many coins are in it.")
score = Track("score", each = True, title = "Coins won")

# What a player can do.
Hide = Action("hide", number = COINS, secret = True, say = "{player} hides {number} in a fist", help = "They are yours unless your rival guesses how many.")
Guess = Action("guess", number = COINS, help = "If you are right, the coins are yours.")

# The rules, from top to bottom. When they end, the higher score wins.
def play():
    hider = 0
    for number in range(1, ROUNDS + 1):
        say("Round", number, "of", ROUNDS, "begins")
        taker = play_round(hider, rival(hider))
        hider = taker

def play_round(hider, guesser):
    hidden = ask(hider, Hide, prompt = "Hide some coins").number
    for _ in range(hidden):
        fist[hider].add("coin")
    guess = ask(guesser, Guess, prompt = "Guess how many coins are hidden").number

    reveal(fist[hider])
    taker = guesser if guess == hidden else hider
    score[taker] += hidden
    fist[hider].clear()
    announce(name(taker), "takes", hidden, "coin" if hidden == 1 else "coins")
    if taker == guesser:
        count("right guesses", guesser)
    return taker

Rulebook("""
## The idea

One player hides from one to four coins in a fist, and the other guesses how many.

## A round

1. The hider closes a fist on some coins.
2. The guesser names a number.
3. The hider opens the fist. A right guess takes the coins, and a wrong one leaves them to the hider.

Whoever takes them hides next.

## The end

After %d rounds, the player with more coins wins.
""" % ROUNDS)

# What to print, in millimetres. "foxfire kit starter.star" makes the files.
def parts(clearance):
    disc = solid.bevelled(solid.circle(10), 0, 3, 0.5, 0.5)
    Part("coin", disc - solid.text("1", 9, 2.2, 3), quantity = 6 * max(COINS), colour = "gold")
