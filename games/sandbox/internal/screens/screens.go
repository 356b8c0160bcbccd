// Package screens is the menus of Wilds itself: the pack with its crafting, chests, the map, and death.
// They read the replica and send actions, so they replay without a window.
package screens

import (
	"fmt"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// Screens is what the menus of one game remember.
type Screens struct {
	*client.Replica
	Settings     *settings.Settings
	do           func(sim.Action)
	art          *art.Art
	recipeGroups []shelf
	goal         func(*ui.Context, draw.Rect)

	was     sim.Screen // in the last tick
	tab     int
	chest   bool          // the pack was last opened beside one
	design  content.Stack // the tool being put together
	drag    drag
	made    made
	toggled *content.Item // the last pickup, which stays listed
	chart   chart

	subject subject // of the run of the menu that is under way
}

// New returns the screens of a game. The pack calls goal to say what to do next.
func New(c *client.Client, pictures *art.Art, chosen *settings.Settings, goal func(*ui.Context, draw.Rect)) *Screens {
	all := c.Replica.Content
	s := &Screens{Replica: c.Replica, art: pictures, Settings: chosen, do: c.Do, goal: goal, design: all.One(all.Forms[0].Item), drag: noDrag, chart: chart{level: firstLevel}}
	s.recipeGroups = s.groupRecipes()
	return s
}

// Options returns the game's own settings.
func (s *Screens) Options() *options.Options { return options.Group.Of(s.Settings) }

// Release stops what the screens do in the background.
func (s *Screens) Release() { s.chart.survey.stop() }

// Run lays out whichever is open.
func (s *Screens) Run(u *ui.Context) {
	if u.Acting() && s.Player.Screen != s.was {
		s.opened()
	}
	u.Layer("pack", s.Player.Screen == sim.InventoryScreen || s.Player.Screen == sim.ChestScreen, func() { s.pack(u) })
	u.Layer("map", s.Player.Screen == sim.MapScreen, func() { s.showMap(u) })
	u.Layer("death", s.Player.Vitals.Dead(), func() { s.death(u) })
}

func (s *Screens) opened() {
	switch s.was, s.drag = s.Player.Screen, noDrag; s.Player.Screen {
	case sim.MapScreen:
		s.chart.middle = [2]float64{s.Player.Body.Feet[0], s.Player.Body.Feet[2]}
	case sim.InventoryScreen, sim.ChestScreen:
		// It opens where it was left, if that was at making something.
		if chest := s.Player.Screen == sim.ChestScreen; chest || s.chest || s.pages()[s.tab].name == pickupsPage {
			s.tab, s.chest = 0, chest
		}
	}
}

func (s *Screens) death(u *ui.Context) {
	const pause = 1.2 // seconds before the button can be pressed, so that a held jump does not
	u.Box(u.Whole().Grow(2), draw.Box{Color: draw.Hex(0x30060c).Fade(0.72 * ease.Smooth(0, pause, u.Shown()))})
	card := u.Centred(420, 300)
	x := card.Middle()[0]
	title := art.HaloText(draw.Blocks, 60, 0.5)
	title.Color = art.Bad
	u.Text(x, card.CutTop(90).Middle()[1], "You died", title)
	u.Text(x, card.CutTop(36).Middle()[1], s.Content.Messages.Word(s.Player.Vitals.Fate.Message), art.HaloText(draw.Bold, 22, 0.5))
	if line, n := card.CutTop(36), len(s.Player.LostPacks); n > 0 {
		at := s.Player.LostPacks[n-1]
		u.Text(x, line.Middle()[1], fmt.Sprintf("Your pack lies at %d, %d, %d. It is on the map.", at.X, at.Y, at.Z), art.HaloText(draw.Regular, 17, 0.5))
	}
	label := "Wake where you began"
	if len(s.Player.Beds) > 0 {
		label = "Wake by your bed"
	}
	u.Fade(ease.Smooth(pause/2, pause, u.Shown()))
	if u.Button(draw.Around(card.Middle(), 280, 54), ui.Button{Name: "wake", Label: label, Primary: true}) && u.Shown() > pause {
		s.do(sim.Respawn{})
	}
}

// control is one entry of a line that says what the keys do.
type control struct{ desk, pad, does string }

// legend draws such a line in the middle of a rectangle.
func legend(u *ui.Context, r draw.Rect, controls ...control) {
	const gap = 20
	style, width := ui.Body(14, ui.Muted), float32(-gap)
	key := func(c control) string {
		if u.OnPad() {
			return c.pad
		}
		return c.desk
	}
	for _, c := range controls {
		if key(c) != "" {
			width += ui.KeyWidth(key(c)) + 7 + style.Width(c.does) + gap
		}
	}
	x := r.Middle()[0] - width/2
	for _, c := range controls {
		if key(c) != "" {
			x = art.DrawLabelledKey(u, x, r.Middle()[1], key(c), c.does, style) + gap
		}
	}
}

// closed reports that the player has left a screen by its own key, by going back or by its corner, and leaves it.
func (s *Screens) closed(u *ui.Context, card draw.Rect, own input.Binding) bool {
	done := u.Corner(card, ui.Cross) || u.Pressed(own) || u.Back()
	if done {
		s.do(sim.CloseScreen{})
		s.was = sim.NoScreen
	}
	return done
}
