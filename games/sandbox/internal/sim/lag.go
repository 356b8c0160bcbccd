package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/creatures"
)

// A player on another machine sees the creatures as they were some ticks ago, and their commands come late and unevenly.
// The rules make up for that: such a player moves only by their own commands, meets the creatures where they saw them,
// and takes a blow when they see it land.

const (
	// MaxLagTicks is the most by which the rules go back to what a player saw.
	MaxLagTicks = creatures.TrailTicks
	// TouchMetres is the furthest from a player's feet that a creature's can be, and bear on what the player does.
	TouchMetres = 12
	// A blow misses a player who dodged before they saw it land, and is by then dodgedMetres from where it found them.
	dodgedMetres = 1
)

// lag is what the rules keep of a player who sees the world late.
type lag struct {
	// seenTick is that of their last command, or 0 if they see the present.
	seenTick int64
	// waiting says that no command has come for this tick.
	waiting bool
	// seenCrowd is the creatures about them as of seenTick.
	seenCrowd creatures.Crowd
	heldBlows []heldBlow
}

// heldBlow is an attack that has reached a player, who has not seen that yet.
type heldBlow struct {
	attack creatures.Event
	tick   int64
	// feet is where it found them.
	feet   mgl64.Vec3
	dodged bool
}

// CatchUp carries out a further command of a player who has missed ticks. It is called between ticks.
func (w *World) CatchUp(p *Player, command Command) {
	p.playBetweenTicks(command)
	// Of all hazards, only a landing would be missed by the tick that follows.
	if p.landingSpeed > 0 {
		p.meetHazards()
	}
}

// playBetweenTicks is all of a tick that a command decides, while the rest of the world stands still.
func (p *Player) playBetweenTicks(command Command) {
	p.applyCommand(command)
	p.act()
	p.tickGrip()
	p.openScreens()
}

// lookBack notes how the creatures stood on the player's screen when they gave the command that is being carried out.
func (p *Player) lookBack() {
	w := p.world
	if p.seenTick == 0 || w.isForecast {
		p.seenCrowd = w.Creatures.Crowd
		return
	}
	p.seenCrowd = w.Creatures.AsOf(p.seenTick, p.Body.Feet, TouchMetres, nil)
}

// movementTick returns the tick that a step of the player's body is told of, which their client must know as well.
func (p *Player) movementTick() int64 {
	if p.seenTick == 0 {
		return p.world.Clock.Ticks
	}
	return p.seenTick
}

// receiveBlow has a creature's attack land on the player at once, or when they see it.
func (p *Player) receiveBlow(attack *creatures.Event) {
	if p.seenTick == 0 {
		p.takeBlow(attack)
		return
	}
	p.heldBlows = append(p.heldBlows, heldBlow{attack: *attack, tick: p.world.Clock.Ticks, feet: p.Body.Feet})
}

// noteDodge gives the blows that the player has not yet seen a chance to miss.
func (p *Player) noteDodge() {
	for i := range p.heldBlows {
		p.heldBlows[i].dodged = true
	}
}

// takeSeenBlows lands the blows that the player has now seen, and those that have waited as long as any may.
func (p *Player) takeSeenBlows() {
	p.takeBlowsUpTo(max(p.seenTick, p.world.Clock.Ticks-MaxLagTicks))
}

func (p *Player) takeBlowsUpTo(tick int64) {
	for len(p.heldBlows) > 0 && p.heldBlows[0].tick <= tick {
		blow := p.heldBlows[0]
		p.heldBlows = p.heldBlows[1:]
		escaped := blow.dodged && p.Body.Feet.Sub(blow.feet).Len() >= dodgedMetres
		if !escaped && !p.Vitals.Dead() && !p.Vitals.Downed() {
			p.takeBlow(&blow.attack)
		}
	}
}
