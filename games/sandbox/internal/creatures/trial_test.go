package creatures

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

var soak = os.Getenv("VOXELCADE_SOAK") != ""

// seeds returns the seeds from 1 to a number, which is larger in a soak.
func seeds(usually, inSoak int64) (all []int64) {
	last := usually
	if soak {
		last = inSoak
	}
	for seed := int64(1); seed <= last; seed++ {
		all = append(all, seed)
	}
	return all
}

// jsonRecords keeps records as JSON, as a saved world does.
type jsonRecords map[world.Pos][]byte

func (r jsonRecords) Load(at world.Pos) (saved []SavedCreature, found bool) {
	encoded, found := r[at]
	if !found {
		return nil, false
	}
	if err := json.Unmarshal(encoded, &saved); err != nil {
		panic(err)
	}
	return saved, true
}

func (jsonRecords) Prefetch(world.Pos) {}

func (r jsonRecords) Store(at world.Pos, saved []SavedCreature) {
	encoded, err := json.Marshal(saved)
	if err != nil {
		panic(err)
	}
	r[at] = encoded
}

// trial is a Population with one player, who stands still unless a test moves them.
type trial struct {
	*Population
	t      testing.TB
	anchor *live.Anchor
	// middle is where the player began. The trial's methods measure places from it.
	middle     world.Pos
	daySeconds float64
	// history holds the events of every tick.
	history []Event
}

// newWorld has terrain 1, whose places the tests know.
func newWorld(seed int64) *live.World { return live.New(assets.BaseBlocks().NewTerrainOf(1, seed)) }

func playerAt(feet mgl64.Vec3) Player {
	return Player{
		ID:         1,
		Feet:       feet,
		Box:        uprightBox(feet, 0.3, 1.8),
		Eye:        raised(feet, 1.62),
		Look:       directionOf(0),
		Noise:      1,
		Visibility: 1,
	}
}

// newTrial begins at nine in the morning, with the player in the middle and the safe zone about the origin.
func newTrial(t testing.TB, blocks *live.World, seed int64, origin, middle world.Pos) *trial {
	config := Config{Blocks: blocks, Seed: seed, Origin: origin, Records: jsonRecords{}}
	tr := openTrial(t, config, TickInput{Hours: 9, Players: []Player{playerAt(physics.FloorOf(middle))}})
	tr.middle = middle
	return tr
}

func openTrial(t testing.TB, config Config, now TickInput) *trial {
	config.Content = contenttest.Base()
	config.Awake = live.NewAwake()
	tr := &trial{Population: Open(config), t: t, anchor: config.Awake.Add(now.Players[0].Feet), daySeconds: 24 * 60}
	tr.WakeAll(now)
	return tr
}

// newArena returns a trial on a square stone floor high in the sky.
func newArena(t testing.TB, radius int64) *trial {
	tr := newTrial(t, newWorld(1), 1, world.Pos{}, at(16, 3016, 16))
	tr.fill(at(-radius, -1, -radius), at(radius, -1, radius), "stone")
	return tr
}

// reload returns the trial as it would open after a save.
func (tr *trial) reload() *trial {
	tr.Save()
	env := tr.env
	config := Config{Blocks: env.blocks, Seed: env.seed, Origin: physics.BlockAt(env.start), Records: tr.region.records, State: tr.State}
	now := env.now
	now.Players = slices.Clone(now.Players)
	reloaded := openTrial(tr.t, config, now)
	reloaded.middle = tr.middle
	reloaded.daySeconds = tr.daySeconds
	return reloaded
}

func at(x, y, z int64) world.Pos { return world.Pos{X: x, Y: y, Z: z} }

func (tr *trial) point(x, y, z float64) mgl64.Vec3 {
	return physics.FloorOf(tr.middle).Add(mgl64.Vec3{x, y, z})
}

// fill sets the blocks between two corners, with both included.
func (tr *trial) fill(lo, hi world.Pos, blockID string) {
	material := contenttest.Block(blockID)
	blocks := tr.env.blocks
	blocks.Batch(func() {
		for y := lo.Y; y <= hi.Y; y++ {
			for z := lo.Z; z <= hi.Z; z++ {
				for x := lo.X; x <= hi.X; x++ {
					blocks.Set(tr.middle.Add(at(x, y, z)), material, 0)
				}
			}
		}
	})
}

// spawn wakes a grown creature that wants for nothing and faces the middle, and returns its ID.
func (tr *trial) spawn(speciesID string, place world.Pos) uint64 {
	d := tr.spawner.diceAt(place, 0)
	saved := tr.spawner.newCreature(&d, contenttest.Species(speciesID), tr.middle.Add(place))
	saved.FedAt = tr.env.now.Hours
	saved.DrankAt = tr.env.now.Hours
	saved.MigratedAt = tr.env.now.Hours
	saved.Yaw = yawOf(physics.Corner(place).Mul(-1))
	tr.Add(saved)
	return saved.ID
}

// agent returns the creature with an ID. It is good until the crowd changes.
func (tr *trial) agent(id uint64) agent { return tr.env.agent(tr.Crowd.Find(id)) }

// player returns the only one, whom a test may change.
func (tr *trial) player() *Player { return &tr.env.now.Players[0] }

func (tr *trial) movePlayer(feet mgl64.Vec3) {
	player := tr.player()
	moved := playerAt(feet)
	moved.Noise = player.Noise
	moved.Visibility = player.Visibility
	moved.Absent = player.Absent
	*player = moved
}

// tick also breaks the blocks that the rules would.
func (tr *trial) tick() {
	now := tr.env.now
	now.Ticks++
	now.Hours += hoursPerDay * dt / tr.daySeconds
	tr.env.awake.Move(tr.anchor, tr.player().Feet)
	tr.Tick(now)
	for _, e := range tr.Events {
		tr.history = append(tr.history, e)
		if e.Kind == BlockBroken {
			tr.env.blocks.Set(e.Block, world.Air, 0)
		}
	}
	if spent := tr.env.pathfinder.spent; spent > searchCellsPerTick {
		tr.t.Fatalf("searches expanded %d cells in one tick", spent)
	}
}

// runUntil runs for up to some seconds, and reports whether something came to be.
func (tr *trial) runUntil(seconds float64, done func() bool) bool {
	for range ticksIn(seconds) {
		tr.tick()
		if done() {
			return true
		}
	}
	return false
}

func (tr *trial) run(seconds float64) { tr.runUntil(seconds, func() bool { return false }) }

// await runs for up to some seconds, and reports whether an event of some kind came.
func (tr *trial) await(kind EventKind, seconds float64) bool {
	return tr.runUntil(seconds, func() bool { return firstOfKind(tr.Events, kind) != nil })
}

func (tr *trial) saw(kind EventKind) bool { return firstOfKind(tr.history, kind) != nil }

func firstOfKind(events []Event, kind EventKind) *Event {
	for i := range events {
		if events[i].Kind == kind {
			return &events[i]
		}
	}
	return nil
}

func (tr *trial) countAlive(speciesID string) (count int) {
	for i := range tr.Crowd {
		if c := &tr.Crowd[i]; c.Species.ID == speciesID && c.Alive() {
			count++
		}
	}
	return count
}

// census returns the species of each creature, by ID.
func (tr *trial) census() map[uint64]string {
	all := map[uint64]string{}
	for _, c := range tr.Crowd {
		all[c.ID] = c.Species.ID
	}
	return all
}

func (tr *trial) killAll() {
	for i := range tr.Crowd {
		tr.Hit(&tr.Crowd[i], Blow{Damage: 1000})
	}
}
