package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/world"
)

const (
	// BlowReach is how far a blow carries from the eye, in metres.
	BlowReach = 3.1
	blowWidth = 0.3 // metres by which it may miss
	blowWear  = 1.5
	torchBurn = 4 // points

	// ParryTicks is how lately a guard must have gone up to be a parry.
	ParryTicks = 12
	// The share of a blow that gets through a guard, and through a parry.
	guardedShare, parriedShare = 0.35, 0.15
	guardRest                  = 24 // ticks after a guard comes down in which another cannot parry

	dodgeSpeed             = 13 // metres a second
	dodgeTicks, slideTicks = 48, 13
	dodgeCost              = 0.8

	leastDraw                  = 0.25 // the share of a draw below which an arrow is put away
	slowestArrow, fastestArrow = 16, 48
)

// Quarry returns the creature that a blow would hit, or nil.
func (g *Game) Quarry() *creatures.Creature {
	from, direction := g.Player.Eye()
	c, _ := g.Fauna.Pick(from, direction, BlowReach, blowWidth)
	return c
}

// squaringUp reports whether an enemy is just out of reach ahead, so that a swing is meant for it and not for the ground.
func (g *Game) squaringUp() bool {
	from, direction := g.Player.Eye()
	c, _ := g.Fauna.Pick(from, direction, Reach, 3*blowWidth)
	return c != nil && c.Hostile()
}

// weapon returns what the hand holds, as something to hit with.
func (g *Game) weapon() content.Tool {
	held := g.Held()
	switch tool := held.Tool(); {
	case tool.Shoots:
		return content.Hand
	case g.blazes(*held) && g.Content.Palette.Block(held.Item.Item().Block).Shape == world.Post:
		tool.Damage = torchBurn
		tool.Harm = content.Fire
		return tool
	default:
		return tool
	}
}

// might returns the factor on the player's blows and arrows.
func (g *Game) might() float64 {
	return g.effects[content.Might] * ease.Mix(1, spentSpeed, ease.If[float64](g.Vitals.Energy == 0))
}

// attack begins a blow, if no swing is under way. It takes longer than a swing at a block.
func (g *Game) attack() {
	if tool := g.weapon(); g.swing(tool) {
		g.Hands.Blow = true
		g.Hands.SwingTicks = int((0.36 + 0.085*tool.Weight) * games.TickRate)
		g.emit(Event{Kind: Swung})
	}
}

// landBlow hits what is there, half way through a blow.
func (g *Game) landBlow() {
	c, tool := g.Quarry(), g.weapon()
	if c == nil {
		return
	}
	push := g.Player.heading(intent{ahead: 1}).Mul(4 + 1.7*tool.Weight).Add(mgl64.Vec3{0, 3.5, 0})
	g.Fauna.Hit(c, creatures.Blow{Points: tool.Damage * g.might(), Harm: tool.Harm, Push: push, From: g.Player.Feet})
	g.Hands.Pause = creatures.HitPause
	g.emit(Event{Kind: Smote, At: c.Middle(), Strength: tool.Weight})
	if tool.Uses > 0 {
		g.wear(g.Selected, blowWear*g.effects[content.Wear])
	}
}

// brace holds a tool up as a guard, or draws a bow.
func (g *Game) brace(pressed bool) {
	switch h := &g.Hands; {
	case h.Swing > 0:
	case !g.Held().Tool().Shoots:
		if h.Guard == 0 && h.Lowered > 0 {
			h.Guard = ParryTicks
		}
		h.Guard = min(h.Guard+1, ParryTicks+1)
		h.Lowered = guardRest
	case !g.Creative && g.Pack.Carried().Count(content.Named("arrow")) == 0:
		if pressed {
			g.refuse("You have no arrows")
		}
	default:
		if h.Draw == 0 {
			g.emit(Event{Kind: Nocked})
		}
		h.Draw = min(h.Draw+dt/(0.55+0.14*g.Held().Tool().Weight), 1)
	}
}

// loose lets an arrow go, if the bow is drawn far enough.
func (g *Game) loose() {
	draw, tool := g.Hands.Draw, g.Held().Tool()
	g.Hands.Draw = 0
	if draw < leastDraw || !tool.Shoots || g.Busy() {
		return
	}
	if !g.Creative && !g.Pack.Carried().Take([]content.Amount{{Items: []content.ID{content.Named("arrow")}, Count: 1}}) {
		return
	}
	from, direction := g.Player.Eye()
	g.Fauna.Loose(creatures.Missile{
		Shot: creatures.Arrow, At: from.Sub(mgl64.Vec3{0, 0.1, 0}), Velocity: direction.Mul(ArrowSpeed(draw)),
		Points: tool.Damage * draw * draw * g.might(), Harm: tool.Harm, Knock: 4 * draw,
	})
	g.tire(0.12)
	g.wear(g.Selected, g.effects[content.Wear])
	g.emit(Event{Kind: Loosed, Strength: draw})
}

// ArrowSpeed returns the metres a second that some share of a draw gives.
func ArrowSpeed(draw float64) float64 { return ease.Mix(slowestArrow, fastestArrow, draw) }

// dodge leaps the way that the player is going, or else back. It moves them, and wards off nothing.
func (g *Game) dodge(want intent) {
	p := &g.Player
	p.Dodge = max(p.Dodge-1, 0)
	if !want.dodge || g.Creative || p.Dodge > 0 || p.Grace == 0 || p.Gait != OnFoot {
		return
	}
	if g.Vitals.Energy == 0 {
		g.refuse("You are too tired to dodge")
		return
	}
	if want.ahead == 0 && want.aside == 0 {
		want.ahead = -1
	}
	leap := p.heading(want).Normalize().Mul(dodgeSpeed * g.effects[content.Pace])
	p.Velocity[0], p.Velocity[2], p.Dodge = leap[0], leap[2], dodgeTicks
	g.tire(dodgeCost)
	g.emit(Event{Kind: Dodged})
}

// Dodging reports whether the player is in the leap of a dodge.
func (p *Player) Dodging() bool { return p.Dodge > dodgeTicks-slideTicks }

// takeBlow wounds the player by a creature's attack. A guard that faces it stops most, and never all.
func (g *Game) takeBlow(e *creatures.Event) {
	p, blow, s := &g.Player, e.Blow, e.Kind.Species()
	from := blow.From.Sub(p.Feet)
	if ahead := p.heading(intent{ahead: 1}); g.Hands.Guard > 0 && from.Dot(ahead) >= 0.2*math.Hypot(from[0], from[2]) && g.Vitals.Energy > 0 {
		kind, share := Blocked, guardedShare
		if g.Hands.Guard <= ParryTicks {
			kind, share = Parried, parriedShare
			g.Fauna.Parry(e.Who)
		}
		g.tire(0.06 * blow.Points)
		g.wear(g.Selected, blow.Points/5*g.effects[content.Wear])
		g.emit(Event{Kind: kind, At: blow.From, Strength: blow.Points})
		blow.Points, blow.Push = blow.Points*share, mgl64.Vec3{blow.Push[0], 0, blow.Push[2]}.Mul(1.5*share)
	}
	if p.Gait == Scaling {
		p.Gait = OnFoot
	}
	p.Velocity = p.Velocity.Mul(0.3).Add(blow.Push)
	fate := "A " + s.Name + " killed you."
	if s.Role == creatures.Boss {
		fate = s.Title + " killed you."
	}
	g.emit(Event{Kind: Assailed, At: blow.From})
	g.Hurt(Wound{Points: blow.Points, Harm: blow.Harm, Fate: fate})
}
