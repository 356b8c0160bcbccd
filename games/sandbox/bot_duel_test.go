package sandbox

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world/terrain"
)

// duel is a bot in a generated lair, in iron armour, with its choice of weapon.
type duel struct {
	*bot
	hallMiddle mgl64.Vec3
	// damageDealt counts only the bot's own blows and arrows.
	damageDealt float64
}

// standStill is the direction in which the bot goes nowhere.
var standStill mgl64.Vec3

// newDuel starts in the hall of a lair. The weapon is the form of an iron tool, or "" for none.
func newDuel(t *testing.T, seed int64, weapon string) *duel {
	places := terrainOf(seed).Places(0, 0, 2500)
	lair := slices.IndexFunc(places, func(p terrain.Place) bool { return p.Kind == terrain.Lair })
	middle := physics.CentreOf(places[lair].At)
	d := &duel{bot: newBot(t, seed, middle.X(), middle.Y(), middle.Z()+8), hallMiddle: middle}

	d.Inventory[sim.HeadSlot] = contenttest.Stack(1, "iron helm")
	d.Inventory[sim.BodySlot] = contenttest.Stack(1, "iron mail")
	d.Inventory[sim.FeetSlot] = contenttest.Stack(1, "iron boots")
	if weapon != "" {
		d.Inventory[0] = contenttest.Tool("iron", weapon)
		d.Inventory[1] = contenttest.Stack(60, "arrow")
		d.Inventory[2] = contenttest.Stack(60, "arrow")
	}
	return d
}

// boss returns the lair's boss, which is valid until the next tick.
func (d *duel) boss() *creatures.Creature {
	crowd := d.world.Creatures.Crowd
	i := slices.IndexFunc(crowd, func(c creatures.Creature) bool { return c.Species.Role == content.Boss })
	return &crowd[i]
}

func (d *duel) hasReward() bool { return d.holdings()["kiln heart"] > 0 }

// fight asks a tactic for the keys of each tick until the boss is dead, and checks that the fight went as it should.
func (d *duel) fight(tactic func(boss *creatures.Creature) []string) {
	d.t.Helper()
	const maxTicks, wantStages = 10 * 60 * games.TickRate, 3
	for d.boss().Alive() {
		d.tick(tactic(d.boss())...)
		d.countDamage()
		if d.Vitals.Dead() {
			d.fatalf("the bot died, and the boss has %.0f health", d.boss().Health)
		}
		if d.world.Clock.Ticks > maxTicks {
			d.fatalf("time ran out: the boss has %.0f health, and the bot %.0f", d.boss().Health, d.Vitals.Health)
		}
	}
	d.t.Logf("won in %d s with %.0f health, having dealt %.0f", d.secondsPlayed(), d.Vitals.Health, d.damageDealt)
	if stages := d.boss().Stage + 1; stages != wantStages {
		d.fatalf("the boss went through %d stages, want %d", stages, wantStages)
	}
	if hearts := d.holdings()["kiln heart"]; hearts != 1 {
		d.fatalf("the boss left %d hearts, want 1", hearts)
	}
}

func (d *duel) countDamage() {
	for _, event := range d.world.Creatures.Events {
		if event.Kind == creatures.Wounded && event.Blow.Player == sim.Owner {
			d.damageDealt += event.Blow.Damage
		}
	}
}

// levelDirection returns the level part of a vector, with a length of 1.
func levelDirection(v mgl64.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{v.X(), 0, v.Z()}.Mul(1 / max(levelLength(v), 1e-9))
}

// rightOf turns a level direction a quarter to the right.
func rightOf(direction mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{-direction.Z(), 0, direction.X()} }

// alongOrAgainst returns a direction or its opposite, whichever agrees better with a vector.
func alongOrAgainst(direction, agreeWith mgl64.Vec3) mgl64.Vec3 {
	return direction.Mul(math.Copysign(1, agreeWith.Dot(direction)))
}

// steer looks at a point, and returns the keys that walk most nearly in a direction, with a jump at a step.
func (d *duel) steer(lookAt, direction mgl64.Vec3) []string {
	d.lookAt(lookAt)
	ahead := levelDirection(lookAt.Sub(d.Body.Feet))
	forwards := direction.Dot(ahead)
	rightwards := direction.Dot(rightOf(ahead))

	// This is the sine of a sixteenth of a turn, so the nearest of the eight ways that keys can walk is chosen.
	threshold := 0.38 * direction.Len()
	var keys []string
	if -rightwards > threshold {
		keys = append(keys, "a")
	}
	if rightwards > threshold {
		keys = append(keys, "d")
	}
	if -forwards > threshold {
		keys = append(keys, "s")
	}
	if forwards > threshold {
		keys = append(keys, "w")
	}

	meetsStep := d.Body.Box().Moved(levelDirection(direction).Mul(0.4)).Blocked(d.world.Blocks)
	if len(keys) > 0 && meetsStep && d.Body.Grounded {
		keys = append(keys, "space")
	}
	return keys
}

// clearDirection returns the direction nearest to a wanted one that is clear, or failing that, the way to the hall's middle.
func (d *duel) clearDirection(wanted mgl64.Vec3) mgl64.Vec3 {
	for _, radians := range []float64{0, 0.6, -0.6, 1.2, -1.2, 1.5, -1.5, 1.8, -1.8, 2.1, -2.1} {
		direction := mgl64.Rotate3DY(radians).Mul3x1(wanted)
		if d.isClear(direction) {
			return direction
		}
	}
	return levelDirection(d.hallMiddle.Sub(d.Body.Feet))
}

// isClear reports whether a few steps in a direction meet neither the boss nor a wall, and stay in the hall.
func (d *duel) isClear(direction mgl64.Vec3) bool {
	const lookAheadMetres, hallRadius = 2.4, 15.5
	pastTheBoss := d.world.Creatures.Crowd.Deflect(d.Body.Box(), direction)
	if pastTheBoss.Dot(direction) < 0.5 {
		return false
	}
	// Only the upper body counts, since the bot jumps what is lower.
	upperBody := physics.Box{Min: mgl64.Vec3{-0.4, 1.1, -0.4}, Max: mgl64.Vec3{0.4, 1.8, 0.4}}.Moved(d.Body.Feet)
	for _, metres := range []float64{lookAheadMetres / 2, lookAheadMetres} {
		if upperBody.Moved(direction.Mul(metres)).Blocked(d.world.Blocks) {
			return false
		}
	}
	end := d.Body.Feet.Add(direction.Mul(lookAheadMetres))
	return end.Sub(d.hallMiddle).Len() < hallRadius
}

func (d *duel) offsetFrom(boss *creatures.Creature) mgl64.Vec3 { return d.Body.Feet.Sub(boss.Feet) }

func (d *duel) backAway(boss *creatures.Creature) []string {
	away := levelDirection(d.offsetFrom(boss))
	return d.steer(boss.Centre(), d.clearDirection(away))
}

// evade returns the keys that guard against an attack or get out of its way, if one is coming.
func (d *duel) evade(boss *creatures.Creature) (keys []string, isAttacked bool) {
	const blowReachMetres = 6
	if len(d.world.Creatures.Missiles) > 0 {
		return append(d.steer(boss.Centre(), standStill), "mouse-right"), true
	}
	if boss.Action != creatures.WindUp && boss.Action != creatures.Strike {
		return nil, false
	}
	switch boss.Species.Attacks[boss.Attack].Form {
	case content.Throw:
		return append(d.backAway(boss), "mouse-right"), true
	case content.Rush:
		return d.sidestepRush(boss), true
	}
	// Any other blow has already fallen once the boss strikes.
	if boss.Action == creatures.Strike {
		return nil, false
	}
	keys = d.backAway(boss)
	if isAboutToStrike(boss) && d.offsetFrom(boss).Len() < blowReachMetres {
		keys = d.withDodge(keys)
	}
	return keys, true
}

func isAboutToStrike(boss *creatures.Creature) bool {
	const ticksToReact = 15
	return boss.Action == creatures.Strike || boss.ActionLength-boss.ActionTicks < ticksToReact
}

// withDodge adds the key that dodges in every other tick, so that it is pressed again and again.
func (d *duel) withDodge(keys []string) []string {
	if d.world.Clock.Ticks%2 == 0 {
		return append(keys, "f")
	}
	return keys
}

// sidestepRush waits until the boss can no longer turn, and then dodges out of its line.
func (d *duel) sidestepRush(boss *creatures.Creature) []string {
	const inLineMetres, safeMetres = 0.6, 3
	across := rightOf(boss.Facing())
	metresFromLine := math.Abs(d.offsetFrom(boss).Dot(across))
	if !isAboutToStrike(boss) || metresFromLine > safeMetres {
		return d.steer(boss.Centre(), standStill)
	}
	// From right in its line, the bot takes the side with more room. Otherwise it keeps to the side that it is on.
	direction := alongOrAgainst(across, d.hallMiddle.Sub(boss.Feet))
	if metresFromLine > inLineMetres {
		direction = alongOrAgainst(across, d.offsetFrom(boss))
	}
	return d.withDodge(d.steer(boss.Centre(), d.clearDirection(direction)))
}

// keepDistance looks at a point, and returns the keys that keep about some metres from the boss.
func (d *duel) keepDistance(boss *creatures.Creature, metres float64, lookAt mgl64.Vec3) []string {
	const slackMetres = 0.5
	offset := d.offsetFrom(boss)
	away := levelDirection(offset)
	switch {
	case offset.Len() < metres-slackMetres:
		return d.steer(lookAt, d.clearDirection(away))
	case offset.Len() > metres+slackMetres:
		return d.steer(lookAt, d.clearDirection(away.Mul(-1)))
	}
	return d.steer(lookAt, standStill)
}

// isCornered reports whether the boss is near, and backing away from it would soon meet the wall.
func (d *duel) isCornered(boss *creatures.Creature) bool {
	const nearMetres, retreatMetres, roomyRadius = 5, 4, 14
	offset := d.offsetFrom(boss)
	afterRetreat := d.Body.Feet.Add(levelDirection(offset).Mul(retreatMetres))
	return offset.Len() < nearMetres && afterRetreat.Sub(d.hallMiddle).Len() > roomyRadius
}

// circle returns the keys that go round the boss, towards the middle of the hall.
func (d *duel) circle(boss *creatures.Creature) []string {
	around := rightOf(levelDirection(d.offsetFrom(boss)))
	direction := alongOrAgainst(around, d.hallMiddle.Sub(boss.Feet))
	return d.steer(boss.Centre(), d.clearDirection(direction))
}
