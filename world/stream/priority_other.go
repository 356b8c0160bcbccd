//go:build !linux

package stream

// yieldToDrawing does nothing where threads have no portable priority.
func yieldToDrawing() {}
