package wire

import (
	"math"

	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
)

// A client's own player is coded exactly, since the client runs the rules on from it.

const (
	maxListed = 4096
	// mostBlocks bounds a count of the blocks that are near a player.
	mostBlocks = 1<<16 - 1
)

var gaits = []movement.Gait{
	movement.OnFoot, movement.Swimming, movement.Flying, movement.OnLadder, movement.Scaling, movement.Mantling, movement.Gliding,
}

func codeBody(c *coder, body *movement.Body) {
	const widestUpdraft = 1 << 10
	codeExactly(c, &body.Feet, world.Limit)
	codeExactly(c, &body.Velocity, fastest)
	c.exact(&body.Yaw, -math.Pi, math.Pi)
	c.exact(&body.Pitch, -math.Pi/2, math.Pi/2)
	codeExactly(c, &body.Wall, 1)
	c.exact(&body.Ledge, -furthest, furthest)
	c.exact(&body.Airspeed, 0, fastest)
	c.exact(&body.Updraft.Radius, 0, widestUpdraft)
	c.exact(&body.Updraft.Height, 0, widestUpdraft)
	c.exact(&body.Updraft.Speed, 0, fastest)
	codeFixedPlace(c, &body.Updraft.From)
	oneOf(c, &body.Gait, gaits)
	c.flags(&body.Grounded, &body.Crouching, &body.Sprinting, &body.SprintLocked)
	codeTicks(c, &body.GraceTicks, &body.DodgeCooldown)
}

func codeTicks(c *coder, counts ...*int) {
	for _, count := range counts {
		ranged(c, count, 0, longestTicks)
	}
}

func codeVitals(c *coder, vitals *sim.Vitals) {
	c.exact(&vitals.Health, 0, sim.Full)
	c.exact(&vitals.Energy, 0, sim.Full)
	c.exact(&vitals.Breath, 0, 1)
	c.exact(&vitals.Grip, 0, 1)
	c.exact(&vitals.HelpProgress, 0, 1)
	codeTicks(c, &vitals.BurningTicks, &vitals.TicksSinceHurt, &vitals.DownedTicks, &vitals.Falls)
	codeMessage(c, &vitals.Fate.Message)
}

func codeHands(c *coder, hands *sim.Hands) {
	c.exact(&hands.DigProgress, 0, 1)
	c.exact(&hands.BowDraw, 0, 1)
	codeTicks(c, &hands.CooldownTicks, &hands.SwingTick, &hands.SwingLength, &hands.HitPauseTicks)
	codeTicks(c, &hands.EatingTicks, &hands.GuardTicks, &hands.ParryCooldown)
	if hands.SwingTick > 0 && hands.SwingTick >= hands.SwingLength {
		c.refuse("a swing is past its end")
	}
	codeFixedPlace(c, &hands.DigTarget)
	codeFixedPlace(c, &hands.IdolWarning.At)
	ranged(c, &hands.IdolWarning.Tick, 0, latestTick)
	choice(c, &hands.Slot, sim.HotbarSlots)
	c.flags(&hands.Attacking, &hands.Helping)
	id(c, &hands.FallenFriend)
	codeLine(c, &hands.Line)
}

// codeActivity codes what the player is doing, apart from their body and their hands.
func codeActivity(c *coder, p *sim.PlayerState) {
	choice(c, &p.Selected, sim.HotbarSlots)
	ranged(c, &p.TicksAsleep, 0, sim.SleepTicks)
	ranged(c, &p.Screen, sim.NoScreen, sim.MapScreen)
	c.flags(&p.Creative, &p.Visitor, &p.Away)
	optional(c, &p.Chest, codeChest)
	if (p.Screen == sim.ChestScreen) != (p.Chest != nil) {
		c.refuse("a chest is open without its screen, or its screen without it")
	}
}

func codeChest(c *coder, chest *sim.Chest) {
	codePlace(c, &chest.At)
	codeMaterial(c, &chest.Material)
	for i := range chest.Slots {
		codeStack(c, &chest.Slots[i])
	}
}

func codeInventory(c *coder, inventory *sim.Inventory) {
	for i := range inventory {
		codeStack(c, &inventory[i])
	}
}

func codeSurroundings(c *coder, near *sim.Surroundings) {
	const mostFixtures = 64
	c.exact(&near.GroundHeight, -furthest, furthest)
	ranged(c, &near.Water, 0, mostBlocks)
	ranged(c, &near.Lava, 0, mostBlocks)
	ranged(c, &near.Leaves, 0, mostBlocks)
	choice(c, &near.Age, len(c.content.Ages))
	c.flags(&near.Fire)
	codePlace(c, &near.Station)
	list(c, &near.AmbientSources, mostFixtures, codePlace)
	list(c, &near.SealedHoards, mostFixtures, codePlace)
	list(c, &near.Tolls, mostFixtures, codeToll)
}

// codeMemories codes what seldom changes about a player.
func codeMemories(c *coder, p *sim.PlayerState) {
	id(c, &p.ID)
	codeProfile(c, &p.Profile)
	natural(c, &p.Deaths, math.MaxInt32)
	list(c, &p.Unwanted, maxListed, codeID)
	list(c, &p.Beds, maxListed, codePlace)
	list(c, &p.LostPacks, maxListed, codePlace)
	list(c, &p.Leads, maxListed, codeLandmark)
}
