//go:build !linux && !windows

package speaker

// pluggedIn leaves it to oto, which reports a missing device here.
func pluggedIn() bool { return true }
