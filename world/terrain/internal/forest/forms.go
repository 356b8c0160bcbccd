package forest

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
)

// These are the forms that the versions share. Any form may reach a quarter past the tree's radius, and no higher than its height.

// OnTrunk returns the point on the trunk at a height.
func OnTrunk(height float32) geometry.Vector { return geometry.Vector{0, height, 0} }

// AnyDirection rolls for one of the compass.
func (p *Painter) AnyDirection() int { return p.dice.Below(len(geometry.Compass)) }

// DrawCactus draws a stem, and gives a tall one an arm on each side.
func DrawCactus(p *Painter) {
	p.Trunk(p.Height)
	if p.Height <= 4 {
		return
	}
	direction := geometry.QuarterTurn * p.dice.QuarterTurns()
	for arm := range 2 {
		elbowHeight := float32(1 + arm + p.dice.Below(2))
		p.pole(geometry.Polar(direction+arm*geometry.HalfTurn, 1, elbowHeight), 1)
		p.pole(geometry.Polar(direction+arm*geometry.HalfTurn, 2, elbowHeight), 2.5)
	}
}

// DrawGiantTree draws a tree to build in: a wide trunk on roots, with boughs that spiral up it.
func DrawGiantTree(p *Painter) {
	const roots, boughs, turnBetweenBoughs = 6, 11, 5
	girth := exact.Mul(p.radius, 0.13)
	p.Limb(OnTrunk(-6), OnTrunk(exact.Mul(p.Height, 0.8)), exact.Mul(girth, 1.2), exact.Mul(girth, 0.5))
	for root := range roots {
		direction := root*geometry.SixthTurn + p.dice.Below(2)
		length := exact.Mul(girth, p.dice.Between(2.6, 3.8))
		p.Limb(OnTrunk(exact.Mul(girth, 1.8)), geometry.Polar(direction, length, -3), exact.Mul(girth, 0.7), 1.1)
	}
	p.Foliage(OnTrunk(exact.Mul(p.Height, 0.86)), exact.Mul(p.radius, 0.55), exact.Mul(p.Height, 0.13))

	direction := p.AnyDirection()
	for bough := range boughs {
		share := exact.Mul(float32(bough), 1.0/boughs)
		height := exact.Mul(p.Height, 0.36+exact.Mul(share, 0.42))
		taper := 1 - exact.Mul(share*share, 0.4)
		length := exact.Mul(p.radius, exact.Mul(p.dice.Between(0.62, 0.8), taper))
		tip := geometry.Polar(direction+bough*turnBetweenBoughs, length, height+exact.Mul(length, 0.3))
		p.Limb(OnTrunk(height), tip, exact.Mul(girth, 0.45), 0.9)

		crownRadius := exact.Mul(p.radius, p.dice.Between(0.32, 0.43))
		p.Foliage(tip.Add(OnTrunk(exact.Mul(crownRadius, 0.2))), crownRadius, exact.Mul(crownRadius, 0.48))
	}
}
