package client

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/wire"
)

const (
	// A correction is eased out over easingTicks, unless it is of more than jumpMetres.
	easingTicks = 6
	jumpMetres  = 4
	// An event of the server's is one that was foreseen if their commands are within this many of each other.
	foreseenSlack = 12
	// keptCorrections is how many are remembered.
	keptCorrections = 1 << 14
)

// prediction runs the player's commands ahead of a server on another machine.
// Each update starts it again from the server's state, with the commands that the server has yet to carry out.
type prediction struct {
	forecast *sim.Forecast
	pending  []pendingCommand
	// outcome is that of the first played of the pending commands.
	played  int
	outcome sim.Outcome

	// foreseen is the events that the player has been shown ahead of the server's.
	foreseen []foreseenEvent
	// offset is how far from their foreseen place the player is shown, for easingLeft more ticks.
	offset     mgl64.Vec3
	easingLeft int
}

// pendingCommand is one that the server has not acknowledged, with what was about the player when they gave it.
type pendingCommand struct {
	protocol.Input
	crowd  creatures.Crowd
	others []movement.Body
}

type foreseenEvent struct {
	sequence uint64
	kind     sim.EventKind
	messages int
}

func (p *prediction) add(input protocol.Input, r *Replica) {
	input.Command = wire.AsReceived(input.Command)
	command := pendingCommand{Input: input}
	isClose := func(feet mgl64.Vec3) bool { return feet.Sub(p.outcome.Player.Body.Feet).Len() <= sim.TouchMetres }
	for i := range r.Creatures.Crowd {
		if creature := &r.Creatures.Crowd[i]; isClose(creature.Feet) {
			command.crowd = append(command.crowd, *creature)
		}
	}
	for i := range r.Others {
		other := &r.Others[i]
		member := r.Member(other.ID)
		if isClose(other.Body.Feet) && !other.Dead && member != nil && !member.Visitor {
			command.others = append(command.others, other.Body)
		}
	}
	p.pending = append(p.pending, command)
}

// correct starts again from an update, and plays the commands that had been played since.
func (p *prediction) correct(update *protocol.Update, r *Replica, record *corrections) {
	isFirst := p.forecast == nil
	if isFirst {
		p.forecast = sim.NewForecast(r.Content, update.Player.Creative)
	}
	done := 0
	for done < len(p.pending) && p.pending[done].Sequence <= update.Acknowledged {
		done++
	}
	p.pending = p.pending[done:]
	p.played = max(p.played-done, 0)
	p.foreseen = slices.DeleteFunc(p.foreseen, func(e foreseenEvent) bool { return e.sequence+foreseenSlack < update.Acknowledged })

	expected := p.outcome.Player.Body.Feet
	p.outcome = sim.Outcome{Player: update.Player.Clone()}
	p.play(p.pending[:p.played], update, r, func(uint64, []sim.Event) {})
	if isFirst {
		return
	}

	miss := expected.Sub(p.outcome.Player.Body.Feet)
	record.add(miss.Len())
	if miss.Len() > jumpMetres {
		p.offset = mgl64.Vec3{}
	} else if miss != (mgl64.Vec3{}) {
		p.offset = p.offset.Add(miss)
		p.easingLeft = easingTicks
	}
}

// show plays the new commands, and puts the outcome in the replica.
func (p *prediction) show(confirmed *protocol.Update, r *Replica) {
	p.play(p.pending[p.played:], confirmed, r, func(sequence uint64, events []sim.Event) {
		for _, event := range events {
			r.Events = append(r.Events, event)
			p.foreseen = append(p.foreseen, foreseenEvent{sequence: sequence, kind: event.Kind, messages: len(event.Messages)})
		}
	})
	p.played = len(p.pending)
	r.Edited = append(r.Edited, r.Blocks.Guess(p.outcome.Blocks)...)

	if p.easingLeft > 0 {
		p.offset = p.offset.Mul(float64(p.easingLeft-1) / float64(p.easingLeft))
		p.easingLeft--
	}
	r.Player = p.outcome.Player.Clone()
	r.Player.Body.Feet = r.Player.Body.Feet.Add(p.offset)
}

func (p *prediction) play(commands []pendingCommand, confirmed *protocol.Update, r *Replica, report func(uint64, []sim.Event)) {
	around := sim.Situation{Clock: confirmed.Clock, Rules: confirmed.Rules, Sky: r.Sky, Invasion: confirmed.Creatures.Invasion}
	for _, command := range commands {
		around.Crowd = command.crowd
		around.Others = command.others
		report(command.Sequence, p.forecast.Play(&p.outcome, command.Command, r.Blocks, &around))
	}
}

// foresaw reports whether the player has been shown one of their own events already. It matches each only once.
func (p *prediction) foresaw(event *sim.Event, acknowledged uint64) bool {
	i := slices.IndexFunc(p.foreseen, func(e foreseenEvent) bool {
		return e.kind == event.Kind && e.messages == len(event.Messages) && e.sequence <= acknowledged+foreseenSlack
	})
	if i < 0 {
		return false
	}
	p.foreseen = slices.Delete(p.foreseen, i, i+1)
	return true
}

// corrections is the sizes of the last ones, in no order.
type corrections struct {
	metres []float64
	count  int
}

func (c *corrections) add(metres float64) {
	if len(c.metres) < keptCorrections {
		c.metres = append(c.metres, metres)
	} else {
		c.metres[c.count%keptCorrections] = metres
	}
	c.count++
}
