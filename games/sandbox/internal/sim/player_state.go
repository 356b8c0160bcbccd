package sim

import (
	"slices"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world"
)

// PlayerID tells one player from another for the life of a world.
type PlayerID = creatures.PlayerID

const (
	// Nobody is no player.
	Nobody PlayerID = 0
	// Owner is the player on whose machine the world is kept, and the only one when playing alone.
	Owner PlayerID = 1
)

// SavedPlayer is what a world remembers of a player while they are away. Its keys must stay.
type SavedPlayer struct {
	Body      movement.Body `json:"player"`
	Vitals    Vitals        `json:"vitals"`
	Inventory Inventory     `json:"pack"`
	// Selected is the slot of the hotbar that is in the hand.
	Selected int `json:"selected"`
	// Unwanted is the IDs of the items that are not picked up.
	Unwanted []string `json:"unwanted"`

	// Beds are those that the player has used. They wake by the last that still stands.
	Beds []world.Pos `json:"beds"`
	// LostPacks is where what they carried lies, after each death.
	LostPacks []world.Pos `json:"fallen"`
	// Leads are the places that the last rune stone told of.
	Leads []Landmark `json:"leads"`

	Deaths int `json:"deaths,omitempty"`

	// Visitor says that the host lets them change nothing.
	Visitor bool `json:"visitor,omitempty"`
}

// Screen is what a player is looking at in place of playing. The world goes on behind it.
type Screen uint8

// The screens.
const (
	NoScreen Screen = iota
	InventoryScreen
	ChestScreen
	MapScreen
)

// PlayerState is all that a player's own client is told of them. Its methods only read,
// so the rules and the client answer a question such as "what is aimed at?" in the same way.
type PlayerState struct {
	SavedPlayer
	ID       PlayerID
	Profile  Profile
	Creative bool
	// Away says that their client has gone silent. They stand still, and nothing can harm them.
	Away bool

	Hands Hands
	Near  Surroundings
	// TicksAsleep is 0 while they are awake.
	TicksAsleep int

	Screen Screen
	// Chest is the one that they have open, or nil. In the rules it is shared with all who have it open.
	Chest *Chest
}

// Clone returns a copy that shares nothing which may change.
func (s *PlayerState) Clone() PlayerState {
	clone := *s
	clone.Unwanted = slices.Clone(s.Unwanted)
	clone.Beds = slices.Clone(s.Beds)
	clone.LostPacks = slices.Clone(s.LostPacks)
	clone.Leads = slices.Clone(s.Leads)
	clone.Near.AmbientSources = slices.Clone(s.Near.AmbientSources)
	clone.Near.SealedHoards = slices.Clone(s.Near.SealedHoards)
	clone.Near.Tolls = slices.Clone(s.Near.Tolls)
	if s.Chest != nil {
		clone.Chest = new(*s.Chest)
	}
	return clone
}

// Busy reports whether the player has left the controls to a screen, to sleep or to death.
func (s *PlayerState) Busy() bool {
	return s.Screen != NoScreen || s.TicksAsleep > 0 || s.Vitals.Dead()
}

// Held returns what is in the hand.
func (s *PlayerState) Held() content.Stack { return s.Inventory[s.Selected] }

// Slot returns what is in a slot of the inventory or of the open chest. A chest that is not open is empty.
func (s *PlayerState) Slot(slot int) content.Stack {
	if slot >= FirstChestSlot && s.Chest == nil {
		return content.Stack{}
	}
	return *s.slot(slot)
}

func (s *PlayerState) slot(slot int) *content.Stack {
	if slot >= FirstChestSlot {
		return &s.Chest.Slots[slot-FirstChestSlot]
	}
	return &s.Inventory[slot]
}

// Wants reports whether the player picks an item up.
func (s *PlayerState) Wants(item *content.Item) bool { return !slices.Contains(s.Unwanted, item.ID) }

// Depth returns how far the player is under the generated ground, in metres.
func (s *PlayerState) Depth() float64 { return s.Near.GroundHeight - s.Body.Feet[1] }

// AimedBlock returns the block that the player looks at, if one is in reach.
func (s *PlayerState) AimedBlock(blocks physics.Blocks) (physics.Hit, bool) {
	from, direction := s.Body.Eye()
	return physics.Cast(blocks, from, direction, Reach)
}

// AimedCreature returns the creature that a blow would hit, or nil.
func (s *PlayerState) AimedCreature(blocks physics.Blocks, crowd creatures.Crowd) *creatures.Creature {
	from, direction := s.Body.Eye()
	return crowd.Pick(blocks, from, direction, BlowReach, blowWidth)
}

// Threatened reports whether something hostile is near the player, or an invasion is.
func (s *PlayerState) Threatened(crowd creatures.Crowd, invasion *creatures.Invasion) bool {
	const threatMetres = 24
	for i := range crowd {
		if c := &crowd[i]; c.Hostile() && c.Feet.Sub(s.Body.Feet).Len() < threatMetres {
			return true
		}
	}
	return invasion.Besieges(s.Body.Feet)
}

// Lamp returns the light that the player carries: that of the brightest small thing on the hotbar,
// or of any block in the hand, where it shines a little further.
func (s *PlayerState) Lamp(c *content.Content) (light [3]uint8) {
	for slot, stack := range s.Inventory.Hotbar() {
		block := c.Block(stack.Block())
		glow := block.Glow
		if slot != s.Selected {
			if block.Solid {
				continue
			}
			for channel := range glow {
				glow[channel] -= min(glow[channel], 1)
			}
		}
		if slices.Max(glow[:]) > slices.Max(light[:]) {
			light = glow
		}
	}
	return light
}
