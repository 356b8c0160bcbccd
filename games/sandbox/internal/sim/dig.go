package sim

import (
	"math"

	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// digPauseTicks is the time between one block and the next.
	digPauseTicks = 5
	// exhaustedFactor multiplies the speed and the damage of a player who has no energy.
	exhaustedFactor = 0.6
	// A block that takes under instantSeconds breaks at a click.
	instantSeconds = 0.15
	// The wrong tool wears only on a block that would take a hand wearingSeconds or more.
	wearingSeconds = 0.3
	// wearPerFelledLog is the wear for each further log that comes down with a tree.
	wearPerFelledLog = 0.5
)

// digOrAttack is one tick of holding the button. A creature in the way comes before the block behind it.
func (p *Player) digOrAttack(pressed bool) {
	if p.barredAsVisitor(pressed) {
		return
	}
	hands := &p.Hands
	hit, aimed := p.AimedBlock(p.world.Blocks)
	digging := aimed && !p.facesCreature()
	if !digging || hit.Block != hands.DigTarget {
		hands.DigTarget = hit.Block
		hands.DigProgress = 0
	}
	if !digging {
		p.startAttack()
		return
	}

	p.startSwing(p.Held().Tool())
	attackUnderWay := hands.Attacking && hands.SwingTick <= hands.SwingLength/2
	pausing := hands.CooldownTicks > 0 && !pressed
	if !attackUnderWay && !pausing && p.mayDig(hit.Block, pressed) {
		p.digBlock(hit, pressed)
	}
}

// mayDig reports whether a block can be dug at all, and tells the player if it cannot.
func (p *Player) mayDig(at world.Pos, pressed bool) bool {
	if p.world.isBesiegedIdol(at) {
		if pressed {
			p.refuse(message.New("refusal.idol-rooted"))
		}
		return false
	}
	if p.wouldDropFriend(at) {
		if pressed {
			p.refuse(message.New("refusal.friend-stands-on-it"))
		}
		return false
	}
	if p.world.sealed(at) {
		if pressed || p.Hands.atImpact() {
			p.explainSeal(at)
		}
		return false
	}
	return true
}

// digBlock is one tick of work on a block, which breaks when the work is done.
func (p *Player) digBlock(hit physics.Hit, pressed bool) {
	hands := &p.Hands
	tool := p.Held().Tool()
	if p.Creative {
		p.world.breakBlock(hit.Block, tool, p.ID)
		hands.CooldownTicks = repeatTicks
		return
	}

	material := p.world.Blocks.At(hit.Block)
	rules := p.world.Content.Rules(material)
	seconds := p.digSeconds(rules, tool)
	hands.DigProgress += dt / seconds
	if hands.DigProgress >= 1 || pressed && seconds < instantSeconds {
		p.finishDigging(hit, tool)
		hands.DigProgress = 0
		hands.CooldownTicks = digPauseTicks
		return
	}

	// The work goes on in every tick, but is seen and heard only as each swing lands.
	if !hands.atImpact() {
		return
	}
	impact := Event{Kind: BlockStruck, At: hit.Point, Material: material}
	if math.IsInf(seconds, 1) {
		impact.Kind = BlockTooHard
		impact.Messages = []message.Message{ToolNeeded(p.world.Content, rules)}
	}
	p.emit(impact)
}

// digSeconds returns how long this player takes over a block, which is for ever if the tool is too weak.
func (p *Player) digSeconds(rules *content.BlockRules, tool content.Tool) float64 {
	seconds := rules.DigSeconds(tool) / p.modifiers[content.DiggingSpeed] * 100 / float64(p.world.rules.Digging)
	if p.Vitals.Energy == 0 {
		return seconds / exhaustedFactor
	}
	return seconds
}

// ToolNeeded says what it takes to dig a block that is too hard for a hand.
func ToolNeeded(c *content.Content, rules *content.BlockRules) message.Message {
	form := message.Phrase("Tool", c.Item(rules.Tool).Label())
	if rules.Power == 1 {
		return message.New("needs.tool", form)
	}
	material := c.FirstHeadWith(rules.Power).Needs.Label()
	return message.New("needs.better-tool", form, message.Phrase("Material", material))
}

// finishDigging breaks the aimed block, and those about it if the tool is wide, and wears the tool.
func (p *Player) finishDigging(hit physics.Hit, tool content.Tool) {
	w := p.world
	aimed := w.terrain.RulesAt(hit.Block)
	lo, hi := hit.Block, hit.Block
	if tool.Wide && aimed.Suits(tool) && !p.Body.Crouching {
		lo, hi = squareAround(hit.Block, hit.Face)
	}

	wear := 0.0
	for at := range world.Between(lo, hi) {
		rules := w.terrain.RulesAt(at)
		if at != hit.Block && (!breaksAlongside(rules, aimed, tool) || p.wouldDropFriend(at)) {
			continue
		}
		wasTrunk := w.isWildLog(at)
		w.breakBlock(at, tool, p.ID)
		if rules.Suits(tool) || rules.Seconds >= wearingSeconds {
			wear++
		}
		if wasTrunk {
			wear += wearPerFelledLog * float64(p.fellTree(at))
		}
	}
	p.wearTool(wear)
}

// squareAround returns the corners of the three by three blocks about one, in the plane of one of its faces.
func squareAround(middle world.Pos, face world.Face) (lo, hi world.Pos) {
	normal := face.Normal()
	x := 1 - normal.X*normal.X
	y := 1 - normal.Y*normal.Y
	z := 1 - normal.Z*normal.Z
	return middle.Add(world.Pos{X: -x, Y: -y, Z: -z}), middle.Add(world.Pos{X: x, Y: y, Z: z})
}

// breaksAlongside reports whether a wide tool takes a block with the aimed one: it must be plain, and not much harder.
func breaksAlongside(block, aimed *content.BlockRules, tool content.Tool) bool {
	return block.Suits(tool) && block.Role == content.Plain && block.DigSeconds(tool) <= 2*aimed.DigSeconds(tool)
}
