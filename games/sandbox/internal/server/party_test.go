package server_test

import (
	"maps"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/server"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/solo"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

// party is a server with several clients in one process.
type party struct {
	t       *testing.T
	server  *server.Server
	members []*member
	guests  []*remoteMember
}

// member is one client. Like a real one, it decides from its replica alone and acts only by commands.
type member struct {
	*client.Client
	// controls is sent in the next tick, after which what was held stays held.
	controls sim.Controls
	// heard is every event that it has been told of.
	heard []sim.Event
}

// camp is a place high in the sky, where nothing lives or grows unless a test puts it there.
var camp = world.Pos{X: 16, Y: 3016, Z: 16}

var usualRules = sim.Rules{Damage: 100, Appetite: 100, Digging: 100, DayMinutes: 24}

func newBlocks() *live.World { return live.New(contenttest.Base().Blocks.NewTerrainOf(1, 1)) }

// newParty opens the world of some blocks, which nobody has joined yet.
func newParty(t *testing.T, blocks *live.World) *party {
	t.Helper()
	return newPartyAt(t, blocks, camp, false)
}

func newPartyAt(t *testing.T, blocks *live.World, start world.Pos, creative bool) *party {
	t.Helper()
	origin := physics.FloorOf(start)
	w, err := sim.Open(sim.Config{
		Content:  contenttest.Base(),
		Blocks:   blocks,
		Seed:     1,
		Creative: creative,
		Rules:    usualRules,
		Origin:   origin[:],
	})
	if err != nil {
		t.Fatal(err)
	}
	return &party{t: t, server: server.New(w)}
}

func (p *party) set(at world.Pos, block string) {
	p.server.World.Blocks.Set(at, contenttest.Block(block), 0)
}

// layFloor makes a stone floor, 25 blocks wide, for somebody who stands at a place.
func (p *party) layFloor(middle world.Pos) {
	p.server.World.Blocks.Batch(func() {
		for at := range world.Between(middle.Add(world.Pos{X: -12, Y: -1, Z: -12}), middle.Add(world.Pos{X: 12, Y: -1, Z: 12})) {
			p.set(at, "stone")
		}
	})
}

// join adds a member who stands at a place and carries some stacks.
func (p *party) join(id sim.PlayerID, at world.Pos, carried ...content.Stack) *member {
	feet := physics.FloorOf(at)
	m := p.connect(id, sim.Arrival{At: feet[:]})
	copy(p.server.World.Player(id).Inventory[:], carried)
	return m
}

func (p *party) connect(id sim.PlayerID, arrival sim.Arrival) *member {
	p.t.Helper()
	c, err := solo.Join(p.server, id, arrival)
	if err != nil {
		p.t.Fatal(err)
	}
	m := &member{Client: c}
	p.members = append(p.members, m)
	return m
}

func (p *party) leave(m *member) {
	m.Close()
	p.members = slices.DeleteFunc(p.members, func(other *member) bool { return other == m })
	p.run(1)
}

// wake puts a creature at a place, at full health and facing +Z.
func (p *party) wake(species string, id uint64, at world.Pos) {
	feet := physics.FloorOf(at)
	saved := creatures.SavedCreature{Species: species, ID: id, Herd: id, Feet: feet, Home: feet, Yaw: math.Pi, Health: math.MaxInt32}
	p.server.World.Creatures.Add(saved)
}

// run plays some ticks, and checks after each that every replica has its player as the server does.
func (p *party) run(ticks int) {
	p.t.Helper()
	for range ticks {
		for _, m := range p.members {
			if err := m.Send(m.controls); err != nil {
				p.t.Fatal(err)
			}
			m.controls = m.controls.StillHeld()
		}
		p.sendGuests()
		p.server.Tick()
		p.receiveGuests()
		for _, m := range p.members {
			m.Receive()
			m.heard = append(m.heard, m.Replica.Events...)
			if want := p.server.World.Player(m.id()).Clone(); !reflect.DeepEqual(m.Replica.Player, want) {
				p.t.Fatalf("a replica has the player %+v, want %+v", m.Replica.Player, want)
			}
		}
	}
}

// until plays for up to some seconds. Before each tick it calls a function that steers and says whether it is done.
func (p *party) until(seconds int, what string, step func() (done bool)) {
	p.t.Helper()
	for range seconds * 60 {
		if step() {
			p.release()
			return
		}
		p.run(1)
	}
	p.t.Fatalf("after %d s, %s has not happened", seconds, what)
}

// release lets go of everybody's controls.
func (p *party) release() {
	for _, m := range p.members {
		m.controls = sim.Controls{}
	}
	for _, g := range p.guests {
		g.controls = sim.Controls{}
	}
}

// census counts by ID every item that is carried, lies on the ground or is in an open chest.
func (p *party) census() map[string]int {
	counts := map[string]int{}
	chests := map[*sim.Chest]bool{}
	for _, player := range p.server.World.Players {
		player.Inventory.All().Tally(counts)
		if player.Chest != nil && !chests[player.Chest] {
			chests[player.Chest] = true
			content.Slots(player.Chest.Slots[:]).Tally(counts)
		}
	}
	for _, drop := range p.server.World.Drops.Awake {
		content.Slots{drop.Stack}.Tally(counts)
	}
	return counts
}

func (p *party) expectCensus(when string, want map[string]int) {
	p.t.Helper()
	if got := p.census(); !maps.Equal(got, want) {
		p.t.Fatalf("%s there are %v, want %v", when, got, want)
	}
}

func (m *member) id() sim.PlayerID { return m.Replica.Player.ID }

func (m *member) carries(item string) int {
	return m.Replica.Player.Inventory.Carried().Count(contenttest.Item(item))
}

func (m *member) sees(block string, at world.Pos) bool {
	return m.Replica.Blocks.At(at) == contenttest.Block(block)
}

// lookAt turns the member towards a point in the next tick.
func (m *member) lookAt(point mgl64.Vec3) {
	body := &m.Replica.Player.Body
	eye, _ := body.Eye()
	way := point.Sub(eye)
	yaw := math.Atan2(way[0], -way[2])
	pitch := math.Atan2(way[1], math.Hypot(way[0], way[2]))
	m.controls.Turn = movement.Turn{Yaw: yaw - body.Yaw, Pitch: pitch - body.Pitch}
}

// use clicks on a block in the next tick.
func (m *member) use(at world.Pos) {
	m.lookAt(physics.FloorOf(at).Add(mgl64.Vec3{0, 0.25, 0}))
	m.controls.Use = sim.Button{Pressed: true}
}

// countHeard returns how many events of a kind, and of one player's, the member has been told of.
func (m *member) countHeard(kind sim.EventKind, by sim.PlayerID) (count int) {
	for _, event := range m.heard {
		if event.Kind == kind && event.Player == by {
			count++
		}
	}
	return count
}
