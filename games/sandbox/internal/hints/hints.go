package hints

import (
	"slices"

	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
)

// hint is a line or two of help. A word in braces stands for the key of that action.
type hint struct {
	name string // in a save
	item string // that illustrates it
	text string
	// A goal is met, or a tip is due, once this holds.
	when func(*client.Replica) bool
}

func has(names ...string) func(*client.Replica) bool {
	return carries(func(s content.Stack) bool { return !s.Empty() && slices.Contains(names, s.Item.ID) })
}

func carries(test func(content.Stack) bool) func(*client.Replica) bool {
	return func(g *client.Replica) bool { return slices.ContainsFunc(g.Player.Inventory.Carried(), test) }
}

func age(n int) func(*client.Replica) bool {
	return func(g *client.Replica) bool { return g.Player.Near.Age >= n }
}

func strayed(metres float64) func(*client.Replica) bool {
	return func(g *client.Replica) bool { return g.Player.Body.Feet.Sub(physics.Corner(g.Origin)).Len() > metres }
}

func aimsAt(roles ...content.BlockRole) func(*client.Replica) bool {
	return func(g *client.Replica) bool {
		hit, ok := g.AimedBlock()
		return ok && slices.Contains(roles, g.Content.Rules(g.Blocks.At(hit.Block)).Role)
	}
}

// near reports whether there is some creature within a stone's throw.
func near(test func(*creatures.Creature) bool) func(*client.Replica) bool {
	return func(g *client.Replica) bool {
		return slices.ContainsFunc(g.Creatures.Crowd, func(c creatures.Creature) bool { return c.Feet.Sub(g.Player.Body.Feet).Len() < 20 && test(&c) })
	}
}

func woundedMonster(c *creatures.Creature) bool {
	return c.Species.Role != content.Animal && c.Health < c.FullHealth() && c.Hostile()
}

func startled(c *creatures.Creature) bool { return c.Alarm >= 1 && !c.Species.Deadly() }

// goals is the way through the three ages. Meeting one counts for all before it.
var goals = []hint{
	{"walk", "cloth boots", "{walk} to walk, {jump} to jump and {sprint} to sprint. {pause} lists all the controls.", strayed(8)},
	{"wood", "oak log", "Hold {dig} on the trunk of a small tree to fell it.", has("oak log", "birch log", "pine log", "palm log")},
	{"bench", "workbench", "{pack} opens your pack. Make planks, then sticks, then a workbench.", has("workbench")},
	{"place", "workbench", "Hold the workbench, and {use} to set it down.", age(1)},
	{"pick", "pick", "Cut tall grass for fibre, then make a pick under Tools at the workbench.", has("pick")},
	{"torch", "torch", "Torches need coal. Try a cave mouth or a ruin, or dig down. Until then, a moonflower gives some light.", func(g *client.Replica) bool { return has("torch")(g) && has("pick")(g) }},
	{"copper", "copper", "A flint or stone pick digs copper. Smelt it with coal at a campfire.", func(g *client.Replica) bool { return has("copper")(g) && g.Player.Near.Age > 0 }},
	{"forge", "forge", "A relic turns the workbench into a forge. Search ruins, giant trees and caves.", age(2)},
	{"iron", "iron", "Iron lies below -80, and takes a copper pick. {map} shows how deep you are.", func(g *client.Replica) bool { return has("iron")(g) && g.Player.Near.Age > 1 }},
	{"star forge", "deep heart", "Below -240, crystal halls hide a heart that would wake the forge.", age(3)},
	{"starmetal", "star shard", "Magma, below -480, makes ember steel. Only that digs the stars in the abyss.", has("starmetal")},
}

// tips are each given once, when first needed. The earlier are the more pressing.
var tips = []hint{
	{"breath", "diver's shell", "You are running out of breath. {jump} swims up.", func(g *client.Replica) bool { return g.Player.Vitals.Breath < 0.5 }},
	{"burning", "campfire", "Water puts out flames.", func(g *client.Replica) bool { return g.Player.Vitals.BurningTicks > 0 }},
	{"fight", "sword", "Watch for the wind-up. {dodge} dodges. With a tool in hand, {use} guards, and a late guard parries.", (*client.Replica).Threatened},
	{"weakness", "hammer", "Each monster fears one of blunt, sharp and fire. Even a torch can be swung.", near(woundedMonster)},
	{"idol", "idol", "The husks want their idol. Dig it up, build defences round it, and then wake it.", aimsAt(content.Idol)},
	{"fallen", "cloth", "Your pack waits where you fell. {map} shows the way.", func(g *client.Replica) bool { return len(g.Player.LostPacks) > 0 }},
	{"traps", "spikes", "Old places are trapped. Hold {crouch} to tread lightly.", aimsAt(content.FireTrap, content.Spikes, content.Crumbling)},
	{"hungry", "berries", "You heal only while you have energy. Hold {use} to eat. Cooked food goes further.", func(g *client.Replica) bool { return g.Player.Vitals.Energy < 55 }},
	{"stalk", "hide", "Animals see and hear you. {crouch} creeps. Or use a bow, or drop food among spikes.", near(startled)},
	{"bow", "bow", "Hold {use} to draw the bow, and let go to shoot. An unwary creature takes far more harm.", has("bow")},
	{"wear", "cloth coat", "Hold armour, a charm or a glider, and {use} to put it on.", carries(func(s content.Stack) bool { return s.WornOn() != content.Unworn })},
	{"glider", "glider", "{jump} in the air opens the glider. Look down to gain speed.", func(g *client.Replica) bool { return !g.Player.Inventory[sim.BackSlot].Empty() }},
	{"updraft", "wind stone", "Air rises from this stone. A glider could ride it to the sky.", aimsAt(content.Updraft)},
	{"runes", "rune stone", "Rune stones tell of far places, and mark them on your map.", aimsAt(content.Rune)},
	{"climb", "ladder", "Hold {jump} against a wall to climb it, for as long as your grip lasts.", facesWall},
	{"worn", "axe", "That tool is nearly worn out. Every tool breaks in the end.", func(g *client.Replica) bool { return g.Player.Held().Worn > 0.85*g.Player.Held().Durability() }},
	{"full", "chest", "Your pack is full. Build a chest, or cross things out under Pickups.", func(g *client.Replica) bool { return !carries(content.Stack.Empty)(g) }},
	{"night", "bed", "A bed passes the night, and is where you wake after a death.", func(g *client.Replica) bool {
		return g.Clock.Night() && len(g.Player.Beds) == 0 && g.Player.Depth() < 8
	}},
	{"map", "rune stone", "{map} opens the map of what you have seen.", strayed(140)},
}

var creativeTips = []hint{
	{"creative", "planks", "{dig} digs and {use} builds. {dodge} flies, and {pack} has every block.", func(*client.Replica) bool { return true }},
}

func facesWall(g *client.Replica) bool {
	hit, ok := g.AimedBlock()
	above, _ := g.Blocks.Block(hit.Block.Add(world.Pos{Y: 1}))
	return ok && above.Solid && hit.Face.Axis() != 1 && g.Player.Hands.SwingTick == 0 && g.Content.Rules(g.Blocks.At(hit.Block)).Substance == content.Rock &&
		hit.Point[1] > g.Player.Body.Feet[1]+1 && hit.Point.Sub(g.Player.Body.Feet).Len() < 2.4
}
