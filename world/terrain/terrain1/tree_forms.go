package terrain1

// treeForms holds how each form of tree is drawn. A form may reach a quarter past
// the tree's radius, and no higher than its height.
var treeForms = map[string]func(*treePainter){
	"round":    drawRoundTree,
	"slender":  drawSlenderTree,
	"conifer":  drawConifer,
	"umbrella": drawUmbrellaTree,
	"palm":     drawPalm,
	"willow":   drawWillow,
	"cactus":   drawCactus,
	"giant":    drawGiantTree,
}

// These are turns of the compass.
const sixthTurn, quarterTurn, thirdTurn, halfTurn = 2, 3, 4, 6

// onTrunk returns the point on the trunk at a height.
func onTrunk(height float32) vector { return vector{0, height, 0} }

func (p *treePainter) randomDirection() int { return p.dice.below(len(compass)) }

// drawRoundTree draws a ball of leaves with three smaller ones around it.
func drawRoundTree(p *treePainter) {
	crownHeight := p.height - mul(p.radius, 0.8)
	p.trunk(crownHeight)
	p.foliage(onTrunk(crownHeight), mul(p.radius, 0.85), mul(p.radius, 0.75))
	direction := p.randomDirection()
	for i := range 3 {
		droop := mul(p.radius, p.dice.between(0.1, 0.45))
		middle := polar(direction+i*thirdTurn, mul(p.radius, 0.55), crownHeight-droop)
		p.foliage(middle, mul(p.radius, 0.62), mul(p.radius, 0.48))
	}
}

func drawSlenderTree(p *treePainter) {
	p.trunk(p.height - 2)
	p.foliage(onTrunk(mul(p.height, 0.68)), p.radius, mul(p.height, 0.33))
}

func drawConifer(p *treePainter) {
	p.trunk(mul(p.height, 0.6))
	p.cone(mul(p.height, 0.2), p.height, p.radius)
}

// drawUmbrellaTree forks the trunk into a long bough and a short one, each under a flat crown.
func drawUmbrellaTree(p *treePainter) {
	forkHeight := mul(p.height, 0.5)
	p.trunk(forkHeight)
	direction := p.randomDirection()
	for i, scale := range []float32{1, 0.7} {
		tipHeight := mul(p.height, 0.5+mul(scale, 0.42))
		tip := polar(direction+i*halfTurn, mul(p.radius, 0.45), tipHeight)
		p.limb(onTrunk(forkHeight-0.5), tip, 0.7, 0.7)
		p.foliage(tip, mul(p.radius*0.75, scale), 1.2)
	}
}

// drawPalm draws a leaning trunk with six arching fronds.
func drawPalm(p *treePainter) {
	top := polar(p.randomDirection(), 1.6, p.height-1.5)
	p.limb(onTrunk(-1), top, 0.72, 0.72)
	for frond := range 6 {
		for distance := float32(1); distance <= p.radius; distance++ {
			share := distance / p.radius
			arch := 1 + mul(share, 1.5-mul(share, 4))
			p.foliage(top.add(polar(frond*sixthTurn, distance, arch)), 0.95, 0.7)
		}
	}
}

// drawWillow draws a flat crown with strands that hang from its rim.
func drawWillow(p *treePainter) {
	p.trunk(p.height - 2)
	p.foliage(onTrunk(p.height-2.2), p.radius, 2.2)
	for direction := range compass {
		halfLength := p.dice.between(1.5, 3)
		p.foliage(polar(direction, mul(p.radius, 0.85), p.height-2.5-halfLength), 0.8, halfLength)
	}
}

// drawCactus draws a stem, and gives a tall one an arm on each side.
func drawCactus(p *treePainter) {
	p.trunk(p.height)
	if p.height <= 4 {
		return
	}
	direction := quarterTurn * p.dice.quarterTurns()
	for arm := range 2 {
		elbowHeight := float32(1 + arm + p.dice.below(2))
		p.pole(polar(direction+arm*halfTurn, 1, elbowHeight), 1)
		p.pole(polar(direction+arm*halfTurn, 2, elbowHeight), 2.5)
	}
}

// drawGiantTree draws a tree to build in: a wide trunk on roots, with boughs that spiral up it.
func drawGiantTree(p *treePainter) {
	const roots, boughs, turnBetweenBoughs = 6, 11, 5
	girth := mul(p.radius, 0.13)
	p.limb(onTrunk(-6), onTrunk(mul(p.height, 0.8)), mul(girth, 1.2), mul(girth, 0.5))
	for root := range roots {
		direction := root*sixthTurn + p.dice.below(2)
		length := mul(girth, p.dice.between(2.6, 3.8))
		p.limb(onTrunk(mul(girth, 1.8)), polar(direction, length, -3), mul(girth, 0.7), 1.1)
	}
	p.foliage(onTrunk(mul(p.height, 0.86)), mul(p.radius, 0.55), mul(p.height, 0.13))

	direction := p.randomDirection()
	for bough := range boughs {
		share := mul(float32(bough), 1.0/boughs)
		height := mul(p.height, 0.36+mul(share, 0.42))
		taper := 1 - mul(share*share, 0.4)
		length := mul(p.radius, mul(p.dice.between(0.62, 0.8), taper))
		tip := polar(direction+bough*turnBetweenBoughs, length, height+mul(length, 0.3))
		p.limb(onTrunk(height), tip, mul(girth, 0.45), 0.9)

		crownRadius := mul(p.radius, p.dice.between(0.32, 0.43))
		p.foliage(tip.add(onTrunk(mul(crownRadius, 0.2))), crownRadius, mul(crownRadius, 0.48))
	}
}
