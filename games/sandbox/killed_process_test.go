package sandbox

import (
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

// childDirVariable makes the test binary a child that plays in the folder which it names, until it is killed.
const childDirVariable = "VOXELCADE_SANDBOX_CHILD_DIR"

// The child stands on a chest in a shut stone room that lies in eight chunks, and has only snow to play with.
const (
	roomReach  = 2
	roomHeight = 2
	totalSnow  = 120
)

var (
	roomMiddle = world.Pos{Y: 3199}
	roomChest  = roomMiddle.Raised(-1)
)

// snowCensus is where all the snow is at the end of one tick.
type snowCensus struct {
	Tick int64
	// Loose counts what is in the inventory, on the cursor or on the floor.
	Loose   int
	InChest int
	Built   int
	// Layout is a hash of the places of what is built.
	Layout uint64
}

// tickReport is what the child prints after each tick, as a line of JSON.
type tickReport struct {
	Snow snowCensus
	// A world that has just been opened does not repeat these two.
	CursorIsFull bool
	Committing   bool
}

func (g *savedGame) countSnow() snowCensus {
	census := snowCensus{Tick: g.world.Clock.Ticks, InChest: g.snowInChest(), Loose: g.holdings()["snow"]}
	if g.Chest != nil {
		// The holdings include a chest that is open.
		census.Loose -= census.InChest
	}
	layout := fnv.New64a()
	for p := range around(roomMiddle, roomReach, 0, roomHeight) {
		if g.nameAt(p) == "snow" {
			census.Built++
			fmt.Fprint(layout, p)
		}
	}
	census.Layout = layout.Sum64()
	return census
}

// snowInChest counts in the chest itself while it is open, and otherwise in its record.
func (g *savedGame) snowInChest() int {
	var chest struct{ Data content.Slots }
	if g.Chest != nil {
		chest.Data = g.Chest.Slots[:]
	} else if record := g.world.Blocks.Record("chest", roomChest); record != nil {
		if err := json.Unmarshal(record, &chest); err != nil {
			panic(err)
		}
	}
	counts := map[string]int{}
	chest.Data.Tally(counts)
	return counts["snow"]
}

// playUntilKilled is the child's part. It hurries through the time between saves, so that most kills land in one.
// While a commit runs it keeps to the clock, so that it is as far ahead of the disk as a player would be.
func playUntilKilled(dir string) {
	g := must(openGame(dir, standingIn(roomMiddle)...))
	if g.world.Clock.Ticks == 0 {
		g.buildRoom()
	}
	g.afterTick = func() {
		committing, _ := g.world.Blocks.Saving()
		report := tickReport{Snow: g.countSnow(), CursorIsFull: !g.Inventory[sim.CursorSlot].Empty(), Committing: committing}
		fmt.Printf("%s\n", must(json.Marshal(report)))
		if committing {
			time.Sleep(time.Second / games.TickRate)
		}
	}
	random := rand.New(rand.NewPCG(uint64(g.world.Clock.Ticks), 0))
	for {
		g.moveSnowAtRandom(random)
	}
}

func (g *savedGame) buildRoom() {
	g.fill(around(roomMiddle, roomReach+1, -1, roomHeight+1), "stone")
	g.fill(around(roomMiddle, roomReach, 0, roomHeight), "air")
	g.set(roomChest, "chest")
	g.Inventory[0] = contenttest.Stack(totalSnow/2, "snow")
	g.Inventory[1] = contenttest.Stack(totalSnow/2, "snow")
}

// slotsInPlay is how many of the first slots of the hotbar, and of the chest, the child uses.
const slotsInPlay = 3

// moveSnowAtRandom looks somewhere, and then uses the chest, drops snow, digs it or builds with it.
func (g *savedGame) moveSnowAtRandom(random *rand.Rand) {
	g.Body.Yaw = random.Float64() * 2 * math.Pi
	g.Body.Pitch = random.Float64()*1.6 - 0.8
	g.Selected = random.IntN(slotsInPlay)
	aimed, _ := g.AimedBlock(g.world.Blocks)
	switch {
	case random.IntN(5) == 0:
		g.useChestAtRandom(random)
	case random.IntN(8) == 0:
		// Snow that was thrown any further would never be picked up again.
		g.lookAt(physics.CentreOf(roomMiddle))
		g.holdKey("q", 5)
	case g.nameAt(aimed.Block) == "snow":
		g.holdKey("mouse-left", 30)
	default:
		g.holdKey("mouse-right", 5)
	}
}

func (g *savedGame) useChestAtRandom(random *rand.Rand) {
	g.useFloorOf(roomMiddle)
	for range 8 {
		choice := random.IntN(3)
		slot := random.IntN(slotsInPlay)
		if random.IntN(2) == 1 {
			slot += sim.FirstChestSlot
		}
		actions := []sim.Action{sim.ClickSlot{Slot: slot}, sim.SplitSlot{Slot: slot}, sim.QuickMove{Slot: slot}}
		g.client.Do(actions[choice])
		g.wait(8)
	}
	g.tap("e")
}

// runChildAndKillIt starts a child, and kills it some time after it has played some ticks. It returns all that the child reported.
func runChildAndKillIt(t *testing.T, dir string, ticks int, delay time.Duration) []tickReport {
	child := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
	child.Env = append(os.Environ(), childDirVariable+"="+dir)
	child.Stderr = os.Stderr
	output := json.NewDecoder(must(child.StdoutPipe()))
	if err := child.Start(); err != nil {
		t.Fatal(err)
	}

	killed := make(chan error, 1)
	var reports []tickReport
	for {
		if len(reports) == ticks {
			time.AfterFunc(delay, func() { killed <- child.Process.Kill() })
		}
		var report tickReport
		if err := output.Decode(&report); err != nil {
			break
		}
		reports = append(reports, report)
	}
	// The error would only say that the child was killed.
	_ = child.Wait()
	if len(reports) < ticks || <-killed != nil {
		t.Fatalf("the child ended by itself: %v", child.ProcessState)
	}
	return reports
}

// killSeries is one world that is played and killed again and again.
type killSeries struct {
	t   *testing.T
	dir string
	// history has the latest report of each tick, and latestTick is how far the world last got.
	history    map[int64]tickReport
	latestTick int64

	mostTicksLost   int64
	killsInCommit   int
	savesWithCursor int
}

func (s *killSeries) playAndKill(ticks int, delay time.Duration) {
	var last tickReport
	for _, report := range runChildAndKillIt(s.t, s.dir, ticks, delay) {
		s.history[report.Snow.Tick] = report
		s.latestTick = report.Snow.Tick
		last = report
	}
	if last.Committing {
		s.killsInCommit++
	}
}

// expectRecentTick opens the world, and checks that it is just as the child reported it no more than a second before the kill.
func (s *killSeries) expectRecentTick(kill int) {
	t := s.t
	if _, err := worldsIn(s.dir).Check(worldName); err != nil {
		t.Fatalf("kill %d: the world fails its check: %v", kill, err)
	}
	g, err := openGame(s.dir)
	if err != nil {
		t.Fatalf("kill %d: the world is refused: %v", kill, err)
	}
	defer g.quit(t)

	got := g.countSnow()
	reported := s.history[got.Tick]
	if got != reported.Snow {
		t.Fatalf("kill %d: the world opens with %+v, want %+v", kill, got, reported.Snow)
	}
	if total := got.Loose + got.InChest + got.Built; total != totalSnow {
		t.Fatalf("kill %d: there is %d snow, want %d: %+v", kill, total, totalSnow, got)
	}
	ticksLost := s.latestTick - got.Tick
	if ticksLost > games.TickRate {
		t.Fatalf("kill %d: the world opens at tick %d of %d", kill, got.Tick, s.latestTick)
	}

	s.latestTick = got.Tick
	s.mostTicksLost = max(s.mostTicksLost, ticksLost)
	if reported.CursorIsFull {
		s.savesWithCursor++
	}
}

// expectVariedPlay makes sure that the child changed enough for the other checks to mean something.
func (s *killSeries) expectVariedPlay(kills int) {
	layouts := map[uint64]bool{}
	chestCounts := map[int]bool{}
	for _, report := range s.history {
		layouts[report.Snow.Layout] = true
		chestCounts[report.Snow.InChest] = true
	}
	if len(layouts) < 5*kills {
		s.t.Errorf("the child built only %d layouts", len(layouts))
	}
	if len(chestCounts) < 3 {
		s.t.Errorf("the chest held only %d different amounts", len(chestCounts))
	}
}

func TestAfterAKillTheWorldIsExactlyAsItWasWithinASecond(t *testing.T) {
	if dir := os.Getenv(childDirVariable); dir != "" {
		playUntilKilled(dir)
	}
	t.Parallel()
	kills := 4
	if soaking() {
		kills = 100
	}
	random := rand.New(rand.NewPCG(1, 0))
	series := killSeries{t: t, dir: t.TempDir(), history: map[int64]tickReport{}}
	for kill := range kills {
		ticks := 11*games.TickRate + random.IntN(10*games.TickRate)
		delay := time.Duration(random.Int64N(int64(30 * time.Millisecond)))
		// One kill in ten comes while the child is starting.
		if kill%10 == 3 {
			ticks = 0
			delay *= 10
		}
		series.playAndKill(ticks, delay)
		series.expectRecentTick(kill)
	}
	series.expectVariedPlay(kills)
	t.Logf("%d kills, %d during a commit and %d with a stack saved on the cursor; at most %.1f s behind",
		kills, series.killsInCommit, series.savesWithCursor, float64(series.mostTicksLost)*games.TickSeconds)
}
