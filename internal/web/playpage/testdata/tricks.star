# Two tricks with no chance, and with markup wherever a script can put it.

Game("Tricks", "The leader takes a trick with the sun.")

Card("sun", "<img src=x> beats all.", title = "<b>Sun</b>",
     art = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>top.artRan = 1</script><circle cx="4.5" cy="4.5" r="3" fill="gold"/></svg>')
hand = Hand("hand", ["sun", "rain"])
score = Track("score", each = True, max = 2)
Play = Action("play", card = hand)

def play():
    for trick in [1, 2]:
        cards = []
        for seat in SEATS:
            cards.append(ask(seat, Play).card)
            hand[seat].remove(cards[seat])
        winner = 0 if cards[0] == "sun" else 1
        score[winner] += 1
        announce(name(winner), "takes trick", trick)
