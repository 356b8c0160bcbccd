// Package desktop runs the program for a player who clicked its icon, and so has no terminal to read.
package desktop

import (
	"io"
	"os"
	"strings"
	"sync"
)

// Run carries out a command line and returns its exit status. If the program was started from the
// desktop and fails, the reason is also shown in a dialog.
func Run(command func(args []string, out, log io.Writer) int) int {
	if fromDesktop := detachFromTerminal(); !fromDesktop {
		return command(os.Args[1:], os.Stdout, os.Stderr)
	}
	var last lastMessage
	status := command(os.Args[1:], os.Stdout, io.MultiWriter(&last, os.Stderr))
	if status != 0 {
		showErrorDialog(last.String())
	}
	return status
}

// lastMessage keeps the latest write, which for a command that fails is the reason.
type lastMessage struct {
	mu   sync.Mutex
	text string
}

func (m *lastMessage) Write(message []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.text = string(message)
	return len(message), nil
}

func (m *lastMessage) String() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return strings.TrimPrefix(strings.TrimSpace(m.text), "voxelcade: ")
}
