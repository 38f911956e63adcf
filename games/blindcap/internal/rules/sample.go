package rules

// SampleGrove scores a grove along the middle row, to show in the rulebook. Seat
// 0's crown goes on the first mushroom, and seat 1's on the second.
func (r *Rules) SampleGrove(species Species, size int, crownedBy [2]bool) Grove {
	var f Field
	for column := range size {
		socket := SocketAt(column, 1)
		f.Planted[1-column%2] |= socket.Set()
		bury(&f.Low, species, socket)
		if column < len(crownedBy) && crownedBy[column] {
			f.Marked[Crown] |= socket.Set()
		}
	}
	return r.explainGrove(&f, f.Planted[0]|f.Planted[1])
}
