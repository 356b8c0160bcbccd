package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
	"voxelcade/world"
)

// MaxChatLength is the most characters in a line of chat, and MaxChatBytes the most bytes.
const (
	MaxChatLength = 200
	MaxChatBytes  = 800
)

// MaxPointMetres is the furthest from a player that they can point.
const MaxPointMetres = 8192

// pace is how often something may be done: some times at once, and then once in every period.
type pace struct{ burst, periodTicks int64 }

var (
	chatPace    = pace{burst: 5, periodTicks: 2 * games.TickRate}
	pointPace   = pace{burst: 3, periodTicks: games.TickRate}
	profilePace = pace{burst: 4, periodTicks: games.TickRate / 2}
	// A flood is told to slow down only now and then, so that the answers are no flood themselves.
	scoldingPace = pace{burst: 1, periodTicks: games.TickRate / 4}
)

// allowance keeps one player to a pace. It counts the world's ticks, so that it reads no clock.
type allowance struct {
	// restedTick is when the whole burst will be allowed again.
	restedTick int64
}

func (a *allowance) take(limit pace, tick int64) bool {
	rested := max(a.restedTick, tick) + limit.periodTicks
	if rested-tick > limit.burst*limit.periodTicks {
		return false
	}
	a.restedTick = rested
	return true
}

// talkAllowances is how much a player has lately said, pointed and changed their profile. It is neither saved nor hashed.
type talkAllowances struct{ chat, point, profile, scolding allowance }

func (p *Player) scold(why message.Message) {
	if p.talk.scolding.take(scoldingPace, p.world.Clock.Ticks) {
		p.refuse(why)
	}
}

// Say is a line of chat, which everybody in the world reads.
type Say struct{ Text string }

func (a Say) apply(p *Player) {
	if !p.talk.chat.take(chatPace, p.world.Clock.Ticks) {
		p.scold(message.New("refusal.chatting-too-fast"))
		return
	}
	if line := link.CleanLine(a.Text, MaxChatLength, MaxChatBytes); line != "" {
		p.announceArrival()
		p.emit(Event{Kind: Said, Name: p.Profile.Name, Text: line})
	}
}

// Point marks a place for everybody in the world to see. The client finds it, since it may be far beyond what is awake.
type Point struct{ At mgl64.Vec3 }

func (a Point) apply(p *Player) {
	switch {
	case !p.CanPointAt(a.At):
		p.scold(message.New("refusal.too-far-to-point"))
	case !p.talk.point.take(pointPace, p.world.Clock.Ticks):
		p.scold(message.New("refusal.pointing-too-fast"))
	default:
		p.emit(Event{Kind: Pointed, Name: p.Profile.Name, At: a.At})
	}
}

// CanPointAt reports whether a point is in the world, and within MaxPointMetres of the player.
func (s *PlayerState) CanPointAt(point mgl64.Vec3) bool {
	for _, coordinate := range point {
		if !isFinite(coordinate) || max(coordinate, -coordinate) > world.Limit {
			return false
		}
	}
	return point.Sub(s.Body.Feet).Len() <= MaxPointMetres
}
