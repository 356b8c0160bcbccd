package crash

import (
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
	"golang.org/x/term"
)

// hideConsole keeps Windows from opening a console for the watcher of a game that has none.
func hideConsole(cmd *exec.Cmd) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS}
	}
}
