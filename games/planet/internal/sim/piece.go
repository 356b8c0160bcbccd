package sim

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/matter"
)

const (
	// MaxPieces is the most voxel bodies. Past it, the lightest crumble.
	MaxPieces = 48
	// furthest is how far from the planet a piece may get before it counts as lost.
	furthest = 80 * UsualRadius
)

// Piece is a body of voxels on the move. Its position is that of its centre of mass.
type Piece struct {
	Body *matter.Body
	matter.Bulk
	Position, Velocity, Spin mgl64.Vec3
	Rotation                 mgl64.Quat

	voxel   float64
	toGrid  mgl64.Mat3
	owed    mgl64.Vec3 // a change of velocity that is given little by little
	lofted  bool       // it will be pushed into orbit at the top of its flight
	age     int        // ticks
	ghostly int        // ticks for which it meets no other piece
	probes  []mgl64.Vec3
	probed  int // the Count for which they were found
}

// weigh follows the body's changes, and leaves each voxel where it was.
func (p *Piece) weigh() {
	k := p.Body.Bulk()
	if k.Count == 0 {
		k.Centre = p.Centre
	}
	p.Position = p.World(k.Centre)
	p.Bulk = k
	p.orient()
}

func (p *Piece) orient() { p.toGrid = p.Rotation.Conjugate().Mat4().Mat3().Mul(1 / p.voxel) }

// World returns where a point of the body's grid is.
func (p *Piece) World(at mgl64.Vec3) mgl64.Vec3 {
	return p.Position.Add(p.Rotation.Rotate(at.Sub(p.Centre).Mul(p.voxel)))
}

// Grid is the inverse of World.
func (p *Piece) Grid(at mgl64.Vec3) mgl64.Vec3 {
	x := at[0] - p.Position[0]
	y := at[1] - p.Position[1]
	z := at[2] - p.Position[2]
	m := &p.toGrid
	return mgl64.Vec3{m[0]*x + m[3]*y + m[6]*z + p.Centre[0], m[1]*x + m[4]*y + m[7]*z + p.Centre[1], m[2]*x + m[5]*y + m[8]*z + p.Centre[2]}
}

// Bound returns the radius of a sphere that holds it.
func (p *Piece) Bound() float64 { return p.Reach * p.voxel }

// Girth returns the radius of an even sphere whose mass is as spread out.
func (p *Piece) Girth() float64 { return math.Sqrt(p.Spread*5/3) * p.voxel }

func (p *Piece) velocityAt(at mgl64.Vec3) mgl64.Vec3 {
	return p.Velocity.Add(p.Spin.Cross(at.Sub(p.Position)))
}

func (p *Piece) outwards(at mgl64.Vec3) mgl64.Vec3 {
	return unit(p.Rotation.Rotate(p.Body.Outwards(p.Grid(at))).Add(unit(at.Sub(p.Position))))
}

// Turned returns its rotation after some seconds, or before them.
func (p *Piece) Turned(seconds float64) mgl64.Quat {
	return mgl64.QuatRotate(p.Spin.Len()*seconds, unit(p.Spin)).Mul(p.Rotation).Normalize()
}

// offspring returns a piece for voxels that were this one's, moving as they did.
func (p *Piece) offspring(body *matter.Body) *Piece {
	const clear = 50 // ticks that it takes to get away
	child := &Piece{Body: body, Bulk: p.Bulk, Position: p.Position, Rotation: p.Rotation, Spin: p.Spin, voxel: p.voxel, ghostly: clear}
	child.weigh()
	child.Velocity = p.velocityAt(child.Position)
	return child
}

// Hit is where a ray meets a piece.
type Hit struct {
	Piece    *Piece
	At       mgl64.Vec3
	Distance float64
}

// Ray returns the first hit within reach, along a direction of unit length. It has no Piece if there is none.
func (s *Space) Ray(from, direction mgl64.Vec3, reach float64) Hit {
	hit := Hit{Distance: reach}
	for _, p := range s.Pieces {
		enter, leave := through(from.Sub(p.Position), direction, p.Bound())
		enter = max(enter, 0)
		leave = min(leave, hit.Distance)
		if enter >= leave {
			continue
		}
		if d, ok := p.Body.Ray(p.Grid(from.Add(direction.Mul(enter))), p.toGrid.Mul3x1(direction).Mul(p.voxel), (leave-enter)/p.voxel); ok {
			hit.Piece = p
			hit.Distance = enter + (d+0.01)*p.voxel
		}
	}
	hit.At = from.Add(direction.Mul(hit.Distance))
	return hit
}

// through returns where a line enters and leaves a sphere about the origin. They are equal if it misses.
func through(from, direction mgl64.Vec3, radius float64) (enter, leave float64) {
	nearest := -from.Dot(direction)
	half := math.Sqrt(max(radius*radius-from.LenSqr()+nearest*nearest, 0))
	return nearest - half, nearest + half
}

// leastVoxels is the smallest body. Anything less is debris.
func (s *Space) leastVoxels() int {
	edge := s.Globe.Radius / 21
	return max(int(edge*edge*edge), 12)
}

// split lets what has lost its connection go its own way.
func (s *Space) split() {
	for _, p := range s.Pieces {
		crumbs := s.crumbs(p)
		broken := p.Body.Split(s.leastVoxels(), crumbs.takeFrom(p))
		crumbs.flush()
		p.weigh()
		for _, body := range broken {
			s.cast(p, p.offspring(body))
		}
	}
	slices.SortStableFunc(s.Pieces, func(a, b *Piece) int { return cmp.Compare(b.Mass, a.Mass) })
	for i, p := range s.Pieces {
		if p.Position.Sub(s.Pieces[0].Position).Len() > furthest {
			s.Lost = s.Lost + p.Mass
			p.Count = 0
		} else if i >= MaxPieces {
			crumbs := s.crumbs(p)
			p.Body.Shatter(crumbs.takeFrom(p))
			crumbs.flush()
			p.Count = 0
		}
	}
	s.Pieces = slices.DeleteFunc(s.Pieces, func(p *Piece) bool { return p.Count == 0 })
}

// cast drives a new piece away from its parent, as the vapour in the cut between them would.
// A large one goes far enough to orbit; a small one may fall back.
func (s *Space) cast(parent, child *Piece) {
	const slowest, losses = 9, 1.08
	apart := child.Position.Sub(parent.Position)
	share := float64(child.Mass) / float64(child.Mass+parent.Mass)
	pair := well{pull: s.pullOf(child.Mass + parent.Mass), girth: parent.Girth()}
	child.lofted = parent == s.Pieces[0] && (share > 0.01 || s.dice.Roll() < 0.5)
	far := apart.Len() + 0.2*parent.Girth()
	if child.lofted {
		far = 1.15 * (parent.Girth() + 1.3*child.Girth())
	}
	push := unit(apart).Mul(max(losses*math.Sqrt(2*max(pair.depth(apart.Len())-pair.depth(far), 0)), slowest))
	child.owed, parent.owed = push.Mul(1-share), parent.owed.Sub(push.Mul(share))
	child.Spin = child.Spin.Add(s.dice.Direction().Mul(min(14/child.Girth(), 1.2)))
	s.Pieces = append(s.Pieces, child)
	s.Events = append(s.Events, Event{Happening: Parted, At: child.Position.Sub(apart.Mul(share)), Out: unit(apart), Size: child.Girth()})
}

func (s *Space) movePieces(steady bool) {
	const paying, settling = 5, 0.6 // shares a second
	for i, p := range s.Pieces {
		for _, q := range s.Pieces[:i] {
			w := well{at: q.Position, pull: s.pullOf(1), girth: q.Girth()}
			pull := w.at.Sub(p.Position).Mul(w.strength(w.at.Sub(p.Position).LenSqr()) * dt)
			p.Velocity, q.Velocity = p.Velocity.Add(pull.Mul(float64(q.Mass))), q.Velocity.Sub(pull.Mul(float64(p.Mass)))
		}
	}
	var heart, drift mgl64.Vec3
	weight := 0.0
	for i, p := range s.Pieces {
		planet := s.Pieces[0]
		if i == 0 {
			want, rate := s.spin(), 1.5
			if steady {
				want, rate = mgl64.Vec3{}, 14
			}
			p.Spin = want.Add(p.Spin.Sub(want).Mul(math.Exp(-rate * dt)))
		} else if p.lofted {
			s.loft(planet, p)
		}
		paid := p.owed.Mul(paying * dt)
		p.Velocity, p.owed = p.Velocity.Add(paid), p.owed.Sub(paid)
		p.Position, p.Rotation = p.Position.Add(p.Velocity.Mul(dt)), p.Turned(dt)
		p.age = p.age + 1
		p.ghostly = max(p.ghostly-1, 0)
		p.orient()
		w := float64(p.Mass) * ease.Smooth(7, 4, p.Position.Sub(planet.Position).Len()/s.Radius())
		heart, drift, weight = heart.Add(p.Position.Mul(w)), drift.Add(p.Velocity.Mul(w)), weight+w
	}
	if weight == 0 {
		return
	}
	s.Heart = heart.Mul(1 / weight)
	for _, p := range s.Pieces { // or the whole wreck would wander off
		p.Velocity = p.Velocity.Sub(drift.Mul(settling * dt / weight))
	}
}

// loft gives a piece its one sideways push, once it has all but stopped rising.
func (s *Space) loft(planet, p *Piece) {
	const earliest = 40 // ticks
	apart := p.Position.Sub(planet.Position)
	velocity := p.Velocity.Sub(planet.Velocity)
	pair := well{pull: s.pullOf(p.Mass + planet.Mass), girth: planet.Girth()}
	orbit := pair.orbit(apart, velocity)
	if p.age < earliest || velocity.Dot(unit(apart)) > 0.25*orbit.Len() {
		return
	}
	p.lofted = false
	if apart.Len() > planet.Girth()+p.Girth() {
		push := orbit.Mul(1.03).Sub(velocity)
		share := float64(p.Mass) / float64(p.Mass+planet.Mass)
		p.owed, planet.owed = p.owed.Add(push.Mul(1-share)), planet.owed.Sub(push.Mul(share))
	}
}
