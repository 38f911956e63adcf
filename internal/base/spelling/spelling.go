// Package spelling guesses which word a misspelt one stands for.
package spelling

import "strings"

// maxSlips is how many letters may be wrong, missing or extra.
const maxSlips = 2

// Nearest returns the known word that is fewest slips away from word, if one is
// near enough to have been meant. Of equally near words it takes the first.
func Nearest(word string, known []string) (string, bool) {
	word = strings.ToLower(word)
	best, least := "", maxSlips+1
	for _, candidate := range known {
		if gap := len(word) - len(candidate); gap > maxSlips || gap < -maxSlips {
			continue
		}
		if d := distance(word, strings.ToLower(candidate)); d < least {
			best, least = candidate, d
		}
	}
	return best, best != ""
}

// distance is Levenshtein's, in bytes.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
