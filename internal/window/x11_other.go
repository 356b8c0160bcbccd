//go:build !linux

package window

func finishInit() {}

func enterGuard() {}

func leaveGuard() {}

func displayLost() bool { return false }
