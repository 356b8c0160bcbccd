//go:build unix

package challenger

import (
	"os/exec"
	"syscall"
)

func shellCommand(line string) *exec.Cmd { return exec.Command("/bin/sh", "-c", line) }

// startGroup starts a command in a process group of its own, and returns a function that kills the group. Call that only once.
// The group is also killed if this program ends first, in whatever way.
func startGroup(command *exec.Cmd) (kill func(), err error) {
	// The group's leader only waits for its input to end, which the system sees to when this program does.
	leader := shellCommand("read line; kill -s KILL 0")
	leader.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := leader.StdinPipe(); err != nil {
		return nil, err
	}
	if err := leader.Start(); err != nil {
		return nil, err
	}
	group := leader.Process.Pid
	kill = func() {
		// The first fails only if they have all gone already, and the second only says that the leader was killed.
		_ = syscall.Kill(-group, syscall.SIGKILL)
		_ = leader.Wait()
	}
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: group}
	if err := command.Start(); err != nil {
		kill()
		return nil, err
	}
	return kill, nil
}
