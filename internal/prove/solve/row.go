package solve

import (
	"maps"
	"math/big"
	"slices"
)

// A row is a sparse linear equation in whole numbers with no common factor.
// Scaling a row as a whole costs far less than reducing a fraction in each cell.
type row struct {
	// basic is the variable that only this row has. Its coefficient is positive.
	basic   int32
	columns []int32
	cells   []big.Int
}

// An equation is a row being written, by column.
type equation map[int32]*big.Rat

func (e equation) add(column int32, amount *big.Rat) {
	if e[column] == nil {
		e[column] = new(big.Rat)
	}
	e[column].Add(e[column], amount)
}

func (e equation) row(basic int32) *row {
	common := big.NewInt(1)
	for _, cell := range e {
		shared := new(big.Int).GCD(nil, nil, common, cell.Denom())
		common.Mul(common, shared.Quo(cell.Denom(), shared))
	}
	r := &row{basic: basic}
	for _, column := range slices.Sorted(maps.Keys(e)) {
		if cell := e[column]; cell.Sign() != 0 {
			scaled := new(big.Int).Quo(common, cell.Denom())
			r.columns, r.cells = append(r.columns, column), append(r.cells, *scaled.Mul(scaled, cell.Num()))
		}
	}
	return r
}

// at returns a coefficient, or nil for zero.
func (r *row) at(column int32) *big.Int {
	if i, found := slices.BinarySearch(r.columns, column); found {
		return &r.cells[i]
	}
	return nil
}

// from returns the part of the row from a column on.
func (r *row) from(column int32) row {
	i, _ := slices.BinarySearch(r.columns, column)
	return row{columns: r.columns[i:], cells: r.cells[i:]}
}

// words is the size of the row's numbers.
func (r *row) words() (total int64) {
	for i := range r.cells {
		total += int64(len(r.cells[i].Bits()))
	}
	return total
}

// combine overwrites r with a×x − b×y, reusing r's memory.
func (r *row) combine(a *big.Int, x *row, b *big.Int, y *row) {
	most := len(x.columns) + len(y.columns)
	r.columns, r.cells = r.columns[:0], slices.Grow(r.cells[:cap(r.cells)], max(0, most-cap(r.cells)))[:most]
	var product big.Int
	for i, j := 0, 0; i < len(x.columns) || j < len(y.columns); {
		inX := i < len(x.columns) && (j == len(y.columns) || x.columns[i] <= y.columns[j])
		inY := j < len(y.columns) && (i == len(x.columns) || y.columns[j] <= x.columns[i])
		cell := r.cells[len(r.columns)].SetInt64(0)
		var column int32
		if inX {
			column = x.columns[i]
			cell.Mul(a, &x.cells[i])
			i++
		}
		if inY {
			column = y.columns[j]
			cell.Sub(cell, product.Mul(b, &y.cells[j]))
			j++
		}
		if cell.Sign() != 0 {
			r.columns = append(r.columns, column)
		}
	}
	r.cells = r.cells[:len(r.columns)]
}

// reduce divides out the common factor.
func (r *row) reduce() {
	var factor, quotient, rest big.Int
	factor.Abs(&r.cells[0])
	for i := range r.cells {
		if factor.BitLen() == 1 {
			return
		}
		if quotient.QuoRem(&r.cells[i], &factor, &rest); rest.Sign() != 0 {
			factor.GCD(nil, nil, &factor, &rest)
		}
	}
	for i := range r.cells {
		r.cells[i].QuoRem(&r.cells[i], &factor, &rest)
	}
}
