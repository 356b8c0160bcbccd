package sandbox

import (
	"bufio"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
	"time"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	victimVariable = "VOXELCADE_SANDBOX_VICTIM"
	// The victim stands on a chest in a shut stone room that lies in eight chunks, and has only snow to play with.
	vaultReach, vaultHeight, vaultSnow = 2, 2, 120
)

var vault = world.Pos{Y: 3199}

// census is where all the snow is at the end of one tick.
type census struct {
	tick                   int64
	loose, stored, built   int    // loose is in the pack, on the cursor or on the floor
	layout                 uint64 // a hash of the places of what is built
	onTheCursor, inACommit bool   // which a world that has just been opened does not repeat
}

const censusFormat = "%d %d %d %d %d %t %t\n"

func (s *sitting) census() census {
	c := census{tick: s.world.Clock.Ticks, onTheCursor: !s.Inventory[sim.CursorSlot].Empty()}
	layout := fnv.New64a()
	within(vault, vaultReach, 0, vaultHeight, func(p world.Pos) {
		if s.nameAt(p) == "snow" {
			c.built++
			fmt.Fprint(layout, p)
		}
	})
	c.layout = layout.Sum64()
	c.loose = s.holdings()["snow"]
	if s.Chest != nil {
		c.stored = content.Slots(s.Chest.Slots[:]).Count(contenttest.Item("snow"))
		c.loose -= c.stored
	} else if record := s.world.Blocks.Record("chest", vault.Raised(-1)); record != nil {
		var chest struct{ Data content.Slots }
		if err := json.Unmarshal(record, &chest); err != nil {
			panic(err)
		}
		counts := map[string]int{}
		chest.Data.Tally(counts)
		c.stored = counts["snow"]
	}
	c.inACommit, _ = s.world.Blocks.Saving()
	return c
}

// victim plays until it is killed, and prints a census for every tick. It hurries through the time between saves,
// so that most kills land in one. While a commit runs it keeps to the clock, so that it is as far ahead of the disk as a player would be.
func victim(dir string) {
	s := must(sit(dir, feetIn(vault)...))
	if s.world.Clock.Ticks == 0 {
		s.fill(vault, vaultReach+1, -1, vaultHeight+1, "stone")
		s.fill(vault, vaultReach, 0, vaultHeight, "air")
		s.fill(vault, 0, -1, -1, "chest")
		s.Inventory[0], s.Inventory[1] = contenttest.Stack(vaultSnow/2, "snow"), contenttest.Stack(vaultSnow/2, "snow")
	}
	s.afterTick = func() {
		c := s.census()
		fmt.Printf(censusFormat, c.tick, c.loose, c.stored, c.built, c.layout, c.onTheCursor, c.inACommit)
		if c.inACommit {
			time.Sleep(time.Second / games.TickRate)
		}
	}
	for r := rand.New(rand.NewPCG(uint64(s.world.Clock.Ticks), 0)); ; {
		s.fidget(r)
	}
}

// fidget does one thing with the snow.
func (s *sitting) fidget(r *rand.Rand) {
	s.Body.Yaw, s.Body.Pitch, s.Selected = r.Float64()*2*math.Pi, r.Float64()*1.6-0.8, r.IntN(3)
	switch hit, _ := s.AimedBlock(s.world.Blocks); {
	case r.IntN(5) == 0:
		s.use(vault)
		for range 8 {
			kind := r.IntN(3)
			slot := r.IntN(3) + r.IntN(2)*sim.FirstChestSlot
			s.client.Do([]sim.Action{sim.ClickSlot{Slot: slot}, sim.SplitSlot{Slot: slot}, sim.QuickMove{Slot: slot}}[kind])
			s.run(8, "")
		}
		s.run(1, "e")
	case r.IntN(8) == 0:
		s.lookAt(physics.CentreOf(vault)) // from further off, it would never be picked up again
		s.run(5, "q")
	case s.nameAt(hit.Block) == "snow":
		s.run(30, "mouse-left")
	default:
		s.run(5, "mouse-right")
	}
}

// killVictim starts one, and kills it some time after it has played some ticks. It returns every census that it printed.
func killVictim(t *testing.T, dir string, ticks int, delay time.Duration) (played []census) {
	process := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
	process.Env = append(os.Environ(), victimVariable+"="+dir)
	process.Stderr = os.Stderr
	out := bufio.NewReader(must(process.StdoutPipe()))
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	killed := make(chan error, 1)
	for {
		if len(played) == ticks {
			time.AfterFunc(delay, func() { killed <- process.Process.Kill() })
		}
		var c census
		if _, err := fmt.Fscanf(out, censusFormat, &c.tick, &c.loose, &c.stored, &c.built, &c.layout, &c.onTheCursor, &c.inACommit); err != nil {
			break
		}
		played = append(played, c)
	}
	_ = process.Wait()
	if len(played) < ticks || <-killed != nil {
		t.Fatalf("the victim ended by itself: %v", process.ProcessState)
	}
	return played
}

func TestAfterAKillTheWorldIsExactlyAsItWasWithinASecond(t *testing.T) {
	if dir := os.Getenv(victimVariable); dir != "" {
		victim(dir)
	}
	t.Parallel()
	kills := 4
	if os.Getenv("VOXELCADE_SOAK") != "" {
		kills = 100
	}
	dir, r := t.TempDir(), rand.New(rand.NewPCG(1, 0))
	history := map[int64]census{}
	var reached, furthestBehind int64
	var inCommits, withCursors int
	for kill := range kills {
		ticks := 11*games.TickRate + r.IntN(10*games.TickRate)
		delay := time.Duration(r.Int64N(int64(30 * time.Millisecond)))
		if kill%10 == 3 { // while it starts
			ticks, delay = 0, 10*delay
		}
		var last census
		for _, last = range killVictim(t, dir, ticks, delay) {
			history[last.tick] = last
			reached = last.tick
		}
		if _, err := worldsIn(dir).Check("w"); err != nil {
			t.Fatalf("kill %d: %v", kill, err)
		}
		s, err := sit(dir)
		if err != nil {
			t.Fatalf("kill %d: %v", kill, err)
		}
		got, want := s.census(), history[s.world.Clock.Ticks]
		got.onTheCursor = want.onTheCursor
		got.inACommit = want.inACommit
		if got != want || got.loose+got.stored+got.built != vaultSnow {
			t.Fatalf("kill %d: it opens with %+v, want %+v and %d in all", kill, got, want, vaultSnow)
		}
		furthestBehind = max(furthestBehind, reached-got.tick)
		if furthestBehind > games.TickRate {
			t.Fatalf("kill %d: it opens at tick %d of %d", kill, got.tick, reached)
		}
		reached = got.tick
		if last.inACommit {
			inCommits++
		}
		if want.onTheCursor {
			withCursors++
		}
		s.quit(t)
	}

	layouts, stores := map[uint64]bool{}, map[int]bool{}
	for _, c := range history {
		layouts[c.layout] = true
		stores[c.stored] = true
	}
	if len(layouts) < 5*kills || len(stores) < 3 {
		t.Errorf("the victim has made only %d layouts and %d states of the chest", len(layouts), len(stores))
	}
	t.Logf("%d kills, %d during a commit and %d with a stack saved on the cursor; at most %.1f s behind", kills, inCommits, withCursors, float64(furthestBehind)*games.Tick)
}
