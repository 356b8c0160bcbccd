// Package view draws a game of Wilds: the land, the hand, what lies about, the effects and the heads-up display.
// Nothing in it feeds back into the rules.
package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatureview"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/stream"
)

const dt = games.Tick

const unveilSeconds = 1.1

// quantity is one of the view's eased numbers.
type quantity uint8

const (
	eye      quantity = iota // metres above the feet
	stride                   // the phase of the walk, in radians
	pace                     // and its strength
	zoom                     // how much speed widens the view
	raised                   // the hand: 0 just after changing what is held
	chewing                  // how near the hand is to the mouth
	gripping                 // how far both hands are on a wall
	wing                     // how far the glider is open
	bank                     // how far it leans, in radians
	daylight                 // the sky light that the eye has got used to
	slot                     // where the hotbar's marker is
	veil                     // 1 hides the world while the ground underfoot loads
	pain                     // 1 just after a bad wound
	tremor                   // of the camera
	health                   // as its bar has caught up
	energy                   // likewise
	gauge                    // how far the gauge of grip shows
	guard                    // how far a tool is raised as one
	aiming                   // and a bow
	drawn                    // how far its string is
	ducked                   // in a dodge
	marked                   // a blow would land
	struck                   // 1 just after one has
	assailed                 // 1 just after a creature's has
	banner                   // how far that of a boss or an invasion shows
	quantities
)

// pose is the view at one tick. A frame blends the last two.
type pose struct {
	feet mgl64.Vec3
	of   [quantities]float64
}

func (a pose) blend(b pose, t float64) pose {
	a.feet = a.feet.Add(b.feet.Sub(a.feet).Mul(t))
	for q := range a.of {
		a.of[q] = ease.Mix(a.of[q], b.of[q], t)
	}
	return a
}

func (a *pose) approach(q quantity, target, rate float64) {
	a.of[q] = ease.Toward(a.of[q], target, rate, dt)
}

// View is the picture of one game, for one visit.
type View struct {
	*client.Replica
	Settings *settings.Settings
	// edited is the blocks that have been edited since the last frame.
	edited    []world.Pos
	materials *draw.Materials
	stream    *stream.Stream
	models    *art.Models
	art       *art.Art

	before, now pose
	yaw         float64       // at the last tick
	light       world.Light   // at the eye
	holding     content.Stack // one of it, unworn
	hands       hands
	effects     effects
	timbers     []timber
	hud         hud
	beasts      *creatureview.Renderer
	battle      battle
	resting     bool // a menu is open
}

// New starts to stream the land about the player. Close stops it.
func New(g *client.Replica, pictures *art.Art, creatureAssets *creatureview.Assets, chosen *settings.Settings) *View {
	v := &View{Replica: g, Settings: chosen, art: pictures, models: art.NewModels(pictures), effects: effects{art: pictures}, materials: pictures.Materials(), beasts: creatureview.NewRenderer(creatureAssets), stream: stream.New(g.Blocks.Land(), stream.Options{Range: chosen.Graphics.Range()})}
	v.holding = v.held()
	v.light = world.Light{world.Sky: world.MaxLight}
	v.yaw = g.Player.Body.Yaw
	v.settle()
	go creatureAssets.MeshAll()
	v.beasts.Blocks = g.Blocks
	v.beasts.Tick(&g.Creatures)
	v.before.of[veil], v.now.of[veil] = 1, 1
	return v
}

// Close stops the workers.
func (v *View) Close() { v.stream.Close() }

// Covered reports whether the world is behind a shared menu, or behind the veil while it loads.
func (v *View) Covered() bool { return v.resting || v.now.of[veil] > 0.5 }

// Loading reports whether streaming has yet to catch up, and how it goes.
func (v *View) Loading() (bool, stream.Stats) { return !v.stream.Settled(), v.stream.Stats() }

func (v *View) held() content.Stack {
	s := v.Player.Held().WithCount(min(v.Player.Held().Count, 1))
	s.Worn = 0
	return s
}

func (v *View) eyeHeight() float64 {
	if v.Player.Vitals.Dead() || v.Player.TicksAsleep > 0 && v.Player.TicksAsleep < sim.SleepTicks/2 {
		return 0.45
	}
	from, _ := v.Player.Body.Eye()
	return from[1] - v.Player.Body.Feet[1]
}

// settle puts every eased quantity where it is heading.
func (v *View) settle() {
	v.now = pose{v.Player.Body.Feet, [quantities]float64{
		eye: v.eyeHeight(), raised: 1, daylight: v.skyLight(), slot: float64(v.Player.Selected), health: v.Player.Vitals.Health, energy: v.Player.Vitals.Energy,
		wing: ease.If[float64](v.Player.Body.Gait == movement.Gliding), gripping: ease.If[float64](v.onWall()), gauge: ease.If[float64](v.Player.Vitals.Grip < 1),
		guard: ease.If[float64](v.Player.Hands.GuardTicks > 0), aiming: ease.If[float64](v.Player.Hands.BowDraw > 0), drawn: v.Player.Hands.BowDraw, banner: v.wordBanner(),
	}}
	v.before, v.holding, v.battle.trail = v.now, v.held(), v.battle.share
}

func (v *View) onWall() bool {
	return v.Player.Body.Gait == movement.Scaling || v.Player.Body.Gait == movement.Mantling
}

func (v *View) skyLight() float64 { return float64(v.light[world.Sky]) / world.MaxLight }

// Tick follows the rules by one tick, in which they may have rested.
func (v *View) Tick(resting bool) {
	p, n := &v.Player.Body, &v.now
	v.before = *n
	if n.of[veil] < 1 || v.stream.Shows(physics.BlockAt(p.Feet).Add(world.Pos{Y: -1})) {
		n.of[veil] = max(n.of[veil]-dt/unveilSeconds, 0)
	}
	v.resting = resting
	if resting {
		return
	}
	v.followBody()
	v.followFight()
	n.approach(daylight, v.skyLight(), 1.6)
	n.approach(slot, float64(v.Player.Selected), 26)
	n.approach(health, v.Player.Vitals.Health, 3)
	n.approach(energy, v.Player.Vitals.Energy, 5)
	n.approach(pain, 0, 2.5)
	n.approach(tremor, 0, 6)
	if held := v.held(); held != v.holding {
		v.holding, n.of[raised], v.before.of[raised] = held, 0, 0
		v.hud.name = notice{text: held.Title()}
	}
	v.hud.tick()
	for i := range v.Events {
		v.react(&v.Events[i])
	}
	v.edited = append(v.edited, v.Edited...)
	for _, at := range v.Flowed {
		v.stream.Stirred(at)
	}
	for _, e := range v.Flows {
		v.effects.flow(e)
	}
	v.effects.smoulder(v.Replica)
	v.tickTimbers()
	v.effects.tick(v.Blocks)
}

// followBody eases the camera and the hands after the player's movements.
func (v *View) followBody() {
	p, n := &v.Player.Body, &v.now
	if rise := p.Feet[1] - n.feet[1]; p.Grounded && rise > 0 { // the eye follows a step up smoothly
		n.of[eye] -= min(rise, 1.1)
	}
	n.feet = p.Feet
	n.approach(eye, v.eyeHeight(), 12-8*ease.If[float64](v.Player.Busy()))

	speed := math.Hypot(p.Velocity[0], p.Velocity[2])
	gliding := ease.If[float64](p.Gait == movement.Gliding)
	if v.onWall() || p.Gait == movement.OnLadder {
		speed = 1.8 * p.Velocity.Len()
	}
	n.of[stride] += min(speed, movement.SprintSpeed) * dt * 1.35
	n.approach(pace, min(speed/movement.WalkSpeed, 1.3)*ease.If[float64](p.Grounded || v.onWall() || p.Gait == movement.OnLadder), 9)
	running := 0.09 * ease.Smooth(movement.WalkSpeed, movement.SprintSpeed, speed) * ease.If[float64](p.Sprinting)
	n.approach(zoom, running-0.16*v.Player.Hands.BowDraw+0.1*ease.Smooth(movement.FlySpeed, movement.FastFlySpeed, speed)+0.16*gliding*ease.Smooth(8, 32, p.Velocity.Len()), 7)
	n.approach(raised, 1, 13)
	n.approach(chewing, ease.If[float64](v.Player.Hands.EatingTicks > 0), 14)
	n.approach(gripping, ease.If[float64](v.onWall()), 16)
	n.approach(gauge, ease.If[float64](v.Player.Vitals.Grip < 1), 9)
	n.approach(wing, gliding, 11)
	n.approach(bank, min(max(math.Remainder(p.Yaw-v.yaw, 2*math.Pi)*14, -0.4), 0.4), 4)
	v.yaw = p.Yaw
}

func (v *View) react(e *sim.Event) {
	n := &v.now
	switch e.Kind {
	case sim.Landed:
		n.of[eye] -= min(e.Strength*0.014, 0.4)
	case sim.Hurt:
		n.of[pain] = min(n.of[pain]+0.45+e.Strength/30, 1)
		n.of[tremor] = max(n.of[tremor], min(0.4+e.Strength/25, 1.2))
	case sim.PlayerHit:
		n.of[tremor] = max(n.of[tremor], 0.25+0.08*e.Strength)
	case sim.CreatureHit:
		v.battle.assailant = e.At
		n.of[assailed] = 1
	case sim.Blocked, sim.Parried:
		n.of[guard] += 0.45
		from, forward := v.Player.Body.Eye()
		v.effects.puff(burst{10 + 16*int(e.Kind-sim.Blocked), 0.08, 4, 0.008}, from.Add(forward.Mul(0.8)), spark)
	case sim.InvasionBegan:
		n.of[tremor] = 1.2
		v.effects.puff(burst{70, 0.5, 6, 0.08}, e.At, witchfire)
	case sim.TreeFelled:
		v.timbers = append(v.timbers, v.newTimber(e.Tree))
	case sim.Woke:
		if v.Player.Body.Feet.Sub(v.before.feet).Len() > 1 {
			v.settle()
			v.before.of[veil], n.of[veil] = 1, 1
		}
	}
	v.hud.note(e, v.Content.Messages)
	v.effects.start(e, v.Replica)
}

// Draw fills a frame.
func (v *View) Draw(f *draw.Frame, m games.Moment) {
	from, _ := v.Player.Body.Eye()
	v.stream.SetRange(v.Settings.Graphics.Range())
	v.stream.Edited(v.edited)
	v.edited = v.edited[:0]
	if m.Still {
		v.stream.Settle(from)
	} else {
		v.stream.Update(from)
	}
	if light, known := v.stream.Light(physics.BlockAt(from)); known {
		v.light = light
	}
	if m.Still {
		v.settle()
	}

	at := v.before.blend(v.now, m.Blend)
	if v.Settings.Interface.ReduceMotion {
		at.of[pace], at.of[zoom], at.of[tremor], at.of[ducked] = 0, 0, 0, 0
	}
	if v.resting {
		m.Blend = 1
	}
	if v.resting || v.Player.Busy() {
		m.Look = [2]float64{}
	}
	f.Time = (float64(v.Clock.Ticks) + m.Blend) * dt
	f.Camera = v.camera(&at, m.Look, f.Time, float64(f.Canvas.Width/f.Canvas.Height))
	v.setAtmosphere(f, v.Clock.Hour(m.Blend-1), at.of[daylight])
	f.Volumes = append(f.Volumes, draw.Volume{Parts: v.stream.Parts(), Materials: v.materials})
	v.effects.draw(f, m.Blend, v.exposure())
	v.beasts.HideSigns = !v.Settings.Graphics.HUD
	v.beasts.Detail = v.Settings.Graphics.Detail
	v.beasts.Draw(f, &v.Creatures, m.Blend, v.exposureAt)
	v.drawTimbers(f, m.Blend)
	v.drawDrops(f, m.Blend)
	v.drawPacks(f)
	v.drawStragglers(f)
	v.drawUpdrafts(f)
	v.drawMotes(f, at.of[daylight])
	v.drawBurial(f)
	if v.Settings.Graphics.HUD && !v.Player.Vitals.Dead() {
		v.drawAim(f)
		v.drawHands(f, &at, m.Blend)
		v.drawHUD(&f.Canvas, &at, m.Blend)
	}
	v.drawSleep(&f.Canvas, m.Blend)
	drawVeil(&f.Canvas, at.of[veil])
}

func exposureOf(light world.Light) draw.Exposure {
	lamps := mgl32.Vec3{float32(light[world.Red]), float32(light[world.Green]), float32(light[world.Blue])}
	return draw.Exposure{Shade: 1 - float32(light[world.Sky])/world.MaxLight, Lamps: lamps.Mul(1.0 / world.MaxLight)}
}

// exposure returns the light at the eye, for the things near it.
func (v *View) exposure() draw.Exposure { return exposureOf(v.light) }

func even(scale float64) mgl32.Vec3 { return mgl32.Vec3{1, 1, 1}.Mul(float32(scale)) }

func about(axis mgl32.Vec3, radians float64) mgl32.Quat {
	return mgl32.QuatRotate(float32(radians), axis)
}

var xAxis, yAxis, zAxis = mgl32.Vec3{1, 0, 0}, mgl32.Vec3{0, 1, 0}, mgl32.Vec3{0, 0, 1}

// Options returns the game's own settings.
func (v *View) Options() *options.Options { return options.Group.Of(v.Settings) }
