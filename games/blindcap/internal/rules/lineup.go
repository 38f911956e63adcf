package rules

// A lineup is an ordered list of up to sixteen numbers below 16, in one word.
// Taking out the i-th needs no loop and no branch, and that is what a random
// game spends its time on.
type lineup uint64

// inOrder is 0, 1, 2 and so on.
const inOrder lineup = 0xfedcba9876543210

func (l lineup) at(i int) int { return int(l >> (4 * uint(i) & 63) & 15) }

// take removes the i-th number and returns it.
func (l *lineup) take(i int) int {
	before := lineup(1)<<(4*uint(i)&63) - 1
	taken := l.at(i)
	*l = *l&before | *l>>4&^before
	return taken
}
