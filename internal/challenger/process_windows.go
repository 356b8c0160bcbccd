package challenger

import (
	"errors"
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

func shellCommand(line string) *exec.Cmd {
	command := exec.Command("cmd.exe")
	// With /S, cmd takes off the outer quotes and leaves the line as it was typed.
	command.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /D /S /C "` + line + `"`}
	return command
}

// startGroup starts a command in a job of its own, and returns a function that kills the job. Call that only once.
func startGroup(command *exec.Cmd) (kill func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	kill = func() {
		// This fails only if they have all gone already.
		_ = windows.TerminateJobObject(job, 1)
		_ = windows.CloseHandle(job)
	}
	if err := command.Start(); err != nil {
		kill()
		return nil, err
	}
	var assignErr error
	err = command.Process.WithHandle(func(process uintptr) {
		assignErr = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	if err != nil || assignErr != nil {
		kill()
		return nil, errors.Join(err, assignErr, command.Process.Kill())
	}
	return kill, nil
}
