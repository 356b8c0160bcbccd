package sim

import (
	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/world"
	"voxelcade/world/live"
)

// dodgeEnergy is what a dodge costs.
const dodgeEnergy = 0.8

// Player is a person in a world, as the rules know them.
type Player struct {
	PlayerState
	Map ExploredMap
	// HintsGiven is the names of the hints that they have had.
	HintsGiven []string

	world  *World
	anchor *live.Anchor

	greeting greeting
	talk     talkAllowances
	// wantedProfile is a change that waits for its turn, or nil.
	wantedProfile *Profile
	// downedBy is what they die of if nobody helps them up.
	downedBy Fate
	// trail is where they have lately been, for the blows of players who see them late.
	trail creatures.Trail
	lag
	// shelterTicks is how much longer creatures leave a guest who has just arrived.
	shelterTicks int

	// The rest is set anew in each tick.
	controls     Controls
	wantsToGetUp bool
	modifiers    content.Modifiers
	landingSpeed float64
}

// KeepsAwake reports whether a chunk is one of those whose creatures and dropped items this player keeps awake.
func (p *Player) KeepsAwake(chunk world.Key) bool { return p.anchor.Covers(chunk, live.BodiesAwake) }

// act is the part of a tick in which the player's controls take effect.
func (p *Player) act() {
	defer p.takeSeenBlows()
	if p.waiting {
		p.landingSpeed = 0
		return
	}
	p.wearOffShelter()
	p.lookBack()
	p.modifiers = p.Inventory.Modifiers()
	p.Body.Yaw, p.Body.Pitch = movement.Turned(p.Body.Yaw, p.Body.Pitch, p.controls.Turn)
	p.move()
	p.selectSlot()
	p.useHands()
}

// finishTick follows all else that the world does in a tick. The player's place in the order spreads the party's surveys over ticks.
func (p *Player) finishTick(turn int) {
	p.takeWantedProfile()
	p.announceArrivalIfDue()
	p.stepOutOfBlocks()
	p.trail.Add(p.world.Clock.Ticks, p.Body.Feet)
	p.closeChestIfOutOfReach()
	p.recoverLostPacks()
	if (p.world.Clock.Ticks+int64(turn))%surveyTicks == 0 {
		p.surveySurroundings()
		p.explore()
	}
	p.openScreens()
}

// openScreens opens the one that the player's controls ask for.
func (p *Player) openScreens() {
	if p.Busy() {
		return
	}
	if p.controls.OpenInventory {
		p.openScreen(InventoryScreen)
	} else if p.controls.OpenMap {
		p.openScreen(MapScreen)
	}
}

func (p *Player) selectSlot() {
	if p.controls.SelectSlot > 0 {
		p.Selected = p.controls.SelectSlot - 1
	}
	p.Selected = (p.Selected + p.controls.ScrollSlots + HotbarSlots) % HotbarSlots
}

// move steps the body, and takes the consequences.
func (p *Player) move() {
	condition := movement.Condition{
		Creative:    p.Creative,
		Encumbered:  p.Hands.encumbered(),
		Downed:      p.Vitals.Downed(),
		Energy:      p.Vitals.Energy,
		Grip:        p.Vitals.Grip,
		DodgeEnergy: p.energyCost(dodgeEnergy),
		Modifiers:   p.modifiers,
	}
	if glider := p.Inventory[BackSlot]; !glider.Empty() {
		condition.GlideRatio = glider.Item.GlideRatio
	}
	around := movement.Surroundings{Terrain: p.world.terrain, Creatures: p.seenCrowd, Tick: p.movementTick()}
	if condition.GlideRatio > 0 && !p.Body.Grounded {
		around.Wind = p.wind()
	}
	outcome := movement.Step(&p.Body, p.controls.Move, condition, around)
	p.followStep(&outcome)
}

func (p *Player) followStep(outcome *movement.Outcome) {
	p.reportContact(Splashed, outcome.Splash)
	if outcome.GliderOpened {
		p.emit(Event{Kind: GliderOpened})
	}
	if outcome.GliderClosed {
		p.emit(Event{Kind: GliderClosed})
	}
	if outcome.Glided {
		p.wearItem(BackSlot, dt)
	}
	if outcome.TooTiredToDodge {
		p.refuse(message.New("refusal.too-tired-to-dodge"))
	}
	if outcome.Dodged {
		p.spendEnergy(dodgeEnergy)
		p.noteDodge()
		p.emit(Event{Kind: Dodged})
	}
	p.landingSpeed = outcome.Landing.Speed
	p.reportContact(Landed, outcome.Landing)
	if outcome.Landing.Happened && !outcome.SoftLanding {
		p.takeFall(outcome.Landing)
	}
	p.reportContact(Mantled, outcome.Mantle)
}

func (p *Player) reportContact(kind EventKind, contact movement.Contact) {
	if contact.Happened {
		p.emit(Event{Kind: kind, At: contact.At, Material: contact.Material, Strength: contact.Speed})
	}
}

func (p *Player) openScreen(screen Screen) {
	p.Screen = screen
	p.surveySurroundings()
	p.emit(Event{Kind: ScreenOpened})
}

// closeScreen puts what is on the cursor back in the inventory, and throws what does not fit.
func (p *Player) closeScreen() {
	p.Screen = NoScreen
	if p.Chest != nil {
		p.closeChest()
	}
	p.Inventory.Carried().Add(&p.Inventory[CursorSlot])
	p.dropItems(CursorSlot, content.MaxStack)
}
