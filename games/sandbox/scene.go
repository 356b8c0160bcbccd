package sandbox

import (
	"fmt"
	"math"
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/creatureview"
	"voxelcade/games/sandbox/internal/hints"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/partyhud"
	"voxelcade/games/sandbox/internal/playerview"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/screens"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/sound"
	"voxelcade/games/sandbox/internal/view"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world/weather"
)

const cameraHoldTicks = games.TickRate / 2

// scene is a world as its player sees and hears it, which is the same for a host and a guest.
// It follows a client, which a hostScene or a guestScene advances.
type scene struct {
	replica  *client.Replica
	settings *settings.Settings
	// choose changes a setting, and keeps it.
	choose func(key, text string)

	art            *art.Art
	creatureAssets *creatureview.Assets
	playerAssets   *playerview.Assets

	// view is made by the first Draw of each visit, so a headless run has none.
	view     *view.View
	screens  *screens.Screens
	guide    *hints.Guide
	listener *sound.Listener
	partyHUD *partyhud.HUD
	// behindMenu says that the game goes on while a shared menu has the input.
	behindMenu bool
	// cameraHeldTicks is how long the gamepad's button for the camera has been down.
	cameraHeldTicks int

	scores *scores.Book
	// furthestMetres is the most that the player has been from the origin in this run.
	furthestMetres float64
	// teleported says that the command line moved the player, so that distances set no record.
	teleported bool
}

// newScene takes a client whose world is of the content that the art and the assets are for.
func newScene(
	start games.Start, pictures *art.Art, creatureAssets *creatureview.Assets, playerAssets *playerview.Assets, c *client.Client,
) *scene {
	replica := c.Replica
	chosen := &start.Settings.Settings
	guide := hints.New(c, pictures, chosen)
	s := &scene{
		replica:        replica,
		art:            pictures,
		creatureAssets: creatureAssets,
		playerAssets:   playerAssets,
		settings:       chosen,
		choose:         start.Settings.Choose,
		screens:        screens.New(c, pictures, playerAssets, chosen, guide.DrawGoal),
		guide:          guide,
		listener:       sound.New(replica, creatureAssets, start.Sound),
		scores:         start.Scores,
		partyHUD:       partyhud.New(c, chosen),
	}
	s.screens.SetMapOverlay(s.partyHUD.DrawOnMap)
	return s
}

// follow is called once after each tick of the client.
func (s *scene) follow(behindMenu bool) {
	s.behindMenu = behindMenu
	// A hint that nobody can see does not age.
	if !s.covered() {
		s.guide.Tick()
	}
	s.partyHUD.Tick()
	s.listener.Tick()
	s.noteDistance()
	if s.view != nil {
		s.view.Tick()
		s.listener.HearBirds(s.view.BirdCalls())
	}
}

// covered reports whether the world is behind a shared menu or the loading screen.
func (s *scene) covered() bool { return s.behindMenu || s.view != nil && s.view.Covered() }

func (s *scene) noteDistance() {
	player := &s.replica.Player
	if player.Creative || s.teleported {
		return
	}
	fromOrigin := player.Body.Feet.Sub(physics.CentreOf(s.replica.Origin))
	s.furthestMetres = max(s.furthestMetres, math.Hypot(fromOrigin[0], fromOrigin[2]))
}

// standStill takes the place of follow while the rules stand still.
func (s *scene) standStill() {
	if s.view != nil {
		s.view.TickPaused()
	}
}

func (s *scene) Menu(u *ui.Context) {
	s.screens.Run(u)
	s.readCameraKeys(u)
	if s.view != nil && !s.covered() {
		if !s.partyHUD.Chatting() {
			s.guide.Draw(u)
		}
		s.view.DrawMessage(u.Canvas, float64(u.Blend()))
	}
	s.partyHUD.Menu(u, s.covered())
}

// readCameraKeys moves the camera on at a press of its key. A gamepad has no button to spare, so it holds one instead.
func (s *scene) readCameraKeys(u *ui.Context) {
	chosen := options.Group.Of(s.settings)
	heldLongEnough := false
	if u.InInputPass() {
		s.cameraHeldTicks++
		if in := u.Input(); in == nil || s.replica.Player.Busy() || !holdsPadButton(in, chosen.Keys.Pick) {
			s.cameraHeldTicks = 0
		}
		heldLongEnough = s.cameraHeldTicks == cameraHoldTicks
	}
	if u.Pressed(chosen.Keys.ThirdPerson) || heldLongEnough {
		s.choose(options.CameraKey, chosen.Looks.NextCamera())
	}
}

func holdsPadButton(in *input.State, keys input.Binding) bool {
	for i, key := range keys {
		if key.OnPad() && in.Down(keys[i:i+1]) {
			return true
		}
	}
	return false
}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	if s.view == nil {
		s.view = view.New(s.replica, s.art, s.creatureAssets, s.playerAssets, s.settings)
	}
	s.view.Draw(f, m)
	if !s.covered() {
		s.partyHUD.Draw(f, m)
	}
	s.screens.PaintMap(m.Still)
}

func (s *scene) Status() games.Status {
	player := &s.replica.Player
	status := games.Status{CapturePointer: player.Screen == sim.NoScreen && !player.Vitals.Dead()}
	status.AwaitsText = s.partyHUD.HasHadCompany()
	if s.partyHUD.Chatting() {
		status.CapturePointer = false
		status.Private = true
		status.TakesText = true
	}
	for i := range s.replica.Party {
		if s.isCompany(&s.replica.Party[i]) {
			status.Others++
		}
	}
	if s.view != nil {
		status.Loading, status.Stream = s.view.Loading()
		status.Studio = s.view
	}
	return status
}

// isCompany reports whether a member of the party is another player, who is connected.
func (s *scene) isCompany(member *protocol.Member) bool {
	return member.ID != s.replica.Player.ID && !member.Away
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
		fmt.Sprintf("seed %d  %s  %02d:%02d  %s", s.replica.Seed, biome, int(hour), int(hour*60)%60, s.replica.WeatherAt(body.Feet).Kind()),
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
	// Players is the names of all who are there, in the order in which they came.
	Players []string `json:"players"`
	Deaths  int      `json:"deaths"`
	// Weather is that in the open, where the player is.
	Weather weather.Kind `json:"weather"`
}

// facts describes this scene's own player.
func (s *scene) facts(player *sim.PlayerState, creaturesAwake int) facts {
	inventory := map[string]int{}
	player.Inventory.All().Tally(inventory)
	return facts{
		Position:  player.Body.Feet,
		Look:      [2]float64{degrees(player.Body.Yaw), degrees(player.Body.Pitch)},
		Health:    int(math.Ceil(player.Vitals.Health)),
		Energy:    int(math.Ceil(player.Vitals.Energy)),
		Inventory: inventory,
		Creatures: creaturesAwake,
		Players:   s.playerNames(),
		Deaths:    player.Deaths,
		Weather:   s.replica.WeatherAt(player.Body.Feet).Kind(),
	}
}

// playerNames takes the player's own from the settings, since the rules may have yet to hear it.
func (s *scene) playerNames() []string {
	var names []string
	ownPlace := -1
	for i := range s.replica.Party {
		member := &s.replica.Party[i]
		if s.isCompany(member) {
			names = append(names, member.Profile.Name)
		} else if member.ID == s.replica.Player.ID {
			ownPlace = len(names)
		}
	}
	if ownPlace < 0 {
		ownPlace = len(names)
	}
	return slices.Insert(names, ownPlace, profileOf(s.settings).Name)
}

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
