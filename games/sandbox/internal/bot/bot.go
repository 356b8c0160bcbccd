// Package bot plays Wilds without eyes, to put a server under load. A bot knows only what any client is told: its own
// state and the creatures near it. It reads no block, so it finds walls by running into them.
package bot

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
)

// goldenAngle, in radians, spreads the courses of any number of bots evenly round the compass.
const goldenAngle = 2.399963229728653

// turnShare is how much of the way to what it wants to look at a bot turns in a tick.
// It is small, since the bot hears of its own turns only a round trip later.
const turnShare = 0.08

// task is what a bot is busy with.
type task uint8

const (
	travelling task = iota
	digging
	building
	hunting
)

// Bot is one player's mind.
type Bot struct {
	dice dice.Dice
	// course is the yaw in which it travels away from the others.
	course float64

	task                  task
	ticksDone, ticksToEnd int
	// bearing is the yaw that it holds during this task.
	bearing float64
	// prey is the ID of the creature that it hunts.
	prey uint64

	// checkpoint is where it was when it last made sure that it was getting somewhere.
	checkpoint mgl64.Vec3
	last       sim.Controls
}

// New returns the bot of some number. Each number has a course and habits of its own.
func New(number int) *Bot {
	b := &Bot{dice: dice.New(int64(number), 0, 0), course: Course(number)}
	b.travel()
	return b
}

// Course returns the yaw in which the bot of some number travels.
func Course(number int) float64 { return float64(number) * goldenAngle }

// Decide returns the command of one tick.
func (b *Bot) Decide(self *sim.PlayerState, crowd creatures.Crowd) sim.Command {
	b.ticksDone++
	if self.Busy() {
		return b.resumePlay(self)
	}
	b.watchForFoes(self, crowd)
	if b.ticksDone >= b.ticksToEnd {
		b.chooseTask(self, crowd)
	}

	var controls sim.Controls
	switch b.task {
	case travelling:
		controls = b.keepTravelling(self)
	case digging:
		controls = b.keepDigging(self)
	case building:
		controls = b.keepBuilding(self)
	case hunting:
		controls = b.keepHunting(self, crowd)
	}
	controls.Move.AutoStep = true
	controls.Move.Jump = controls.Move.Jump || self.Body.Gait == movement.Swimming
	return sim.Command{Controls: b.withPresses(controls)}
}

// resumePlay gets the bot away from death or from a screen. It asks only now and then, since the answer takes a while.
func (b *Bot) resumePlay(self *sim.PlayerState) sim.Command {
	const retryTicks = games.TickRate
	if b.ticksDone%retryTicks != 0 {
		return sim.Command{}
	}
	b.travel()
	if self.Vitals.Dead() {
		return sim.Command{Actions: []sim.Action{sim.Respawn{}}}
	}
	getUp := sim.Controls{Move: movement.Input{JumpPressed: true}}
	return sim.Command{Actions: []sim.Action{sim.CloseScreen{}}, Controls: getUp}
}

// withPresses marks the buttons that have gone down since the last tick.
func (b *Bot) withPresses(controls sim.Controls) sim.Controls {
	controls.Dig.Pressed = controls.Dig.Held && !b.last.Dig.Held
	controls.Use.Pressed = controls.Use.Held && !b.last.Use.Held
	controls.Move.JumpPressed = controls.Move.Jump && !b.last.Move.Jump
	b.last = controls
	return controls
}

func (b *Bot) begin(next task, leastSeconds, mostSeconds float64) {
	b.task = next
	b.ticksDone = 0
	b.ticksToEnd = int(b.dice.Between(leastSeconds, mostSeconds) * games.TickRate)
}

// turnTowards returns one tick's turn towards a yaw and a pitch.
func turnTowards(body *movement.Body, yaw, pitch float64) movement.Turn {
	return movement.Turn{
		Yaw:   turnShare * math.Remainder(yaw-body.Yaw, 2*math.Pi),
		Pitch: turnShare * (pitch - body.Pitch),
	}
}

// nearest returns the closest living creature within some metres that suits, or nil.
func nearest(crowd creatures.Crowd, self *sim.PlayerState, metres float64, suits func(*creatures.Creature) bool) *creatures.Creature {
	var found *creatures.Creature
	for i := range crowd {
		c := &crowd[i]
		distance := c.Feet.Sub(self.Body.Feet).Len()
		if distance < metres && c.Alive() && suits(c) {
			found = c
			metres = distance
		}
	}
	return found
}
