# A draw-and-discard duel with sixteen cards.

Game("Candlewick", "Hold two cards that burn as bright as the wick allows, and no brighter.")

ROUNDS = Option("rounds", 2, min = 1, max = 7, help = "rounds needed to win", label = "Rounds to win")
WICK = Option("wick", 8, min = 6, max = 10, help = "the wick's length as a round begins")
Preset("quick", {"rounds": 1}, help = "One round decides it.")

ART = {
    "spark": '<path d="M46 10 54 42 84 52 54 60 46 92 38 60 8 52 38 42ZM78 10l3 11 11 3-11 3-3 11-3-11-11-3 11-3Z" fill="#ffe9a8"/><circle cx="46" cy="51" r="6"/>',
    "drip": '<path d="M30 42h40v50H30Z" fill="#e2c9a0"/><path d="M27 38h46v16a5 5 0 0 1-10 0v20a6 6 0 0 1-12 0V56a6 6 0 0 0-12 0 6 6 0 0 1-12 0Z"/><path d="M50 10q16 20 0 26-16-6 0-26Z" fill="#ffc54a"/>',
    "owl": '<path d="M20 12 38 24h24l18-12q14 82-30 82T20 12Z" fill="#d9bd8c"/><circle cx="36" cy="46" r="15"/><circle cx="64" cy="46" r="15"/><path d="M37 46h0M63 46h0" stroke="#231a12" stroke-width="14"/><path d="M44 57h12l-6 13Z" fill="#a8581c"/>',
    "draught": '<path d="M10 40h42a12 12 0 1 0-11-16M16 54h60a12 12 0 1 0-11-16M10 68h46a10 10 0 1 1-9 14" fill="none" stroke="#fff6e0" stroke-width="6"/>',
    "mirror": '<path d="M50 66v24" stroke="#e0b04a" stroke-width="10"/><ellipse cx="50" cy="38" rx="25" ry="30" fill="#cfeaf2" stroke="#e0b04a" stroke-width="7"/><path d="M38 38 52 22M44 48 62 28" stroke="#fff" stroke-width="4"/>',
    "flame": '<path d="M52 6c2 22 28 32 28 58a30 30 0 0 1-60 0q0-16 12-28 2 10 7 12-3-26 13-42Z" fill="#ffb83d"/><path d="M51 48c4 12 14 16 14 27a15 15 0 0 1-30 0c0-11 12-15 16-27Z"/>',
}

def candle(name, light, copies, colour, effect):
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" fill="#fff6e0" stroke-linecap="round">%s</svg>' % ART[name]
    Card(name, effect, mark = light, colour = colour, art = art)
    return {"name": name, "light": light, "copies": copies, "effect": effect}

CARDS = [
    candle("spark", 1, 3, "#a8681c", "The wick grows by 1."),
    candle("drip", 2, 4, "#6d4f9c", "The wick shrinks by 1."),
    candle("owl", 3, 3, "#2f6138", "Look at your rival's hand."),
    candle("draught", 4, 2, "#1f7370", "Your rival discards a card at random, and draws another."),
    candle("mirror", 5, 2, "#34507f", "Take one of your rival's cards at random, then give one back."),
    candle("flame", 6, 2, "#a8321c", "The round ends at once."),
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
    say("The wick is", wick.value)
    for each in SEATS:
        say(name(each), "has", abs(worth(each)), "light, and burns out" if worth(each) < 0 else "light")
    if worth(0) == worth(1):
        say("It is a tie, and", name(seat), "took the last turn")
    return seat if worth(seat) > worth(rival(seat)) else rival(seat)

def take_turn(seat):
    other = rival(seat)
    deck.deal(hand[seat])
    card = ask(seat, Discard, prompt = "Discard one card. The numbers on the other two are your light").card
    hand[seat].move(card, discards[seat])
    count("turns")

    if card == "spark":
        wick.value += 1
        say("The wick grows to", wick.value)
    elif card == "drip":
        wick.value -= 1
        say("The wick shrinks to", wick.value)
    elif card == "owl":
        reveal(hand[other], to = seat)
        say(name(seat), "looks at your hand", to = other)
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
