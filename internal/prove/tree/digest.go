package tree

import (
	"bufio"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
)

// Digest identifies the game in hexadecimal: its shape, sets, moves, odds and
// payoffs. Titles and comments do not count, nor does the way a file was typed.
// Stored records depend on it, so it must never change.
func (t *Tree) Digest() string {
	hash := sha256.New()
	w := bufio.NewWriter(hash)
	for _, set := range t.Sets {
		fmt.Fprintf(w, "%d %q %q %v\n", set.Seat, set.Key, set.Actions, set.Odds)
	}
	payoffs := make([]string, len(t.Payoffs))
	for i, payoff := range t.Payoffs {
		payoffs[i] = fmt.Sprintln(payoff[0], payoff[1])
	}
	for _, node := range t.Nodes {
		_, _ = w.Write(binary.AppendVarint(w.AvailableBuffer(), int64(node.Set)))
		if node.Set == Leaf {
			_, _ = w.WriteString(payoffs[node.Payoff])
		}
	}
	_ = w.Flush()
	return hex.EncodeToString(hash.Sum(nil))
}
