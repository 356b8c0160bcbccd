package stream

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// yieldToDrawing gives the calling goroutine a thread of its own, which has a
// low priority and never interrupts another when it wakes. So on few cores a
// frame does not wait for a chunk. The thread ends with the goroutine.
func yieldToDrawing() {
	const niceness = 10
	runtime.LockOSThread()
	// A refusal only leaves the thread as it was.
	_ = unix.SchedSetAttr(0, &unix.SchedAttr{Policy: unix.SCHED_BATCH, Nice: niceness}, 0)
}
