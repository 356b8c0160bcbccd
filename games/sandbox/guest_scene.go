package sandbox

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"math"

	"voxelcade/games"
	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/guest"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/view"
	"voxelcade/render/draw"
)

// guestScene is the game in another player's world. It never pauses.
type guestScene struct {
	start games.Start
	game  *guest.Game
	// scene is nil until the player can stand in the world.
	scene *scene

	profile profileSender
	// connections is how many the game had had when the profile was last sent afresh.
	connections int
}

var (
	_ games.Guest     = (*guestScene)(nil)
	_ games.Describer = (*guestScene)(nil)
)

func join(start games.Start, visit link.Visit) games.Scene {
	return &guestScene{start: start, game: guest.New(visit, baseArt().Content)}
}

func (s *guestScene) Tick(in *input.State) { s.tick(in, false) }

func (s *guestScene) TickPaused() { s.tick(new(input.State), true) }

func (s *guestScene) tick(in *input.State, behindMenu bool) {
	if s.Failure() != nil {
		if s.scene != nil {
			s.scene.standStill()
		}
		return
	}
	s.sendProfile()
	s.game.Tick(s.readControls(in))
	if s.scene == nil && s.game.Ready() {
		s.scene = newScene(s.start, baseArt(), baseCreatureAssets(), basePlayerAssets(), s.game.Client)
	}
	if s.scene != nil {
		s.scene.follow(behindMenu)
	}
}

// sendProfile starts afresh on each connection, since the host may have been started again, and a world keeps no profile.
func (s *guestScene) sendProfile() {
	if s.connections != s.game.Connections {
		s.connections = s.game.Connections
		s.profile = profileSender{}
	}
	if s.game.Client != nil {
		s.profile.send(s.game.Client, &s.start.Settings.Settings)
	}
}

func (s *guestScene) readControls(in *input.State) sim.Controls {
	if s.scene == nil {
		return sim.Controls{}
	}
	controls := client.ReadControls(s.scene.partyHUD.TakeInput(in), s.scene.settings)
	if s.start.Look != nil {
		controls.Turn = s.takeFirstTurn(controls.Turn)
	}
	return controls
}

// takeFirstTurn adds to a turn what it takes to look where the command line has asked.
func (s *guestScene) takeFirstTurn(turn movement.Turn) movement.Turn {
	const radiansPerDegree = math.Pi / 180
	body := &s.scene.replica.Player.Body
	turn.Yaw += math.Remainder(s.start.Look[0]*radiansPerDegree-body.Yaw, 2*math.Pi)
	turn.Pitch += s.start.Look[1]*radiansPerDegree - body.Pitch
	s.start.Look = nil
	return turn
}

func (s *guestScene) Menu(u *ui.Context) {
	failure := s.Failure()
	cancelled := friends.ShowJoining(u, s.scene == nil && failure == nil, view.Title, s.game.Status())
	if s.scene != nil && failure == nil {
		s.scene.Menu(u)
	}
	friends.ShowReconnecting(u, s.game.Reconnecting())
	if friends.ShowEnded(u, failure, s.scene != nil) || cancelled {
		s.start.Shell.Visit(games.HubName)
	}
}

func (s *guestScene) Demo(*input.Queue) {}

func (s *guestScene) Draw(f *draw.Frame, m games.Moment) {
	if s.scene == nil {
		friends.DrawWaitingBackdrop(f)
		return
	}
	s.scene.Draw(f, m)
}

func (s *guestScene) Status() games.Status {
	switch {
	case s.Failure() != nil:
		return games.Status{Lobby: true, Guest: true, Joining: s.scene == nil}
	case s.scene == nil:
		return games.Status{Lobby: true, Guest: true, Joining: true, Shared: true}
	}
	status := s.scene.Status()
	status.Guest = true
	status.Shared = true
	return status
}

func (s *guestScene) Describe() []string {
	if s.scene == nil {
		return nil
	}
	return s.scene.Describe()
}

// State has only the replica to go by. Its hash leaves out the blocks, of which a replica holds those that have been looked at.
func (s *guestScene) State() (uint64, json.RawMessage) {
	if s.scene == nil {
		return games.Digest(0, map[string]bool{"joining": s.Failure() == nil})
	}
	r := s.scene.replica
	digest := fnv.New64a()
	// Only a number that is not finite fails, and the client lets none in.
	_ = json.NewEncoder(digest).Encode([]any{r.Seed, r.Clock, r.Player, r.Others, r.Party, r.Drops, r.Fuses})
	for i := range r.Creatures.Crowd {
		creature := &r.Creatures.Crowd[i]
		fmt.Fprintln(digest, creature.ID, creature.Feet, creature.Health)
	}
	return games.Digest(digest.Sum64(), s.scene.facts(&r.Player, len(r.Creatures.Crowd)))
}

func (s *guestScene) Close() {
	if s.scene != nil {
		s.scene.Close()
	}
	s.game.Close()
}

func (s *guestScene) Failure() *link.Failure { return s.game.Failure() }

func (s *guestScene) Receipt() func() bool {
	if s.scene == nil {
		return func() bool { return true }
	}
	return s.game.Receipt()
}
