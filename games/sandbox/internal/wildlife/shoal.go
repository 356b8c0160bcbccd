package wildlife

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/physics"
)

const (
	deepestShoalBlocks = 40
	// dartMetres is how near a swimmer sends fish darting, at dartSpeed in metres a second.
	dartMetres = 4
	dartSpeed  = 5
	// A shoal comes to look at a float within baitMetres of its home.
	baitMetres = 11
)

// shoal decides for a group of fish.
type shoal struct {
	*group
	life *Life
}

// wake places the fish in water that was made with the land. It tries some columns of the cell, so that a brook is found.
func (s shoal) wake() {
	const tries = 8
	l := s.life
	metres := spreads[shoaling].cellMetres
	top := physics.BlockAt(s.home)
	for try := 0; l.land.Ground(top.X, top.Z) >= l.land.WaterLevel(top.X, top.Z); try++ {
		if try == tries {
			return
		}
		top.X = s.cell.x*metres + int64(s.dice.Pick(int(metres)))
		top.Z = s.cell.z*metres + int64(s.dice.Pick(int(metres)))
	}
	top.Y = l.land.WaterLevel(top.X, top.Z) - 1
	s.home = physics.FloorOf(top.Raised(1))
	if !l.content.IsWater(l.blocks.At(top)) {
		// It is under ice.
		top.Y--
	}
	water := fishing.WaterAt(l.content, l.land, top)
	if !l.chooseKind(s.group, func(k *Kind) bool { return slices.Contains(k.Waters, water) }) {
		return
	}
	s.stretch = fishing.OpenStretch(top.X, top.Z)
	s.fullStock = fishing.FullStock(l.land, s.stretch)

	s.aim = physics.CentreOf(top)
	if depth := min(top.Y-l.land.Ground(top.X, top.Z), deepestShoalBlocks); s.kind.KeepsToBed {
		s.aim[1] -= max(float64(depth)-2, 0)
	} else {
		// Most are near the surface, where they are seen from the bank.
		s.aim[1] -= float64(depth) * math.Pow(s.dice.Roll(), 4)
	}
	s.centre = s.aim
	size := s.rollSize()
	for try := 0; try < 4*size && len(s.animals) < size; try++ {
		at := s.aim.Add(s.rollOffset(1.5)).Add(up.Mul(s.dice.Between(-0.3, 0)))
		if s.fits(at, l.water) && fishing.IsNatural(l.content, l.land, physics.BlockAt(at)) {
			s.add(at)
		}
	}
}

// shown returns how many of its fish stand for what is left of its stretch's stock.
func (s shoal) shown() int {
	if !s.kind.Hours.Include(s.life.now.Hour) {
		return 0
	}
	for _, toll := range s.life.now.Tolls {
		if toll.Stretch == s.stretch {
			s.taken = toll.Taken
		}
	}
	left := s.fullStock - s.taken
	return (len(s.animals)*left + s.fullStock - 1) / s.fullStock
}

func (s shoal) tick() {
	s.waitTicks--
	if s.waitTicks <= 0 {
		s.wander()
	}
	shown := s.shown()
	for i := range s.animals {
		if fish := &s.animals[i]; s.showIf(fish, i < shown, s.life.water) {
			s.swim(fish)
		}
	}
}

// wander chooses somewhere near its home that it can swim straight to, or else a float.
func (s shoal) wander() {
	const tries, underFloatMetres = 6, 0.6
	s.waitTicks = s.rollTicks(3, 7)
	for try := range tries {
		aim := s.centre.Add(s.rollOffset(0.7 * spreads[shoaling].roamMetres / float64(1+try/2)))
		aim[1] += s.dice.Between(-1, 1) * float64(try%2)
		for _, float := range s.life.now.Floats {
			if try == 0 && float.Sub(s.centre).Len() < baitMetres {
				aim = float.Sub(up.Mul(underFloatMetres))
			}
		}
		if s.isOpenWater(s.aim, aim) && s.life.threatTo(aim, dartMetres) == nil {
			s.aim = aim
			break
		}
	}
	at := physics.BlockAt(s.aim)
	current := s.life.land.Current(at.X, at.Z)
	s.current = mgl64.Vec3{float64(current.X), 0, float64(current.Z)}
}

func (s shoal) isOpenWater(from, to mgl64.Vec3) bool {
	steps := math.Ceil(2*to.Sub(from).Len()) + 1
	for step := 1.0; step <= steps; step++ {
		if !s.fits(from.Add(to.Sub(from).Mul(step/steps)), s.life.water) {
			return false
		}
	}
	return true
}

// swim moves a fish. It faces the way that it goes through the water, so in a current it heads upstream to stay where it is.
func (s shoal) swim(fish *animal) {
	const cruisingRate, dartingRate, turnRate = 2.2, 14, 9
	pose := &fish.now
	fish.waitTicks--
	if person := s.life.threatTo(pose.at, dartMetres); person != nil && person.InWater && fish.activity != darting {
		away := withLength(pose.at.Sub(person.Waist), 1).Add(s.rollOffset(0.6))
		away[1] *= 0.3
		fish.activity = darting
		fish.goal = withLength(away, dartSpeed)
		fish.waitTicks = s.rollTicks(0.3, 0.6)
		s.waitTicks = min(s.waitTicks, fish.waitTicks)
	}
	if fish.activity == darting {
		fish.steer(fish.goal, dartingRate)
		if fish.waitTicks <= 0 {
			fish.activity = cruising
		}
	} else {
		fish.steer(s.cruisingVelocity(fish), cruisingRate)
	}
	s.move(fish, s.life.water)

	throughWater := fish.velocity.Sub(s.current)
	fish.face(throughWater, turnRate)
	pace := min(throughWater.Len()/s.kind.Speed, 3)
	approach(&pose.effort, min(0.4+0.4*pace, 1), turnRate)
	pose.strokes += s.kind.Beats * (0.4 + 0.6*pace) * dt
}

// cruisingVelocity keeps a fish with its shoal, which mills about its aim in still water and holds its place in a current.
func (s shoal) cruisingVelocity(fish *animal) mgl64.Vec3 {
	const millingShare, downstreamShare = 0.5, 0.5
	toAim := s.aim.Sub(fish.now.at)
	toAim[1] += 0.7 * (fish.quirk - 0.5)
	wanted := atMost(toAim.Mul(0.5), s.kind.Speed).Add(s.together(fish, 1.5*s.kind.Length))
	if flow := s.current.Len(); flow > 0.1 {
		// It never goes downstream as fast as the water does.
		return atMost(wanted, min(s.kind.Speed, downstreamShare*flow))
	}
	milling := withLength(mgl64.Vec3{-toAim[2], 0, toAim[0]}, millingShare*s.kind.Speed)
	return atMost(wanted.Add(milling.Mul(1/(1+0.1*toAim.LenSqr()))), s.kind.Speed)
}
