package desktop

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel                = windows.NewLazySystemDLL("kernel32.dll")
	freeConsole           = kernel.NewProc("FreeConsole")
	getConsoleProcessList = kernel.NewProc("GetConsoleProcessList")
)

// detachFromTerminal reports whether nobody reads the program's output, and if so closes its console.
//
// The program is linked for the console, because shells neither wait for any other kind nor
// collect its status. So a double-click gives it a console that no other process shares, or
// none at all where Windows honours the manifest's consoleAllocationPolicy.
func detachFromTerminal() bool {
	var processes [2]uint32
	sharing, _, _ := getConsoleProcessList.Call(uintptr(unsafe.Pointer(&processes)), uintptr(len(processes)))
	if sharing > 1 || redirected(windows.Stdout) || redirected(windows.Stderr) {
		return false
	}
	// The console's handles die with it, and their numbers may come back as those of a player's files.
	if null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0); err == nil {
		os.Stdout.Close()
		os.Stderr.Close()
		os.Stdout, os.Stderr = null, null
		_ = windows.SetStdHandle(windows.STD_OUTPUT_HANDLE, windows.Handle(null.Fd()))
		_ = windows.SetStdHandle(windows.STD_ERROR_HANDLE, windows.Handle(null.Fd()))
	}
	_, _, _ = freeConsole.Call()
	return true
}

// redirected reports whether a stream is open, and leads somewhere other than a console.
func redirected(stream windows.Handle) bool {
	var mode uint32
	kind, _ := windows.GetFileType(stream)
	return kind != windows.FILE_TYPE_UNKNOWN && windows.GetConsoleMode(stream, &mode) != nil
}

func showErrorDialog(message string) {
	if text, err := windows.UTF16PtrFromString(message); err == nil {
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Voxelcade"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	}
}
