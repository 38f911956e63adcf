//go:build !unix

package procgroup

import "os/exec"

// Without process groups, Cancel stops the program alone.
func isolate(*exec.Cmd) {}
