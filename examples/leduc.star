# Leduc poker (Southey and others, 2005), with the rules that OpenSpiel uses by default.

Game("Leduc Poker", "One card each, one on the table, and two rounds of betting.", few_choices = True)

RANKS = [
    Card("jack", mark = "J"),
    Card("queen", mark = "Q"),
    Card("king", mark = "K"),
]

deck = Deck("deck", RANKS * 2)
board = Pile("board", help = "A card that matches this one beats any other.")
hand = Hand("hand")
stake = Track("stake", start = 1, each = True, help = "The chips that a player has put in the pot.")

Fold = Action("fold", help = "Give up your stake.")
Check = Action("check", help = "Bet nothing more for now.")
Call = Action("call", help = "Match your rival's stake.")
Raise = Action("raise", help = "Match it and add 2 chips, or 4 once the board is dealt.")

def play():
    for seat in SEATS:
        deck.deal(hand[seat])
    betting(2)
    deck.deal(board)
    betting(4)

    reveal(hand)
    first, second = strength(0), strength(1)
    if first == second:
        settle(0, 0, by = "a split pot")
    winner = 0 if first > second else 1
    say(name(winner), "has a pair" if hand[winner].top == board.top else "has the higher card")
    settle(winner, stake[rival(winner)], by = "the showdown")

def betting(size):
    seat, raises = 0, 0
    while True:
        behind = stake[seat] < stake[rival(seat)]
        moves = [Fold, Call] if behind else [Check]
        if raises < 2:
            moves.append(Raise)
        move = ask(seat, moves, prompt = "It costs %d to call" % (stake[rival(seat)] - stake[seat]) if behind else "Check, or raise by %d" % size)

        if move == Fold:
            settle(rival(seat), stake[seat], by = "a fold")
        stake[seat] = stake[rival(seat)]
        if move == Raise:
            stake[seat] += size
            raises += 1
        elif move == Call or seat == 1:
            return
        seat = rival(seat)

def strength(seat):
    card = hand[seat].top
    return (card == board.top, RANKS.index(card))

Rulebook("""
## The deal

The deck has two jacks, two queens and two kings. Each player stakes one chip, and is dealt one card face down.

## The betting

There are two rounds, and between them a card is dealt face up to the board. The first player opens both.

On your turn, check or raise. Facing a raise, fold, call or raise again. A raise is 2 chips in the first round and 4 in
the second, and a round has at most two.

## The showdown

A card that matches the board wins your rival's stake. Otherwise the higher card does, and equal cards win nothing.
""")
