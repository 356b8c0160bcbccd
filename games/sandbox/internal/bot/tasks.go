package bot

import (
	"math"
	"slices"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
)

// These distances are in metres.
const (
	// At the end of a journey a bot hunts whatever is within huntingMetres. It breaks one off for
	// a creature within quarrelMetres that will fight back, and drops any task for an attacker within defenceMetres.
	huntingMetres = 16
	quarrelMetres = 32
	defenceMetres = 8
	// It leaves alone what is more than preyHeightMetres above or below it, which is likely to be in a cave.
	preyHeightMetres = 6
	// It stops closing on its prey at closeMetres.
	closeMetres = 1.5
	// One that travels less than stuckMetres in stuckTicks has met something that it cannot climb.
	stuckMetres = 1.5
)

const stuckTicks = 2 * games.TickRate

// These are in radians.
const (
	// A bot looks down by these to work at the ground a few steps ahead.
	diggingPitch  = -0.8
	buildingPitch = -0.6
	// It strays from its course by up to meander, and from an obstacle by at least detour.
	meander = 0.35
	detour  = 1.2
	// It turns by sweep in each tick of building, which makes a curved wall.
	sweep = 0.012
)

// watchForFoes looks round a few times in a second.
func (b *Bot) watchForFoes(self *sim.PlayerState, crowd creatures.Crowd) {
	const glanceTicks = games.TickRate / 4
	if b.task == hunting || b.ticksDone%glanceTicks != 0 {
		return
	}
	foe := nearest(crowd, self, defenceMetres, (*creatures.Creature).Hostile)
	isWellOnItsWay := b.task == travelling && b.ticksDone > b.ticksToEnd/2
	if foe == nil && isWellOnItsWay {
		foe = nearest(crowd, self, quarrelMetres, func(c *creatures.Creature) bool { return c.Species.Deadly() && isLevelWith(c, self) })
	}
	if foe != nil {
		b.hunt(foe)
	}
}

func isLevelWith(c *creatures.Creature, self *sim.PlayerState) bool {
	return math.Abs(c.Feet[1]-self.Body.Feet[1]) < preyHeightMetres
}

// chooseTask follows a journey with a hunt if there is prey, or else with digging and then building.
func (b *Bot) chooseTask(self *sim.PlayerState, crowd creatures.Crowd) {
	prey := nearest(crowd, self, huntingMetres, func(c *creatures.Creature) bool { return isLevelWith(c, self) })
	switch {
	case b.task == travelling && prey != nil:
		b.hunt(prey)
	case b.task == travelling && self.Body.Gait != movement.Swimming, b.task == hunting:
		b.begin(digging, 2, 4)
	case b.task == digging && blockSlot(self) >= 0:
		b.begin(building, 1, 2)
	default:
		b.travel()
	}
}

func (b *Bot) travel() {
	b.begin(travelling, 5, 12)
	b.bearing = b.course + b.dice.Between(-meander, meander)
}

func (b *Bot) hunt(prey *creatures.Creature) {
	b.begin(hunting, 6, 10)
	b.prey = prey.ID
}

func (b *Bot) keepTravelling(self *sim.PlayerState) sim.Controls {
	body := &self.Body
	if b.ticksDone%stuckTicks == 0 {
		if body.Feet.Sub(b.checkpoint).Len() < stuckMetres {
			b.bearing += b.dice.Between(detour, 2*math.Pi-detour)
		}
		b.checkpoint = body.Feet
	}
	return sim.Controls{Turn: turnTowards(body, b.bearing, 0), Move: run(body)}
}

// run goes straight ahead, and jumps or climbs whenever something slows it.
func run(body *movement.Body) movement.Input {
	return movement.Input{Ahead: 1, Sprint: true, Jump: body.HorizontalSpeed() < movement.WalkSpeed/2}
}

// keepDigging edges forwards, which picks up what it has dug.
func (b *Bot) keepDigging(self *sim.PlayerState) sim.Controls {
	controls := sim.Controls{Turn: turnTowards(&self.Body, b.bearing, diggingPitch), Dig: sim.Button{Held: true}}
	if self.Hands.DigProgress == 0 {
		controls.Move.Ahead = 0.5
	}
	return controls
}

func (b *Bot) keepBuilding(self *sim.PlayerState) sim.Controls {
	slot := blockSlot(self)
	if slot < 0 {
		b.travel()
		return sim.Controls{}
	}
	// It builds beside its way, so as not to wall itself in.
	yaw := b.bearing + math.Pi/2 + sweep*float64(b.ticksDone)
	return sim.Controls{Turn: turnTowards(&self.Body, yaw, buildingPitch), SelectSlot: slot + 1, Use: sim.Button{Held: true}}
}

// blockSlot returns the first slot of the hotbar that holds something to build with, or -1.
func blockSlot(self *sim.PlayerState) int {
	return slices.IndexFunc(self.Inventory.Hotbar(), func(s content.Stack) bool { return s.Block() != world.Air && !s.Edible() })
}

func (b *Bot) keepHunting(self *sim.PlayerState, crowd creatures.Crowd) sim.Controls {
	prey := crowd.Find(b.prey)
	if prey == nil || !prey.Alive() {
		b.ticksToEnd = 0
		return sim.Controls{}
	}
	eye, _ := self.Body.Eye()
	way := prey.Centre().Sub(eye)
	yaw := math.Atan2(way[0], -way[2])
	pitch := math.Atan2(way[1], math.Hypot(way[0], way[2]))
	controls := sim.Controls{Turn: turnTowards(&self.Body, yaw, pitch), Dig: sim.Button{Held: way.Len() < sim.BlowReach}}
	if way.Len() > closeMetres {
		controls.Move = run(&self.Body)
	}
	return controls
}
