package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// release is the version of the product. The packages take theirs from it.
const release = "1.0.0"

type versionCommand struct{}

func (versionCommand) Run(env *environment) error {
	_, err := fmt.Fprintln(env.out, version())
	return err
}

// version names this build, with its commit if Go recorded one.
func version() string {
	name := fmt.Sprintf("voxelcade %s %s %s/%s", release, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	if commit := buildSetting("vcs.revision"); commit != "" {
		name += fmt.Sprintf(" commit %.12s", commit)
	}
	if buildSetting("vcs.modified") == "true" {
		name += " (modified)"
	}
	return name
}

// buildSetting returns "" for one that Go did not record.
func buildSetting(key string) string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return ""
	}
	for _, setting := range info.Settings {
		if setting.Key == key {
			return setting.Value
		}
	}
	return ""
}
