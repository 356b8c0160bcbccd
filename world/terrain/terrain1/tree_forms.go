package terrain1

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
)

// treeForms holds how each form of tree is drawn.
var treeForms = map[string]func(*forest.Painter){
	"round":    drawRoundTree,
	"slender":  drawSlenderTree,
	"conifer":  drawConifer,
	"umbrella": drawUmbrellaTree,
	"palm":     drawPalm,
	"willow":   drawWillow,
	"cactus":   forest.DrawCactus,
	"giant":    forest.DrawGiantTree,
}

// drawRoundTree draws a ball of leaves with three smaller ones around it.
func drawRoundTree(p *forest.Painter) {
	crownHeight := p.Height - exact.Mul(p.Radius(), 0.8)
	p.Trunk(crownHeight)
	p.Foliage(forest.OnTrunk(crownHeight), exact.Mul(p.Radius(), 0.85), exact.Mul(p.Radius(), 0.75))
	direction := p.AnyDirection()
	for i := range 3 {
		droop := exact.Mul(p.Radius(), p.Dice().Between(0.1, 0.45))
		middle := geometry.Polar(direction+i*geometry.ThirdTurn, exact.Mul(p.Radius(), 0.55), crownHeight-droop)
		p.Foliage(middle, exact.Mul(p.Radius(), 0.62), exact.Mul(p.Radius(), 0.48))
	}
}

func drawSlenderTree(p *forest.Painter) {
	p.Trunk(p.Height - 2)
	p.Foliage(forest.OnTrunk(exact.Mul(p.Height, 0.68)), p.Radius(), exact.Mul(p.Height, 0.33))
}

func drawConifer(p *forest.Painter) {
	p.Trunk(exact.Mul(p.Height, 0.6))
	p.Cone(exact.Mul(p.Height, 0.2), p.Height, p.Radius())
}

// drawUmbrellaTree forks the trunk into a long bough and a short one, each under a flat crown.
func drawUmbrellaTree(p *forest.Painter) {
	forkHeight := exact.Mul(p.Height, 0.5)
	p.Trunk(forkHeight)
	direction := p.AnyDirection()
	for i, scale := range []float32{1, 0.7} {
		tipHeight := exact.Mul(p.Height, 0.5+exact.Mul(scale, 0.42))
		tip := geometry.Polar(direction+i*geometry.HalfTurn, exact.Mul(p.Radius(), 0.45), tipHeight)
		p.Limb(forest.OnTrunk(forkHeight-0.5), tip, 0.7, 0.7)
		p.Foliage(tip, exact.Mul(p.Radius()*0.75, scale), 1.2)
	}
}

// drawPalm draws a leaning trunk with six arching fronds.
func drawPalm(p *forest.Painter) {
	top := geometry.Polar(p.AnyDirection(), 1.6, p.Height-1.5)
	p.Limb(forest.OnTrunk(-1), top, 0.72, 0.72)
	for frond := range 6 {
		for distance := float32(1); distance <= p.Radius(); distance++ {
			share := distance / p.Radius()
			arch := 1 + exact.Mul(share, 1.5-exact.Mul(share, 4))
			p.Foliage(top.Add(geometry.Polar(frond*geometry.SixthTurn, distance, arch)), 0.95, 0.7)
		}
	}
}

// drawWillow draws a flat crown with strands that hang from its rim.
func drawWillow(p *forest.Painter) {
	p.Trunk(p.Height - 2)
	p.Foliage(forest.OnTrunk(p.Height-2.2), p.Radius(), 2.2)
	for direction := range geometry.Compass {
		halfLength := p.Dice().Between(1.5, 3)
		p.Foliage(geometry.Polar(direction, exact.Mul(p.Radius(), 0.85), p.Height-2.5-halfLength), 0.8, halfLength)
	}
}
