//go:build unix

package cli

import (
	"os/signal"
	"syscall"
)

// outliveTerminal keeps the program running when its output is closed, and when it reads or writes its terminal from the background.
func outliveTerminal() { signal.Ignore(syscall.SIGPIPE, syscall.SIGTTIN, syscall.SIGTTOU) }
