package sim

import (
	"errors"
	"slices"

	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world"
)

// These multiply the distance at which creatures hear a player, against a walk.
const (
	stillNoise  = 0.05
	crouchNoise = 0.12
	workNoise   = 1.3
	sprintNoise = 1.7
)

// These multiply the distance at which creatures see a player. Cover is crouching in tall plants.
const (
	stillVisibility  = 0.7
	crouchVisibility = 0.45
	coverVisibility  = 0.6
)

// A player who is slower than stillSpeed, in metres a second, counts as standing still.
const stillSpeed = 0.5

// creatureRecords keeps sleeping creatures in the world's records.
type creatureRecords struct{ world *World }

func (r creatureRecords) Load(at world.Pos) ([]creatures.SavedCreature, bool) {
	found := r.world.Blocks.Record(creaturesRecord, at) != nil
	return readRecord[[]creatures.SavedCreature](r.world, creaturesRecord, at), found
}

func (r creatureRecords) Store(at world.Pos, kept []creatures.SavedCreature) {
	writeRecordLater(r.world, creaturesRecord, at, kept)
}

func (r creatureRecords) Prefetch(at world.Pos) { r.world.Blocks.PrefetchRecord(creaturesRecord, at) }

func (w *World) openCreatures() error {
	state := readRecord[creatures.State](w, fightRecord, nowhere)
	if state.Invasion.Wave < 0 {
		return errors.New("its invasion cannot be read: a number in it is out of range")
	}
	w.Creatures = creatures.Open(creatures.Config{
		Content: w.Content,
		Blocks:  w.Blocks,
		Sky:     w.Sky,
		Awake:   w.awake,
		Records: creatureRecords{w},
		Seed:    w.Seed,
		Origin:  w.Origin,
		State:   state,
	})
	return nil
}

// creatureTickInput describes the rest of the world to its creatures.
func (w *World) creatureTickInput() creatures.TickInput {
	now := creatures.TickInput{Ticks: w.Clock.Ticks, Hours: w.Clock.Hours, Baits: w.Drops.baits(), FriendlyFire: w.rules.FriendlyFire}
	now.Players = make([]creatures.Player, 0, len(w.Players))
	for _, p := range w.Players {
		now.Players = append(now.Players, p.asSensed())
	}
	return now
}

// asSensed describes the player to creatures.
func (p *Player) asSensed() creatures.Player {
	eye, look := p.Body.Eye()
	noise, visibility := p.conspicuousness()
	isBright := func(s content.Stack) bool { return creatures.IsBrightLight(p.world.Content.Block(s.Block())) }
	return creatures.Player{
		ID:           p.ID,
		Feet:         p.Body.Feet,
		Box:          p.Body.Box(),
		Eye:          eye,
		Look:         look,
		Noise:        noise * p.modifiers[content.NoticedAt],
		Visibility:   visibility * p.modifiers[content.NoticedAt],
		CarriesLight: slices.ContainsFunc(p.Inventory.Hotbar(), isBright),
		Absent:       p.Creative || p.Away || p.Visitor || p.shelterTicks > 0 || !p.Vitals.Standing(),
		Bystander:    p.Visitor || p.Away,
	}
}

// conspicuousness returns the factors on the distances at which the player is heard and seen.
func (p *Player) conspicuousness() (noise, visibility float64) {
	body := &p.Body
	noise, visibility = 1, 1
	switch {
	case p.Hands.SwingTick > 0 && p.Hands.DigProgress > 0:
		noise = workNoise
	case body.HorizontalSpeed() < stillSpeed:
		noise = stillNoise
		visibility = stillVisibility
	case body.Crouching || body.Gait == movement.Gliding:
		noise = crouchNoise
	case body.Sprinting:
		noise = sprintNoise
	}
	if !body.Crouching {
		return noise, visibility
	}
	hiding := crouchVisibility
	if p.world.terrain.RoleAt(physics.BlockAt(body.Above(0.1))) == content.Weed {
		hiding *= coverVisibility
	}
	return noise, visibility * hiding
}

// tickCreatures runs their tick. They change no block and no player, so the rules take the consequences.
func (w *World) tickCreatures() {
	w.Creatures.Tick(w.creatureTickInput())
	w.followCreatureEvents(w.Creatures.Events)
}

func (w *World) followCreatureEvents(events []creatures.Event) {
	for i := range events {
		w.followCreatureEvent(&events[i])
	}
}

func (w *World) followCreatureEvent(e *creatures.Event) {
	switch e.Kind {
	case creatures.PlayerHit, creatures.PlayerShot:
		w.Player(e.Player).receiveBlow(e)
	case creatures.LootDropped:
		if !w.Creative {
			w.Drops.award(e.Stack, e.At, e.Player)
		}
	case creatures.BaitEaten:
		w.Drops.eatOneAt(e.At)
	case creatures.MissileLanded:
		w.landMissile(e)
	case creatures.TrapTriggered:
		w.Traps.trigger(Fuse{At: e.Block, Ticks: flameDelayTicks}, Nobody)
	case creatures.BlockHit:
		w.emit(Event{Kind: BlockStruck, At: e.At, Material: w.Blocks.At(e.Block)})
	case creatures.BlockBroken:
		if w.Blocks.At(e.Block) != world.Air {
			w.breakBlock(e.Block, content.BareHand(), Nobody)
		}
	case creatures.Died:
		if e.Species.Role == content.Boss {
			w.emit(Event{Kind: Rewarded, At: e.At, Messages: say("boss-slain", message.Phrase("Boss", e.Species.TitleLabel()))})
		}
	case creatures.WaveArrived:
		w.announceWave(e)
	case creatures.InvasionWon:
		w.winInvasion(e)
	case creatures.InvasionLost:
		w.loseInvasion(e)
	}
}
