// Package cputime measures work by processor time, which unlike the clock does
// not depend on what else the machine is doing.
package cputime

import "time"

// Measure returns the processor time that the whole process spends in work.
func Measure(work func()) time.Duration {
	start := used()
	work()
	return used() - start
}
