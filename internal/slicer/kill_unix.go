//go:build unix

package slicer

import (
	"os/exec"
	"syscall"
)

// killWithChildren makes stopping a command stop what it started too, since
// AppImages and Flatpaks run the slicer as a child.
func killWithChildren(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
