package server_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/linktest"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/wire"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

// fill sets every block of a box to one of some kinds, at random.
func (p *party) fill(lo, size world.Pos, kinds ...string) {
	random := rand.New(rand.NewPCG(1, 1))
	blocks := p.server.World.Blocks
	var materials []world.Material
	for _, kind := range kinds {
		materials = append(materials, contenttest.Block(kind))
	}
	blocks.Batch(func() {
		for at := range world.Between(lo, lo.Add(size).Add(world.Pos{X: -1, Y: -1, Z: -1})) {
			blocks.Set(at, materials[random.IntN(len(materials))], 0)
		}
	})
}

// shows reports whether a guest has a chunk as the server does. Like a view that draws it, it has the chunk asked for.
func (p *party) shows(g *remoteMember, k world.Key) bool {
	theirs, ours := g.Replica.Blocks.Terrain().Chunk(k), p.server.World.Blocks.Terrain().Chunk(k)
	for index := range world.ChunkVolume {
		if theirs.At(index) != ours.At(index) {
			return false
		}
	}
	return true
}

func TestAnEditTwoKilometresAwayShowsInEveryGuestsCoarseLevels(t *testing.T) {
	p := newParty(t, newBlocks())
	p.layFloor(camp)
	tower := camp.Add(world.Pos{X: 2000})
	coarse := tower.Key(3)
	early := p.invite(guest, badLine, camp)
	p.shows(early, coarse)
	p.run(200)

	for _, kind := range []string{"stone", "planks"} {
		p.fill(tower, world.Pos{X: 8, Y: 24, Z: 8}, kind)
		wasRedrawn := false
		p.await("the tower's showing", func() bool {
			// A view reads a chunk again only when it is told to.
			isOutdated := slices.Contains(early.Replica.Outdated, coarse)
			wasRedrawn = isOutdated && p.shows(early, coarse)
			return wasRedrawn
		})
	}
	if early.Replica.Blocks.Terrain().Survey(tower.Key(6)) != world.Edited {
		t.Error("the sky about the tower still counts as empty")
	}

	late := p.invite(guest+1, badLine, camp)
	if p.shows(late, coarse) {
		t.Error("a far chunk was sent without being asked for")
	}
	p.await("the late guest's view", func() bool { return slices.Contains(late.Replica.Outdated, coarse) && p.shows(late, coarse) })
}

// buildTown fills nine chunks about the camp with rubble, which hardly compresses, and returns them.
func (p *party) buildTown() (chunks []world.Key) {
	for i := range int64(9) {
		k := camp.Key(0).Offset(4+i%3, 0, i/3)
		p.fill(k.Origin(), world.Pos{X: 32, Y: 32, Z: 32}, "stone", "planks", "dirt", "glass")
		chunks = append(chunks, k)
	}
	return chunks
}

func TestWhileATownDownloadsAnEditStillArrivesWithinARoundTrip(t *testing.T) {
	p := newParty(t, newBlocks())
	p.layFloor(camp)
	town := p.buildTown()
	p.run(1)
	g := p.dial(guest, linktest.Conditions{RoundTrip: 150 * time.Millisecond, BulkBytesPerSecond: 20_000})
	g.player.Teleport(physics.FloorOf(camp))
	ticks := 0
	p.await("the joining", func() bool {
		ticks++
		return g.Ready()
	})
	if sent := g.line.Host.Traffic().Sent; ticks > 30 || sent > 5000 {
		t.Errorf("joining took %d ticks and %d bytes", ticks, sent)
	}

	showsTown := func() bool { return !slices.ContainsFunc(town, func(k world.Key) bool { return !p.shows(g, k) }) }
	for _, k := range town {
		p.shows(g, k)
	}
	p.await("the download's start", func() bool { return g.line.Host.Unsent(link.Bulk) > 20_000 })
	beside := camp.Add(world.Pos{X: 3})
	p.set(beside, "glass")
	p.run(9)
	if !g.sees("glass", beside) || showsTown() {
		t.Error("the edit waited for the town")
	}
	p.run(8 * 60)
	if !showsTown() {
		t.Error("the town has not come")
	}
}

func TestAReplicaEndsAsTheWorldIsHoweverEditsAndAnswersCross(t *testing.T) {
	seeds := uint64(2)
	if soaking() {
		seeds = 60
	}
	for seed := range seeds {
		random := rand.New(rand.NewPCG(seed, 2))
		p := newParty(t, newBlocks())
		places := []world.Pos{camp, camp.Add(world.Pos{X: 160}), camp.Add(world.Pos{X: 1600})}
		for _, place := range places {
			p.layFloor(place)
		}
		conditions := linktest.Conditions{RoundTrip: time.Second / 3, Loss: 0.3, BulkBytesPerSecond: 5000, Seed: seed}
		g := p.invite(guest, conditions, camp)
		watched := []world.Key{places[0].Key(0), places[1].Key(0), places[1].Key(1), places[2].Key(3)}
		for range 900 {
			place := places[random.IntN(len(places))].Add(world.Pos{X: random.Int64N(8), Y: 4 + random.Int64N(4), Z: random.Int64N(2)})
			p.set(place, []string{"air", "stone", "planks"}[random.IntN(3)])
			g.Replica.Blocks.Terrain().Chunk(watched[random.IntN(len(watched))])
			if random.IntN(60) == 0 {
				g.player.Teleport(physics.FloorOf(places[random.IntN(len(places))]))
			}
			p.run(1)
		}
		g.player.Teleport(physics.FloorOf(camp))
		for _, k := range watched {
			for waited := 0; !p.shows(g, k); waited++ {
				if waited > 30 {
					t.Fatalf("seed %d: the guest has another %v; the error is %v", seed, k, g.Err())
				}
				p.run(60)
			}
		}
	}
}

func TestAGuestsMapComesFromTheServer(t *testing.T) {
	p := newParty(t, newBlocks())
	p.layFloor(camp)
	p.layFloor(outpost)
	g := p.invite(guest, badLine, camp)
	p.await("the map", func() bool { return g.Replica.HasSeen(camp.X, camp.Z) })
	version := g.Replica.MapVersion
	unseen := !g.Replica.HasSeen(outpost.X, outpost.Z)
	p.run(60)
	g.player.Teleport(physics.FloorOf(outpost))
	p.await("the outpost's sheet", func() bool { return g.Replica.HasSeen(outpost.X, outpost.Z) })
	if !unseen || g.Replica.MapVersion == version {
		t.Error("the map was not drawn again")
	}
}

func TestAGuestWhoResumesHasAllThatTheyHadAndSeesWhatTheyMissed(t *testing.T) {
	for _, serverNoticed := range []bool{false, true} {
		p := newParty(t, newBlocks())
		p.layFloor(camp)
		g := p.invite(guest, badLine, camp, contenttest.Stack(7, "planks"))
		g.Do(sim.ClickSlot{Slot: 0})
		p.run(30)
		replica := g.Replica

		// The old line carries nothing more.
		p.guests = nil
		if serverNoticed {
			g.line.Host.Close(link.Lost)
		}
		missed := camp.Add(world.Pos{X: 3})
		p.set(missed, "glass")
		p.run(120)
		if player := p.server.World.Player(guest); player != nil && !player.Away {
			t.Error("a silent player is not away")
		}

		p.resume(g, badLine)
		p.guests = []*remoteMember{g}
		p.await("the missed block", func() bool { return g.sees("glass", missed) })
		stood := g.Replica.Player.Body.Feet
		g.controls.Move.Aside = -1
		p.run(60)
		p.expectCensus("after resuming", map[string]int{"planks": 7})
		player := p.server.World.Player(guest)
		if g.Replica != replica || len(p.server.World.Players) != 1 || player.Away || player.Body.Feet.Sub(stood).Len() < 2 {
			t.Errorf("the guest does not play on: %+v", player.Body)
		}
	}
}

func TestAfterAnOutageNoCommandIsLostAndNoLagIsLeft(t *testing.T) {
	p := newParty(t, newBlocks())
	p.layFloor(camp)
	g := p.invite(guest, linktest.Conditions{RoundTrip: 100 * time.Millisecond}, camp)
	lag := func() uint64 {
		sent, _ := g.Sent()
		return sent - g.Replica.Acknowledged
	}
	before, arriving := lag(), len(g.Corrections())
	for range 80 {
		// The line's time stands still.
		_ = g.Send(sim.Controls{Move: movement.Input{Ahead: 1}})
		p.server.Tick()
		g.Receive()
	}
	p.run(5 * 60)
	if worst := slices.Max(g.Corrections()[arriving:]); worst > 0 || lag() > before+protocol.UpdateTicks {
		t.Errorf("the guest was moved by %.2f m, and lags by %d ticks rather than %d", worst, lag(), before)
	}
}

func TestAGuestWhoSendsTwiceAsOftenWalksNoFaster(t *testing.T) {
	p := newParty(t, newBlocks())
	p.fill(camp.Add(world.Pos{X: -2, Y: -1, Z: -60}), world.Pos{X: 8, Y: 1, Z: 64}, "stone")
	honest := p.invite(guest, linktest.Conditions{}, camp)
	cheat := p.invite(guest+1, linktest.Conditions{}, camp.Add(world.Pos{X: 3}))
	for _, g := range p.guests {
		g.lookAt(g.Replica.Player.Body.Above(movement.EyeHeight).Add([3]float64{0, 0, -1}))
		g.controls.Move.Ahead = 1
	}
	for range 600 {
		_ = cheat.Send(sim.Controls{Move: movement.Input{Ahead: 1}})
		p.run(1)
	}
	honestWay, cheatWay := float64(camp.Z)-honest.player.Body.Feet[2], float64(camp.Z)-cheat.player.Body.Feet[2]
	if honestWay < 30 || cheatWay > honestWay*1.04 {
		t.Errorf("the cheat went %.1f m, against %.1f m", cheatWay, honestWay)
	}
}

func TestAGuestWhoMisbehavesIsDroppedWithAReasonAndTheOthersPlayOn(t *testing.T) {
	flood := wire.EncodeQuestions(protocol.Questions{Chunks: make([]world.Key, live.MaxOpenQuestions)})
	for name, misdeed := range map[string]struct {
		lane   link.Lane
		frames [][]byte
		want   link.Reason
	}{
		"garbage":       {link.Ordered, [][]byte{[]byte("GET / HTTP/1.1")}, link.Nonsense},
		"nothing":       {link.Unreliable, [][]byte{{}}, link.Nonsense},
		"bad questions": {link.Bulk, [][]byte{{0xff, 0xff}}, link.Nonsense},
		"far ahead":     {link.Ordered, [][]byte{wire.EncodeInputs([]protocol.Input{{Sequence: 1 << 20}})}, link.TooFast},
		"many asked":    {link.Bulk, [][]byte{flood, flood}, link.TooFast},
	} {
		p := newParty(t, newBlocks())
		p.layFloor(camp)
		good := p.invite(guest, linktest.Conditions{}, camp)
		bad := p.invite(guest+1, linktest.Conditions{}, camp)
		for _, frame := range misdeed.frames {
			_ = bad.line.Guest.Send(misdeed.lane, frame)
		}
		p.run(10)
		if !errors.Is(bad.Err(), misdeed.want) || good.Err() != nil || len(good.Replica.Party) != 1 {
			t.Errorf("%s: the errors are %v and %v, and the party is %v", name, bad.Err(), good.Err(), good.Replica.Party)
		}
	}
}

func TestAGuestWhoNeverPlaysIsDroppedInTheEnd(t *testing.T) {
	p := newParty(t, newBlocks())
	line := linktest.NewLine(linktest.Conditions{})
	if err := p.server.AcceptPeer(line.Host, guest, "Idle"); err != nil {
		t.Fatal(err)
	}
	p.await("the drop", func() bool {
		p.run(3)
		return len(p.server.World.Players) == 0
	})
	if !errors.Is(line.Guest.Err(), link.Stalled) {
		t.Errorf("the reason is %v", line.Guest.Err())
	}
}

func TestAClientLeavesAServerThatSendsNonsense(t *testing.T) {
	for lane := range link.Lanes {
		line := linktest.NewLine(linktest.Conditions{})
		c := client.Connect(line.Guest, contenttest.Base())
		_ = line.Host.Send(lane, []byte{1, 2, 3})
		c.Receive()
		if !errors.Is(c.Err(), link.Nonsense) || !errors.Is(line.Host.Err(), link.Nonsense) || c.Ready() {
			t.Errorf("in lane %d, the client says %v and the server hears %v", lane, c.Err(), line.Host.Err())
		}
	}
}
