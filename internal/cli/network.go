package cli

import (
	"os"

	"voxelcade/games/kit/link/online"
	"voxelcade/internal/files"
)

// networkVariable, with any value but the empty one, keeps the program from reaching another machine.
// The manual gives it the value "loopback", and a slip in spelling that must not open the network.
const networkVariable = "VOXELCADE_NETWORK"

// openNetwork returns the player's real network. It opens no socket until it is used.
func openNetwork(folders files.Folders) *online.Network {
	config := online.Config{Folder: folders.Data}
	if os.Getenv(networkVariable) != "" {
		config.Machine = online.Loopback()
	}
	return online.New(config)
}
