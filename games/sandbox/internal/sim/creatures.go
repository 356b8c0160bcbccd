package sim

import (
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/physics"
	"voxelcade/world"
)

// What multiplies the distances at which creatures hear and see the player, against a walk.
const (
	stillNoise, crouchNoise, workNoise, sprintNoise = 0.05, 0.12, 1.3, 1.7
	stillShow, crouchShow, coverShow                = 0.7, 0.45, 0.6
)

const arrowsSpared = 0.75 // the share of those that miss that can be picked up

// dens keeps creatures in the world's records.
type dens struct{ *Game }

func (d dens) Load(at world.Pos) ([]creatures.Kept, bool) {
	found := d.World.Record(creaturesRecord, at) != nil
	return read[[]creatures.Kept](d.Game, creaturesRecord, at), found
}

func (d dens) Store(at world.Pos, kept []creatures.Kept) { d.write(creaturesRecord, at, Encode(kept)) }

// wakeCreatures opens the creatures about the player.
func (g *Game) wakeCreatures() error {
	g.Fauna = creatures.Open(g.World, g.Seed, g.Origin, dens{g}, g.moment())
	g.Fauna.State = read[creatures.State](g, fightRecord, world.Pos{})
	if g.Fauna.Raid.Wave < 0 {
		return errors.New("its invasion cannot be read: a number in it is out of range")
	}
	return nil
}

// moment describes the game to its creatures.
func (g *Game) moment() creatures.Moment {
	p := &g.Player
	eye, look := p.Eye()
	speed := math.Hypot(p.Velocity[0], p.Velocity[2])
	noise := 1.0
	show := 1.0
	switch {
	case g.Hands.Swing > 0 && g.Hands.Progress > 0:
		noise = workNoise
	case speed < 0.5:
		noise, show = stillNoise, stillShow
	case p.Crouching || p.Gait == Gliding:
		noise = crouchNoise
	case p.Sprinting:
		noise = sprintNoise
	}
	if p.Crouching {
		show *= crouchShow * ease.Mix(1, coverShow, ease.If[float64](g.role(physics.BlockAt(p.above(0.1))) == content.Weed))
	}
	g.baits = g.baits[:0]
	for _, d := range g.Litter.Drops {
		if d.Thrown && d.Velocity == (mgl64.Vec3{}) {
			g.baits = append(g.baits, creatures.Bait{Item: d.Stack.Item, At: d.At})
		}
	}
	return creatures.Moment{Ticks: g.Ticks, Hours: g.Hours, Baits: g.baits, Player: creatures.Player{
		Feet: p.Feet, Box: p.Box(), Eye: eye, Look: look, Noise: noise * g.effects[content.Notice], Show: show * g.effects[content.Notice],
		Lit: slices.ContainsFunc(g.Pack[:Hotbar], g.blazes), Absent: g.Creative || g.Vitals.Dead(),
	}}
}

// blazes reports whether a stack is a bright light.
func (g *Game) blazes(s content.Stack) bool {
	return creatures.Bright(g.Content.Palette.Block(s.Item.Item().Block))
}

// moveCreatures runs their tick, and takes the consequences.
func (g *Game) moveCreatures() {
	g.Fauna.Tick(g.moment())
	for i := range g.Fauna.Events {
		switch e := &g.Fauna.Events[i]; e.What {
		case creatures.Reached:
			g.takeBlow(e)
		case creatures.Dropped:
			if !g.Creative {
				g.scatter(e.Stack, e.At, 0)
			}
		case creatures.Nibbled:
			if i := slices.IndexFunc(g.Litter.Drops, func(d Drop) bool { return d.At == e.At && !d.Stack.Empty() }); i >= 0 {
				d := &g.Litter.Drops[i]
				d.Stack = d.Stack.Of(d.Stack.Count - 1)
			}
		case creatures.Landed:
			if d := g.dice(); e.Shot == creatures.Arrow && !g.Creative && d.Roll() < arrowsSpared {
				g.drop(Drop{Stack: content.Stack{Item: content.Named("arrow"), Count: 1}, At: e.At, Wait: settleTicks})
			}
		case creatures.Trod:
			g.spring(Fuse{At: e.Block, Ticks: flameDelay})
		case creatures.Battered:
			g.emit(Event{Kind: Struck, At: e.At, Material: g.World.At(e.Block)})
		case creatures.Broke:
			if g.World.At(e.Block) != world.Air {
				g.remove(e.Block, content.Hand)
			}
		case creatures.Died:
			if s := e.Kind.Species(); s.Role == creatures.Boss {
				g.emit(Event{Kind: Found, At: e.At, Text: s.Title + " has gone cold\nThe seals on its hoard are broken."})
			}
		case creatures.WaveCame, creatures.Repelled, creatures.Overran:
			g.followInvasion(e)
		}
	}
}

// Threatened reports whether something is after the player.
func (g *Game) Threatened() bool {
	const reach = 24 // metres
	for i := range g.Fauna.Creatures {
		if c := &g.Fauna.Creatures[i]; c.Hostile() && c.Feet.Sub(g.Player.Feet).Len() < reach {
			return true
		}
	}
	return g.Fauna.Besieged()
}

// Embattled reports whether the player is in an invasion or a boss's fight.
func (g *Game) Embattled() bool { return g.Fauna.Besieged() || g.Fauna.Boss() != nil }

// inhabited reports whether the player or a creature is in a box.
func (g *Game) inhabited(b physics.Box) bool {
	return b.Overlaps(g.Player.Box()) || g.Fauna.Occupies(b)
}
