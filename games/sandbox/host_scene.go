package sandbox

import (
	"encoding/json"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/creatureview"
	"voxelcade/games/sandbox/internal/playerview"
	"voxelcade/games/sandbox/internal/solo"
	"voxelcade/games/sandbox/internal/worldscreen"
)

// hostScene is the game in a world of the player's own, alone or with guests.
type hostScene struct {
	*scene
	game    *solo.Game
	profile profileSender
}

// newHostScene starts or continues the game in a world, which is of the content that the art and the assets are for.
func newHostScene(
	start games.Start, pictures *art.Art, creatureAssets *creatureview.Assets, playerAssets *playerview.Assets, w worldscreen.World,
) (*hostScene, error) {
	game, err := solo.Open(start, pictures.Content, w.Blocks)
	if err != nil {
		return nil, err
	}
	s := &hostScene{scene: newScene(start, pictures, creatureAssets, playerAssets, game.Client), game: game}
	s.teleported = len(start.At) > 0 && s.replica.Clock.Ticks > 0
	return s, nil
}

func (s *hostScene) Tick(in *input.State) { s.tick(in, false) }

func (s *hostScene) TickPaused() { s.standStill() }

func (s *hostScene) tick(in *input.State, behindMenu bool) {
	s.profile.send(s.game.Client, s.settings)
	s.game.Tick(s.partyHUD.TakeInput(in))
	s.follow(behindMenu)
}

// State asks the server and not the replica, since it is the rules' state that a replay must repeat.
func (s *hostScene) State() (uint64, json.RawMessage) {
	w := s.game.Server.World
	return games.Digest(w.Hash(), s.facts(&s.game.Owner().PlayerState, len(w.Creatures.Crowd)))
}

func (s *hostScene) Save() { s.game.Server.World.WriteRecords() }
