// Package solo runs a server and its owner's client in one process.
//
// Playing alone is no other path than playing together: commands go up a link, and updates come down it.
// Both ends are stepped in the same tick, so there is no delay, a pause stops the world, and a journal replays exactly.
package solo

import (
	"fmt"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/server"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world/live"
)

// Game is a world with its owner in it.
type Game struct {
	Server *server.Server
	Client *client.Client

	// settings belongs to the shell, which changes it between ticks.
	settings *settings.Settings
}

// Open starts or continues the game in some blocks.
func Open(start games.Start, c *content.Content, blocks *live.World) (*Game, error) {
	chosen := &start.Settings.Settings
	w, err := sim.Open(sim.Config{
		Content:  c,
		Blocks:   blocks,
		Seed:     start.Seed,
		Creative: start.Creative,
		Rules:    options.WorldRules(chosen),
		Origin:   start.At,
		Hour:     start.Time,
		Weather:  start.Weather,
	})
	if err != nil {
		return nil, err
	}
	host := server.New(w)
	owner, err := Join(host, sim.Owner, sim.Arrival{At: start.At, Look: start.Look})
	if err != nil {
		return nil, err
	}
	return &Game{Server: host, Client: owner, settings: chosen}, nil
}

// Join connects a new client to a server of this process. The two share their content and the chunks that they generate.
func Join(host *server.Server, id sim.PlayerID, arrival sim.Arrival) (*client.Client, error) {
	serverEnd, clientEnd := link.Pipe[*protocol.Update, *protocol.Input]()
	archive, err := host.Accept(serverEnd, id, arrival)
	if err != nil {
		return nil, err
	}
	return client.Join(client.Config{
		Conn:    clientEnd,
		Archive: archive,
		Content: host.World.Content,
		Terrain: host.World.Blocks.Terrain().Unedited(),
	})
}

// Tick sends the owner's controls, advances the world, and brings the owner's replica up to date.
func (g *Game) Tick(in *input.State) {
	g.Server.World.SetRules(options.WorldRules(g.settings))
	if err := g.Client.Send(client.ReadControls(in, g.settings)); err != nil {
		// Both ends read in every tick, and neither closes.
		panic(fmt.Errorf("the link within the process has failed: %w", err))
	}
	g.Server.Tick()
	g.Client.Receive()
}

// Owner returns the player as the rules have them.
func (g *Game) Owner() *sim.Player { return g.Server.World.Player(sim.Owner) }
