// Package procgroup runs a program so that stopping it stops what it started too.
// Wrapper scripts, AppImages and Flatpaks all do their work in a child.
package procgroup

import (
	"context"
	"os/exec"
)

// Command is [exec.CommandContext], with a Cancel that kills the whole family.
func Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	isolate(cmd)
	return cmd
}
