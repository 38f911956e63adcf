//go:build !unix

package slicer

import "os/exec"

// killWithChildren has nothing to add where a slicer is a single process.
func killWithChildren(*exec.Cmd) {}
