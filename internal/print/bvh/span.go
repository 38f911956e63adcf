package bvh

import "gonum.org/v1/gonum/spatial/r3"

// A span is the stretch of a straight move during which two things may touch.
type span struct{ from, to float64 }

// clip keeps the times t at which t*speed lies from low to high, and reports
// whether any are left. It divides only when the span shrinks, which is rare.
func (s *span) clip(low, high, speed float64) bool {
	if speed < 0 {
		low, high, speed = -high, -low, -speed
	}
	first, last := s.from*speed, s.to*speed
	if speed == 0 {
		last = 0 // even if the span has no end
	}
	if low > last || high < first {
		return false
	}
	if low > first {
		s.from = low / speed
	}
	if high < last {
		s.to = high / speed
	}
	return true
}

// clipBox keeps the times at which a point that leaves the origin is in a box.
func (s *span) clipBox(centre, half, velocity r3.Vec) bool {
	return s.clip(centre.X-half.X, centre.X+half.X, velocity.X) &&
		s.clip(centre.Y-half.Y, centre.Y+half.Y, velocity.Y) &&
		s.clip(centre.Z-half.Z, centre.Z+half.Z, velocity.Z)
}
