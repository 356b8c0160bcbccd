//go:build !windows

package crash

import "os/exec"

func hideConsole(*exec.Cmd) {}
