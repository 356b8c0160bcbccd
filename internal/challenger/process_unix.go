//go:build unix

package challenger

import (
	"os/exec"
	"syscall"
)

func shellCommand(line string) *exec.Cmd { return exec.Command("/bin/sh", "-c", line) }

// startGroup starts a command in a process group of its own, and returns a function that kills the group.
func startGroup(command *exec.Cmd) (kill func(), err error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		return nil, err
	}
	return func() {
		// This fails only if they have all gone already.
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
	}, nil
}
