package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/settings"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// sun is the way to it.
var sun = mgl64.Vec3{-0.66, 0.36, 0.66}.Normalize()

// arrivalTicks is how long a new planet takes to appear.
const arrivalTicks = 36

// view draws a space. Nothing in it feeds back into the rules.
type view struct {
	settings *settings.Settings
	space    *sim.Space
	looks    *looks
	meshes   meshes
	effects
	ticks, arrived int // the second since this planet was new
	resting        bool
	forging        bool    // a new planet is on its way
	fading         float64 // from 0 to 1, as this one makes way for it
}

func newView(s *settings.Settings) *view { return &view{settings: s, arrived: arrivalTicks} }

// follow notices a new planet, or new colours.
func (v *view) follow(s *sim.Space) {
	if s != v.space {
		if v.space != nil {
			v.arrived = 0
		}
		v.space = s
		v.effects = effects{}
	}
	if chosen := group.Of(v.settings).Visuals; v.looks == nil || v.looks.globe != s.Globe || v.looks.chosen != chosen {
		v.looks = newLooks(s.Globe, chosen)
	}
	v.sparing = !v.settings.Graphics.PixelLight
}

func (v *view) tick(s *sim.Space, stepped, resting bool) {
	v.follow(s)
	v.ticks = v.ticks + 1
	v.arrived = v.arrived + 1
	v.resting = resting
	v.shake = v.shake * 0.925
	v.glare = v.glare * 0.9
	v.fading = ease.Toward(v.fading, ease.If[float64](v.forging), 7, games.Tick)
	if stepped {
		v.effects.tick()
		v.react()
		v.attend()
	}
}

// draw shows the space some share of the way from its tick before last to its last.
func (v *view) draw(f *draw.Frame, s *sim.Space, blend float64, m games.Moment) {
	v.follow(s)
	calm := v.settings.Interface.ReduceMotion
	arrival := ease.Out((float64(v.arrived) + m.Blend) / arrivalTicks)
	if m.Still {
		arrival = 1
	} else if t := float64(v.ticks) + m.Blend; !calm {
		f.Camera.Yaw += 0.012 * v.shake * math.Sin(1.13*t) * math.Cos(0.37*t)
		f.Camera.Pitch += 0.012 * v.shake * math.Sin(0.91*t+1) * math.Cos(0.29*t)
	}
	f.Time = (float64(s.Ticks) + blend) * games.Tick
	f.Light = draw.Light{
		Direction: draw.Vec32(sun), Sun: draw.Color{R: 1.9, G: 1.82, B: 1.72, A: 1}.Scale(float32(arrival * (1 - 0.75*v.fading))), Above: draw.Color{R: 0.07, G: 0.09, B: 0.14, A: 1}, Shadows: true,
		Stage: draw.Stage{Middle: s.Heart, Half: mgl64.Vec3{1, 1, 1}.Mul(1.6 * s.Radius())},
	}
	f.Light.Below = f.Light.Above
	f.Sky = draw.Sky{Kind: draw.Space, Sun: f.Light.Direction, Stars: float32(v.looks.chosen.Stars) / 100, Zenith: draw.Hex(0x010208), Horizon: draw.Hex(0x0c0f22), Glow: draw.Hex(0x2a2030)}
	f.Tone = draw.Tone{Filmic: true, Bloom: 0.09}
	if !v.settings.Interface.ReduceFlashing {
		f.Tone.Stops = 0.9 * float32(v.glare)
	}

	ago := (1 - blend) * games.Tick
	v.drawPieces(f, ago, 1-0.1*(1-arrival)*ease.If[float64](!calm))
	v.drawDebris(f, ago)
	if shell := max(ease.Arc(arrival), 0.6*v.fading); shell > 0.01 {
		v.add(draw.Particle{Form: draw.Bubble, Position: s.Heart, Radius: float32(s.Radius() * (1.9 - 0.86*arrival)), Color: draw.Hex(0x7fc8ff).Fade(float32(shell)), Soft: 0.4, Additive: true})
	}
	v.drawWeapons(f, blend)
	v.effects.draw(f, blend, v.settings.Interface.ReduceFlashing)
}

func (v *view) drawPieces(f *draw.Frame, ago, scale float64) {
	s, g := v.space, v.space.Globe
	for _, p := range s.Pieces {
		if p.Count == 0 {
			continue
		}
		m := v.meshes.of(p.Body)
		turn := p.Turned(-ago)
		size := float32(s.Voxel * scale)
		// Air stays with a piece that is heavy enough to hold it.
		air := g.Haze * float32(ease.Smooth(0.25, 0.85, float64(p.Mass)/float64(s.Initial))) * ease.If[float32](g.Mantle < g.Radius)
		m.globe.Centre, m.globe.Radius, m.globe.Map, m.globe.Air = draw.Vec32(g.Centre), float32(g.Radius), g.Map, draw.Hex(g.Air).Fade(air)
		f.Volumes = append(f.Volumes, draw.Volume{Parts: m.parts, Materials: v.looks.materials, Globe: &m.globe, Transform: draw.Transform{
			Position: p.Position.Sub(p.Velocity.Mul(ago)), Pivot: draw.Vec32(p.Centre), Rotation: mgl32.Quat{W: float32(turn.W), V: draw.Vec32(turn.V)}, Scale: mgl32.Vec3{size, size, size},
		}})
	}
	v.meshes.forget()
}

// sunlit returns how much of the sun the planet leaves to a place.
func (v *view) sunlit(at *mgl64.Vec3, planet *mgl64.Vec3, girth float64) float32 {
	x, y, z := at[0]-planet[0], at[1]-planet[1], at[2]-planet[2]
	along := x*sun[0] + y*sun[1] + z*sun[2]
	if along > 0 {
		return 1
	}
	return float32(ease.Smooth(0.9, 1.25, (x*x+y*y+z*z-along*along)/(girth*girth)))
}

// shadow returns the sphere that stands for the planet's shadow.
func (v *view) shadow() (middle mgl64.Vec3, girth float64) {
	if len(v.space.Pieces) == 0 {
		return middle, 1e-3
	}
	return v.space.Pieces[0].Position, v.space.Pieces[0].Girth() + 1e-3
}

// cubeRoots is the width, in voxels, of debris that has few.
var cubeRoots = func() (t [1024]float32) {
	for i := range t {
		t[i] = float32(math.Cbrt(float64(i)))
	}
	return t
}()

// drawDebris lists the newest first, as only some of those have trails.
func (v *view) drawDebris(f *draw.Frame, ago float64) {
	const trailSeconds, trailTicks, tides = 0.42, 420, 7 // tides is in horizons
	s := v.space
	trails := float32(v.looks.chosen.Trails) / 60
	now := float32(v.space.Ticks) - float32(ago*games.TickRate)
	planet, girth := v.shadow()
	mostTrails, hole := 9000, &s.Hole
	if v.sparing {
		mostTrails = 450
	}
	for i := len(s.Debris) - 1; i >= 0; i-- {
		d := &s.Debris[i]
		p := &d.Position
		velocity := &d.Velocity
		age := now - float32(d.Born)
		luck := float32(d.Luck) / (1 << 16)
		shard := draw.Shard{
			Position: mgl32.Vec3{float32(p[0] - velocity[0]*ago), float32(p[1] - velocity[1]*ago), float32(p[2] - velocity[2]*ago)},
			Size:     0.68 * float32(s.Voxel) * cubeRoots[min(d.Voxels, int32(len(cubeRoots)-1))],
			Color:    v.looks.shards[d.Material].Scale(0.7 + 0.6*luck).RGB(), Heat: d.Heat, Luck: luck, Turn: 40*luck + age*(0.01+0.07*luck), Sunlit: v.sunlit(p, &planet, girth),
		}
		if globe.Molten(d.Material) { // it was molten to begin with
			shard.Heat = max(shard.Heat, min(v.looks.materials.Looks[d.Material].Glow, 1.6)*(0.35+0.65*luck*luck)/(1+age/130))
		}
		length := -min(max(age, 0.1)*games.Tick, trailSeconds)
		if hole.Open() {
			near := float32(max(1-p.Sub(hole.Position).Len()/(tides*max(hole.Horizon, 1)), 0))
			shard.Stretch = 12 * near * near
			shard.Size = shard.Size * max(1-1.25*near, 0.1)
			length = length * (1 - 0.9*near)
		}
		shard.Trail = mgl32.Vec3{float32(velocity[0]) * length, float32(velocity[1]) * length, float32(velocity[2]) * length}
		if n := len(f.Shards); n < mostTrails {
			shard.Streak = trails * (0.02 + luck*luck*luck) * (0.3 + 0.7*max(1-age/trailTicks, 0)) * min(4*float32(mostTrails-n)/float32(mostTrails), 1)
		}
		f.Shards = append(f.Shards, shard)
	}
}
