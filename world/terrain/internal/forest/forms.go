package forest

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
)

// Forms holds how each form of tree is drawn. A form may reach a quarter past
// the tree's radius, and no higher than its height.
var Forms = map[string]func(*Painter){
	"round":    drawRoundTree,
	"slender":  drawSlenderTree,
	"conifer":  drawConifer,
	"umbrella": drawUmbrellaTree,
	"palm":     drawPalm,
	"willow":   drawWillow,
	"cactus":   drawCactus,
	"giant":    drawGiantTree,
}

// onTrunk returns the point on the trunk at a height.
func onTrunk(height float32) geometry.Vector { return geometry.Vector{0, height, 0} }

func (p *Painter) randomDirection() int { return p.dice.Below(len(geometry.Compass)) }

// drawRoundTree draws a ball of leaves with three smaller ones around it.
func drawRoundTree(p *Painter) {
	crownHeight := p.Height - exact.Mul(p.radius, 0.8)
	p.trunk(crownHeight)
	p.foliage(onTrunk(crownHeight), exact.Mul(p.radius, 0.85), exact.Mul(p.radius, 0.75))
	direction := p.randomDirection()
	for i := range 3 {
		droop := exact.Mul(p.radius, p.dice.Between(0.1, 0.45))
		middle := geometry.Polar(direction+i*geometry.ThirdTurn, exact.Mul(p.radius, 0.55), crownHeight-droop)
		p.foliage(middle, exact.Mul(p.radius, 0.62), exact.Mul(p.radius, 0.48))
	}
}

func drawSlenderTree(p *Painter) {
	p.trunk(p.Height - 2)
	p.foliage(onTrunk(exact.Mul(p.Height, 0.68)), p.radius, exact.Mul(p.Height, 0.33))
}

func drawConifer(p *Painter) {
	p.trunk(exact.Mul(p.Height, 0.6))
	p.cone(exact.Mul(p.Height, 0.2), p.Height, p.radius)
}

// drawUmbrellaTree forks the trunk into a long bough and a short one, each under a flat crown.
func drawUmbrellaTree(p *Painter) {
	forkHeight := exact.Mul(p.Height, 0.5)
	p.trunk(forkHeight)
	direction := p.randomDirection()
	for i, scale := range []float32{1, 0.7} {
		tipHeight := exact.Mul(p.Height, 0.5+exact.Mul(scale, 0.42))
		tip := geometry.Polar(direction+i*geometry.HalfTurn, exact.Mul(p.radius, 0.45), tipHeight)
		p.limb(onTrunk(forkHeight-0.5), tip, 0.7, 0.7)
		p.foliage(tip, exact.Mul(p.radius*0.75, scale), 1.2)
	}
}

// drawPalm draws a leaning trunk with six arching fronds.
func drawPalm(p *Painter) {
	top := geometry.Polar(p.randomDirection(), 1.6, p.Height-1.5)
	p.limb(onTrunk(-1), top, 0.72, 0.72)
	for frond := range 6 {
		for distance := float32(1); distance <= p.radius; distance++ {
			share := distance / p.radius
			arch := 1 + exact.Mul(share, 1.5-exact.Mul(share, 4))
			p.foliage(top.Add(geometry.Polar(frond*geometry.SixthTurn, distance, arch)), 0.95, 0.7)
		}
	}
}

// drawWillow draws a flat crown with strands that hang from its rim.
func drawWillow(p *Painter) {
	p.trunk(p.Height - 2)
	p.foliage(onTrunk(p.Height-2.2), p.radius, 2.2)
	for direction := range geometry.Compass {
		halfLength := p.dice.Between(1.5, 3)
		p.foliage(geometry.Polar(direction, exact.Mul(p.radius, 0.85), p.Height-2.5-halfLength), 0.8, halfLength)
	}
}

// drawCactus draws a stem, and gives a tall one an arm on each side.
func drawCactus(p *Painter) {
	p.trunk(p.Height)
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

// drawGiantTree draws a tree to build in: a wide trunk on roots, with boughs that spiral up it.
func drawGiantTree(p *Painter) {
	const roots, boughs, turnBetweenBoughs = 6, 11, 5
	girth := exact.Mul(p.radius, 0.13)
	p.limb(onTrunk(-6), onTrunk(exact.Mul(p.Height, 0.8)), exact.Mul(girth, 1.2), exact.Mul(girth, 0.5))
	for root := range roots {
		direction := root*geometry.SixthTurn + p.dice.Below(2)
		length := exact.Mul(girth, p.dice.Between(2.6, 3.8))
		p.limb(onTrunk(exact.Mul(girth, 1.8)), geometry.Polar(direction, length, -3), exact.Mul(girth, 0.7), 1.1)
	}
	p.foliage(onTrunk(exact.Mul(p.Height, 0.86)), exact.Mul(p.radius, 0.55), exact.Mul(p.Height, 0.13))

	direction := p.randomDirection()
	for bough := range boughs {
		share := exact.Mul(float32(bough), 1.0/boughs)
		height := exact.Mul(p.Height, 0.36+exact.Mul(share, 0.42))
		taper := 1 - exact.Mul(share*share, 0.4)
		length := exact.Mul(p.radius, exact.Mul(p.dice.Between(0.62, 0.8), taper))
		tip := geometry.Polar(direction+bough*turnBetweenBoughs, length, height+exact.Mul(length, 0.3))
		p.limb(onTrunk(height), tip, exact.Mul(girth, 0.45), 0.9)

		crownRadius := exact.Mul(p.radius, p.dice.Between(0.32, 0.43))
		p.foliage(tip.Add(onTrunk(exact.Mul(crownRadius, 0.2))), crownRadius, exact.Mul(crownRadius, 0.48))
	}
}
