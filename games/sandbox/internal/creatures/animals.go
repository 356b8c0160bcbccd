package creatures

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

// Hours between one time and the next.
const hungryHours, thirstyHours, trekHours = 20, 9, 7

const (
	pasture    = 5.5 // metres from its herd's home within which it stays
	strayed    = 40
	baitReach  = 14 // metres
	waterReach = 36
	seasonDays = 4 // for which a herd keeps to one direction, before it turns back
)

func (l *Population) thinkAsAnimal(c *Creature) {
	s := c.Species
	if c.Intent < fleeing && c.Foe == player && c.Alarm >= 1 && (c.timid() && s.Temper == content.Shy || c.lastSeen.Sub(c.Feet).Len() < s.Guard) {
		l.rouse(c, player, c.lastSeen, false)
	}
	switch {
	case c.Intent == fleeing:
		l.flee(c)
	case c.Intent == fighting:
		l.defend(c)
	case c.Intent == stalking || c.Intent == chasing:
		l.hunt(c)
	case c.Alarm >= WaryAlarm:
		l.stare(c)
	default:
		c.Gazing = false
		if !l.takeBait(c) {
			l.passTime(c)
		}
	}
}

// bedtime reports whether it is an hour at which it sleeps. Each drops off and wakes a little apart from the rest.
func (l *Population) bedtime(c *Creature) bool {
	hours := c.Species.Sleeps
	return math.Mod(l.hour()+48-hours[0]-float64(c.ID%16)/64, 24) < math.Mod(hours[1]+24-hours[0], 24)
}

// passTime is the day of an animal that nothing troubles.
func (l *Population) passTime(c *Creature) {
	lead := l.leader(c)
	reached := !c.going && l.now.Ticks < c.until
	c.home = lead.home
	switch d := l.dice(); {
	case l.occupied(c):
	case c.Intent == thirsting && reached:
		c.drank = l.now.Hours
		l.pause(c, Drink, 4, 7)
	case c.Intent == feeding && reached:
		l.pause(c, Graze, 6, 9)
	case c.Intent == playing && l.now.Ticks < c.until:
		l.frolic(c, lead)
	case c.lost && across(c.home.Sub(c.Feet)) > strayed && !c.Swimming: // it cannot get back, and lives on its own
		c.Herd = ^c.ID >> 1
		c.home = c.Feet
		c.lost = false
	case c.Swimming || across(c.home.Sub(c.Feet)) > 1.5*pasture && !c.lost:
		l.roam(c, pasture)
	case l.bedtime(c):
		l.pause(c, Sleep, 2, 4)
	case c == lead && l.command(c, &d):
	case d.Roll() < 0.06+0.3*(1-c.Scale())/0.38:
		l.adopt(c, playing, d.Between(4, 8))
		l.frolic(c, lead)
	case c.Intent != roaming && d.Roll() < 0.55:
		l.roam(c, pasture)
	case len(c.Species.Prey) == 0 && d.Roll() < 0.7:
		c.fed, c.lost = l.now.Hours, false
		l.pause(c, Graze, 4, 10)
	default:
		c.lost = false
		l.pause(c, Stand, 2, 5)
	}
}

// command has a leader take its herd hunting, to water or to new ground, if it is time for any of them.
func (l *Population) command(lead *Creature, d *dice.Dice) bool {
	hours := l.now.Hours
	return hours-lead.fed > hungryHours && l.beginHunt(lead) ||
		hours-lead.drank > thirstyHours && l.seekWater(lead, d) ||
		hours-lead.trekked > trekHours && l.migrate(lead, d)
}

// frolic runs rings round another of its herd.
func (l *Population) frolic(c, mate *Creature) {
	about := mate.Feet
	if mate == c {
		about = c.home
	}
	turn := float64(c.ID%2)*2 - 1
	c.goTo(about.Add(heading(bearing(c.Feet.Sub(about))+turn).Mul(2.6)), 1.2, 0.55*c.Species.Speed[1])
	c.show(Play)
}

// seekWater sends a herd to the nearest shore that it finds. Without one, it makes do with dew.
func (l *Population) seekWater(lead *Creature, d *dice.Dice) bool {
	const rays = 12
	lead.drank = l.now.Hours - thirstyHours/2
	first := d.Between(0, 2*math.Pi)
	for far := 3.0; far <= waterReach; far += 3 {
		for ray := range rays {
			pool, found := l.poolAt(physics.BlockAt(lead.Feet.Add(heading(first + 2*math.Pi*float64(ray)/rays).Mul(far))))
			if !found {
				continue
			}
			for o := range l.herd(lead) {
				o.goTo(l.shore(physics.FloorOf(pool), o.Feet), 0.7, 1.3*o.Species.Speed[0])
				o.show(Stand)
				l.adopt(o, thirsting, 45)
			}
			return true
		}
	}
	return false
}

// poolAt returns the air above water near the height of a point.
func (l *Population) poolAt(at world.Pos) (world.Pos, bool) {
	const deepest = 12
	at = at.Raised(2)
	for down := int64(0); down < deepest && l.covers(at.Raised(-down).Key(0)); down++ {
		if g := l.terrainAt(at.Raised(-down)); g != open {
			return at.Raised(1 - down), g == water && down > 0
		}
	}
	return at, false
}

// shore returns the last point over water, on the way from a pool to someone.
func (l *Population) shore(pool, towards mgl64.Vec3) mgl64.Vec3 {
	step := level(towards.Sub(pool)).Mul(0.25)
	for range 4 * waterReach {
		if l.terrainAt(physics.BlockAt(above(pool, -0.5))) != water {
			break
		}
		pool = pool.Add(step)
	}
	return pool.Add(step.Mul(-1))
}

// migrate sends a herd on to new ground that suits it, in the direction of the season if it can.
func (l *Population) migrate(lead *Creature, d *dice.Dice) bool {
	const tries = 8
	s, land := lead.Species, l.world.Land()
	lead.trekked = l.now.Hours - trekHours + 1
	course := float64(lead.Herd%360)*math.Pi/180 + math.Pi*math.Floor(l.now.Hours/24/seasonDays)
	for try := range tries {
		at := physics.BlockAt(lead.home.Add(heading(course + d.Between(-1, 1)*(0.4+0.4*float64(try))).Mul(d.Between(20, 34))))
		at.Y = land.Ground(at.X, at.Z)
		if at.Y < land.WaterLevel(at.X, at.Z) || math.Abs(float64(at.Y)-lead.Feet[1]) > 14 || !l.Covers(physics.FloorOf(at).Add(level(physics.FloorOf(at).Sub(l.nearestPlayer(lead.Feet).Feet)).Mul(2*pasture))) {
			continue
		}
		if spot, found := l.footing(at, s); found && slices.Contains(s.Habitats, land.Biome(at.X, at.Z)) && (!s.Deadly() || !l.inHaven(physics.FloorOf(spot))) {
			shift := physics.FloorOf(spot).Sub(lead.Feet)
			for o := range l.herd(lead) {
				o.home = physics.FloorOf(spot)
				o.trekked = l.now.Hours
				o.goTo(o.home.Add(level(o.Feet.Add(shift).Sub(o.home)).Mul(2)), 3, 1.35*s.Speed[0])
				o.show(Stand)
				l.adopt(o, trekking, 60)
			}
			l.emit(lead.event(Called))
			return true
		}
	}
	return false
}

// takeBait goes to food that it likes, and eats it.
func (l *Population) takeBait(c *Creature) bool {
	const biteTicks = 3 * games.TickRate
	i := slices.IndexFunc(l.now.Baits, func(b Bait) bool {
		return b.At.Sub(c.Feet).Len() < baitReach && slices.Contains(c.Species.Bait, b.Item)
	})
	if i < 0 || c.Action == Sleep || c.lost {
		if c.Intent == lured {
			l.pause(c, Stand, 2, 4)
		}
		return false
	}
	at := l.now.Baits[i].At
	l.adopt(c, lured, 0)
	if !arrived(c.Feet, at, c.radius()+0.6) {
		c.goTo(at, c.radius()+0.4, 1.3*c.Species.Speed[0])
		c.show(Stand)
		return true
	}
	c.halt()
	c.show(Graze)
	if c.ActionTicks >= biteTicks {
		e := c.event(BaitEaten)
		e.At, c.ActionTicks = at, 0
		l.emit(e)
	}
	return true
}

// flee runs the way that is most nearly away and looks open. With none, or once wounded, it lashes out at what is close.
func (l *Population) flee(c *Creature) {
	const fleeTicks, lookAhead = 3 * games.TickRate, 4
	foe, lives := l.foeOf(c)
	if l.now.Ticks-c.sensed > fleeTicks || !lives && c.Foe == player {
		l.calm(c)
		if !c.Swimming && (!c.Species.Deadly() || !l.inHaven(c.Feet)) {
			c.home = c.Feet
		}
		return
	}
	away, w := bearing(c.Feet.Sub(c.lastSeen)), c.walker()
	c.Gazing = false
	c.show(Stand)
	for _, turn := range [...]float64{0, 0.7, -0.7, 1.4, -1.4, 2, -2} {
		way := heading(away + turn*(float64(c.ID%2)*2-1))
		at := c.cell()
		steps := 0
		for ; steps < lookAhead; steps++ {
			next := physics.BlockAt(c.Feet.Add(way.Mul(float64(steps + 1))))
			s, ok := l.step(w, at, min(max(next.X-at.X, -1), 1), min(max(next.Z-at.Z, -1), 1))
			if !ok || l.terrainAt(s.to) == water && !c.Swimming && math.Abs(turn) < 1 {
				break
			}
			at = s.to
		}
		if steps == lookAhead {
			c.goTo(physics.FloorOf(at).Add(way.Mul(2)), 1, c.Species.Speed[1])
			if !c.provoked || !lives || c.Young || !l.strike(c, foe) {
				return
			}
		}
	}
	if c.busy() || lives && l.strike(c, foe) {
		return
	}
	c.goTo(c.Feet.Add(heading(away).Mul(10)), 4, c.Species.Speed[1])
}

// defend fights until the foe has been seen off.
func (l *Population) defend(c *Creature) {
	const furthest = 30 // metres from home
	foe, lives := l.foeOf(c)
	switch {
	case c.timid():
		c.Intent = fleeing
	case !lives || l.now.Ticks-c.sensed > forgetTicks || c.Feet.Sub(c.home).Len() > furthest && c.TicksSinceHurt > forgetTicks,
		!c.provoked && c.lastSeen.Sub(c.Feet).Len() > 1.6*c.Species.Guard+2:
		l.calm(c)
	default:
		l.press(c, foe)
	}
}
