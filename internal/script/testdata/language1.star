# Every name in version 1 of the language. This file and language1.txt are frozen.

Game("Everything", "Not much of a game.", endings = ["luck", "a long wait"], longest = 200, few_choices = True, language = 1)

TURNS = Option("turns", 3, min = 1, max = 4, help = "turns each", label = "Turns")
PEEKING = Option("peeking", True)
END = Option("end", "any", choices = ["any", "score"])
Preset("short", {"turns": 1, "peeking": False}, help = "One turn each.")

Card("Fire Moth", "Burns.", title = "The Fire Moth", mark = "♠", colour = "#e0a03c",
     art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>')
Piece("pin", help = "Marks a cell.")
Piece("ship")

deck = Deck("deck", {"Fire Moth": 2, "owl": 4, 7: 4}, title = "Draw pile", help = "Ten cards.")
stock = Deck("stock", ["owl", 7], each = True)
hand = Hand("hand", ["owl"])
market = Pile("market", ["Fire Moth"])
bank = Pile("bank", each = True, seen_by = OWNER, stacked = True)
aside = Pile("aside", seen_by = NOBODY)
die = Dice("die", 2, sides = 2)
cup = Dice("cup", sides = ["sun", "sun", "rain"], each = True, seen_by = OWNER)
board = Grid("board", 3, 2, seen_by = OWNER)
sea = Grid("sea", columns = 2, rows = 1, each = True, seen_by = OWNER, screened = True)
score = Track("score", each = True, min = 0, max = 20)
sky = Track("sky", start = None, seen_by = EVERYONE)
purse = Track("purse", 2, each = True, seen_by = OWNER)

Launch = Action("launch", cell = sea, secret = True)
Salute = Action("salute", times = [1, 2])
Weather = Action("weather", kind = ["fog", "wind"])
Draw = Action("draw", label = "Draw a card", help = "From the deck.")
Plant = Action("plant", card = hand, cell = board, secret = ["card"], say = "{player} plants {card} on {cell}, to spite {rival}")
Bank = Action("bank", card = hand, secret = "card")
Spy = Action("spy")
Rob = Action("rob")
Rest = Action("rest")
Pay = Action("pay", coins = range(3))

def play():
    deck.deal(aside)
    for seat, move in zip(SEATS, ask_both(Launch, prompt = "Hide your ship")):
        sea[seat][move.cell].add("ship")
    first, second = ask_both(Salute(1), Salute)
    sky.value = ask(CHANCE, Weather(["fog", "fog", "wind"])).kind
    notes = [first.action]
    for seat in SEATS * TURNS:
        turn(seat)
        note(notes, seat)
    announce("Time", "is up, after", len(notes), "notes")
    finish(second.times)

def note(notes, seat):
    notes.append(ask(seat, Rest, Pay(range(purse[seat] + 1)), secret = True))
    if notes[-1] == Pay:
        purse[seat] -= notes[-1].coins
        say("You have", purse[seat], "left", to = seat)

def turn(seat):
    other = rival(seat)
    moves = [Draw, Spy] + ([Rob] if hand[other] else [])
    if hand[seat]:
        moves += [Bank, Plant(cell = board.empty()[:2])]
    move = ask(seat, moves)
    count(move.action, seat)
    if move == Draw:
        (stock[seat] if stock[seat] else deck).deal(hand[seat], count = 1)
    elif move == Bank:
        hand[seat].move(move.card, to = bank[seat], bottom = True)
    elif move == Plant:
        hand[seat].move(move.card, board[move.cell])
        board[move.cell].add("pin", face_up = True, owner = other)
    elif move == Rob:
        hand[other].deal(hand[seat])
        hand[seat].shuffle()
    elif PEEKING:
        deck.peek(seat, 2)
        reveal(hand[other], to = [seat])
    return move

def finish(times):
    market.remove(market.top)
    for seat in SEATS:
        bank[seat].move_all(deck)
        hand[seat].move_all(market)
        if reveal(cup[seat].roll()) == "sun":
            score[seat] += 1
        reveal(sea[seat])
        score[seat] += len(sea[seat].holding("ship")) + len(board.owned(seat)) + len(board.holding("pin", owner = seat))
    deck.shuffle()
    reveal(board)
    for cell in board.row(1) + board.column(1) + board.beside("a1", diagonal = True) + [board.step("a1", across = 1, up = 1)]:
        if board[cell] and board[cell].bottom == "owl":
            score[board[cell].owner] += sum(board.position(cell))
    score[0] += market.count("owl") + int(7 in market) + len(market + []) - int(math.sqrt(4))
    aside.clear()
    say(name(0), "sees", market)
    luck = die.roll() + times
    count("luck", amount = luck)
    if END == "score" or luck == 4:
        return
    if luck == 3:
        tie(by = ["a long wait"][0])
    if luck == 5:
        win(1, by = "luck")
    settle(0, 2.5)

def parts(clearance):
    plan = solid.rounded_rect(30, 20, 4, steps = 3).offset(clearance).move(x = 1).rotate(10).scale(y = 1.1)
    slab = solid.bevelled(plan, 0, 4, top_bevel = 1) - solid.text("A1", 8, 3, 4, spacing = 0.5) - solid.digits("7", 5, 0, 1)
    Part("slab", slab.named("slab"), quantity = 2, colour = "dark green", title = "A slab", note = "Lies flat.", change_at = 3, change_to = "#ffeecc")
    stem = solid.union(solid.cylinder(4, 0, 6, sides = 12), solid.cone(4, 2, 6, 9), [solid.sphere(3).move(z = 10)])
    ring = solid.revolve([(3, 0), (7, 0), (7, 1), (3, 2)]) & solid.box((-6, -9, 0), solid.v(9, 9, 9))
    Part("pawn", stem + ring, coupon = True, seam = "aligned", brim = 3, avoid_crossing = True)
    fan = solid.extrude(solid.outline(solid.p(0, 0), solid.arc((0, 0), 9, 0, 120)), 0, 2)
    roof = solid.hull(solid.convex(solid.circle(2).grow(1).at(0), (0, 0, 5)), solid.extrude(solid.rect(2, 8).hull(), 0, 1))
    Part("fan", fan.minus(roof.rotate_y(180).move(4, 4, 6)).transform(solid.rotate_z(30).then(solid.move(1, 2))), looks_like = "fans", seen = fan)
