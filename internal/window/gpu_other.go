//go:build !linux

package window

// preferDiscreteGPU has nothing to do at run time. On Windows the request is
// exported from the program, and macOS gives an OpenGL context the discrete GPU by default.
func preferDiscreteGPU() (withdraw func()) { return nil }
