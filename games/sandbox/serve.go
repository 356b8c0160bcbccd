package sandbox

import (
	"context"

	"voxelcade/games/sandbox/internal/dedicated"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/saves"
)

// MaxPlayers is how many can be in one world.
const MaxPlayers = protocol.MaxPlayers

// ServeConfig is what a dedicated server takes. Without Content, it serves the base game.
type ServeConfig = dedicated.Config

// WorldRequest is the world that a ServeConfig opens or creates.
type WorldRequest = saves.Request

// Serve runs a world with no player of its own, until the context ends or its console says stop.
func Serve(ctx context.Context, config ServeConfig) error {
	if config.Content == nil {
		config.Content = baseArt().Content
	}
	server, err := dedicated.Open(config)
	if err != nil {
		return err
	}
	return server.Run(ctx)
}
