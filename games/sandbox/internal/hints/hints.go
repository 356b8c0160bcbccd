package hints

import (
	"voxelcade/games"
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
)

// hint is a line or two of help. Its wording is in the messages, under [hint].
type hint struct {
	// name is its key in the messages, and what a save holds once it has been given.
	name string
	// picture is the ID of the item that is shown beside it.
	picture string
	// readingSeconds is how long a tip stays. It is the same in any wording, so that a replay gives the same hints.
	readingSeconds float64
	// when holds once a goal is met, or while a tip is due.
	when condition
}

// keyPrefix starts the key of every hint's message.
const keyPrefix = "hint."

func (h *hint) message() message.Message { return message.New(keyPrefix + h.name) }

func (h *hint) readingTicks() int { return int(h.readingSeconds * games.TickRate) }

// goals is the way through the three ages. Meeting one counts for all before it.
var goals = []hint{
	{name: "walk", picture: "cloth boots", readingSeconds: 5.75, when: hasStrayed(8)},
	{name: "wood", picture: "oak log", readingSeconds: 5, when: has("oak log", "birch log", "pine log", "palm log")},
	{name: "bench", picture: "workbench", readingSeconds: 4.75, when: has("workbench")},
	{name: "place", picture: "workbench", readingSeconds: 4.25, when: nearStationOfAge(1)},
	{name: "pick", picture: "pick", readingSeconds: 5.5, when: has("pick")},
	{name: "torch", picture: "torch", readingSeconds: 7, when: both(has("torch"), has("pick"))},
	{name: "copper", picture: "copper", readingSeconds: 5.5, when: both(has("copper"), nearStationOfAge(1))},
	{name: "forge", picture: "forge", readingSeconds: 5.5, when: nearStationOfAge(2)},
	{name: "iron", picture: "iron", readingSeconds: 5.75, when: both(has("iron"), nearStationOfAge(2))},
	{name: "star forge", picture: "deep heart", readingSeconds: 5, when: nearStationOfAge(3)},
	{name: "starmetal", picture: "star shard", readingSeconds: 5.5, when: has("starmetal")},
}

// tips are each given once, when first needed. The earlier are the more pressing.
var tips = []hint{
	{name: "breath", picture: "diver's shell", readingSeconds: 4.25, when: isShortOfBreath},
	{name: "burning", picture: "campfire", readingSeconds: 3, when: isBurning},
	{name: "fight", picture: "sword", readingSeconds: 6.5, when: (*client.Replica).Threatened},
	{name: "weakness", picture: "hammer", readingSeconds: 5.75, when: nearCreature(isWoundedMonster)},
	{name: "idol", picture: "idol", readingSeconds: 6, when: aimsAt(content.Idol)},
	{name: "fallen", picture: "cloth", readingSeconds: 4.5, when: hasLostPack},
	{name: "traps", picture: "spikes", readingSeconds: 4.25, when: aimsAt(content.FireTrap, content.Spikes, content.Crumbling)},
	{name: "hungry", picture: "berries", readingSeconds: 5.75, when: isHungry},
	{name: "stalk", picture: "hide", readingSeconds: 6, when: nearCreature(isStartledPrey)},
	{name: "bow", picture: "bow", readingSeconds: 6.5, when: has("bow")},
	{name: "fishing", picture: "fishing rod", readingSeconds: 8, when: holdsRod},
	{name: "wear", picture: "cloth coat", readingSeconds: 5.25, when: carriesSomethingToWear},
	{name: "glider", picture: "glider", readingSeconds: 5, when: wearsGlider},
	{name: "updraft", picture: "wind stone", readingSeconds: 5.25, when: aimsAt(content.Updraft)},
	{name: "runes", picture: "rune stone", readingSeconds: 5, when: aimsAt(content.Rune)},
	{name: "climb", picture: "ladder", readingSeconds: 5.75, when: facesRockWall},
	{name: "worn", picture: "axe", readingSeconds: 5, when: holdsWornTool},
	{name: "full", picture: "chest", readingSeconds: 5.25, when: hasFullInventory},
	{name: "night", picture: "bed", readingSeconds: 5.25, when: isOutAtNightWithoutBed},
	{name: "map", picture: "rune stone", readingSeconds: 4.25, when: hasStrayed(140)},
	{name: "rod", picture: "trout", readingSeconds: 5.5, when: couldUseARod},
}

// creativeTips take the place of the goals and the tips in creative.
var creativeTips = []hint{
	{name: "creative", picture: "planks", readingSeconds: 5, when: always},
}
