package stream

import "golang.org/x/sys/windows"

func threadYields() bool {
	priority, _, _ := kernel32.NewProc("GetThreadPriority").Call(uintptr(windows.CurrentThread()))
	return int32(priority) < 0
}
