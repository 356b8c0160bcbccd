//go:build !linux

package window

func finishInit() {}
