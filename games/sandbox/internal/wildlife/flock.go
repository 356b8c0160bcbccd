package wildlife

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
)

const (
	// alarmMetres is how near a walker puts birds to flight. Those at roost sit tight until roostingAlarmMetres.
	alarmMetres         = 7
	roostingAlarmMetres = 3
	// A flock sits within seatingMetres of its site.
	seatingMetres = 3
)

// flight is how the birds of a habit fly.
type flight struct {
	// They go round a circle at some height over the trees and roofs.
	circleMetres, heightMetres float64
	// Each is the least and the most.
	aloftSeconds, sittingSeconds [2]float64
}

var flights = [...]flight{
	flocking: {circleMetres: 10, heightMetres: 5, aloftSeconds: [2]float64{6, 15}, sittingSeconds: [2]float64{12, 40}},
	soaring:  {circleMetres: 20, heightMetres: 28, aloftSeconds: [2]float64{80, 200}, sittingSeconds: [2]float64{15, 30}},
}

var dawnChorus = content.Hours{5, 8}

// flock decides for a group of birds.
type flock struct {
	*group
	life *Life
}

func (f flock) flight() *flight { return &flights[f.cell.habit] }

func (f flock) wantsToRoost() bool { return f.life.isStormy || !f.kind.Hours.Include(f.life.now.Hour) }

// wake seats the birds. Some flocks begin in the air, and few live far from land or high in the mountains.
func (f flock) wake() {
	const offshoreBlocks, highlandY, remoteChance = 6, 600, 0.35
	home := physics.BlockAt(f.home)
	depth := home.Y - f.life.land.Ground(home.X, home.Z)
	isRemote := depth > offshoreBlocks || home.Y > highlandY && f.cell.habit == flocking
	if isRemote && f.dice.Roll() >= remoteChance {
		return
	}
	isAtHome := func(k *Kind) bool { return depth > 0 || !slices.Equal(k.Perches, []Perch{onWater}) }
	if !f.life.chooseKind(f.group, isAtHome) {
		return
	}
	f.isAtRoost = f.wantsToRoost()
	site, perch, found := f.chooseSite(f.isAtRoost)
	if !found {
		return
	}
	f.centre = site
	f.perch = perch
	for range f.rollSize() {
		if seat, found := f.seatNear(site, seatingMetres, nil); found {
			bird := f.add(seat)
			bird.activity = sitting
			bird.perch = perch
			bird.now.folded = 1
		}
	}

	aloft, seated := f.flight().aloftSeconds[1], f.flight().sittingSeconds[1]
	f.waitTicks = f.rollTicks(1, seated)
	if !f.isAtRoost && f.dice.Roll() < aloft/(aloft+seated) {
		f.takeOff(site)
		for i := range f.animals {
			if at := f.aim.Add(f.dice.Direction().Mul(2)); f.fits(at, f.life.air) {
				f.animals[i].now.at = at
				f.animals[i].activity = cruising
			}
		}
	}
}

func (f flock) tick() {
	f.waitTicks--
	if f.isAloft {
		f.circle()
	} else {
		f.rest()
	}
	f.sing()
	for i := range f.animals {
		bird := &f.animals[i]
		if !f.showIf(bird, true, f.life.air) {
			continue
		}
		bird.waitTicks--
		switch bird.activity {
		case sitting:
			f.sit(bird)
		case landing:
			f.glideIn(bird)
		case escaping:
			f.escape(bird)
		default:
			f.cruise(bird)
		}
	}
}

// rest keeps the flock where it has landed, until it is disturbed or restless, or night or a storm comes.
func (f flock) rest() {
	metres := float64(alarmMetres)
	if f.isAtRoost {
		metres = roostingAlarmMetres
	}
	for i := range f.animals {
		bird := &f.animals[i]
		if person := f.life.threatTo(bird.goal, metres); person != nil && bird.activity == sitting && bird.now.presence > 0 {
			f.scatter(bird, person.Waist)
			return
		}
	}

	switch wantsToRoost := f.wantsToRoost(); {
	case wantsToRoost && !f.isAtRoost:
		f.takeOff(f.centre)
	case !wantsToRoost && f.isAtRoost:
		f.isAtRoost = false
		f.waitTicks = f.rollTicks(2, 20)
	case !wantsToRoost && f.waitTicks <= 0:
		f.takeOff(f.centre)
	}
}

// scatter sends each bird up its own way, from a point. The one that has seen the danger cries.
func (f flock) scatter(sentry *animal, from mgl64.Vec3) {
	const burstShare = 0.7
	f.life.Calls = append(f.life.Calls, Call{Kind: f.kind, At: sentry.now.at, IsAlarm: true})
	f.takeOff(sentry.now.at.Add(withLength(level(sentry.now.at.Sub(from)), f.flight().circleMetres)))
	for i := range f.animals {
		bird := &f.animals[i]
		away := withLength(level(bird.now.at.Sub(from)), 1).Add(f.rollOffset(0.9))
		bird.velocity = withLength(away.Add(up), burstShare*f.kind.Speed)
		bird.waitTicks = f.dice.Pick(10)
	}
}

// takeOff has the flock circle over a point. Its birds leave one after another.
func (f flock) takeOff(over mgl64.Vec3) {
	f.isAloft = true
	f.isAtRoost = false
	f.centre = over
	f.waitTicks = f.rollTicks(f.flight().aloftSeconds[0], f.flight().aloftSeconds[1])
	f.aim = f.overSkyline(f.circlePoint())
	for i := range f.animals {
		f.animals[i].waitTicks = f.rollTicks(0, 0.8)
		if f.animals[i].activity == landing {
			f.animals[i].activity = cruising
		}
	}
}

// circlePoint returns where on its circle the flock should be. The circle swells and shrinks, so that no two rounds are alike.
func (f flock) circlePoint() mgl64.Vec3 {
	const paceShare = 0.85
	radius := f.flight().circleMetres
	radians := float64(f.ticks) * dt * paceShare * f.kind.Speed / radius
	if (f.cell.x+f.cell.z)%2 == 0 {
		radians = -radians
	}
	sin, cos := math.Sincos(radians)
	return f.centre.Add(mgl64.Vec3{cos, 0, sin}.Mul(radius * (1 + 0.25*math.Sin(0.6*radians))))
}

func (f flock) overSkyline(point mgl64.Vec3) mgl64.Vec3 {
	top, _ := f.life.topOf(point)
	point[1] = float64(top.Y) + f.flight().heightMetres
	return point
}

// circle leads the flock round, rising at once over what is tall and sinking slowly after it, until it is time to land.
func (f flock) circle() {
	const ticksBetweenLooks, sinkMetres, roostWithinTicks = 15, 0.3, 5 * games.TickRate
	height := f.aim[1]
	f.aim = f.circlePoint()
	f.aim[1] = height
	if f.ticks%ticksBetweenLooks == 0 {
		f.aim[1] = max(f.overSkyline(f.aim)[1], height-sinkMetres)
	}
	if f.wantsToRoost() {
		f.waitTicks = min(f.waitTicks, roostWithinTicks)
	}
	if f.waitTicks > 0 {
		return
	}

	site, perch, found := f.chooseSite(f.wantsToRoost())
	if !found {
		f.waitTicks = f.rollTicks(1, 3)
		return
	}
	f.isAloft = false
	f.isAtRoost = f.wantsToRoost()
	f.centre = site
	f.perch = perch
	f.aim = f.overSkyline(site)
	f.waitTicks = f.rollTicks(f.flight().sittingSeconds[0], f.flight().sittingSeconds[1])
	for i := range f.animals {
		f.animals[i].waitTicks = f.rollTicks(0, 1.5)
	}
}

func (f flock) sing() {
	const secondsBetweenSongs, chorusFactor, rainFactor = 9, 3, 0.8
	now := &f.life.now
	chance := dt / secondsBetweenSongs * (1 - rainFactor*now.Weather.Rain)
	if dawnChorus.Include(now.Hour) {
		chance *= chorusFactor
	}
	if f.dice.Roll() >= chance || f.wantsToRoost() {
		return
	}
	singer := &f.animals[f.dice.Pick(len(f.animals))]
	if singer.now.presence == 0 {
		return
	}
	f.life.Calls = append(f.life.Calls, Call{Kind: f.kind, At: singer.now.at})
	if singer.activity == sitting && !f.isAloft {
		singer.wantedLookDown = -0.6
		singer.waitTicks = games.TickRate
	}
}
