package solve

import (
	"math/big"
	"slices"
)

// A tableau is a linear program under the exact simplex method. Its objective
// and right-hand sides are polynomials in an infinitesimal ε, compared by their
// lowest power first. Its columns are the variables, then one for the value of
// each objective row, then the right-hand side's powers of ε.
type tableau struct {
	variables, firstPower int32
	constraints           []*row
	// objectives has a row for each power of ε. A variable is worth raising if
	// its first coefficient among them is negative.
	objectives []*row

	// stalled counts the pivots since the objective last rose.
	stalled int
	// work counts the machine words computed, and size those now held.
	work, size int64
	spare      row
}

// patience is how long to stall before Bland's rule, which cannot cycle.
const patience = 50

// improve makes one pivot, or returns false at the optimum.
func (t *tableau) improve() bool {
	column, found := t.entering()
	if !found {
		return false
	}
	leaving := t.leaving(column)
	if t.stalled++; len(leaving.from(t.firstPower).columns) > 0 {
		t.stalled = 0
	}
	t.pivot(leaving, column)
	return true
}

func (t *tableau) entering() (int32, bool) {
	settled := make([]bool, t.variables)
	lowest := t.variables
	for _, objective := range t.objectives {
		var steepest *big.Int
		var pick int32
		for i, column := range objective.columns {
			if column >= t.variables || settled[column] {
				continue
			}
			settled[column] = true
			if cell := &objective.cells[i]; cell.Sign() < 0 {
				lowest = min(lowest, column)
				if steepest == nil || cell.Cmp(steepest) < 0 {
					steepest, pick = cell, column
				}
			}
		}
		if steepest != nil && t.stalled < patience {
			return pick, true
		}
	}
	return lowest, lowest < t.variables
}

// leaving returns the constraint that first stops a variable from rising. One
// does, since a game's value is bounded.
func (t *tableau) leaving(column int32) *row {
	var tightest *row
	for _, r := range t.constraints {
		if cell := r.at(column); cell != nil && cell.Sign() > 0 && (tightest == nil || t.tighter(r, tightest, column)) {
			tightest = r
		}
	}
	return tightest
}

func (t *tableau) tighter(a, b *row, column int32) bool {
	roomA, roomB := a.from(t.firstPower), b.from(t.firstPower)
	t.spare.combine(b.at(column), &roomA, a.at(column), &roomB)
	if len(t.spare.cells) == 0 {
		return a.basic < b.basic
	}
	return t.spare.cells[0].Sign() < 0
}

// pivot makes column the basic variable of a constraint, where it is positive.
func (t *tableau) pivot(constraint *row, column int32) {
	constraint.basic = column
	pivot := constraint.at(column)
	var shared, keep, take big.Int
	for _, rows := range [][]*row{t.constraints, t.objectives} {
		t.work += int64(len(rows))
		for _, r := range rows {
			cell := r.at(column)
			if cell == nil || r == constraint {
				continue
			}
			shared.GCD(nil, nil, pivot, cell)
			t.spare.combine(keep.Quo(pivot, &shared), r, take.Quo(cell, &shared), constraint)
			t.spare.reduce()
			t.spare.basic = r.basic
			words := t.spare.words()
			t.work, t.size = t.work+words*int64(len(keep.Bits())), t.size+words-r.words()
			*r, t.spare = t.spare, *r
		}
	}
}

// enterFree makes basic a variable that may take any sign. It can never leave,
// so its row is dropped.
func (t *tableau) enterFree(column int32) {
	constraint := t.leaving(column)
	t.pivot(constraint, column)
	t.constraints = slices.DeleteFunc(t.constraints, func(r *row) bool { return r == constraint })
}
