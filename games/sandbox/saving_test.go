package sandbox

import (
	"encoding/json"
	"errors"
	"maps"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatureview"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/worldscreen"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sitting is one run of the whole game on a world named w, with the shell's part played by a test.
type sitting struct {
	// The owner is the zero value if the world was refused.
	owner
	client *client.Client
	outer  games.Scene
	ui     *ui.Context
	in     input.State
	// afterTick and beforeSave, if set, watch the game from inside the saving.
	afterTick, beforeSave func()
}

// sat is the scene of a sitting.
type sat struct {
	*scene
	by *sitting
}

func (s sat) Tick(in *input.State) {
	s.scene.Tick(in)
	if s.by.afterTick != nil {
		s.by.afterTick()
	}
}

func (s sat) Save() {
	if s.by.beforeSave != nil {
		s.by.beforeSave()
	}
	s.scene.Save()
}

func worldsIn(dir string) store.Folder {
	return store.Folder{Dir: dir, Palette: assets.Endless().Palette}
}

// sit opens or creates the world. If a place is given, the player starts there.
func sit(dir string, at ...float64) (*sitting, error) { return sitWith(contenttest.Base(), dir, at...) }

// sitWith is sit with any content.
func sitWith(c *content.Content, dir string, at ...float64) (*sitting, error) {
	start := games.Start{Seed: 7, At: at, Saves: games.Saves{Folder: dir, World: "w", Writable: true}}
	start.Settings, start.Sound, start.Scores = settings.NewLive(nil, true), audio.NewMixer(), scores.NewBook(nil)
	s := &sitting{ui: ui.New(&start.Settings.Interface, start.Sound), in: input.State{Size: [2]float64{1280, 720}}}
	s.outer = worldscreen.Open(start, c.Blocks.Palette, func(start games.Start, w *live.World) (worldscreen.Play, error) {
		play, err := newScene(start, must(art.Load(c)), must(creatureview.Load(c)), w)
		if err != nil {
			return nil, err
		}
		s.owner = ownerOf(play)
		s.client = play.game.Client
		return sat{play, s}, nil
	})
	return s, s.outer.(games.Saver).Refused()
}

// run holds a key, unless it is "", for some ticks.
func (s *sitting) run(ticks int, key string) {
	for tick := range ticks {
		var events []input.Event
		if key != "" && tick == 0 {
			events = append(events, input.Event{Kind: input.Press, Key: input.Named(key)})
		}
		if key != "" && tick == ticks-1 {
			events = append(events, input.Event{Kind: input.Release, Key: input.Named(key)})
		}
		s.in.Advance(events)
		s.ui.Tick(&s.in, func() { s.outer.Menu(s.ui) })
		s.outer.Tick(&s.in)
	}
}

// do asks for an action, and plays the tick that carries it out.
func (s *sitting) do(action sim.Action) {
	s.client.Do(action)
	s.run(1, "")
}

// quit ends the run in good order.
func (s *sitting) quit(t testing.TB) {
	t.Helper()
	s.outer.Close()
	if err := s.outer.(games.Saver).Finish(); err != nil {
		t.Fatal(err)
	}
}

func (s *sitting) lookAt(point mgl64.Vec3) {
	eye, _ := s.Body.Eye()
	way := point.Sub(eye)
	s.Body.Yaw = math.Atan2(way[0], -way[2])
	s.Body.Pitch = math.Atan2(way[1], math.Hypot(way[0], way[2]))
}

// use clicks the floor of a block.
func (s *sitting) use(p world.Pos) {
	s.lookAt(physics.CentreOf(p).Sub(mgl64.Vec3{0, 0.5, 0}))
	s.run(1, "mouse-right")
}

func (s *sitting) nameAt(p world.Pos) string {
	return s.world.Content.Blocks.Palette.Block(s.world.Blocks.At(p)).Name
}

// within visits each block of a box that reaches some way to each side of a place, and from one height to another.
func within(middle world.Pos, reach, low, high int64, visit func(world.Pos)) {
	for y := low; y <= high; y++ {
		for z := -reach; z <= reach; z++ {
			for x := -reach; x <= reach; x++ {
				visit(middle.Add(world.Pos{X: x, Y: y, Z: z}))
			}
		}
	}
}

func (s *sitting) fill(middle world.Pos, reach, low, high int64, name string) {
	m, _ := s.world.Content.Blocks.Palette.Find(name)
	s.world.Blocks.Batch(func() { within(middle, reach, low, high, func(p world.Pos) { s.world.Blocks.Set(p, m, 0) }) })
}

func feetIn(p world.Pos) []float64 {
	feet := physics.Corner(p).Add(mgl64.Vec3{0.5, 0, 0.5})
	return feet[:]
}

func TestBuildingAndDiggingAtChunkBordersOutliveQuitting(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, v := range []int64{-33, -32, -1, 0, 31, 32} {
		spot := world.Pos{X: v, Y: 3200 + v, Z: v}
		feet := spot.Add(world.Pos{Z: 2})
		s := must(sit(dir, feetIn(feet)...))
		s.fill(spot, 3, -1, -1, "stone")
		s.Inventory = sim.Inventory{contenttest.Stack(1, "snow")}
		s.use(spot)
		s.quit(t)

		s = must(sit(dir))
		within(spot, 1, 0, 1, func(p world.Pos) {
			if s.nameAt(p) == "snow" != (p == spot) {
				t.Errorf("after building at %+v, %+v is %q", spot, p, s.nameAt(p))
			}
		})
		for tick := 0; s.world.Blocks.At(spot) != world.Air && tick < 5*games.TickRate; tick++ {
			s.run(1, "mouse-left")
		}
		s.quit(t) // with the block still in the air, as a drop

		s = must(sit(dir))
		if s.world.Blocks.At(spot) != world.Air || s.nameAt(spot.Add(world.Pos{Y: -1})) != "stone" || physics.BlockAt(s.Body.Feet) != feet {
			t.Errorf("after digging at %+v, it is %q and the player is at %v", spot, s.nameAt(spot), s.Body.Feet)
		}
		s.run(90, "")
		if !maps.Equal(s.holdings(), map[string]int{"snow": 1}) || s.Inventory.Carried().Empty() {
			t.Errorf("after digging at %+v, there is %v", spot, s.holdings())
		}
		s.quit(t)
	}
}

// Crafting has no slots: it takes from the pack and gives to it within one tick.
func TestTheCursorAndAnOpenChestAreSavedEvenWithAFullPack(t *testing.T) {
	t.Parallel()
	dir, feet := t.TempDir(), world.Pos{Y: 3200}
	chest := feet.Add(world.Pos{Z: -2})
	s := must(sit(dir, feetIn(feet)...))
	s.fill(feet, 9, -1, -1, "stone")
	s.fill(chest, 0, 0, 0, "chest")
	for i := range s.Inventory.Carried() {
		s.Inventory[i] = contenttest.Stack(content.MaxStack, "dirt")
	}
	s.use(chest)
	s.Chest.Slots[3] = contenttest.Stack(9, "iron")
	s.client.Do(sim.SplitSlot{Slot: sim.FirstChestSlot + 3})
	s.run(1, "")
	if s.Screen != sim.ChestScreen || s.Inventory[sim.CursorSlot] != contenttest.Stack(5, "iron") {
		t.Fatalf("the cursor holds %+v", s.Inventory[sim.CursorSlot])
	}
	want := s.holdings()
	s.quit(t)

	s = must(sit(dir))
	defer s.quit(t)
	s.use(chest)
	if !maps.Equal(s.holdings(), want) || s.Chest.Slots[3] != contenttest.Stack(4, "iron") {
		t.Errorf("there is %v, want %v", s.holdings(), want)
	}
}

func TestAPlayerThatCannotBeReadRefusesTheWorldAndLeavesItUntouched(t *testing.T) {
	t.Parallel()
	for want, change := range map[string]func(string) string{
		"newer release":        func(string) string { return `{"version":1000,"data":{}}` },
		"not a possible stack": func(player string) string { return strings.Replace(player, `"count":1`, `"count":1000`, 1) },
		"out of range":         func(player string) string { return strings.Replace(player, `"selected":0`, `"selected":99`, 1) },
	} {
		dir := t.TempDir()
		s := must(sit(dir, 0, 3200, 0))
		s.Inventory[0] = contenttest.Stack(1, "dirt")
		s.quit(t)
		f := must(worldsIn(dir).Open("w"))
		key := live.RecordKey{Name: "player"}
		changed := json.RawMessage(change(string(f.Record(key))))
		if err := errors.Join(f.Commit(&live.Changes{Records: map[live.RecordKey][]byte{key: changed}}), f.Close()); err != nil {
			t.Fatal(err)
		}
		files := func() (all string) {
			for _, path := range must(filepath.Glob(filepath.Join(dir, "worlds", "w", "*"))) {
				all += path + string(must(os.ReadFile(path)))
			}
			return all
		}
		before := files()
		s, err := sit(dir)
		s.quit(t)
		if err == nil || !strings.Contains(err.Error(), want) || files() != before {
			t.Errorf("want %q and the same files, got %v", want, err)
		}
	}
}
