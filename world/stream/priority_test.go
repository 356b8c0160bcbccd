//go:build linux || windows || darwin

package stream

import "testing"

func TestOnlyAWorkersThreadYieldsToDrawing(t *testing.T) {
	yields := make(chan bool)
	go func() {
		yieldToDrawing()
		yields <- threadYields()
	}()
	if !<-yields {
		t.Error("a worker keeps its priority")
	}
	if threadYields() {
		t.Error("another thread has lost its priority")
	}
}
