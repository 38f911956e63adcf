//go:build unix

package procgroup

import (
	"os/exec"
	"sync"
	"syscall"
)

// start puts the command in a process group with a guard: a shell that waits on
// a pipe from this process, and kills the group when the pipe closes. The kernel
// closes it even after SIGKILL. Linux's parent-death signal would reach only
// the program itself, and macOS has none.
func start(cmd *exec.Cmd) (func(), error) {
	guard := exec.Command("/bin/sh", "-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0")
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := guard.StdinPipe()
	if err != nil {
		return nil, err
	}
	// On a system with no shell, the program leads its group unguarded.
	leader := cmd
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if guard.Start() == nil {
		leader, cmd.SysProcAttr.Pgid = guard, guard.Process.Pid
	}
	kill := sync.OnceFunc(func() {
		if leader.Process != nil {
			_ = syscall.Kill(-leader.Process.Pid, syscall.SIGKILL)
		}
		_ = lifeline.Close()
		_ = guard.Wait()
	})
	cmd.Cancel = func() error { kill(); return nil }
	if err := cmd.Start(); err != nil {
		kill()
		return nil, err
	}
	return kill, nil
}
