package app

import (
	"io"
	"os"

	"voxelcade/games"
	"voxelcade/games/kit/link"
	"voxelcade/internal/crash"
	"voxelcade/internal/files"
	"voxelcade/internal/netplay"
	"voxelcade/internal/packs"
	"voxelcade/render"
)

// Options is what a run needs besides its setup.
type Options struct {
	Folders files.Folders
	// First opens in place of the setup's scene, if it is not nil.
	First *games.Game
	View  render.View
	// Buffer names one to show in place of the picture, if it is not empty.
	Buffer string
	// Shaders stands in for the pack that the settings choose, if it has a folder.
	Shaders packs.Source
	// WarmUp compiles a scene's shaders behind the loading screen, rather than at their first use.
	WarmUp bool
	Mute   bool
	// JournalPath is where play is recorded, if it is not empty.
	JournalPath string
	// Log takes warnings.
	Log io.Writer
	// Watcher is sent the journal of play, if it is not nil.
	Watcher *crash.Watcher
	// Network is nil in a run that may reach no other machine. Only the command line gives one, so no test of this package has it.
	Network link.Network
	// Run is set for the host and join commands.
	Run *netplay.Run
}

// speedUpShaderReloads has Mesa's software driver leave edited shaders unoptimised, which more than
// halves the time that it takes over them. Other drivers ignore it. It must come before the window opens.
func (o *Options) speedUpShaderReloads() {
	const variable = "GALLIVM_PERF"
	_, alreadySet := os.LookupEnv(variable)
	if !alreadySet && o.Shaders.Dir != "" {
		_ = os.Setenv(variable, "nopt") // Setenv fails only for a bad name.
	}
}
