package stream

import "golang.org/x/sys/unix"

func threadYields() bool {
	attributes, err := unix.SchedGetAttr(0, 0)
	return err == nil && attributes.Policy == unix.SCHED_BATCH
}
