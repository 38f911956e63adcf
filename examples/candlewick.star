# A draw-and-discard duel with sixteen cards.

Game("Candlewick", "Hold two cards that burn as bright as the wick allows, and no brighter.")

ROUNDS = Option("rounds", 2, min = 1, max = 7, help = "rounds needed to win", label = "Rounds to win")
WICK = Option("wick", 8, min = 6, max = 10, help = "the wick's length as a round begins")
Preset("quick", {"rounds": 1}, help = "One round decides it.")

def candle(name, light, copies, colour, effect):
    Card(name, effect, mark = light, colour = colour)
    return {"name": name, "light": light, "copies": copies, "effect": effect}

CARDS = [
    candle("spark", 1, 3, "#e0a03c", "The wick grows by 1."),
    candle("moth", 2, 4, "#a58fc4", "The wick shrinks by 1."),
    candle("owl", 3, 3, "#8a6a48", "Look at your rival's hand."),
    candle("draught", 4, 2, "#6fa8b8", "Your rival discards a card at random, and draws another."),
    candle("mirror", 5, 2, "#9aa7b0", "Take one of your rival's cards at random, then give one back."),
    candle("flame", 6, 2, "#d5553a", "The round ends at once."),
]
LIGHT = {card["name"]: card["light"] for card in CARDS}

deck = Deck("deck", {card["name"]: card["copies"] for card in CARDS})
hand = Hand("hand")
discards = Pile("discards", each = True)
wick = Track("wick", start = WICK, min = 0, max = 14, help = "A hand with more light than this burns out.")
score = Track("score", each = True, max = ROUNDS, title = "Rounds won")

Discard = Action("discard", card = hand, help = "Lay a card face up, for its effect.")
Give = Action("give", card = hand, secret = True, say = "{player} gives back {card}")

def play():
    leader = 0
    while max(score[0], score[1]) < ROUNDS:
        winner = play_round(leader)
        score[winner] += 1
        announce(name(winner), "takes the round")
        count("rounds")
        leader = rival(winner)

def play_round(seat):
    for each in SEATS:
        hand[each].move_all(deck)
        discards[each].move_all(deck)
    deck.shuffle()
    wick.value = WICK
    for each in SEATS:
        deck.deal(hand[each], 2)

    # The last four cards are never drawn, so nobody can count them all.
    while take_turn(seat) != "flame" and len(deck) > 4:
        seat = rival(seat)

    reveal(hand)
    return seat if worth(seat) > worth(rival(seat)) else rival(seat)

def take_turn(seat):
    other = rival(seat)
    deck.deal(hand[seat])
    card = ask(seat, Discard, prompt = "Discard a card for its effect").card
    hand[seat].move(card, discards[seat])
    count("turns")

    if card == "spark":
        wick.value += 1
    elif card == "moth":
        wick.value -= 1
    elif card == "owl":
        reveal(hand[other], to = seat)
    elif card == "draught":
        hand[other].deal(discards[other])
        deck.deal(hand[other])
    elif card == "mirror":
        hand[other].deal(hand[seat])
        given = ask(seat, Give, prompt = "Give one card back").card
        hand[seat].move(given, hand[other])
    else:
        count("flames", seat)
    return card

def worth(seat):
    light = sum([LIGHT[card] for card in hand[seat]])
    return light if light <= wick.value else -light

Rulebook("""
## The idea

You hold two cards, and each gives some light. When a round ends, the brighter hand takes it, unless that
hand has more light than the wick can bear. The first player to take %d wins.

## A round

Shuffle all sixteen cards, deal two to each player, and set the wick to %d. Then take turns:

1. Draw a card.
2. Discard one of your three, face up, and do what it says.

| Card | Light | Copies | When you discard it |
| --- | --- | --- | --- |
%s

## The end of a round

A round ends when somebody discards a flame, or when a turn leaves four cards or fewer in the deck. Show both hands.

- A hand with more light than the wick has burnt out, and loses to one that has not.
- If neither has burnt out, the brighter wins. If both have, the dimmer wins.
- On a tie, the player who took the last turn loses.

The loser leads the next round.
""" % (ROUNDS, WICK, "\n".join([
    "| %s | %d | %d | %s |" % (card["name"].title(), card["light"], card["copies"], card["effect"])
    for card in CARDS
])))
