package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/play/match"
	"github.com/foxfire-games/foxfire/internal/web/client"
	"github.com/foxfire-games/foxfire/internal/web/table"
)

// A demand is the costliest use that is known of some routes.
type demand struct {
	name string
	// table, if set, describes each of the tables that the visitor first makes.
	table func(n int) table.Request
	// ask makes the nth request, or few. No two ask for the same, where that would be cheaper.
	ask func(ctx context.Context, g *glutton, n int) error
}

// demands cover every route that a visitor may use.
var demands = withAllAtOnce([]demand{
	{"review-files", nil, post("/api/review", func(int) any { return manyVariants })},
	{"review-long", nil, post("/api/review", func(n int) any { return longGame(n) })},
	{"review-blindcap", nil, post("/api/review", func(int) any { return blindcapGame })},
	{"bots-lantern", lanternBot, play},
	{"bots-blindcap", blindcapBot, play},
	{"hints-lantern", lanternBot, hint},
	{"hints-blindcap", blindcapBot, hint},
	{"habits", lanternBot, func(ctx context.Context, g *glutton, n int) error {
		return g.Call(ctx, http.MethodPost, "/api/games/lantern/habits", "", map[string]any{"tickets": g.tickets(), "set": longRules(n)}, nil)
	}},
	{"lists", oneDevice, func(ctx context.Context, g *glutton, _ int) error {
		return g.Call(ctx, http.MethodPost, "/api/tables/list", "", map[string]any{"tickets": g.tickets()}, nil)
	}},
	{"live", oneDevice, watchOrPlay},
	{"tables", oneDevice, otherTableRoutes},
	{"qr", nil, post("/api/qr", func(n int) any { return map[string]string{"link": fmt.Sprintf("%x<%390d", n, n)} })},
	{"rules", nil, get(func(n int) string { return "/games/blindcap/rules" + houseRules(n) })},
	{"rulebooks", nil, get(func(n int) string { return "/games/blindcap/rules/a4.pdf" + houseRules(n) })},
	{"parts", nil, get(func(n int) string { return printed(n) + "/parts" })},
	{"pictures", nil, get(func(n int) string {
		return printed(n/4) + "/pictures/scene/" + []string{"play", "cut-away", "harvest", "packed"}[n%4]
	})},
	{"fit", nil, get(func(n int) string { return printed(n/4) + "/fit" })},
	{"pages", nil, get(func(n int) string { return pages[n%len(pages)] })},
	{"slow-sender", nil, func(ctx context.Context, g *glutton, _ int) error {
		rest, stall := io.Pipe()
		// The server allows a request 30 seconds.
		sending, sent := context.WithTimeout(ctx, 25*time.Second)
		defer sent()
		context.AfterFunc(sending, func() { _ = stall.Close() })
		return g.neglect(ctx, io.MultiReader(bytes.NewReader(manyVariants), rest))
	}},
	{"slow-reader", nil, func(ctx context.Context, g *glutton, _ int) error {
		return g.neglect(ctx, bytes.NewReader(longGame(0)))
	}},
})

func withAllAtOnce(each []demand) []demand {
	// The slow ones would soon hold every request that an address may have open, and so spare the server.
	quick := each[:len(each)-2]
	return append(each, demand{
		"all",
		func(n int) table.Request {
			return []func(int) table.Request{oneDevice, lanternBot, blindcapBot}[n%3](n)
		},
		func(ctx context.Context, g *glutton, n int) error {
			return quick[n%len(quick)].ask(ctx, g, n/len(quick))
		},
	})
}

var pages = []string{
	"/", "/healthz", "/owner", "/api/origin", "/nowhere", "/games/blindcap", "/games/blindcap/review", "/games/blindcap/print", "/games/blindcap/playtest",
	"/static/api.js", "/games/blindcap/table/table.js", "/api/games/blindcap/kit", "/games/blindcap/kit/parts.zip",
}

func get(path func(n int) string) func(context.Context, *glutton, int) error {
	return func(ctx context.Context, g *glutton, n int) error {
		return g.Call(ctx, http.MethodGet, path(n), "", nil, nil)
	}
}

func post(path string, body func(n int) any) func(context.Context, *glutton, int) error {
	return func(ctx context.Context, g *glutton, n int) error {
		return g.Call(ctx, http.MethodPost, path, "", body(n), nil)
	}
}

func printed(n int) string { return fmt.Sprintf("/api/games/blindcap/print/0.%d", 15+n%31) }

func houseRules(n int) string { return fmt.Sprintf("?set.probes=%d&set.tiebreaks=%d", 1+n%5, n/5%6) }

// longRules are those of False Lantern that take longest to solve and to play.
func longRules(n int) match.Set {
	return match.Set{"target": fmt.Sprint(99 - n%30), "mimic": fmt.Sprint(2 + n/30%3)}
}

func lanternBot(n int) table.Request {
	return table.Request{Game: "lantern", Mode: table.AgainstBot, Rival: "Fox", Seat: new(game.Seat(0)), Set: longRules(n)}
}

func blindcapBot(int) table.Request {
	return table.Request{Game: "blindcap", Mode: table.AgainstBot, Rival: "Fox", Seat: new(game.Seat(0))}
}

func oneDevice(n int) table.Request {
	return table.Request{Game: "lantern", Mode: table.OnOneDevice, Set: longRules(n)}
}

// manyVariants is the largest upload, of games with one move and rules of their own.
var manyVariants = func() (file []byte) {
	for n := 0; len(file) < 63<<10; n++ {
		file = fmt.Appendf(file, "game: blindcap\nset: probes=%d tiebreaks=%d double=%v ties=%s last-rounds=%s\nseed hollow\n",
			1+n%5, n/5%6, n/30%2 == 0, []string{"first", "second", "shared"}[n/60%3], []string{"first", "second", "swapped", "alternate"}[n/180%4])
	}
	return file
}()

// longGame has as many moves as the page reviews.
func longGame(n int) []byte {
	v, _ := games.Variant("lantern", longRules(n))
	m := v.Start()
	for len(m.Moves()) < 200 && m.Turn() != game.Over {
		_ = m.Play(v.Rules.Moves[m.Legal(m.Turn().Next())[0]])
	}
	file, _ := json.Marshal(map[string]any{"game": "lantern", "set": longRules(n), "moves": m.Moves()})
	return file
}

var blindcapGame = []byte("seed inkcap\nseed deadhead\nplant deadhead d1\nprobe d2 1\nplant inkcap b2\nprobe c2 2\n")

func hint(ctx context.Context, g *glutton, n int) error {
	return g.tables[n%len(g.tables)][0].Get(ctx, "/hint", nil)
}

func play(ctx context.Context, g *glutton, n int) error {
	places := g.tables[n%len(g.tables)]
	return playAt(ctx, places[rand.N(len(places))])
}

func playAt(ctx context.Context, place client.Place) error {
	var now position
	switch err := place.Get(ctx, "", &now); {
	case err != nil:
		return err
	case now.Outcome != nil:
		return place.Rematch(ctx, now.Game)
	case len(now.Legal) > 0:
		return place.Move(ctx, now.Game, now.Number, now.Legal[rand.N(len(now.Legal))])
	}
	return nil
}

// watchOrPlay opens every live connection that an address may have, at one table, and moves there.
func watchOrPlay(ctx context.Context, g *glutton, n int) error {
	place := g.tables[0][n%2]
	if n >= 200 {
		g.moving.Lock()
		defer g.moving.Unlock()
		return playAt(ctx, place)
	}
	feed, err := place.Watch(ctx)
	if err != nil {
		return err
	}
	defer feed.Close()
	for err == nil {
		_, err = feed.Next(ctx)
	}
	return err
}

func otherTableRoutes(ctx context.Context, g *glutton, n int) error {
	const kinds = 8
	round := n / kinds
	place, number := g.tables[round%len(g.tables)][0], 1+round/len(g.tables)
	switch n % kinds {
	case 0:
		_, err := g.Create(ctx, blindcapBot(n))
		return err
	case 1:
		return place.Resign(ctx, number)
	case 2:
		return place.Rematch(ctx, number)
	case 3:
		return place.Get(ctx, "/records/1", nil)
	case 4:
		return place.Post(ctx, []string{"/invitation", "/cancel", "/no-rematch"}[round%3], map[string]int{"game": number}, nil)
	case 5:
		_, err := place.Accept(ctx, "", strings.Repeat("A", 26))
		return err
	case 6:
		return place.Post(ctx, "/seats", map[string]any{"keys": []string{place.Key}}, nil)
	default:
		return g.Call(ctx, http.MethodGet, []string{"/tables/", "/watch/", "/join/"}[round%3]+place.ID, "", nil, nil)
	}
}
