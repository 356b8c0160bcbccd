package stream

import (
	"runtime"
	"syscall"
)

// yieldToDrawing gives the calling goroutine a thread of its own at a lower
// priority, so that on few cores a frame never waits for a chunk. The thread
// ends with the goroutine.
func yieldToDrawing() {
	const niceness = 10
	runtime.LockOSThread()
	// A refusal only leaves the thread as it was.
	_ = syscall.Setpriority(syscall.PRIO_PROCESS, syscall.Gettid(), niceness)
}
