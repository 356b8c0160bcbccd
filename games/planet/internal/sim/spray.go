package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
	"voxelcade/world"
)

// shot is one use of a weapon, with the mass that it may still take.
type shot struct{ appetite int64 }

// newShot keeps any one shot from taking a whole planet, whatever the settings.
func (s *Space) newShot() shot { return shot{s.Initial * 6 / 10} }

// spray gathers the voxels that are taken from pieces into debris.
type spray struct {
	*Space
	*shot
	grain  float64 // the mean voxels in each
	vapour float64 // the share that is lost instead
	heat   float32 // the most that is added
	lofted float64 // the share that will be pushed into orbit
	// launch returns the velocity that is added at a place.
	launch func(at mgl64.Vec3) mgl64.Vec3

	from *Piece
	lots [globe.Materials]lot
}

// lot is the next debris of one material.
type lot struct {
	voxels, wanted int32
	heat           float32
	last           matter.Voxel
}

// grainFor returns the grain that makes some share of the cap out of a volume.
func (s *Space) grainFor(volume, share float64) float64 {
	return max(volume/(s.Voxel*s.Voxel*s.Voxel)/(share*float64(s.DebrisCap())), 1)
}

// crumbs is the spray for what merely falls apart.
func (s *Space) crumbs(p *Piece) *spray {
	const drift = 14
	return &spray{Space: s, shot: &shot{}, grain: max(float64(s.leastVoxels())/16, float64(p.Count-s.leastVoxels())/1e6), launch: func(mgl64.Vec3) mgl64.Vec3 {
		return s.dice.Direction().Mul(drift * s.dice.Roll())
	}}
}

// takeFrom returns a function that takes the voxels of a piece.
func (y *spray) takeFrom(p *Piece) func(*matter.Voxel) {
	y.turnTo(p)
	return y.take
}

func (y *spray) turnTo(p *Piece) {
	if p != y.from {
		y.flush()
		y.from = p
	}
}

func (y *spray) take(v *matter.Voxel) {
	l := &y.lots[v.Material]
	y.appetite -= int64(y.stuff[v.Material].Density)
	if l.voxels == 0 { // many small, and a few large
		l.wanted, l.last = int32(y.grain*min(0.42*math.Pow(1-y.dice.Roll(), -0.68), 14)+0.7), *v
	}
	l.voxels = l.voxels + 1
	l.heat = l.heat + v.Heat
	if l.voxels >= l.wanted && y.vapour < 1 {
		y.emit(v.Material)
	}
}

// flush lets go of what has been gathered. Call it last.
func (y *spray) flush() {
	for m := range globe.Materials {
		if y.lots[m].voxels > 0 {
			y.emit(m)
		}
	}
}

func (y *spray) emit(m world.Material) {
	const clear = 24 // ticks that it takes to leave a crater that is still growing
	l := &y.lots[m]
	d := Debris{Voxels: l.voxels, Material: m, Born: int32(y.Ticks), Heat: l.heat / float32(l.voxels), ghostly: clear}
	l.voxels, l.heat = 0, 0
	luck := y.dice.Roll()
	if luck < y.vapour {
		y.Lost += y.massOf(&d)
		return
	}
	d.Position, d.Luck = y.from.World(l.last.Middle()), uint16(y.dice.Pick(1<<16))
	d.Velocity, d.Heat = y.from.velocityAt(d.Position).Add(y.launch(d.Position)), d.Heat+y.heat*float32(y.dice.Roll()*y.dice.Roll())
	if luck > 1-y.lofted*(1-y.vapour) {
		d.loft = loftTicks
	}
	y.Debris = append(y.Debris, d)
}

// resistance returns what a blow must overcome to take a voxel.
func (s *Space) resistance(v *matter.Voxel) float64 {
	return float64(s.stuff[v.Material].Integrity * v.Soundness())
}

// grainOfRock is a smooth, repeating pattern that keeps craters from being spheres.
var grainOfRock = func() (t [256]float64) {
	for i := range t {
		a := 2 * math.Pi * float64(i) / 256
		t[i] = 0.07*math.Sin(3*a) + 0.05*math.Sin(7*a+1) + 0.03*math.Sin(17*a+2)
	}
	return t
}()

// blow takes from a piece what a pressure that falls with the cube of distance can. That is 1 at the radius.
func (y *spray) blow(p *Piece, at mgl64.Vec3, radius float64) {
	const furthest = 1.3
	r := radius / y.Voxel
	limit := math.Pow(r, 6)
	y.carve(p, at, furthest*radius, func(v *matter.Voxel, squared float64) bool {
		hold := y.resistance(v) * (1 + grainOfRock[uint8(v.X+2*v.Y)] + grainOfRock[uint8(v.Y-2*v.Z)] + grainOfRock[uint8(v.Z+2*v.X)])
		return squared*squared*squared*hold*hold < limit
	})
}

// carve takes the voxels within a sphere that yield, while the shot's appetite lasts.
func (y *spray) carve(p *Piece, at mgl64.Vec3, radius float64, yields func(*matter.Voxel, float64) bool) int {
	if at.Sub(p.Position).Len() > radius+p.Bound() {
		return 0
	}
	y.turnTo(p)
	return p.Body.Carve(p.Grid(at), radius/y.Voxel, func(v *matter.Voxel, squared float64) bool {
		taken := y.appetite > 0 && yields(v, squared)
		if taken {
			y.take(v)
		}
		return taken
	})
}

// erase loses all that lies within a sphere, however strong it is.
func (s *Space) erase(sh *shot, at mgl64.Vec3, radius float64) {
	y := spray{Space: s, shot: sh, vapour: 1}
	for _, p := range s.Pieces {
		y.carve(p, at, radius, func(*matter.Voxel, float64) bool { return true })
	}
	y.flush()
}

// warm heats and wears every piece within a sphere.
func (s *Space) warm(at mgl64.Vec3, radius, heat, wear float64) {
	for _, p := range s.Pieces {
		if at.Sub(p.Position).Len() < radius+p.Bound() {
			p.Body.Warm(p.Grid(at), radius/s.Voxel, float32(heat), float32(wear))
		}
	}
}

// tear lifts an angular lump out of a piece, and sends it tumbling. It does nothing once pieces are many.
func (s *Space) tear(sh *shot, p *Piece, at mgl64.Vec3, radius float64, velocity mgl64.Vec3) {
	if len(s.Pieces) >= MaxPieces-4 || 2*radius > p.Girth() {
		return
	}
	var planes [9]mgl64.Vec3
	for i := range planes {
		planes[i] = s.dice.Direction().Mul(s.Voxel / (radius * s.dice.Between(0.5, 0.8)))
	}
	centre, body := p.Grid(at), p.Body.Blank()
	taken := p.Body.Carve(centre, radius/s.Voxel, func(v *matter.Voxel, _ float64) bool {
		x := float64(v.X) - centre[0]
		y := float64(v.Y) - centre[1]
		z := float64(v.Z) - centre[2]
		for i := range planes {
			if n := &planes[i]; x*n[0]+y*n[1]+z*n[2] > 1 {
				return false
			}
		}
		return sh.appetite > 0 && body.Put(v)
	})
	if taken > 0 {
		lump := p.offspring(body)
		lump.Velocity, lump.Spin = lump.Velocity.Add(velocity), s.dice.Direction().Mul(s.dice.Between(10, 32)/radius)
		lump.lofted = s.dice.Roll() < 0.45
		sh.appetite = sh.appetite - lump.Mass
		s.Pieces = append(s.Pieces, lump)
	}
}
