// Package sim is the rules of Planet Demolish: pieces, debris, gravity and the weapons, at a fixed tick.
// Lengths are in units and times in seconds, unless a name says voxels or ticks.
package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/planet/internal/cover"
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
	"voxelcade/games/planet/internal/snapshot"
)

const (
	// UsualRadius is that of a planet of size 1.
	UsualRadius = 250
	// usualOrbitSpeed is that of an orbit which skims the usual planet, once round in 14 s.
	usualOrbitSpeed = 112
	// usualDensity is that planet's mean.
	usualDensity = 50.4
	// usualDetail is its radius in voxels.
	usualDetail = 128

	dt = games.TickSeconds
)

// Space is a planet and all that has been done to it. Package snapshot saves and hashes it, and says what its fields may be.
type Space struct {
	Design
	Globe *globe.Globe `state:"shared"`
	// VoxelSize is the width of a voxel in units.
	VoxelSize float64
	// Pieces is sorted with the heaviest first. That one is the planet.
	Pieces []*Piece
	Debris []Debris
	// Cover is the seas, the air and all else that lies on the planet's rock.
	Cover *cover.Cover
	// Barycentre is the centre of mass of the planet and the pieces near it.
	Barycentre            mgl64.Vec3
	InitialMass, LostMass int64
	// AddedMass is what has been brought in from outside the planet, such as moons and rings.
	AddedMass int64
	Ticks     int
	// Events is what happened in the last tick.
	Events []Event

	CooldownTicks [WeaponCount]int
	Beam          Beam
	Missiles      []Missile
	Blasts        []Blast
	BlackHole     Hole
	Flare         Flare
	Vents         []Vent

	// lostWater is the part of LostMass that was water.
	lostWater int64
	// gasToRelease is the mass of air that falling melt may still give off.
	gasToRelease float64
	substances   matter.Substances
	dice         dice.Dice
	// wells is the pieces that are heavy enough to pull debris.
	wells    []gravityWell
	sectors  sectorGrid
	cracks   []crack
	impacts  []giantImpact
	momentum momentumLedger
	// commonPull is the change of velocity in this tick that debris shares with the planet, apart from the wells' pull.
	commonPull mgl64.Vec3
	// orbitingDebris is an estimate from the last tick, and slumpTurn is which piece is next to slump.
	orbitingDebris, slumpTurn int
	// ringTurning is along the angular momentum of the debris that has lately been in orbit.
	ringTurning mgl64.Vec3
	// extent is the radius that holds the starting ring and moons.
	extent float64
}

// BuildGlobe makes the planet of a shape. It reuses the surface of an earlier one, unless that is nil.
func BuildGlobe(shape Shape, seed int64, surface *globe.Surface) *globe.Globe {
	if surface == nil {
		surface = globe.NewSurface(globe.Kinds()[shape.Type], seed, 2*shape.Detail)
	}
	return globe.New(surface, shape.Detail, float64(shape.Crust), float64(shape.Mantle), float64(shape.Core))
}

// New returns an untouched planet. The globe must have been built to the design's shape.
func New(g *globe.Globe, d Design, seed int64) *Space {
	s := &Space{Design: d, Globe: g, dice: dice.New(seed, 1, 0)}
	s.VoxelSize = s.Radius() / g.Radius
	s.ApplyDesign(d)

	planet := &Piece{Body: g.NewBody(&s.substances), Rotation: mgl64.QuatIdent(), Spin: s.naturalSpin(), voxelSize: s.VoxelSize}
	planet.CentreOfMass = g.Centre
	planet.native = true
	planet.updateMass()
	planet.wounds.wholeVoxels = planet.VoxelCount
	s.Pieces = []*Piece{planet}
	s.Cover = cover.New(g, planet.Body)
	s.InitialMass = planet.Mass + s.Cover.Mass()
	s.Barycentre = planet.Position
	s.indexPieces()
	if d.Satellites.Ring {
		s.AddRing()
	}
	s.AddStartingMoons(d.Satellites.Moons)
	return s
}

// ApplyDesign takes on all of a design but its shape.
func (s *Space) ApplyDesign(d Design) {
	s.Physics = d.Physics
	s.Arsenal = d.Arsenal
	s.substances = s.Globe.Kind.Substances(d.Physics.CrustStrength, d.Physics.MantleStrength, d.Physics.CoreStrength)
}

// Radius returns that of the planet when it was whole.
func (s *Space) Radius() float64 { return UsualRadius * s.Shape.Size }

// Tick advances everything.
func (s *Space) Tick(t *Trigger) {
	s.Ticks++
	s.Events = s.Events[:0]
	s.tickWeapons(t)
	s.burstDueCrack()
	s.reshapePieces()
	s.conductHeat()
	s.tickCover()
	s.splitPieces()
	s.cullPieces()
	s.movePieces(t.StopSpin)
	s.collidePieces()
	s.indexPieces()
	s.moveDebris()
	s.collideOrbitingDebris()
	s.cullDebris()
	for _, p := range s.Pieces {
		p.updateMass()
	}
}

// reshapePieces is all that gravity and pressure do to the voxels of the pieces.
func (s *Space) reshapePieces() {
	s.tickCore()
	s.tickUnrest()
	s.tickImpacts()
	s.tickMergers()
	s.tearByTides()
	s.growMoons()
	s.tickMagma()
	if !s.isLightTick() {
		s.slumpPieces()
	}
}

// LightTickPeriod is the time between the ticks that put off what can wait, so that there is time to save the state in them.
const LightTickPeriod = games.TickRate / 2

func (s *Space) isLightTick() bool { return s.Ticks%LightTickPeriod == 0 }

// MassLedger is where the mass has got to. All that is neither the planet nor lost counts as debris.
type MassLedger struct {
	// Initial is all that there has been, of which Added came from outside the planet.
	Initial int64 `json:"initial"`
	Added   int64 `json:"added"`
	Planet  int64 `json:"planet"`
	Debris  int64 `json:"debris"`
	Lost    int64 `json:"lost"`
}

// MassLedger adds up every piece and all the debris.
func (s *Space) MassLedger() MassLedger {
	var heaviest, present int64
	for _, p := range s.Pieces {
		heaviest = max(heaviest, p.Mass)
		present += p.Mass
	}
	for i := range s.Debris {
		present += s.massOf(&s.Debris[i])
	}
	return MassLedger{
		Initial: s.InitialMass + s.AddedMass,
		Added:   s.AddedMass,
		Planet:  heaviest + s.Cover.Mass(),
		Debris:  present - heaviest,
		Lost:    s.LostMass,
	}
}

// DestroyedShare returns the share of the mass that is no longer the planet's.
func (s *Space) DestroyedShare() float64 {
	if len(s.Pieces) == 0 {
		return 1
	}
	return max(1-float64(s.Pieces[0].Mass+s.Cover.Mass())/float64(s.InitialMass), 0)
}

// Clone returns a space that will go on exactly as this one would.
func (s *Space) Clone() *Space { return snapshot.Clone(s) }

// Checksum returns a hash of the whole state.
func (s *Space) Checksum() uint64 { return uint64(snapshot.Hash(s)) }
