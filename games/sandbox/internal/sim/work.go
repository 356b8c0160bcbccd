package sim

import (
	"math"
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// Reach is how far the player can work, in metres.
	Reach       = 5.2
	repeatTicks = 13 // between the acts of a held button
	pauseTicks  = 5  // between one block and the next
	spentSpeed  = 0.6
	// A tool wears only on what would take a hand this many seconds.
	wearingSeconds = 0.3
)

// Hands is what the player is in the middle of.
type Hands struct {
	At       world.Pos // the block being dug
	Progress float64   // 0 to 1
	// A swing lands half way through.
	Swing, SwingTicks int
	Eating            int // ticks
	Wait              int // ticks until a held button acts again
	Slot              int // that was in the hand

	Blow    bool    // the swing is at a creature, or at the air
	Pause   int     // ticks for which a blow that has landed holds the swing
	Guard   int     // ticks for which it has been up, to one more than ParryTicks
	Lowered int     // ticks until a guard can parry again
	Draw    float64 // of a bow, from 0 to 1
	Warning Warning
}

// full reports whether they are at something that slows the feet.
func (h *Hands) full() bool { return h.Eating > 0 || h.Guard > 0 || h.Draw > 0 }

// follow moves a swing on by a tick, and reports whether a blow lands in it.
func (h *Hands) follow() (lands bool) {
	if h.Pause > 0 {
		h.Pause--
	} else if h.Swing > 0 {
		h.Swing = (h.Swing + 1) % h.SwingTicks
		lands = h.Blow && h.Swing == h.SwingTicks/2
		h.Blow = h.Blow && h.Swing > 0
	}
	return lands
}

// Aim returns the block that the player looks at, if one is in reach.
func (g *Game) Aim() (physics.Hit, bool) {
	from, direction := g.Player.Eye()
	return physics.Cast(g.World, from, direction, Reach)
}

func (g *Game) work(in *input.State, keys *options.Keys) {
	h := &g.Hands
	h.Wait = max(h.Wait-1, 0)
	h.Lowered = max(h.Lowered-1, 0)
	if h.Slot != g.Selected || in.Held(keys.Dig) {
		h.Slot, h.Eating, h.Guard, h.Draw, h.Blow = g.Selected, 0, 0, 0, h.Blow && h.Slot == g.Selected
	}
	if !in.Held(keys.Use) || !g.Held().Item.Item().Edible() {
		h.Eating = 0
	}
	if !in.Held(keys.Use) || g.Held().Item.Item().Form == nil {
		h.Guard = 0
		g.loose()
	}
	if h.follow() {
		g.landBlow()
	}
	if !in.Held(keys.Dig) {
		h.Progress = max(h.Progress-2*dt, 0)
	}
	switch {
	case in.Held(keys.Dig):
		g.dig(in.Pressed(keys.Dig))
	case in.Pressed(keys.Use) || in.Held(keys.Use) && h.Wait == 0:
		g.use(in.Pressed(keys.Use))
	case in.Pressed(keys.Drop) && in.Held(keys.Sprint):
		g.Throw(g.Selected, content.MostStacked)
	case in.Pressed(keys.Drop):
		g.Throw(g.Selected, 1)
	case in.Pressed(keys.Pick):
		if hit, ok := g.Aim(); ok {
			g.pick(g.itemOf(g.World.At(hit.Block)))
		}
	}
}

// itemOf returns the item that places a block, or the pair that it is half of.
func (g *Game) itemOf(m world.Material) content.ID {
	if first := content.Of(m).Halves[0]; first != world.Air {
		m = first
	}
	return content.Placing(m)
}

// swing starts one, if none is under way. The heavier the tool, the longer it takes and the more it tires.
func (g *Game) swing(tool content.Tool) (began bool) {
	h := &g.Hands
	began = h.Swing == 0
	if began {
		h.Swing = 1
		h.SwingTicks = int((0.24 + 0.045*tool.Weight) * games.TickRate)
		g.tire(0.01 + 0.014*tool.Weight)
	}
	return began
}

// dig is one tick of holding the button.
func (g *Game) dig(pressed bool) {
	h, tool := &g.Hands, g.Held().Tool()
	hit, ok := g.Aim()
	ok = ok && g.Quarry() == nil && !g.squaringUp()
	if !ok || hit.Block != h.At {
		h.At, h.Progress = hit.Block, 0
	}
	if !ok {
		g.attack()
		return
	}
	g.swing(tool)
	if h.Blow && h.Swing <= h.SwingTicks/2 || h.Wait > 0 && !pressed {
		return
	}
	if g.rooted(hit.Block) {
		if pressed {
			g.refuse("The idol has taken root")
		}
		return
	}
	if g.sealed(hit.Block) {
		if pressed || h.Swing == h.SwingTicks/2 {
			g.explainSeal(hit.Block)
		}
		return
	}
	m := g.World.At(hit.Block)
	if g.Creative {
		g.remove(hit.Block, tool)
		h.Wait = repeatTicks
		return
	}
	ground := content.Of(m)
	blow := Event{Kind: Struck, At: hit.Point, Material: m}
	seconds := ground.Time(tool) / g.effects[content.Digging] * 100 / float64(g.Options().Rules.Digging)
	if g.Vitals.Energy == 0 {
		seconds /= spentSpeed
	}
	h.Progress += dt / seconds
	if h.Progress >= 1 || pressed && seconds < wearingSeconds/2 {
		g.harvest(hit, tool)
		h.Progress, h.Wait = 0, pauseTicks
	} else if h.Swing == h.SwingTicks/2 {
		if math.IsInf(seconds, 1) {
			blow.Kind, blow.Text = Glanced, Lack(ground)
		}
		g.emit(blow)
	}
}

// Lack says what a block that is too hard needs.
func Lack(ground *content.Ground) string {
	if ground.Power == 1 {
		return "Needs a " + ground.Tool
	}
	return "Needs a " + ground.Tool + " of " + content.All().HeadFor(ground.Power).Needs.Name + " or better"
}

// harvest breaks the aimed block, and those about it if the tool is wide, and wears the tool.
func (g *Game) harvest(hit physics.Hit, tool content.Tool) {
	aimed := content.Of(g.World.At(hit.Block))
	spread := world.Pos{}
	if n := hit.Face.Normal(); tool.Wide && aimed.Suits(tool) && !g.Player.Crouching {
		spread = world.Pos{X: 1 - n.X*n.X, Y: 1 - n.Y*n.Y, Z: 1 - n.Z*n.Z}
	}
	dug := 0.0
	each(hit.Block.Add(world.Pos{X: -spread.X, Y: -spread.Y, Z: -spread.Z}), hit.Block.Add(spread), func(at world.Pos) {
		m := g.World.At(at)
		ground := content.Of(m)
		if at != hit.Block && (!ground.Suits(tool) || ground.Role != content.Plain || ground.Time(tool) > 2*aimed.Time(tool)) {
			return
		}
		wild := g.World.State(at)&placed == 0
		g.remove(at, tool)
		if ground.Seconds >= wearingSeconds || ground.Suits(tool) {
			dug++
		}
		if ground.Role == content.Log && wild {
			dug += float64(g.fell(at)) / 2
		}
	})
	g.wear(g.Selected, dug*g.effects[content.Wear])
}

// remove breaks a block and drops what it gives, along with its other half and whatever it held up.
// Nothing breaks a sealed hoard.
func (g *Game) remove(at world.Pos, tool content.Tool) {
	if g.sealed(at) {
		return
	}
	m := g.World.At(at)
	switch content.Of(m).Role {
	case content.Chest, content.Hoard:
		g.spill(at)
	case content.Door, content.Bed:
		if other, whole := g.otherHalf(at); whole {
			g.World.Set(at, world.Air, 0)
			g.clear(other)
		}
	}
	g.emit(Event{Kind: Dug, At: Centre(at), Material: m})
	g.yield(m, at, tool)
	g.clear(at)
}

// clear empties a place, and breaks what can no longer stand beside it.
func (g *Game) clear(at world.Pos) {
	g.World.Set(at, world.Air, 0)
	g.forgetBed(at)
	for f := range world.Faces {
		if next := at.Add(f.Normal()); !g.stands(g.World.At(next), next, g.World.State(next)) {
			g.remove(next, content.Hand)
		}
	}
}

// yield drops what a block gives.
func (g *Game) yield(m world.Material, at world.Pos, tool content.Tool) {
	d := g.dice()
	for _, amount := range content.Of(m).Yield(tool) {
		if !g.Creative {
			g.scatter(amount.Roll(&d), Centre(at), 0)
		}
	}
}

// use opens the aimed block, or else eats, wears or places what is held. Crouching skips to placing.
func (g *Game) use(pressed bool) {
	hit, aimed := g.Aim()
	it := g.Held().Item.Item()
	plain := !g.Player.Crouching || g.Held().Empty()
	switch {
	case aimed && plain && !g.Hands.full() && g.Usable(hit.Block) != "":
		if pressed {
			g.operate(hit.Block)
		}
	case it.Edible() && (plain || it.Block == world.Air):
		g.eat(pressed)
		return
	case it.Form != nil:
		g.brace(pressed)
		return
	case it.Slot != content.Unworn:
		if pressed && !g.don(g.Selected) {
			g.refuse("")
		}
	case it.Block != world.Air && aimed && g.build(hit, it.Block):
	case pressed:
		g.refuse("")
	default:
		return // it will try again in the next tick
	}
	g.Hands.Wait = repeatTicks
}

// Usable returns what using a block would do, in a word or two, or "".
func (g *Game) Usable(at world.Pos) string {
	switch g.role(at) {
	case content.Door:
		if g.World.State(at)&ajar != 0 {
			return "Close"
		}
		return "Open"
	case content.Chest, content.Hoard:
		if slices.Contains(g.Near.Sealed, at) {
			return "Sealed"
		}
		return "Open"
	case content.Station:
		return "Craft"
	case content.Campfire:
		return "Cook"
	case content.Rune:
		return "Read"
	case content.Idol:
		if g.warnedBy(at) {
			return "Wake"
		}
		return "Touch"
	case content.Bed:
		if g.Night() {
			return "Sleep"
		}
		return "Wake here"
	}
	return ""
}

func (g *Game) operate(at world.Pos) {
	switch g.role(at) {
	case content.Door:
		g.swingDoor(at)
	case content.Chest, content.Hoard:
		g.openChest(at)
	case content.Bed:
		g.lieDown(at)
	case content.Rune:
		g.readRune(at)
	case content.Idol:
		g.touchIdol(at)
	default:
		g.show(InPack)
	}
}
