package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/link"
)

// MaxChatLength is the most characters in a line of chat, and MaxChatBytes the most bytes.
const (
	MaxChatLength = 200
	MaxChatBytes  = 800
)

// Say is a line of chat, which everybody in the world reads.
type Say struct{ Text string }

func (a Say) apply(p *Player) {
	if line := link.CleanLine(a.Text, MaxChatLength, MaxChatBytes); line != "" {
		p.emit(Event{Kind: Said, Name: p.Profile.Name, Text: line})
	}
}

// Point marks a place for everybody in the world to see. The client finds it, since it may be far beyond what is awake.
type Point struct{ At mgl64.Vec3 }

func (a Point) apply(p *Player) { p.emit(Event{Kind: Pointed, Name: p.Profile.Name, At: a.At}) }
