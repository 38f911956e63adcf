package bot

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/foxfire-games/foxfire/game"
	"github.com/foxfire-games/foxfire/internal/base/textfile"
	"github.com/foxfire-games/foxfire/internal/play/anygame"
	"github.com/foxfire-games/foxfire/internal/play/match"
)

// maxLineBytes bounds a request or a response.
const maxLineBytes = 1 << 20

// maxBudget is the longest that a request can make a bot think.
const maxBudget = time.Hour

// A Request asks for one move, and stands alone.
type Request struct {
	Game string `json:"game"`
	// Set holds the options that differ from the defaults.
	Set      map[string]any `json:"set,omitempty"`
	Seat     game.Seat      `json:"seat"`
	History  []string       `json:"history"`
	Legal    []string       `json:"legal"`
	BudgetMS float64        `json:"budget_ms"`
}

// A Response answers a request, with a move or with why there is none.
type Response struct {
	Move  string `json:"move,omitempty"`
	Error string `json:"error,omitempty"`
}

// newRequest puts a decision into the protocol's form.
func newRequest(v *match.Variant, d game.Decision) Request {
	return Request{
		Game: v.Info.Name, Set: v.Settings.Changed(), Seat: d.View.Seat(),
		History: append([]string{}, d.View.History()...), Legal: v.Names(d.Legal),
		BudgetMS: float64(d.Budget.Milliseconds()),
	}
}

// A Server answers the protocol's requests with one named bot.
type Server struct {
	roster Roster
	name   string
	seed   uint64
	// assumed are the options for a request that states none.
	assumed map[string]any

	// The bot is kept for as long as the requests keep to one variant.
	variant *match.Variant
	bot     game.Bot
}

// NewServer returns a server for an honest bot of this variant's game, or for an
// outside one, whose answers it checks. It must be closed.
func (r Roster) NewServer(v *match.Variant, name string, seed uint64) (*Server, error) {
	s := &Server{roster: r, name: name, seed: seed, assumed: v.Settings.Changed()}
	return s, s.use(v)
}

func (s *Server) use(v *match.Variant) error {
	spec, err := s.roster.Lookup(v, s.name)
	if command, ok := OutsideCommand(s.name); ok {
		spec, err = Outside(v, command, 0)
	}
	if err != nil {
		return err
	}
	b, err := spec.New()
	if err == nil {
		s.Close()
		s.variant, s.bot = v, b
	}
	return err
}

// Close ends an outside bot's program.
func (s *Server) Close() {
	if closer, ok := s.bot.(io.Closer); ok {
		_ = closer.Close()
	}
}

// Serve answers each line of in with one on out, until in ends. A bad request is
// answered with its error and the rest go on; the first is also returned.
func (s *Server) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	scanner := bufio.NewScanner(textfile.NewReader(in))
	scanner.Buffer(nil, maxLineBytes)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	var firstFault error
	number := 1
	for ; scanner.Scan(); number++ {
		line := bytes.TrimSpace(scanner.Bytes())
		if len(line) == 0 {
			continue
		}
		move, err := s.answer(ctx, line, game.NewRand(s.seed, uint64(number)))
		if ctx.Err() != nil {
			return ctx.Err()
		}
		response := Response{Move: move}
		if err != nil {
			if response.Error = err.Error(); firstFault == nil {
				firstFault = fmt.Errorf("line %d: %w", number, err)
			}
		}
		if err := encoder.Encode(response); err != nil {
			return err
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d: a request may be at most %d MB", number, maxLineBytes>>20)
	}
	return errors.Join(firstFault, scanner.Err())
}

func (s *Server) answer(ctx context.Context, line []byte, rng *game.Rand) (string, error) {
	received := time.Now()
	request := Request{Game: s.variant.Info.Name, Seat: game.Spectator, BudgetMS: float64(DefaultBudget.Milliseconds())}
	if err := json.Unmarshal(line, &request); err != nil {
		return "", fmt.Errorf("not a request: %w", err)
	}
	switch {
	case match.Normalize(request.Game) != s.variant.Info.Name:
		return "", fmt.Errorf("this bot plays %s, not %.40q", s.variant.Info.Name, request.Game)
	case !request.Seat.IsPlayer():
		return "", errors.New(`"seat" must be 0 or 1`)
	case request.BudgetMS < 0 || request.BudgetMS > float64(maxBudget.Milliseconds()):
		return "", fmt.Errorf(`"budget_ms" must be from 0 to %d`, maxBudget.Milliseconds())
	}
	if err := s.configure(request.Set); err != nil {
		return "", err
	}
	d, err := s.decision(request)
	if err != nil {
		return "", err
	}
	d.Rand, d.Budget = rng, time.Duration(request.BudgetMS*float64(time.Millisecond))-time.Since(received)
	move, err := Ask(ctx, s.bot, s.variant, d)
	if err != nil {
		return "", err
	}
	return s.variant.Rules.Moves[move], nil
}

func (s *Server) configure(set map[string]any) error {
	if set == nil {
		set = s.assumed
	}
	settings, err := game.Configure(s.variant.Game, match.SetOf(set))
	if err != nil || settings.String() == s.variant.Settings.String() {
		return err
	}
	v, err := match.NewVariant(s.variant.Game, match.SetOf(set))
	if err != nil {
		return err
	}
	return s.use(v)
}

// decision rebuilds the view, and holds the request's legal moves against it.
func (s *Server) decision(request Request) (d game.Decision, err error) {
	rules := s.variant.Rules
	for i, entry := range request.History {
		request.History[i] = match.Normalize(entry)
	}
	if d.View, err = anygame.Recall(rules, request.Seat, request.History); err != nil {
		return d, err
	}
	world, err := anygame.AnyWorld(rules, d.View)
	if err != nil {
		return d, err
	}
	legal := world.Legal(request.Seat, nil)
	if len(legal) == 0 {
		return d, fmt.Errorf("%v has no move to make after this history", request.Seat)
	}
	// A move is true here until the request has listed it.
	unlisted := make(map[game.Move]bool, len(legal))
	for _, move := range legal {
		unlisted[move] = true
	}
	for _, name := range request.Legal {
		move, named := s.variant.Named(name)
		first, isLegal := unlisted[move]
		if !named || !isLegal {
			return d, fmt.Errorf("%.60q is listed as legal, but after this history it is not", name)
		}
		if unlisted[move] = false; first {
			d.Legal = append(d.Legal, move)
		}
	}
	if len(d.Legal) == 0 {
		d.Legal = legal
	}
	return d, nil
}
