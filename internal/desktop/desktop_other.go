//go:build !windows

package desktop

import (
	"os"
	"os/exec"
)

// detach reports whether the desktop entry started the program.
func detach() bool { return os.Getenv("VOXELCADE_DESKTOP") != "" }

// alert shows a message with the first of the usual programs that is installed.
func alert(message string) {
	for _, dialog := range [][]string{
		{"zenity", "--error", "--title=Voxelcade", "--no-markup", "--text"},
		{"kdialog", "--title", "Voxelcade", "--error"},
		{"xmessage", "-title", "Voxelcade", "-center"},
	} {
		if cmd := exec.Command(dialog[0], append(dialog[1:], message)...); cmd.Start() == nil {
			_ = cmd.Wait() // its status only says how it was closed
			return
		}
	}
}
