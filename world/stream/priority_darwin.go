package stream

import (
	"runtime"

	"github.com/ebitengine/purego"
)

// qosUtility is QOS_CLASS_UTILITY. The class below it would keep a thread off the fast cores altogether.
const qosUtility = 0x11

// yieldToDrawing gives the calling goroutine a thread of its own, in a lower
// quality-of-service class than drawing. The thread ends with the goroutine.
func yieldToDrawing() {
	setClass, err := purego.Dlsym(purego.RTLD_DEFAULT, "pthread_set_qos_class_self_np")
	if err != nil {
		return
	}
	runtime.LockOSThread()
	purego.SyscallN(setClass, qosUtility, 0) // A refusal only leaves the thread as it was.
}
