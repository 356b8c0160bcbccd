// Package view draws a game of Wilds: the land, the hands, what lies about, the effects and the heads-up display.
// It only reads the replica, so nothing in it feeds back into the rules.
//
// Each part of the picture is a type that follows the game once a tick. A frame blends the last two ticks.
package view

import (
	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/creatureview"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
	"voxelcade/world/stream"
)

// View is the picture of one game, for one visit.
type View struct {
	replica  *client.Replica
	settings *settings.Settings
	art      *art.Art
	models   *art.Models

	land       *streamedLand
	camera     camera
	atmosphere atmosphere
	creatures  *creatureview.Renderer
	trees      fallingTrees
	effects    effects
	hands      hands
	hud        hud
	loading    loadingScreen

	// paused says that a shared menu is open, and so the rules stand still.
	paused bool
}

// New starts to stream the land about the player. Close stops that.
func New(replica *client.Replica, pictures *art.Art, creatureAssets *creatureview.Assets, chosen *settings.Settings) *View {
	models := art.NewModels(pictures)
	v := &View{
		replica:    replica,
		settings:   chosen,
		art:        pictures,
		models:     models,
		land:       newStreamedLand(replica.Blocks.Terrain(), &chosen.Graphics),
		atmosphere: atmosphere{replica: replica, settings: chosen, materials: pictures.Materials()},
		creatures:  creatureview.NewRenderer(creatureAssets),
		trees:      fallingTrees{models: models, materials: pictures.Materials()},
		effects:    effects{art: pictures},
		hands:      hands{art: pictures, models: models, lastYaw: replica.Player.Body.Yaw},
		hud:        hud{replica: replica, art: pictures, settings: chosen},
	}
	go creatureAssets.MeshAll()
	v.creatures.Blocks = replica.Blocks
	v.creatures.Tick(&replica.Creatures)
	v.settle()
	v.loading.show()
	return v
}

// Close stops the workers.
func (v *View) Close() { v.land.stream.Close() }

// Covered reports whether the world is behind a shared menu or the loading screen.
func (v *View) Covered() bool { return v.paused || v.loading.covers() }

// Loading reports whether streaming has yet to catch up, and how it goes.
func (v *View) Loading() (bool, stream.Stats) { return !v.land.stream.Settled(), v.land.stream.Stats() }

// settle puts everything that eases where it is heading.
func (v *View) settle() {
	player := &v.replica.Player
	v.camera.settle(player)
	v.hands.settle(player)
	v.hud.settle()
	v.atmosphere.eyeAdaptation.jumpTo(v.land.skyLightAtEye())
	v.loading.hide()
}

// TickPaused takes the place of Tick while the rules stand still behind a shared menu.
func (v *View) TickPaused() {
	v.paused = true
	v.beginTick()
}

// beginTick makes the last tick's state the one that frames blend from.
func (v *View) beginTick() {
	v.camera.before = v.camera.now
	v.hands.before = v.hands.now
	v.hud.beginTick()
	v.atmosphere.eyeAdaptation.beginTick()
	v.loading.tick(v.land.showsGroundUnder(v.replica.Player.Body.Feet))
}

// Tick follows the rules by one tick.
func (v *View) Tick() {
	r := v.replica
	v.paused = false
	v.beginTick()

	v.land.noteChanges(r)
	v.atmosphere.adaptTo(v.land.skyLightAtEye())
	v.creatures.Tick(&r.Creatures)
	v.camera.follow(&r.Player, r.Creatures.Events)
	if switched := v.hands.follow(&r.Player); switched {
		v.hud.notices.announceHeld(v.hands.held)
	}
	v.hud.tick()

	v.effects.emitFromIdol(r)
	for i := range r.Events {
		v.react(&r.Events[i])
	}
	for _, flow := range r.Flows {
		v.effects.reactToFlow(flow)
	}
	v.effects.emitFromSurroundings(r)
	v.effects.emitFromPlayer(r)
	if landed := v.trees.tick(&v.effects.particles); landed {
		v.camera.shake(treeLandingShake)
	}
	v.effects.tick(r.Blocks)
}

func (v *View) react(e *sim.Event) {
	v.camera.react(e)
	v.hands.react(e)
	v.hud.react(e)
	v.effects.react(e, &v.replica.Player.Body)
	switch e.Kind {
	case sim.TreeFelled:
		v.trees.add(e.Tree)
	case sim.Woke:
		// A player who wakes after a death is somewhere else, where the land has yet to load.
		if v.replica.Player.Body.Feet.Sub(v.camera.before.feet).Len() > 1 {
			v.settle()
			v.loading.show()
		}
	}
}

// Draw fills a frame.
func (v *View) Draw(f *draw.Frame, m games.Moment) {
	player := &v.replica.Player
	eye, _ := player.Body.Eye()
	v.land.update(eye, &v.settings.Graphics, m.Still)
	if m.Still {
		v.settle()
	}

	// Behind a menu, only the loading screen moves.
	blend := m.Blend
	if v.paused {
		blend = 1
	}
	if v.paused || player.Busy() {
		m.Look = [2]float64{}
	}
	body := v.camera.before.blend(v.camera.now, blend)
	if v.settings.Interface.ReduceMotion {
		body = body.steadied()
	}
	f.Time = (float64(v.replica.Clock.Ticks) + blend) * games.TickSeconds
	f.Camera = body.camera(v.replica, v.settings, m.Look, f)

	v.drawWorld(f, blend)
	drawBurial(f, v.replica.Blocks, v.art.Materials())
	if v.settings.Graphics.HUD && !player.Vitals.Dead() {
		v.drawInterface(f, &body, blend)
	}
	drawSleep(&f.Canvas, player.TicksAsleep, blend)
	v.loading.draw(&f.Canvas, m.Blend)
}

func (v *View) drawWorld(f *draw.Frame, blend float64) {
	r := v.replica
	materials := v.art.Materials()
	v.atmosphere.apply(f, blend, v.land.skyLightAtEye())
	f.Volumes = append(f.Volumes, draw.Volume{Parts: v.land.stream.Parts(), Materials: materials})
	v.effects.draw(f, blend, v.land.exposureAtEye())

	v.creatures.HideSigns = !v.settings.Graphics.HUD
	v.creatures.Detail = v.settings.Graphics.Detail
	v.creatures.Draw(f, &r.Creatures, blend, v.land.exposureAt)

	v.trees.draw(f, blend)
	drawDrops(f, r, v.models, blend, v.land.exposureAt)
	drawLostPacks(f, r.Player.LostPacks, v.models)
	drawLastInvaders(f, &r.Creatures, &r.Content.Invasion)
	drawUpdrafts(f, &r.Player, r.Terrain)
	drawMotes(f, r.Blocks, materials, v.atmosphere.eyeAdaptation.at(blend))
}

// drawInterface draws all that a picture without the heads-up display leaves out.
func (v *View) drawInterface(f *draw.Frame, body *bodyPose, blend float64) {
	r := v.replica
	light := v.land.exposureAtEye()
	drawAllCracks(f, r)
	drawAimOutline(f, r, light)
	if options.Group.Of(v.settings).Looks.Hand && r.Player.TicksAsleep == 0 {
		v.hands.draw(f, &r.Player, body, light, blend)
	}
	v.hud.draw(&f.Canvas, body.feet, v.hands.before.blend(v.hands.now, blend), blend)
}

// DrawMessage draws what the rules last had to say. It goes over the game's own screens.
func (v *View) DrawMessage(c *draw.Canvas, blend float64) {
	if v.settings.Graphics.HUD {
		v.hud.notices.drawMessage(c, v.replica.Player.Busy(), blend)
	}
}
