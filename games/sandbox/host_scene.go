package sandbox

import (
	"encoding/json"

	"voxelcade/games"
	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/creatureview"
	"voxelcade/games/sandbox/internal/hosting"
	"voxelcade/games/sandbox/internal/playerview"
	"voxelcade/games/sandbox/internal/solo"
	"voxelcade/games/sandbox/internal/worldscreen"
)

// hostScene is the game in a world of the player's own, alone or with guests.
type hostScene struct {
	*scene
	game    *solo.Game
	party   *hosting.Party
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
	s.party = hosting.New(hosting.Config{
		Network: start.Network,
		Server:  game.Server,
		Host:    link.HostConfig{Title: w.Name, GuestBook: w.GuestBook, Relay: friends.NetworkSettings.Of(s.settings).Relay},
	})
	return s, nil
}

func (s *hostScene) Party() friends.Party { return s.party }

// shared is still true for a moment after the party has been shut, until its guests have left the world.
func (s *hostScene) shared() bool { return s.party.Host() != nil || s.party.Busy() }

func (s *hostScene) Tick(in *input.State) { s.tick(in, false) }

func (s *hostScene) TickPaused() {
	if s.shared() {
		s.tick(new(input.State), true)
	} else {
		s.standStill()
	}
}

func (s *hostScene) tick(in *input.State, behindMenu bool) {
	s.profile.send(s.game.Client, s.settings)
	s.party.Admit()
	s.game.Tick(s.partyHUD.TakeInput(in))
	s.party.Report()
	s.follow(behindMenu)
}

func (s *hostScene) Status() games.Status {
	status := s.scene.Status()
	status.Shared = s.shared()
	status.WithFriends = status.Shared
	return status
}

// State asks the server and not the replica, since it is the rules' state that a replay must repeat.
func (s *hostScene) State() (uint64, json.RawMessage) {
	w := s.game.Server.World
	return games.Digest(w.Hash(), s.facts(&s.game.Owner().PlayerState, len(w.Creatures.Crowd)))
}

func (s *hostScene) Save() { s.game.Server.World.WriteRecords() }

// Close sends any guests away.
func (s *hostScene) Close() {
	s.party.Shut()
	s.scene.Close()
}
