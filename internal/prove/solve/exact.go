package solve

import (
	"context"
	"errors"
	"maps"
	"math/big"
	"slices"

	"github.com/foxfire-games/foxfire/internal/base/progress"
)

// A program is the sequence-form linear program of a game in which each player
// must play every sequence of n choices with probability at least εⁿ. As ε goes
// to 0 that gives a quasi-perfect equilibrium (Miltersen and Sørensen 2010): one
// that also plays well after any mistake.
//
// Seat 0 picks a plan, x above that floor. Each of seat 1's sets is worth q to
// seat 0, and each action there gives away s ≥ 0 more than that. The objective
// is the worth of the whole game plus what seat 1's floor forces it to give away.
// The prices of the s are seat 1's plan, so one program solves for both.
type program struct {
	tableau
	form *form
}

// The columns. Sequence 0 needs no variable, and leaves its own unused.
func (p *program) x(sequence int32) int32 { return sequence }
func (p *program) s(sequence int32) int32 { return int32(len(p.form.sides[0].lengths)) + sequence }
func (p *program) q(choice int) int32     { return int32(p.form.sequences() + choice) }
func (p *program) power(n int32) int32    { return p.firstPower + n }

var (
	errTooMuchWork   = errors.New("an exact answer would take too long")
	errTooMuchMemory = errors.New("the fractions of an exact answer outgrew the memory limit; ask for an exploitability instead")
)

// bytesPerWord allows for a number's header and for spare capacity.
const bytesPerWord = 128

// solveExactly returns an equilibrium in fractions, starting from a guess at
// seat 0's policy. It gives up past work words of arithmetic or memory bytes.
func solveExactly(ctx context.Context, f *form, guess []float64, work, memory int64, report progress.Func) (profile[exact], error) {
	p := newProgram(f)
	var pivots int64
	afford := func() error {
		pivots++
		report("pivoting to an exact answer", pivots, 0)
		switch {
		case p.work > work:
			return errTooMuchWork
		case p.size*bytesPerWord > memory:
			return errTooMuchMemory
		}
		return ctx.Err()
	}
	// A pure strategy and the best reply to it make a feasible start.
	for i, c := range f.sides[0].Choices {
		odds := guess[c.First:c.End]
		p.pivot(p.constraints[i], p.x(c.First+int32(slices.Index(odds, slices.Max(odds)))))
		if err := afford(); err != nil {
			return nil, err
		}
	}
	for i := range slices.Backward(f.sides[1].Choices) {
		p.enterFree(p.q(i))
		if err := afford(); err != nil {
			return nil, err
		}
	}
	for p.improve() {
		if err := afford(); err != nil {
			return nil, err
		}
	}
	return profileOf(f, [2][]exact{limitPolicy(f.sides[0], p.primal()), limitPolicy(f.sides[1], p.dual())}), nil
}

func newProgram(f *form) *program {
	own, rival := f.sides[0], f.sides[1]
	p := &program{form: f}
	p.variables = p.q(len(rival.Choices))
	objectives := make([]equation, slices.Max(rival.lengths)+1)
	p.firstPower = p.variables + int32(len(objectives))
	one := big.NewRat(1, 1)

	// A set's actions share the probability of the sequence before them.
	for _, c := range own.Choices {
		length := own.lengths[c.Parent]
		e := equation{p.power(length): one, p.power(length + 1): big.NewRat(int64(c.First-c.End), 1)}
		for sequence := c.First; sequence < c.End; sequence++ {
			e[p.x(sequence)] = one
		}
		if c.Parent != 0 {
			e[p.x(c.Parent)] = big.NewRat(-1, 1)
		}
		p.constraints = append(p.constraints, e.row(p.x(c.First)))
	}
	for length := range objectives {
		objectives[length] = equation{p.variables + int32(length): one}
	}
	for sequence, e := range p.giveaways() {
		for column, cell := range e {
			objectives[rival.lengths[sequence]].add(column, cell)
		}
		if s := p.s(int32(sequence)); sequence > 0 {
			e[s] = one
			p.constraints = append(p.constraints, e.row(s))
		}
	}
	for length, e := range objectives {
		p.objectives = append(p.objectives, e.row(p.variables+int32(length)))
	}
	return p
}

// giveaways returns the equation for the s of each of seat 1's sequences, less
// that term itself: what it pays at its leaves, plus the worth of the sets after
// it, minus the worth of its own set. For sequence 0 that is the game's worth.
func (p *program) giveaways() []equation {
	own, rival := p.form.sides[0], p.form.sides[1]
	equations := make([]equation, len(rival.lengths))
	for i := range equations {
		equations[i] = equation{}
	}
	eachLeaf(p.form, func(at [2]int32, chance, payoff exact) {
		stake := chance.times(payoff).Rat
		equations[at[1]].add(p.power(own.lengths[at[0]]), stake)
		if at[0] != 0 {
			equations[at[1]].add(p.x(at[0]), stake.Neg(stake))
		}
	})
	for i, c := range rival.Choices {
		equations[c.Parent][p.q(i)] = big.NewRat(-1, 1)
		for sequence := c.First; sequence < c.End; sequence++ {
			equations[sequence][p.q(i)] = big.NewRat(1, 1)
		}
	}
	return equations
}

// floors returns the least plan: a polynomial for each sequence, by power of ε.
func floors(s side) []equation {
	plan := make([]equation, len(s.lengths))
	for sequence, length := range s.lengths {
		plan[sequence] = equation{length: big.NewRat(1, 1)}
	}
	return plan
}

// primal returns seat 0's plan.
func (p *program) primal() []equation {
	plan := floors(p.form.sides[0])
	for _, r := range p.constraints {
		if r.basic < p.s(0) {
			room := r.from(p.firstPower)
			for i, column := range room.columns {
				plan[r.basic].add(column-p.firstPower, new(big.Rat).SetFrac(&room.cells[i], r.at(r.basic)))
			}
		}
	}
	return plan
}

// dual returns seat 1's plan.
func (p *program) dual() []equation {
	plan := floors(p.form.sides[1])
	for power, r := range p.objectives {
		for i, column := range r.columns {
			if p.s(0) < column && column < p.q(0) {
				plan[column-p.s(0)].add(int32(power), new(big.Rat).SetFrac(&r.cells[i], r.at(r.basic)))
			}
		}
	}
	return plan
}

// limitPolicy returns the policy that a plan tends to as ε goes to 0. Only the
// lowest power in the sequence before a set counts there.
func limitPolicy(s side, plan []equation) []exact {
	policy := make([]exact, len(plan))
	for _, c := range s.Choices {
		before := plan[c.Parent]
		maps.DeleteFunc(before, func(_ int32, cell *big.Rat) bool { return cell.Sign() == 0 })
		power := slices.Min(slices.Collect(maps.Keys(before)))
		for sequence := c.First; sequence < c.End; sequence++ {
			policy[sequence] = exact{new(big.Rat)}
			if share := plan[sequence][power]; share != nil {
				policy[sequence].Quo(share, before[power])
			}
		}
	}
	return policy
}
