package server_test

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/saves"
	"voxelcade/games/sandbox/internal/server"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/store"
	"voxelcade/world/terrain"
)

func TestAGuestFellsATreeSleepsDiesAndWakesByTheirBed(t *testing.T) {
	p := newParty(t, newBlocks())
	p.layFloor(outpost)
	trunk := outpost.Add(world.Pos{Z: -2})
	bed := outpost.Add(world.Pos{Z: 2})
	p.fill(trunk.Add(world.Pos{X: -2, Y: 4, Z: -2}), world.Pos{X: 5, Y: 3, Z: 5}, "oak leaves")
	p.fill(trunk, world.Pos{X: 1, Y: 6, Z: 1}, "oak log")
	p.set(bed, "bed")
	g := p.invite(guest, badLine, outpost, contenttest.Tool("iron", "axe"))

	g.lookAt(physics.CentreOf(trunk))
	g.controls.Dig.Held = true
	p.until(10, "the felling", func() bool { return g.sees("air", trunk.Raised(5)) })
	p.run(2 * sim.TreeFallTicks)
	if felled := g.countHeard(sim.TreeFelled, guest); felled != 1 || p.census()["oak log"] != 6 {
		t.Errorf("%d trees were seen to fall, and there are %v", felled, p.census())
	}

	p.server.World.Clock.Hours = 22
	p.run(30)
	g.use(bed)
	p.await("the morning", func() bool { return g.countHeard(sim.Woke, guest) == 1 && !g.Replica.Clock.Night() })

	g.player.Teleport(physics.FloorOf(camp))
	g.player.Hurt(sim.Wound{Points: 1000, Fate: sim.Fate{Message: sim.UseSleep.Label()}})
	p.await("the death", g.Replica.Player.Vitals.Dead)
	p.run(30)
	g.Do(sim.Respawn{})
	p.run(2 * games.TickRate)
	if player := &g.Replica.Player; g.Err() != nil || !player.Body.Grounded || player.Body.Feet.Sub(physics.FloorOf(bed)).Len() > 2 {
		t.Errorf("the guest is at %v; the error is %v", player.Body.Feet, g.Err())
	}
}

func TestAGuestFliesAtFullSpeedToTheCornerOfTheWorld(t *testing.T) {
	start := world.Pos{X: world.Limit - 150, Y: 3000, Z: 150 - world.Limit}
	p := newPartyAt(t, newBlocks(), start, true)
	g := p.invite(guest, badLine, start)
	arriving := len(g.Corrections())
	g.lookAt(g.Replica.Player.Body.Above(movement.EyeHeight).Add(mgl64.Vec3{1, 0, -1}))
	g.controls.Move = movement.Input{Ahead: 1, Sprint: true}
	for range 6 * games.TickRate {
		p.run(1)
		// A view looks past the edge at every level.
		for level := range terrain.Levels {
			g.Replica.Blocks.Terrain().Survey(physics.BlockAt(g.Replica.Player.Body.Feet).Key(level).Offset(1, 0, -1))
		}
	}
	if worst := slices.Max(g.Corrections()[arriving:]); g.Err() != nil || worst > 0 || g.player.Body.Feet[0] < world.Limit-1 {
		t.Errorf("the guest is at %v, and was moved by %.2f m; the error is %v", g.player.Body.Feet, worst, g.Err())
	}
}

// openBackup serves a copy of a saved world.
func openBackup(t *testing.T, backup string) *party {
	const name = "Old"
	base := contenttest.Base()
	folder := store.Folder{Dir: t.TempDir(), Blocks: base.Blocks.Table}
	if _, err := folder.Restore(name, backup); err != nil {
		t.Fatal(err)
	}
	config := saves.Config{Folder: folder.Dir, Writable: true, Blocks: folder.Blocks, Say: func(string) {}, Now: time.Now}
	library := saves.NewLibrary(config)
	saved, err := library.OpenRequested(saves.Request{Name: name})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { library.Abandon(saved) })
	p := &party{t: t}
	err = saved.Begin(func(blocks *live.World) (writeRecords func(), err error) {
		w, err := sim.Open(sim.Config{Content: base, Blocks: blocks, Seed: saved.Seed(), Rules: usualRules})
		p.server = server.New(w)
		return w.WriteRecords, err
	})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTheOwnerOfAWorldOfAnyReleaseCanPlayItFromAnotherMachine(t *testing.T) {
	backups, _ := filepath.Glob("../../testdata/format-*.db")
	if len(backups) == 0 {
		t.Fatal("there are no saved worlds")
	}
	for _, backup := range backups {
		p := openBackup(t, backup)
		g := p.dial(sim.Owner, badLine)
		p.await("the owner's arrival", g.Ready)
		p.run(2 * games.TickRate)
		here := physics.BlockAt(g.player.Body.Feet).Key(0)
		if g.Err() != nil || g.Replica.Player.Inventory != g.player.Inventory || !p.shows(g, here) {
			t.Errorf("in %s the owner has %v; the error is %v", backup, g.Replica.Player.Inventory, g.Err())
		}
	}
}
