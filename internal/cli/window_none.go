//go:build !cgo

package cli

import (
	"fmt"

	"voxelcade/games/kit/settings"
	"voxelcade/internal/bench"
	"voxelcade/internal/journal"
	"voxelcade/internal/machine"
	"voxelcade/internal/netplay"
)

// OpenGL, GLFW and ALSA are reached through cgo. In a build without it, each command that needs them ends here.

const (
	withoutCgo = "this program was built with CGO_ENABLED=0"
	// rebuild is the cure that every such command has.
	rebuild = "use a released package, or build it again with a C compiler and CGO_ENABLED=1"
)

func needsWindow(command, cure string) error {
	return fmt.Errorf("%s needs a window, and has none because %s; %s", command, withoutCgo, cure)
}

func (*playCommand) Run() error { return needsWindow("play", rebuild) }

func (*shotCommand) Run() error { return needsWindow("shot", rebuild) }

func (*viewCommand) Run() error { return needsWindow("view", rebuild) }

func (*benchFrames) Run() error { return needsWindow("bench frames", rebuild) }

func (*shadersCheck) Run() error { return needsWindow("shaders check", rebuild) }

func (*doctorCommand) examine(*environment) error {
	return needsWindow("doctor --full", "leave out --full, "+rebuild)
}

func (*benchStream) runWithUpload(*environment, bench.StreamOptions) error {
	return needsWindow("bench stream --upload", "leave out --upload, "+rebuild)
}

func (c *replayCommand) chooseReplayer(env *environment) (replayer, error) {
	if !c.Headless {
		return nil, needsWindow("replay", "add --headless, "+rebuild)
	}
	return headlessReplayer(env), nil
}

func (*friendsFlags) runInWindow(_ *environment, command string, _ *journal.Setup, _ *netplay.Run) error {
	return needsWindow(command, "add --headless, "+rebuild)
}

func describeDevices(*environment, settings.Choices) []machine.Fact {
	return []machine.Fact{
		{Name: "gpu", Value: "none: " + withoutCgo},
		{Name: "audio", Value: "none: " + withoutCgo},
	}
}
