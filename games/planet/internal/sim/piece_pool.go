package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
)

// A piece's pool is melt that belongs to it, and that has no voxels yet. Mergers, falling debris and eruptions
// all go through it, and slumping lays it on the low ground.

// absorb adds matter that arrives at a velocity to the pool.
func (p *Piece) absorb(arrived *matter.Pool, velocity mgl64.Vec3) {
	mass := p.Body.MassOf(arrived)
	p.pool.Add(arrived)
	// A kick that is still to come was meant for the mass that there was.
	p.pendingKick = p.pendingKick.Mul(float64(p.Mass) / float64(max(p.Mass+mass, 1)))
	p.Mass += mass
	p.push(velocity.Sub(p.Velocity).Mul(float64(mass)))
}

// absorbDebris adds debris to the pool. The caller removes it.
func (p *Piece) absorbDebris(d *Debris) {
	var arrived matter.Pool
	arrived[d.Material] = int(d.Voxels)
	p.absorb(&arrived, d.Velocity)
}

// drop is molten matter that is about to be thrown out of a pool.
type drop struct {
	at mgl64.Vec3
	// velocity is relative to the piece.
	velocity mgl64.Vec3
	// grain is the mean number of voxels in such drops.
	grain  float64
	heat   float64
	orbits bool
}

// throwDrop makes debris from a piece's pool, which recoils. It returns how many voxels that took.
func (s *Space) throwDrop(p *Piece, thrown drop) (voxels int) {
	const ticksToGetClear = 40
	material := s.rollMaterial(&p.pool)
	if material == matter.Air {
		return 0
	}
	voxels = min(int(s.rollClumpSize(thrown.grain)), p.pool[material])
	d := Debris{
		Position:         thrown.at,
		Velocity:         p.Velocity.Add(thrown.velocity),
		Voxels:           int32(voxels),
		BornTick:         int32(s.Ticks),
		Heat:             float32(thrown.heat),
		Luck:             uint16(s.dice.Pick(1 << 16)),
		Material:         material,
		IsMelt:           true,
		noCollisionTicks: ticksToGetClear,
	}
	if thrown.orbits {
		d.boostTicksLeft = orbitBoostTicks
	}
	p.pool[material] -= voxels
	p.Mass -= s.massOf(&d)
	p.push(thrown.velocity.Sub(p.pendingKick).Mul(-float64(s.massOf(&d))))
	s.Debris = append(s.Debris, d)
	return voxels
}

// voxelsInUsual returns the voxels that are as much of this planet as some cubic units are of the usual one.
func (s *Space) voxelsInUsual(volume float64) float64 {
	perUnit := s.Globe.Radius / UsualRadius
	return volume * perUnit * perUnit * perUnit
}

// rollMeltHeat makes most drops red, and a few white hot.
func (s *Space) rollMeltHeat() float64 {
	const coolest, spread = 0.55, 1.6
	roll := s.dice.Roll()
	return coolest + spread*roll*roll*roll
}

// rollMaterial picks one of a pool's materials, each as often as it is plentiful. An empty pool gives Air.
func (s *Space) rollMaterial(pool *matter.Pool) matter.Material {
	pick := s.dice.Pick(pool.VoxelCount())
	for material := range globe.MaterialCount {
		pick -= pool[material]
		if pick < 0 {
			return material
		}
	}
	return matter.Air
}

// rollClumpSize follows a power law, which gives many small clumps and a few large ones. The grain is about their mean.
func (s *Space) rollClumpSize(grain float64) int32 {
	const smallestGrains, largestGrains, exponent = 0.42, 14, -0.68
	grains := min(smallestGrains*math.Pow(1-s.dice.Roll(), exponent), largestGrains)
	return max(int32(grain*grains+0.7), 1)
}

// losePool boils away whatever is in a piece's pool.
func (s *Space) losePool(p *Piece) {
	mass := p.Body.MassOf(&p.pool)
	s.LostMass += mass
	s.momentum.noteLoss(mass, p.Velocity)
	p.Mass -= mass
	p.pool = matter.Pool{}
}
