// Package sim is the rules of Planet Demolish: pieces, debris, gravity and the weapons, at a fixed tick.
// Lengths are in units and times in seconds, unless a name says voxels or ticks.
package sim

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
)

const (
	// UsualRadius is that of a planet of size 1.
	UsualRadius = 250
	dt          = games.Tick
	// usualSpeed is that of an orbit which skims the usual planet, once round in 14 s.
	usualSpeed = 112
	// usualDensity is that planet's mean.
	usualDensity = 50.4
)

// Axis is what a planet turns about.
var Axis = mgl64.Vec3{0, 1, 0}

// Space is a planet and all that has been done to it.
type Space struct {
	Design
	Globe  *globe.Globe
	Voxel  float64  // the width of one
	Pieces []*Piece // heaviest first; that one is the planet
	Debris []Debris
	// Heart is the centre of mass of the planet and the pieces near it.
	Heart         mgl64.Vec3
	Initial, Lost int64 // mass
	Ticks         int
	Events        []Event // of the last tick
	weapons

	stuff   matter.Substances
	dice    dice.Dice
	wells   []well
	sectors sectors
	cracks  []crack
}

// Build makes the planet of a shape. It uses the face of an earlier one, if that is given.
func Build(shape Shape, seed int64, face *globe.Face) *globe.Globe {
	if face == nil {
		face = globe.NewFace(globe.Kinds()[shape.Type], seed, 2*shape.Detail)
	}
	return globe.New(face, shape.Detail, float64(shape.Crust), float64(shape.Mantle), float64(shape.Core))
}

// New returns an untouched planet, which was built to the design's shape.
func New(g *globe.Globe, d Design, seed int64) *Space {
	s := &Space{Globe: g, Voxel: UsualRadius * d.Shape.Size / g.Radius, dice: dice.New(seed, 1, 0)}
	s.Shape = d.Shape
	s.Tune(d)
	p := &Piece{Body: g.Body(&s.stuff), Rotation: mgl64.QuatIdent(), Spin: s.spin(), voxel: s.Voxel}
	p.Centre = g.Centre
	p.weigh()
	s.Pieces = []*Piece{p}
	s.Initial = p.Mass
	s.Heart = p.Position
	s.survey()
	return s
}

// Tune takes on all of a design but its shape.
func (s *Space) Tune(d Design) {
	s.Nature = d.Nature
	s.Arsenal = d.Arsenal
	s.stuff = s.Globe.Substances(d.Nature.CrustStrength, d.Nature.MantleStrength, d.Nature.CoreStrength)
}

// Radius returns that of the planet when it was whole.
func (s *Space) Radius() float64 { return UsualRadius * s.Shape.Size }

func (s *Space) spin() mgl64.Vec3 {
	const usual = 0.06 // radians a second
	return Axis.Mul(usual * s.Nature.Rotation)
}

// Tick advances everything.
func (s *Space) Tick(t *Trigger) {
	s.Ticks = s.Ticks + 1
	s.Events = s.Events[:0]
	s.work(t)
	s.fracture()
	s.conduct()
	s.split()
	s.movePieces(t.Steady)
	s.collide()
	s.survey()
	s.moveDebris()
	s.thin()
	for _, p := range s.Pieces {
		p.weigh()
	}
}

func (s *Space) conduct() {
	const diffusivity, cooling, wear = 26, 0.085, 0.35 // square units a second, and shares a second
	const step = dt * matter.Turns
	cell := s.Voxel * matter.CellSize
	flow := matter.Flow{Spread: float32(min(diffusivity*step/(cell*cell), 1.0/6)), Cooling: float32(cooling * step * s.Nature.Cooling), Wear: wear * step}
	for _, p := range s.Pieces {
		p.Body.Conduct(s.Ticks, flow)
	}
}

// Mass is where the mass has got to. All that is neither the planet nor lost counts as debris.
type Mass struct {
	Initial int64 `json:"initial"`
	Planet  int64 `json:"planet"`
	Debris  int64 `json:"debris"`
	Lost    int64 `json:"lost"`
}

// Mass adds it up.
func (s *Space) Mass() Mass {
	m := Mass{Initial: s.Initial, Lost: s.Lost}
	for _, p := range s.Pieces {
		m.Planet = max(m.Planet, p.Mass)
		m.Debris = m.Debris + p.Mass
	}
	m.Debris -= m.Planet
	for i := range s.Debris {
		m.Debris += s.massOf(&s.Debris[i])
	}
	return m
}

// Gone returns the share of the mass that is no longer the planet's.
func (s *Space) Gone() float64 {
	if len(s.Pieces) == 0 {
		return 1
	}
	return 1 - float64(s.Pieces[0].Mass)/float64(s.Initial)
}

// Sum returns a hash of the whole state.
func (s *Space) Sum() uint64 {
	h := fnv.New64a()
	fmt.Fprint(h, s.Ticks, s.Lost, s.dice, s.Waits, s.Beam, s.Hole, s.Flare, s.Missiles, len(s.Blasts), len(s.cracks))
	for _, p := range s.Pieces {
		fmt.Fprint(h, p.Body.Sum(), p.Position, p.Rotation, p.Velocity, p.Spin)
	}
	var word [8]byte
	for i := range s.Debris {
		d := &s.Debris[i]
		binary.LittleEndian.PutUint64(word[:], math.Float64bits(d.Position.Dot(d.Velocity)+float64(d.Heat)+float64(d.Voxels)))
		h.Write(word[:])
	}
	return h.Sum64()
}

// Happening is a kind of event.
type Happening uint8

// The happenings.
const (
	Fired   Happening = iota // a weapon was set off
	Burst                    // and has struck
	Ended                    // or has run its course
	Cracked                  // weakened ground gave way
	Crashed                  // two pieces met
	Parted                   // a piece came away
	Pelted                   // debris struck a piece
	Readied                  // a weapon can be used again
)

// Event is something to be seen and heard.
type Event struct {
	Happening
	Weapon  Weapon
	At, Out mgl64.Vec3 // Out leads away from the ground
	Size    float64
}

// unit returns a vector at a length of 1, or the axis if it has none.
func unit(v mgl64.Vec3) mgl64.Vec3 {
	if squared := v.LenSqr(); squared > 1e-12 {
		return v.Mul(1 / math.Sqrt(squared))
	}
	return Axis
}
