//go:build !linux && !windows && !darwin

package stream

// yieldToDrawing does nothing where threads have no portable priority.
func yieldToDrawing() {}
