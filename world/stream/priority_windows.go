package stream

import (
	"runtime"

	"golang.org/x/sys/windows"
)

var (
	kernel32               = windows.NewLazySystemDLL("kernel32.dll")
	setThreadPriority      = kernel32.NewProc("SetThreadPriority")
	setThreadPriorityBoost = kernel32.NewProc("SetThreadPriorityBoost")
)

// priorityBelowNormal is THREAD_PRIORITY_BELOW_NORMAL, which is -1.
const priorityBelowNormal = ^uintptr(0)

// yieldToDrawing gives the calling goroutine a thread of its own, which has a low
// priority and gets no boost when it wakes. The thread ends with the goroutine.
func yieldToDrawing() {
	const disableBoost = 1
	runtime.LockOSThread()
	thread := uintptr(windows.CurrentThread())
	// A refusal only leaves the thread as it was.
	_, _, _ = setThreadPriority.Call(thread, priorityBelowNormal)
	_, _, _ = setThreadPriorityBoost.Call(thread, disableBoost)
}
