// Package spelling guesses which word a misspelt one stands for.
package spelling

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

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
		if d := levenshtein.ComputeDistance(word, strings.ToLower(candidate)); d < least {
			best, least = candidate, d
		}
	}
	return best, best != ""
}
