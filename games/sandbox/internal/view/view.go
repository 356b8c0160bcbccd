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
	"voxelcade/games/sandbox/internal/playerview"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/wildlife"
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
	boom       boom
	atmosphere atmosphere
	weather    *shownWeather
	creatures  *creatureview.Renderer
	players    players
	smallLife  smallLife
	floats     floats
	trees      fallingTrees
	effects    effects
	spray      spray
	hands      hands
	hud        hud
	loading    loadingScreen

	// paused says that a shared menu is open, and so the rules stand still.
	paused bool
}

// New starts to stream the land about the player. Close stops that.
func New(
	replica *client.Replica, pictures *art.Art, creatureAssets *creatureview.Assets, playerAssets *playerview.Assets,
	chosen *settings.Settings,
) *View {
	models := art.NewModels(pictures)
	weather := newShownWeather(replica, chosen)
	v := &View{
		replica:    replica,
		settings:   chosen,
		art:        pictures,
		models:     models,
		land:       newStreamedLand(replica.Blocks.Terrain(), &chosen.Graphics),
		atmosphere: atmosphere{replica: replica, settings: chosen, materials: pictures.Materials(), weather: weather},
		weather:    weather,
		creatures:  creatureview.NewRenderer(creatureAssets),
		boom:       boom{replica: replica, settings: chosen},
		players:    newPlayers(replica, chosen, playerAssets, models),
		floats:     floats{replica: replica, models: models},
		trees:      fallingTrees{models: models, materials: pictures.Materials()},
		effects:    effects{art: pictures},
		spray:      newSpray(replica),
		hands:      hands{art: pictures, models: models, lastYaw: replica.Player.Body.Yaw},
		hud:        hud{replica: replica, art: pictures, settings: chosen},
	}
	v.smallLife = smallLife{Life: wildlife.New(replica.Content, creatureAssets.Wildlife, replica.Seed, replica.Blocks), replica: replica}
	v.smallLife.noteWeather()
	go creatureAssets.MeshAll()
	go playerAssets.MeshAll()
	v.creatures.Blocks = replica.Blocks
	v.creatures.Tick(&replica.Creatures)
	v.floats.tick(&v.effects)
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
	v.boom.settle()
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
	v.boom.tick()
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
	v.weather.roofs.noteChanges(r)
	v.atmosphere.adaptTo(v.land.skyLightAtEye())
	v.creatures.Tick(&r.Creatures)
	v.smallLife.tick()
	v.players.tick()
	v.floats.tick(&v.effects)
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
	v.emitFromPlayers()
	if landed := v.trees.tick(&v.effects.particles); landed {
		v.camera.shake(treeLandingShake)
	}
	v.effects.blow(v.weather.wind(), v.land.exposureAt)
	v.effects.tick(r.Blocks)
}

func (v *View) react(e *sim.Event) {
	if e.Kind == sim.TreeFelled {
		v.trees.add(e.Tree)
	}
	v.floats.react(e, &v.effects)
	if e.IsOthers(v.replica.Player.ID) {
		v.reactToOther(e)
		return
	}
	v.camera.react(e)
	v.hands.react(e)
	v.hud.react(e)
	v.effects.react(e, &v.replica.Player.Body)
	// A player who wakes after a death is somewhere else, where the land has yet to load.
	if e.Kind == sim.Woke && v.replica.Player.Body.Feet.Sub(v.camera.before.feet).Len() > 1 {
		v.settle()
		v.loading.show()
	}
}

// reactToOther shows what another player has done. It must not touch the camera, the hands or the heads-up display.
func (v *View) reactToOther(e *sim.Event) {
	if other := v.replica.Other(e.Player); other != nil {
		v.effects.react(e, &other.Body)
	} else if !e.OfBody() {
		v.effects.react(e, &v.replica.Player.Body)
	}
}

// emitFromPlayers keeps the flames and the bubbles of everybody going for one tick.
func (v *View) emitFromPlayers() {
	r := v.replica
	own := &r.Player
	v.effects.emitFromPlayer(r)
	if own.Vitals.BurningTicks > 0 && v.boom.showsBody() {
		v.effects.emitFromBurning(&own.Body)
	}
	for i := range r.Others {
		if other := &r.Others[i]; other.Burning {
			v.effects.emitFromBurning(&other.Body)
		}
	}
}

// Draw fills a frame.
func (v *View) Draw(f *draw.Frame, m games.Moment) {
	if m.Photo != nil {
		v.drawPhoto(f, m)
		return
	}
	player := &v.replica.Player
	eye, _ := player.Body.Eye()
	v.land.update(eye, &v.settings.Graphics, m.Still)
	v.spray.lookAbout(eye, m.Still)
	if m.Still {
		v.settle()
		v.smallLife.settle()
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
	sight := v.boom.place(&f.Camera, blend)

	v.creatures.HideSigns = !v.settings.Graphics.HUD
	v.weather.follow(f, blend, m.Still)
	v.drawWorld(f, &sight, v.replica.Clock.Hour(blend-1), blend)
	drawBurial(f, v.replica.Blocks, v.art.Materials())
	if v.settings.Graphics.HUD && !player.Vitals.Dead() {
		v.drawInterface(f, &body, &sight, blend)
	}
	drawSleep(&f.Canvas, player.TicksAsleep, blend)
	v.loading.draw(&f.Canvas, m.Blend)
}

func (v *View) drawWorld(f *draw.Frame, sight *lineOfSight, hour, blend float64) {
	r := v.replica
	materials := v.art.Materials()
	v.atmosphere.apply(f, hour, blend)
	v.players.addLamps(f, sight, blend, v.land.exposureAt)
	f.Volumes = append(f.Volumes, draw.Volume{Parts: v.land.stream.Parts(), Materials: materials, Occludes: v.skipsHiddenLand(f)})
	v.effects.draw(f, blend, v.land.exposureAtEye())

	v.creatures.Detail = v.settings.Graphics.Detail
	v.creatures.Draw(f, &r.Creatures, blend, v.land.exposureAt)
	v.smallLife.Draw(f, blend, v.land.exposureAt)
	v.players.draw(f, sight, blend, v.land.exposureAt)
	v.floats.draw(f, blend, v.land.exposureAt)
	for _, tip := range v.players.bodies.RodTips() {
		v.floats.drawLine(f, tip.Player, tip.At, v.land.exposureAt(tip.At), blend)
	}

	v.trees.draw(f, blend)
	v.weather.lightning.draw(f, v.settings.Interface.ReduceFlashing)
	drawDrops(f, r, v.models, blend, v.land.exposureAt)
	drawLostPacks(f, r.Player.LostPacks, v.models)
	drawLastInvaders(f, &r.Creatures, &r.Content.Invasion)
	v.spray.draw(f)
	drawUpdrafts(f, &r.Player, r.Terrain)
	drawMotes(f)
}

// drawInterface draws all that a picture without the heads-up display leaves out.
func (v *View) drawInterface(f *draw.Frame, body *bodyPose, sight *lineOfSight, blend float64) {
	r := v.replica
	light := v.land.exposureAtEye()
	drawAllCracks(f, r)
	drawAimOutline(f, r, sight, light)
	handsShow := r.Player.TicksAsleep == 0 && !r.Player.Vitals.Downed() && sight.isFromEye()
	if options.Group.Of(v.settings).Looks.Hand && handsShow {
		v.hands.draw(f, &r.Player, playerview.ChosenColors(v.settings), body, light, blend)
		v.floats.drawLine(f, r.Player.ID, v.hands.rodTip, light, blend)
	}
	v.hud.crosshair.offset, v.hud.crosshair.hidden = sight.crosshairOffset(f)
	v.hud.draw(&f.Canvas, body.feet, v.hands.before.blend(v.hands.now, blend), blend)
}

// DrawMessage draws what the rules last had to say. It goes over the game's own screens.
func (v *View) DrawMessage(c *draw.Canvas, blend float64) {
	if v.settings.Graphics.HUD {
		v.hud.notices.drawMessage(c, v.replica.Player.Busy(), blend)
	}
}
