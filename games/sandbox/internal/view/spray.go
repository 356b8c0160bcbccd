package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/rivers"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world/noise"
)

const (
	// Rapids throw spray within rapidsSprayMetres of the eye, and falls throw drops within fallDropsMetres. Their mist shows much further.
	rapidsSprayMetres = 36
	fallDropsMetres   = 90
	// sprayGravity is in metres a second squared.
	sprayGravity = 11
	// leastSprayTurbulence is that under which water throws none.
	leastSprayTurbulence = 0.4
)

// spray draws the drops and the mist of running water. Each is a function of the time, so none is stored.
type spray struct {
	replica *client.Replica
	survey  *rivers.Survey

	// The rest is of the frame that is being drawn.
	f     *draw.Frame
	color draw.Color
	// wind is in metres a second.
	wind mgl64.Vec3
	// drops follow all the puffs, so that each kind takes one draw call.
	drops []draw.Particle
}

func newSpray(replica *client.Replica) spray {
	return spray{replica: replica, survey: rivers.NewSurvey(replica.Blocks.Terrain())}
}

// lookAbout goes on looking for running water about the eye. For a still picture it finds all of it.
func (s *spray) lookAbout(eye mgl64.Vec3, still bool) {
	if still {
		s.survey.Finish(eye)
	} else {
		s.survey.Advance(eye)
	}
}

// draw needs the frame's light to be set.
func (s *spray) draw(f *draw.Frame) {
	if f.Fog.Underwater {
		return
	}
	// The local wind would jerk all the mist about with each gust.
	const mistDriftShare = 0.04
	drift := s.replica.Sky.Drift().Mul(mistDriftShare)
	s.f = f
	s.color = scaledHex(0xf0f8ff, 0.03+min(2.5*f.Light.Above.G, 1))
	s.wind = mgl64.Vec3{drift[0], 0, drift[1]}
	s.drops = s.drops[:0]

	eye := f.Camera.Eye
	for fall := range s.survey.Falls.All() {
		s.drawMist(fall, ease.Smooth(rivers.FallReach, 0.7*rivers.FallReach, fall.Foot.Sub(eye).Len()))
		s.drawFallDrops(fall, ease.Smooth(fallDropsMetres+fall.Height, fallDropsMetres/2, fall.Foot.Sub(eye).Len()))
	}
	for patch := range s.survey.Patches.All() {
		opacity := ease.Smooth(rapidsSprayMetres, rapidsSprayMetres/2, patch.At.Sub(eye).Len())
		if opacity > 0 && patch.Turbulence > leastSprayTurbulence && s.replica.Terrain.IsLiquid(physics.BlockAt(patch.At).Raised(-1)) {
			s.drawRapids(patch, opacity)
		}
	}
	f.Particles = append(f.Particles, s.drops...)
}

// sprayLife is one of the lives of a drop or a puff, which begins again somewhere else as each ends.
type sprayLife struct {
	hash uint64
	// age is the share of it that has passed.
	age, seconds float64
}

// life returns the present one of the n-th thing that a source throws.
func (s *spray) life(source mgl64.Vec3, n int, lifeSeconds float64) sprayLife {
	at := physics.BlockAt(source)
	own := noise.Hash(uint64(n), at.X, at.Y, at.Z)
	count, age := math.Modf(s.f.Time/lifeSeconds + float64(uint16(own))/math.MaxUint16)
	return sprayLife{hash: noise.Hash(own, int64(count), 0, 0), age: age, seconds: age * lifeSeconds}
}

// between returns the n-th of its eight random numbers.
func (l sprayLife) between(n int, low, high float64) float64 {
	return ease.Mix(low, high, float64(uint8(l.hash>>(8*n)))/math.MaxUint8)
}

// onFoot returns a point along the foot of a fall.
func (l sprayLife) onFoot(fall *rivers.Fall) mgl64.Vec3 {
	across := mgl64.Vec3{-fall.Downstream[2], 0, fall.Downstream[0]}
	return fall.Foot.Add(across.Mul(fall.Width * l.between(0, -0.5, 0.5)))
}

func (s *spray) addPuff(l sprayLife, at mgl64.Vec3, radius, opacity float64) {
	// One that the eye is in would be a flat sheet over the picture.
	opacity *= ease.Smooth(0, 0.2, l.age) * ease.Smooth(1, 0.3, l.age) * ease.Smooth(0.6*radius, 1.8*radius, at.Sub(s.f.Camera.Eye).Len())
	if opacity <= 0 {
		return
	}
	s.f.Particles = append(s.f.Particles, draw.Particle{
		Shape:    draw.Puff,
		Position: at,
		Radius:   float32(radius),
		Color:    s.color.Fade(float32(opacity)),
		Soft:     0.7,
		Luck:     float32(l.between(7, 0, 1)),
		Turn:     float32(l.between(6, -3, 3) * (1 + 0.3*l.age)),
		Forward:  float32(radius / 2),
	})
}

// addDrop draws one that was thrown at the start of its life.
func (s *spray) addDrop(l sprayLife, from, velocity mgl64.Vec3, radius, opacity float64) {
	const streakSeconds = 0.07
	fallen := sprayGravity * l.seconds
	s.drops = append(s.drops, draw.Particle{
		Shape:    draw.Streak,
		Position: from.Add(above(velocity, -fallen/2).Mul(l.seconds)),
		Tail:     draw.Vec32(above(velocity, -fallen).Mul(-streakSeconds)),
		Radius:   float32(radius),
		Color:    s.color.Fade(float32(opacity * ease.Smooth(1, 0.7, l.age))),
		Soft:     0.6,
	})
}

// drawMist draws the foam that boils at the foot of a fall, and the cloud that rises from it.
func (s *spray) drawMist(fall *rivers.Fall, opacity float64) {
	const foamSeconds, mistSeconds = 1.3, 5
	if opacity <= 0 {
		return
	}
	size := 0.9 + 0.5*math.Sqrt(fall.Height)
	count := 8 + int(min(4*fall.Width/size, 20))
	for n := range count {
		foam := s.life(fall.Foot, 2*n, foamSeconds)
		thrown := above(fall.Downstream.Mul(foam.between(1, 0.2, 1)), foam.between(2, 0.1, 0.7)).Mul(size * foam.age)
		s.addPuff(foam, foam.onFoot(fall).Add(thrown), size*(0.55+0.45*foam.age), 0.7*opacity)

		mist := s.life(fall.Foot, 2*n+1, mistSeconds)
		risen := above(fall.Downstream.Mul(mist.between(1, 0.5, 3)), mist.between(2, 1, 4)).Mul(size * mist.age)
		at := mist.onFoot(fall).Add(risen).Add(s.wind.Mul(mist.seconds))
		s.addPuff(mist, at, size*(1+1.6*mist.age), (0.13+0.17*fall.Power())*opacity)
	}
}

// drawFallDrops draws those that leap from the foot of a fall, and those that break from its face.
func (s *spray) drawFallDrops(fall *rivers.Fall, opacity float64) {
	const dropsPerMetre, mostDrops, firstNumber = 10, 160, 1000
	if opacity <= 0 {
		return
	}
	leapSpeed := 2.5 + 0.6*math.Sqrt(fall.Height)
	fallSeconds := math.Sqrt(2 * fall.Height / sprayGravity)
	for n := range min(int(dropsPerMetre*fall.Width), mostDrops) {
		leap := s.life(fall.Foot, firstNumber+2*n, 1.6*leapSpeed/sprayGravity)
		scatter := mgl64.Vec3{leap.between(1, -0.3, 0.3), leap.between(2, 0.5, 1), leap.between(3, -0.3, 0.3)}
		s.addDrop(leap, leap.onFoot(fall), scatter.Add(fall.Downstream.Mul(0.3)).Mul(leapSpeed), leap.between(4, 0.03, 0.07), 0.8*opacity)

		drop := s.life(fall.Foot, firstNumber+2*n+1, fallSeconds)
		top := above(drop.onFoot(fall), fall.Height-drop.between(1, 0, 0.5)).Sub(fall.Downstream.Mul(0.5))
		s.addDrop(drop, top, fall.Downstream.Mul(drop.between(2, 0.2, 1.2)), drop.between(3, 0.05, 0.11), 0.8*opacity)
	}
}

// drawRapids draws a few drops and a wisp, which the current carries on.
func (s *spray) drawRapids(patch *rivers.Patch, opacity float64) {
	const mostDrops, dropSeconds, wispSeconds = 4, 0.5, 1.4
	wildness := ease.Smooth(leastSprayTurbulence, 1, float64(patch.Turbulence))
	current := mgl64.Vec3{float64(patch.X), 0, float64(patch.Z)}
	within := func(l sprayLife) mgl64.Vec3 {
		return patch.At.Add(mgl64.Vec3{l.between(0, -0.4, 0.4), 0, l.between(1, -0.4, 0.4)}.Mul(rivers.PatchMetres))
	}
	for n := range 1 + int((mostDrops-1)*wildness) {
		drop := s.life(patch.At, n, dropSeconds)
		leap := mgl64.Vec3{drop.between(2, -0.6, 0.6), drop.between(3, 1.6, 3), drop.between(4, -0.6, 0.6)}
		s.addDrop(drop, within(drop), current.Mul(0.6).Add(leap), drop.between(5, 0.015, 0.035), 0.8*opacity)
	}
	wisp := s.life(patch.At, mostDrops, wispSeconds)
	at := above(within(wisp).Add(current.Mul(0.4*wisp.seconds)), 0.1+0.4*wisp.age)
	s.addPuff(wisp, at, 0.8+0.9*wisp.age, 0.16*wildness*opacity)
}
