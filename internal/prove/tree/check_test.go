package tree_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/foxfire-games/foxfire/internal/prove/efg"
)

func TestOnlyRoundingIsForgivenInAConstantSum(t *testing.T) {
	for payoffs, constant := range map[string]bool{
		"3 -1  0 2  1/3 5/3":                                      true,
		"0.30000000000000004 0.7  1 0  0.5 0.5":                   true,
		"5.55e-17 0  1 -1  2 -2":                                  true,
		"333.3333333 666.6666666  1000 0  500 500":                true,
		"33333333333.333332 -33333333333.333336  1 -1  2 -2":      true,
		"3 3  0 5  -1e10 1e10":                                    false,
		"-1e10 1e10  3 3  0 5":                                    false,
		"1 -1  2 -2  -1e10 10000000005":                           false,
		"1 -1  2 -2  -1e20 100000000000000000001":                 false,
		"10000000003.5 -9999999997  1e10 -9999999995  1e10 -1e10": false,
		"3e-9 3e-9  0 5e-9  -1e10 1e10":                           false,
		"0.3333 0.6666  1 0  0 1":                                 false,
	} {
		table, err := efg.Read(strings.NewReader(fmt.Sprint(`NFG 1 R "" { "" "" } { 3 1 } `, payoffs)))
		if err != nil {
			t.Fatal(err)
		}
		if err := table.CheckConstantSum(); (err == nil) != constant {
			t.Errorf("%s: got %v, want a constant sum to be %v", payoffs, err, constant)
		}
	}
}
