package calibration

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/foxfire-games/foxfire/internal/base/textfile"
)

// errLeftOff says that the maker stopped before a step was complete.
var errLeftOff = errors.New("no answer")

// Interview asks about the step that is next, and saves the answers. If the
// maker leaves off, with an empty line or the end of input, nothing changes.
func (b *Bench) Interview(ctx context.Context, in io.Reader, out io.Writer) (Standing, error) {
	standing, err := b.Standing(ctx)
	if err != nil || standing.Stage == Passed {
		return standing, err
	}
	iv := interview{b.Plan, bufio.NewScanner(in), out}
	ask := iv.answers
	if standing.Stage == Ladder {
		ask = iv.rung
	}
	fmt.Fprintf(out, "%s\nAnswer only from real prints. An empty line stops.\n", standing.Summary)
	finding, err := ask()
	fmt.Fprintln(out)
	switch {
	case errors.Is(err, errLeftOff):
		return standing, nil
	case err != nil:
		return standing, err
	}
	return b.Save(ctx, finding)
}

type interview struct {
	plan  *Plan
	lines *bufio.Scanner
	out   io.Writer
}

// ask repeats a prompt until accept finds no mistake in the reply.
func (iv interview) ask(prompt string, accept func(string) error) error {
	for {
		fmt.Fprint(iv.out, prompt)
		iv.lines.Scan()
		reply := strings.TrimSpace(textfile.Decode(iv.lines.Bytes()))
		if reply == "" {
			return cmp.Or(iv.lines.Err(), errLeftOff)
		}
		err := accept(reply)
		if _, mistaken := errors.AsType[Mistake](err); !mistaken {
			return err
		}
		fmt.Fprintf(iv.out, "  %v\n", err)
	}
}

func (iv interview) rung() (f Finding, err error) {
	fmt.Fprintf(iv.out, "\n%s\n", iv.plan.Instructions)
	err = iv.ask(fmt.Sprintf("Which rung? [%s, none] ", strings.Join(iv.plan.Marks(), ", ")), func(reply string) error {
		f.Rung = reply
		if _, err := iv.plan.Rung(reply); !errors.Is(err, ErrNoRung) {
			return err
		}
		return nil
	})
	return f, err
}

func (iv interview) answers() (Finding, error) {
	f := Finding{Answers: map[string]bool{}}
	for i, q := range iv.plan.Questions {
		fmt.Fprintf(iv.out, "\n%d of %d (%s). %s\n", i+1, len(iv.plan.Questions), q.Name, q.Ask)
		err := iv.ask("[yes, no] ", func(reply string) (err error) {
			f.Answers[q.Name], err = ParseAnswer(reply)
			return err
		})
		if err != nil {
			return f, err
		}
	}
	return f, nil
}
