package table_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/games/blindcap"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/web/browsertest"
	"github.com/foxfire-games/foxfire/internal/web/table"
	"github.com/foxfire-games/foxfire/internal/web/tabletest"
)

func TestTable(t *testing.T) {
	browser := browsertest.Start(t)
	for name, test := range map[string]func(*testing.T, *browsertest.Browser){
		"on one device":             onOneDevice,
		"against a bot by keyboard": byKeyboard,
		"on a phone held sideways":  sideways,
		"guided, by touch":          guided,
		"guided, but straying":      straying,
		"a contested grove":         contestedLesson,
		"a shared win":              sharedWin,
		"a double tap":              doubleTap,
		"a pin sinks":               pinSinks,
	} {
		t.Run(name, func(t *testing.T) { test(t, browser) })
	}
}

// tied is a game of 13 points each, as the keys to press between hand-overs.
// North has 9 for deadheads and South 8 for hollows and 1 for a bracket; they
// contest two inkcaps for 4 each. North's three deadheads break the tie.
var tied = [][]string{
	{"bracket"},
	{"deadhead"},
	{"hollow b3", "crown d2"},
	{"deadhead d1", "crown c2", "inkcap e1", "one-dot b3"},
	{"deadhead a1", "crown e1", "deadhead c1", "one-dot e1"},
	{"bracket e3", "one-dot c1", "bracket b1", "crown b3"},
	{"inkcap e2", "one-dot e3", "bracket a3", "two-dot b1"},
	{"hollow c3", "two-dot c1", "crown e2"},
	{"crown d1"},
}

// secret matches each way in which the page tells a seat its own species.
var secret = regexp.MustCompile(`(seeded|planted) an? \w+|[a-f][1-3]: (your|\S+’s) (deadhead|bracket|inkcap|hollow)|\d of \d left`)

func onOneDevice(t *testing.T, browser *browsertest.Browser) {
	p := tabletest.Sit(t, browser, blindcap.New(), tabletest.Mouse,
		table.Request{Mode: table.OnOneDevice, Seat: new(game.Seat(0)), Name: "North", GuestName: "South"})
	for i, turn := range tied {
		if leak := secret.FindString(p.TakeDevice()); leak != "" {
			t.Errorf("hand-over %d shows %q", i+1, leak)
		}
		if !secret.MatchString(browsertest.Eval[string](p.Page, "stage.innerHTML")) {
			t.Fatalf("after hand-over %d the player sees no secrets, so their absence proves nothing", i+1)
		}
		if i == 6 {
			checkMiddleGame(t, browser, p)
		}
		for _, move := range turn {
			p.Choose(strings.Fields(move)...)
			p.Confirm()
		}
	}
	p.Says("#result", "North wins", "Decided by the tiebreak on the largest uncontested grove.")
	p.Says(".record", "3 × 3 = 9", "2 × 2, doubled = 8", "2, doubled = 4 each", "4 groves with no crown", "South")
	p.Says(".record .decides", "Largest uncontested grove")
	p.Says(".sockets .sum", "+9", "+8", "+4")
	if groves := browsertest.Eval[int](p.Page, `document.querySelectorAll(".grove").length`); groves != 8 {
		t.Errorf("%d groves are outlined, want 8", groves)
	}
	p.Screenshot("blindcap-harvest")
	p.Phone()
	p.Screenshot("blindcap-harvest-phone")
}

// checkMiddleGame looks at North's turn in round 4 of tied.
func checkMiddleGame(t *testing.T, browser *browsertest.Browser, p *tabletest.Player) {
	p.Says("#confirm-text", "planted in e3 and probed c1, one-dot: high", "planted in b1 and crowned b3")
	p.Screenshot("blindcap")
	want := func(key, label string) {
		t.Helper()
		if got := p.Label(key); got != label {
			t.Errorf("%s is labelled %q, want %q", key, got, label)
		}
	}
	want("b3", "b3: your hollow, one-dot pin low, crowned by South.")
	want("e1", "e1: South’s mushroom, one-dot pin high, crowned by you. It could be deadhead or inkcap.")
	p.Choose("aid")
	want("e1", "e1: South’s mushroom, one-dot pin high, crowned by you.")
	if p.Has("[data-key=e1] .portrait") {
		t.Error("e1 shows what it can be with the aid off")
	}
	p.Choose("aid")

	p.Choose("inkcap", "b3")
	if p.Has(tabletest.ConfirmButton + `[aria-disabled="false"]`) {
		t.Error("a plant in a full socket can be confirmed")
	}

	spectator := browser.Open(t, p.WatchURL)
	spectator.WaitText(".tray .supply", "North")
	spectator.Screenshot("blindcap-spectator")
	if leak := secret.FindString(browsertest.Eval[string](spectator, "document.body.innerHTML")); leak != "" || spectator.Has(tabletest.ConfirmButton) {
		t.Errorf("the spectator can move, or sees %q", leak)
	}
}

func byKeyboard(t *testing.T, browser *browsertest.Browser) {
	p := tabletest.Sit(t, browser, blindcap.New(), tabletest.Keyboard, table.Request{
		Mode: table.AgainstBot, Seat: new(game.Seat(1)), Rival: "Moth", Set: match.Set{"probes": "5", "double": "false", "tiebreaks": "0", "closing": "same"},
	})
	for p.Await() {
		if p.Has(".double") {
			t.Fatal("a species is marked as double in a game without doubling")
		}
		p.Use(".tile")
		p.Use(".socket.open")
		p.Confirm()
	}
	p.Says("#announcer", "Moth planted in", "You probed", "You crowned")
	p.Wait(".record .total")
	if p.Has(".record .tiebreak") {
		t.Error("a game without tiebreaks shows one")
	}
}

func readPrimer(p *tabletest.Player) {
	for _, title := range []string{"hides a species", "Crown a grove", "Probe to learn"} {
		p.Says(".primer h2", title)
		p.Use(tabletest.ConfirmButton)
	}
}

// arrowCoversPlate looks at the arrow from the top of its bob, 5 px up, to its tip.
const arrowCoversPlate = `((target) => {
	const box = target.getBoundingClientRect(), x = box.x + box.width / 2;
	const top = box.top + target.clientTop + parseFloat(getComputedStyle(target, "::after").top);
	return [...stage.querySelectorAll(".plate")].map((plate) => plate.getBoundingClientRect())
		.some((plate) => plate.left < x + 9 && x - 9 < plate.right && plate.top < top + 12 && top - 5 < plate.bottom);
})(stage.querySelector(".suggested"))`

// guided does only what the lessons point at.
func guided(t *testing.T, browser *browsertest.Browser) {
	p := tabletest.Sit(t, browser, blindcap.New(), tabletest.Touch, table.Request{Mode: table.AgainstBot, Guided: true})
	readPrimer(p)
	var lessons []string
	for p.Await() {
		lessons = append(lessons, p.Text("#coach"))
		for p.Has(".suggested") {
			if browsertest.Eval[bool](p.Page, arrowCoversPlate) {
				t.Errorf("the arrow covers a plate in lesson %d", len(lessons))
			}
			p.Screenshot("blindcap-guided-phone")
			p.Use(".suggested")
		}
		p.Confirm()
	}
	// Two pins always identify d2, whatever the rival does meanwhile.
	for i, topic := range map[int]string{0: "seed", 1: "two steps", 2: "one-dot probe and then d2", 4: "two-dot probe into d2", 6: "Crown it", 11: "last crown"} {
		if !strings.Contains(lessons[i], topic) {
			t.Errorf("lesson %d is %q, want it to say %q", i+1, lessons[i], topic)
		}
	}
	p.Says("#coach", "The harvest!")
	p.Says("#result", " for you, ")
}

// straying plants as it is told, but never puts a second probe into d2.
func straying(t *testing.T, browser *browsertest.Browser) {
	p := tabletest.Sit(t, browser, blindcap.New(), tabletest.Mouse, table.Request{Mode: table.AgainstBot, Guided: true})
	p.ReduceMotion(true)
	readPrimer(p)
	var lessons []string
	for p.Await() {
		lessons = append(lessons, p.Text("#coach"))
		p.Fits("#coach", ".field", ".tray", ".confirm-bar")
		if len(lessons) > 3 && p.Has(`.tools [aria-disabled="false"]`) {
			p.Use(".tools .tile")
			p.Use(".socket.open:not([data-key=d2])")
		} else {
			for p.Has(".suggested") {
				p.Use(".suggested")
			}
		}
		p.Confirm()
	}
	all := strings.Join(lessons, "\n")
	for _, topic := range []string{"Stars mark", "twice running", "Save those", "One pin halves", "in any order", "last mushroom"} {
		if n := strings.Count(all, topic); n != 1 {
			t.Errorf("%d lessons say %q, want 1, in:\n%s", n, topic, all)
		}
	}
}

// contestedLesson gives the guide a game in which North knows d2 to be a hollow, beside
// a hollow of North's own.
func contestedLesson(t *testing.T, browser *browsertest.Browser) {
	for southsCrown, want := range map[string]string{
		"c2": "Your rival has crowned its grove, at c2. Crown it too: a contested grove",
		"a1": "Crown it to claim its whole grove",
	} {
		p := tabletest.Sit(t, browser, blindcap.New(), tabletest.Mouse, table.Request{Mode: table.OnOneDevice, Seat: new(game.Seat(0))})
		p.Skip("seed hollow", "seed hollow", "plant bracket a1", "probe d2 1", "plant bracket f1", "crown "+southsCrown,
			"plant bracket f3", "probe c2 1", "plant deadhead a3", "probe d2 2", "plant inkcap b1")
		p.Wait("#handover")
		lesson := browsertest.Eval[string](p.Page, `Promise.all([
			import("/games/blindcap/table/guide.js"),
			fetch("/api" + location.pathname, {headers: {Authorization: "Bearer " + location.hash.slice(1).split("-")[0]}}).then((r) => r.json()),
		]).then(([guide, position]) => guide.lessonFor(position).text)`)
		if !strings.Contains(lesson, "d2 is a hollow. "+want) {
			t.Errorf("with South's crown on %s the lesson is %q, want %q", southsCrown, lesson, want)
		}
	}
}

func pinSinks(t *testing.T, browser *browsertest.Browser) {
	p := tabletest.Sit(t, browser, blindcap.New(), tabletest.Mouse, table.Request{Mode: table.OnOneDevice, Seat: new(game.Seat(0))})
	for _, keys := range [][]string{{"deadhead"}, {"hollow"}, {"bracket", "a1"}} {
		p.TakeDevice()
		p.Choose(keys...)
		p.Confirm()
	}
	p.ReduceMotion(false)
	p.Choose("two-dot", "d2")
	p.Says("#confirm-text", "Low: inkcap or hollow. High: deadhead or bracket.")
	browsertest.Eval[bool](p.Page, `stage.addEventListener("animationend", (event) => {
		if (event.target.matches("[data-key=d2] .pin.low")) window.sankBeforeHandover = handover.hidden;
	}), true`)
	p.Use(tabletest.ConfirmButton)
	p.Wait("#handover")
	if !browsertest.Eval[bool](p.Page, "window.sankBeforeHandover === true") {
		t.Error("the hand-over came before the pin was seen to sink")
	}
}

func sideways(t *testing.T, browser *browsertest.Browser) {
	p := tabletest.Sit(t, browser, blindcap.New(), tabletest.Touch, table.Request{Mode: table.AgainstBot, Seat: new(game.Seat(0))})
	p.Sideways()
	p.Choose("hollow")
	p.Confirm()
	p.Choose("bracket", "a3")
	p.Fits(".field", ".sky", ".tray", ".confirm-bar")
	p.Screenshot("blindcap-sideways")
}

// sharedWin plays tied with no tiebreaks, and a name that looks like markup.
func sharedWin(t *testing.T, browser *browsertest.Browser) {
	p := tabletest.Sit(t, browser, blindcap.New(), tabletest.Mouse,
		table.Request{Mode: table.OnOneDevice, Seat: new(game.Seat(0)), GuestName: "<i>South</i>", Set: match.Set{"tiebreaks": "0"}})
	for _, keys := range slices.Concat(tied...) {
		switch piece, socket, _ := strings.Cut(keys, " "); {
		case socket == "":
			p.Skip("seed " + piece)
		case piece == "crown":
			p.Skip(keys)
		case piece == "one-dot":
			p.Skip("probe " + socket + " 1")
		case piece == "two-dot":
			p.Skip("probe " + socket + " 2")
		default:
			p.Skip("plant " + keys)
		}
	}
	p.Says("#result", "A shared win", "13 for Player 1, 13 for <i>South</i>.")
	p.Says("#confirm-text", "share")
	p.Says("#about", "1 shared win")
	p.Says(".record", "<i>South</i>")
	if p.Has(".record .decides") {
		t.Errorf("the record says that this decided: %s", p.Text(".record .decides"))
	}
	p.Screenshot("blindcap-shared")

	p.Phone()
	p.Screenshot("blindcap-shared-phone")
	if unreadable := browsertest.Eval[[]string](p.Page, `[...stage.querySelectorAll("*")].filter((e) =>
		e.checkVisibility() && [...e.childNodes].some((node) => node instanceof Text && node.data.trim()) &&
		(parseFloat(getComputedStyle(e).fontSize) < 12 || e.clientWidth > 0 && e.scrollWidth > e.clientWidth)
	).map((e) => e.textContent)`); len(unreadable) > 0 {
		t.Errorf("on a phone these are under 12 px, or cut short: %q", unreadable)
	}
}

func doubleTap(t *testing.T, browser *browsertest.Browser) {
	p := tabletest.Sit(t, browser, blindcap.New(), tabletest.Mouse, table.Request{Mode: table.AgainstBot, Guided: true})
	p.Wait(tabletest.ConfirmButton)
	browsertest.Eval[bool](p.Page, `[1, 2].every((detail) =>
		stage.querySelector("[data-key=confirm]").dispatchEvent(new MouseEvent("click", {detail, bubbles: true})))`)
	if got := p.Text("#confirm-text"); got != "How to play: 2 of 3" {
		t.Errorf("a double tap on the first page led to %q", got)
	}
}
