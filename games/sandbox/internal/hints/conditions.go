package hints

import (
	"slices"

	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
)

// condition is a question about the player and what is around them.
type condition func(*client.Replica) bool

func always(*client.Replica) bool { return true }

func both(first, second condition) condition {
	return func(r *client.Replica) bool { return first(r) && second(r) }
}

// has holds while the player carries any of some items.
func has(ids ...string) condition {
	isOneOfThem := func(s content.Stack) bool { return !s.Empty() && slices.Contains(ids, s.Item.ID) }
	return func(r *client.Replica) bool { return slices.ContainsFunc(r.Player.Inventory.Carried(), isOneOfThem) }
}

// nearStationOfAge holds beside a crafting station of an age, or of a later one.
func nearStationOfAge(age int) condition {
	return func(r *client.Replica) bool { return r.Player.Near.Age >= age }
}

// hasStrayed holds while the player is further than some distance from where the world began.
func hasStrayed(metres float64) condition {
	return func(r *client.Replica) bool { return r.Player.Body.Feet.Sub(physics.Corner(r.Origin)).Len() > metres }
}

func aimsAt(roles ...content.BlockRole) condition {
	return func(r *client.Replica) bool {
		hit, aimed := r.AimedBlock()
		return aimed && slices.Contains(roles, r.Terrain.RoleAt(hit.Block))
	}
}

func nearCreature(matches func(*creatures.Creature) bool) condition {
	const nearMetres = 20
	return func(r *client.Replica) bool {
		for i := range r.Creatures.Crowd {
			creature := &r.Creatures.Crowd[i]
			if creature.Feet.Sub(r.Player.Body.Feet).Len() < nearMetres && matches(creature) {
				return true
			}
		}
		return false
	}
}

func isWoundedMonster(c *creatures.Creature) bool {
	return c.Species.Role != content.Animal && c.Health < c.FullHealth() && c.Hostile()
}

func isStartledPrey(c *creatures.Creature) bool { return c.Alarm >= 1 && !c.Species.Deadly() }

func isShortOfBreath(r *client.Replica) bool { return r.Player.Vitals.Breath < 0.5 }

func isBurning(r *client.Replica) bool { return r.Player.Vitals.BurningTicks > 0 }

func isHungry(r *client.Replica) bool {
	const hungryEnergy = 55
	return r.Player.Vitals.Energy < hungryEnergy
}

func hasLostPack(r *client.Replica) bool { return len(r.Player.LostPacks) > 0 }

func hasFullInventory(r *client.Replica) bool {
	return !slices.ContainsFunc(r.Player.Inventory.Carried(), content.Stack.Empty)
}

func carriesSomethingToWear(r *client.Replica) bool {
	isWearable := func(s content.Stack) bool { return s.WornOn() != content.Unworn }
	return slices.ContainsFunc(r.Player.Inventory.Carried(), isWearable)
}

func wearsGlider(r *client.Replica) bool { return !r.Player.Inventory[sim.BackSlot].Empty() }

func holdsRod(r *client.Replica) bool { return r.Player.Held().IsRod() }

// couldUseARod holds beside open water, for a player who has had a workbench and carries no rod.
func couldUseARod(r *client.Replica) bool {
	const waterBlocks, undergroundMetres = 150, 4
	player := &r.Player
	isByWater := player.Near.Water > waterBlocks && player.Depth() < undergroundMetres
	return isByWater && has("pick", "axe")(r) && !slices.ContainsFunc(player.Inventory.Carried(), content.Stack.IsRod)
}

func holdsWornTool(r *client.Replica) bool {
	const wornShare = 0.85
	held := r.Player.Held()
	// A placeholder keeps its wear, but has no durability.
	return held.Durability() > 0 && held.Worn > wornShare*held.Durability()
}

func isOutAtNightWithoutBed(r *client.Replica) bool {
	const undergroundMetres = 8
	return r.Clock.Night() && len(r.Player.Beds) == 0 && r.Player.Depth() < undergroundMetres
}

// facesRockWall holds while the player stands close before rock that is too tall to jump on to, and is not digging it.
func facesRockWall(r *client.Replica) bool {
	const closeMetres = 2.4
	hit, aimed := r.AimedBlock()
	if !aimed || r.Player.Hands.SwingTick != 0 {
		return false
	}
	feet := r.Player.Body.Feet
	above, _ := r.Blocks.Block(hit.Block.Raised(1))
	isUpright := hit.Face.Axis() != 1
	isTall := above.Solid && hit.Point[1] > feet[1]+1
	isRock := r.Content.Rules(r.Blocks.At(hit.Block)).Substance == content.Rock
	return isUpright && isTall && isRock && hit.Point.Sub(feet).Len() < closeMetres
}
