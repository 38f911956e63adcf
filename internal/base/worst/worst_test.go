package worst_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/foxfire-games/foxfire/internal/base/worst"
	"github.com/foxfire-games/foxfire/verdict"
)

func TestThePartThatDoesWorstIsNamed(t *testing.T) {
	var cases worst.Cases
	for part, length := range map[string]float64{"pin": 20, "bar": 170, "tile": 140} {
		cases.Add(part, []verdict.Check{
			verdict.AtMost("fits-bed", length, 180, "mm", fmt.Sprint(length, " mm")),
			verdict.AtMost("holes", 0, 0, "", "none"),
			verdict.AtMost("heat", 1, 9, "", "cool"),
		})
	}
	// A failure outranks a warning that is further past its limit.
	cases.Add("lid", []verdict.Check{verdict.AtMost("heat", 99, 9, "", "hot").Advisory(), verdict.AtMost("hinge", 0, 1, "", "free")})
	cases.Add("cup", []verdict.Check{verdict.AtMost("heat", 10, 9, "", "warm")})

	var got []string
	for _, check := range cases.Checks() {
		got = append(got, check.Detail)
	}
	if want := []string{"bar: 170 mm", "none", "cup: warm", "lid: free"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
