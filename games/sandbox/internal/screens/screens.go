// Package screens is the menus of Wilds itself: the inventory with its crafting and chests, the map, and death.
// They only read the replica and send actions, so they replay without a window.
//
// Journals click on widgets by their places, so the places, the IDs and the order of widgets must stay as they are.
package screens

import (
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/playerview"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// GoalDrawer says what the player should do next, from the top of a rectangle.
type GoalDrawer func(*ui.Context, draw.Rect)

// Screens is what the menus of one game remember.
type Screens struct {
	replica  *client.Replica
	do       func(sim.Action)
	art      *art.Art
	settings *settings.Settings

	// lastOpen is the screen that was open in the last tick.
	lastOpen  sim.Screen
	inventory *inventoryScreen
	worldMap  *mapScreen
}

// New returns the screens of a game.
func New(c *client.Client, pictures *art.Art, players *playerview.Assets, chosen *settings.Settings, drawGoal GoalDrawer) *Screens {
	return &Screens{
		replica:   c.Replica,
		do:        c.Do,
		art:       pictures,
		settings:  chosen,
		inventory: newInventoryScreen(c.Replica.Content, drawGoal, playerview.NewPortrait(players, art.NewModels(pictures))),
		worldMap:  newMapScreen(c.Replica, pictures),
	}
}

// Close stops what the screens do in the background.
func (s *Screens) Close() { s.worldMap.tiles.stop() }

// PaintMap works on the tiles that the open map shows. Call it once a frame. For a still picture, it finishes them.
func (s *Screens) PaintMap(still bool) {
	if s.replica.Player.Screen == sim.MapScreen {
		s.worldMap.tiles.update(s.replica, &s.worldMap.viewport, still)
	} else {
		s.worldMap.tiles.invalidate()
	}
}

// Run lays out whichever screen is open.
func (s *Screens) Run(u *ui.Context) {
	player := &s.replica.Player
	if u.InInputPass() && player.Screen != s.lastOpen {
		s.noteOpened(player)
	}
	keys := &options.Group.Of(s.settings).Keys
	u.Modal("inventory", player.Screen == sim.InventoryScreen || player.Screen == sim.ChestScreen, func() {
		if closed := s.inventory.run(s.newInventoryPass(u, keys)); closed {
			s.closeScreen()
		}
	})
	u.Modal("map", player.Screen == sim.MapScreen, func() {
		if closed := s.worldMap.run(u, keys); closed {
			s.closeScreen()
		}
	})
	u.Modal("death", player.Vitals.Dead(), func() {
		if woke := runDeathScreen(u, player, s.replica.Content.Messages); woke {
			s.do(sim.Respawn{})
		}
	})
}

func (s *Screens) noteOpened(player *sim.PlayerState) {
	s.lastOpen = player.Screen
	switch player.Screen {
	case sim.MapScreen:
		s.worldMap.viewport.centreOn(player.Body.Feet)
	case sim.InventoryScreen, sim.ChestScreen:
		s.inventory.open(player)
	}
}

func (s *Screens) closeScreen() {
	s.do(sim.CloseScreen{})
	s.lastOpen = sim.NoScreen
}

func (s *Screens) newInventoryPass(u *ui.Context, keys *options.Keys) *inventoryPass {
	return &inventoryPass{
		ui:       u,
		art:      s.art,
		content:  s.replica.Content,
		player:   &s.replica.Player,
		clock:    &s.replica.Clock,
		keys:     keys,
		settings: s.settings,
		do:       s.do,
	}
}
