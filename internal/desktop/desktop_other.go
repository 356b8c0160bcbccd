//go:build !windows

package desktop

import (
	"os"
	"os/exec"
)

// detachFromTerminal reports whether the desktop entry started the program. There is no console to close here.
func detachFromTerminal() bool { return os.Getenv("VOXELCADE_DESKTOP") != "" }

// showErrorDialog uses the first of the usual programs that is installed, and waits until it is closed.
func showErrorDialog(message string) {
	dialogs := []*exec.Cmd{
		exec.Command("zenity", "--error", "--title=Voxelcade", "--no-markup", "--text", message),
		exec.Command("kdialog", "--title", "Voxelcade", "--error", message),
		exec.Command("xmessage", "-title", "Voxelcade", "-center", message),
	}
	for _, dialog := range dialogs {
		if err := dialog.Start(); err == nil {
			_ = dialog.Wait() // Its status only says how it was closed.
			return
		}
	}
}
