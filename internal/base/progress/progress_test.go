package progress

import (
	"io"
	"testing"
)

func TestTheBarFollowsAnEstimateThatGrows(t *testing.T) {
	m := &Meter{out: io.Discard, terminal: true}
	defer m.Close()
	m.Report("iterating", 5, 10)
	m.Report("iterating", 20, 80)
	if state := m.bar.State(); state.CurrentNum != 20 || state.Max != 80 || m.bar.IsFinished() {
		t.Errorf("the bar shows %d of %d, want 20 of 80 and unfinished", state.CurrentNum, state.Max)
	}
}
