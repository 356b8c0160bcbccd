package sandbox

import (
	"encoding/json"
	"fmt"
	"math"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/creatureview"
	"voxelcade/games/sandbox/internal/hints"
	"voxelcade/games/sandbox/internal/screens"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/solo"
	"voxelcade/games/sandbox/internal/sound"
	"voxelcade/games/sandbox/internal/view"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world/live"
)

// scene is the game in one world, as its player sees, hears and controls it.
type scene struct {
	game     *solo.Game
	replica  *client.Replica
	settings *settings.Settings

	art            *art.Art
	creatureAssets *creatureview.Assets

	// view is made by the first Draw of each visit, so a headless run has none.
	view     *view.View
	screens  *screens.Screens
	guide    *hints.Guide
	listener *sound.Listener

	scores *scores.Book
	// furthestMetres is the most that the player has been from the origin in this run.
	furthestMetres float64
	// teleported says that the command line moved the player, so that distances set no record.
	teleported bool
}

// newScene starts or continues the game in some blocks, which are of the content that the art and the assets are for.
func newScene(start games.Start, pictures *art.Art, creatureAssets *creatureview.Assets, blocks *live.World) (*scene, error) {
	game, err := solo.Open(start, pictures.Content, blocks)
	if err != nil {
		return nil, err
	}
	replica := game.Client.Replica
	chosen := &start.Settings.Settings
	guide := hints.New(game.Client, pictures, chosen)
	return &scene{
		game:           game,
		replica:        replica,
		art:            pictures,
		creatureAssets: creatureAssets,
		settings:       chosen,
		screens:        screens.New(game.Client, pictures, chosen, guide.DrawGoal),
		guide:          guide,
		listener:       sound.New(replica, creatureAssets, start.Sound),
		scores:         start.Scores,
		teleported:     len(start.At) > 0 && replica.Clock.Ticks > 0,
	}, nil
}

func (s *scene) Tick(in *input.State) {
	s.game.Tick(in)
	// A hint that nobody can see does not age.
	if s.view == nil || !s.view.Covered() {
		s.guide.Tick()
	}
	s.listener.Tick()
	s.noteDistance()
	if s.view != nil {
		s.view.Tick()
	}
}

func (s *scene) noteDistance() {
	player := &s.replica.Player
	if player.Creative || s.teleported {
		return
	}
	fromOrigin := player.Body.Feet.Sub(physics.CentreOf(s.replica.Origin))
	s.furthestMetres = max(s.furthestMetres, math.Hypot(fromOrigin[0], fromOrigin[2]))
}

func (s *scene) TickPaused() {
	if s.view != nil {
		s.view.TickPaused()
	}
}

func (s *scene) Menu(u *ui.Context) {
	s.screens.Run(u)
	if s.view != nil && !s.view.Covered() {
		s.guide.Draw(u)
		s.view.DrawMessage(u.Canvas, float64(u.Blend()))
	}
}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	if s.view == nil {
		s.view = view.New(s.replica, s.art, s.creatureAssets, s.settings)
	}
	s.view.Draw(f, m)
	s.screens.PaintMap(m.Still)
}

func (s *scene) Status() games.Status {
	player := &s.replica.Player
	status := games.Status{CapturePointer: player.Screen == sim.NoScreen && !player.Vitals.Dead()}
	if s.view != nil {
		status.Loading, status.Stream = s.view.Loading()
	}
	return status
}

func degrees(radians float64) float64 { return radians * 180 / math.Pi }

func (s *scene) Describe() []string {
	body := &s.replica.Player.Body
	x, y, z := body.Feet.Elem()
	at := physics.BlockAt(body.Feet)
	biome := s.replica.Blocks.Terrain().Biome(at.X, at.Z)
	hour := s.replica.Clock.Hour(0)
	return []string{
		fmt.Sprintf("at %.1f,%.1f,%.1f  look %.0f,%.0f", x, y, z, degrees(body.Yaw), degrees(body.Pitch)),
		fmt.Sprintf("seed %d  %s  %02d:%02d", s.replica.Seed, biome, int(hour), int(hour*60)%60),
	}
}

// facts is what `replay` prints. The manual shows its keys.
type facts struct {
	Position  [3]float64     `json:"position"`
	Look      [2]float64     `json:"look"`
	Health    int            `json:"health"`
	Energy    int            `json:"energy"`
	Inventory map[string]int `json:"inventory"`
	// Creatures counts those that are awake.
	Creatures int `json:"creatures"`
}

// State asks the server and not the replica, since it is the rules' state that a replay must repeat.
func (s *scene) State() (uint64, json.RawMessage) {
	w := s.game.Server.World
	owner := s.game.Owner()
	inventory := map[string]int{}
	owner.Inventory.All().Tally(inventory)
	return games.Digest(w.Hash(), facts{
		Position:  owner.Body.Feet,
		Look:      [2]float64{degrees(owner.Body.Yaw), degrees(owner.Body.Pitch)},
		Health:    int(math.Ceil(owner.Vitals.Health)),
		Energy:    int(math.Ceil(owner.Vitals.Energy)),
		Inventory: inventory,
		Creatures: len(w.Creatures.Crowd),
	})
}

func (s *scene) Save() { s.game.Server.World.WriteRecords() }

func (s *scene) Close() {
	s.screens.Close()
	if s.view != nil {
		s.view.Close()
		s.view = nil
	}
	s.saveRecord()
}

func (s *scene) saveRecord() {
	reached := record{Furthest: int64(s.furthestMetres)}
	if reached.Furthest > scores.Read[record](s.scores, name).Furthest {
		scores.Write(s.scores, name, reached)
	}
}

// Demo stands, and turns once round in ten seconds.
func (s *scene) Demo(q *input.Queue) {
	const radiansPerTick = 2 * math.Pi / (10 * games.TickRate)
	q.Add(input.Event{Kind: input.Look, X: radiansPerTick / client.RadiansPerPixel})
}
