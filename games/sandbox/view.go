package sandbox

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/stream"
)

// nearPlane is close enough that the player's own width keeps walls out of it, in metres.
const nearPlane = 0.06

const unveilSeconds = 1.1

// pose is the eased quantities of the view at one tick. A frame blends the last two.
type pose struct {
	feet         mgl64.Vec3
	eye          float64 // metres above the feet
	stride, pace float64 // the phase of the walk in radians, and its strength
	zoom         float64 // how much speed widens the view
	swing        float64 // of the hand, from 1 at the start of a stroke down to 0
	raised       float64 // 0 just after changing what is held
	daylight     float64 // the sky light that the eye has got used to, 0 to 1
	slot         float64 // where the hotbar's marker is
	veil         float64 // 1 hides the world while the ground underfoot loads
}

func (a pose) blend(b pose, t float64) pose {
	mix := func(from, to float64) float64 { return from + (to-from)*t }
	return pose{
		a.feet.Add(b.feet.Sub(a.feet).Mul(t)), mix(a.eye, b.eye), mix(a.stride, b.stride), mix(a.pace, b.pace), mix(a.zoom, b.zoom),
		mix(a.swing, b.swing), mix(a.raised, b.raised), mix(a.daylight, b.daylight), mix(a.slot, b.slot),
		mix(a.veil, b.veil),
	}
}

// view draws the rules. Nothing in it feeds back into them.
type view struct {
	*rules
	materials *draw.Materials
	stream    *stream.Stream

	before, now pose
	light       world.Light // at the eye
	holding     world.Material
	heldFor     int // ticks
	hand        hand
	effects     effects
	hint        string
	hintOnPad   bool
	resting     bool // a menu is open
}

func newView(r *rules) *view {
	v := &view{rules: r, stream: stream.New(r.world.Land(), stream.Options{Range: r.settings.Graphics.Range()})}
	v.materials, v.holding, v.heldFor, v.light = r.content.Materials(), r.pack.held(), nameTicks, world.Light{world.Sky: world.MaxLight}
	v.rest()
	v.before.veil, v.now.veil = 1, 1
	return v
}

// rest puts every eased quantity where it is heading.
func (v *view) rest() {
	eye, _ := v.player.eye()
	v.now = pose{feet: v.player.Feet, eye: eye[1] - v.player.Feet[1], raised: 1, daylight: v.skyLight(), slot: float64(v.pack.selected % hotbarSlots)}
	v.before = v.now
}

func (v *view) skyLight() float64 { return float64(v.light[world.Sky]) / world.MaxLight }

// tick follows the rules by one tick, in which they may have rested.
func (v *view) tick(resting bool) {
	p, n := &v.player, &v.now
	v.before = *n
	if n.veil < 1 || v.stream.Shows(physics.BlockAt(p.Feet).Add(world.Pos{Y: -1})) {
		n.veil = max(n.veil-dt/unveilSeconds, 0)
	}
	if v.resting = resting; resting {
		return
	}
	if rise := p.Feet[1] - n.feet[1]; p.Grounded && rise > 0 { // the eye follows a step up smoothly
		n.eye -= rise
	}
	eye, _ := p.eye()
	n.feet, n.eye = p.Feet, approach(n.eye, eye[1]-p.Feet[1], 14)

	speed, pace := math.Hypot(p.Velocity[0], p.Velocity[2]), 0.0
	if p.Grounded {
		pace = min(speed/walkSpeed, 1.3)
	}
	n.stride, n.pace = n.stride+min(speed, sprintSpeed)*dt*1.35, approach(n.pace, pace, 9)
	n.zoom = approach(n.zoom, 0.09*ease.Smooth(walkSpeed, sprintSpeed, speed)*ease.If[float64](p.Sprinting)+0.1*ease.Smooth(flySpeed, fastFlySpeed, speed), 7)
	n.swing, n.raised = max(n.swing-dt/swingSeconds, 0), approach(n.raised, 1, 13)
	n.daylight, n.slot = approach(n.daylight, v.skyLight(), 1.6), approach(n.slot, float64(v.pack.selected%hotbarSlots), 26)
	if v.heldFor++; v.pack.held() != v.holding {
		v.holding, v.heldFor, n.raised, v.before.raised = v.pack.held(), 0, 0, 0
	}

	for _, e := range v.events {
		if e.kind == landed {
			n.eye -= min(e.strength*0.014, 0.3)
		} else if e.kind != splashed {
			n.swing, v.before.swing = 1, 1
		}
		v.effects.start(e, v.materials, v.ticks)
	}
	v.effects.tick(v.world)
}

func (v *view) draw(f *draw.Frame, m games.Moment) {
	eye, _ := v.player.eye()
	v.stream.SetRange(v.settings.Graphics.Range())
	v.stream.Edited(v.world.Changes())
	if m.Still {
		v.stream.Settle(eye)
	} else {
		v.stream.Update(eye)
	}
	if light, known := v.stream.Light(physics.BlockAt(eye)); known {
		v.light = light
	}
	if m.Still {
		v.rest()
	}

	at := v.before.blend(v.now, m.Blend)
	if v.settings.Interface.ReduceMotion {
		at.pace, at.zoom = 0, 0
	}
	if v.resting {
		m.Blend, m.Look = 1, [2]float64{}
	}
	f.Camera, f.Time = v.camera(at, m), (float64(v.ticks)+m.Blend)*dt
	v.setAtmosphere(f, v.hour(m.Blend-1), at.daylight)
	f.Volumes = append(f.Volumes, draw.Volume{Parts: v.stream.Parts(), Materials: v.materials})
	v.effects.draw(f, m.Blend, v.exposure())
	v.drawMotes(f, at.daylight)
	if v.settings.Graphics.HUD {
		v.drawOutline(f)
		v.drawHand(f, at)
		v.drawHUD(&f.Canvas, at)
	}
	drawVeil(&f.Canvas, at.veil)
}

func (v *view) camera(at pose, m games.Moment) draw.Camera {
	g := &v.settings.Graphics
	c := draw.Camera{FOV: g.FOV * math.Pi / 180 * (1 + at.zoom), Near: nearPlane, Far: g.Horizon}
	c.Yaw, c.Pitch = turned(v.player.Yaw, v.player.Pitch, m.Look, &v.settings.Controls)
	bob := 0.035 * at.pace * (math.Abs(math.Sin(at.stride)) - 0.6)
	c.Eye = at.feet.Add(mgl64.Vec3{0, at.eye + bob, 0})
	return c
}

// exposure returns the light at the eye, for the things near it.
func (v *view) exposure() draw.Exposure {
	lamps := mgl32.Vec3{float32(v.light[world.Red]), float32(v.light[world.Green]), float32(v.light[world.Blue])}
	return draw.Exposure{Shade: float32(1 - v.skyLight()), Lamps: lamps.Mul(1.0 / world.MaxLight)}
}
