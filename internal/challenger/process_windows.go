package challenger

import (
	"errors"
	"os/exec"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

func shellCommand(line string) *exec.Cmd {
	command := exec.Command("cmd.exe")
	// With /S, cmd takes off the outer quotes and leaves the line as it was typed.
	command.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /D /S /C "` + line + `"`}
	return command
}

// startGroup starts a command in a job of its own, and returns a function that kills the job. Call that only once.
// The job is also killed if this program ends first, in whatever way.
func startGroup(command *exec.Cmd) (kill func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	kill = func() { _ = windows.CloseHandle(job) }
	limits := new(windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION)
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	// The system is given the address as a number, so the memory must stay where it is.
	var pinner runtime.Pinner
	pinner.Pin(limits)
	defer pinner.Unpin()
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(limits)), uint32(unsafe.Sizeof(*limits)))
	if err != nil {
		kill()
		return nil, err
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
