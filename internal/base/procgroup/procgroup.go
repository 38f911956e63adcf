// Package procgroup runs a program so that it, and whatever it starts, can be
// stopped together and never outlive this process, however that ends. Wrapper
// scripts, AppImages and Flatpaks all do their work in a child.
package procgroup

import "os/exec"

// Run is [exec.Cmd.Run] by way of [Start], and leaves nothing running.
func Run(cmd *exec.Cmd) error {
	kill, err := Start(cmd)
	if err != nil {
		return err
	}
	defer kill()
	return cmd.Wait()
}

// Start starts a command from [exec.CommandContext]. The end of that context
// kills its whole family, and so does kill, which must be called in any case.
func Start(cmd *exec.Cmd) (kill func(), err error) { return start(cmd) }
