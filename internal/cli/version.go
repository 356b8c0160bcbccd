package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// release is the version of the product. The packages take theirs from it.
const release = "1.0.0"

// version names this build, with its commit if Go recorded one.
func version() string {
	var commit, modified string
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, s := range info.Settings {
			switch {
			case s.Key == "vcs.revision":
				commit = fmt.Sprintf(" commit %.12s", s.Value)
			case s.Key == "vcs.modified" && s.Value == "true":
				modified = " (modified)"
			}
		}
	}
	return fmt.Sprintf("voxelcade %s %s %s/%s%s%s", release, runtime.Version(), runtime.GOOS, runtime.GOARCH, commit, modified)
}

type versionCommand struct{}

func (versionCommand) Run(env *environment) error {
	_, err := fmt.Fprintln(env.out, version())
	return err
}
