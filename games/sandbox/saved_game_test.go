package sandbox

import (
	"iter"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/worldscreen"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/store"
)

// worldName is the one saved world that these tests keep in a folder.
const worldName = "w"

// savedGame is one run of the whole game on a world that is kept on disk, with the shell's part played by a test.
type savedGame struct {
	// The owner and the client are zero values if the world was refused.
	owner
	client *client.Client
	// outerScene is what the shell would hold. It opens and saves the world, around the scene that plays it.
	outerScene games.Scene
	ui         *ui.Context
	input      input.State

	// These are called, if they are set, from inside the outer scene: so afterTick comes before any save of that tick.
	afterTick  func()
	beforeSave func()
}

// hookedScene is a scene that calls the hooks of a savedGame.
type hookedScene struct {
	*hostScene
	hooks *savedGame
}

func (s hookedScene) Tick(in *input.State) {
	s.hostScene.Tick(in)
	if s.hooks.afterTick != nil {
		s.hooks.afterTick()
	}
}

func (s hookedScene) Save() {
	if s.hooks.beforeSave != nil {
		s.hooks.beforeSave()
	}
	s.hostScene.Save()
}

func worldsIn(dir string) store.Folder {
	return store.Folder{Dir: dir, Blocks: assets.BaseBlocks().Table}
}

// openGame opens or creates the world in a folder. If a place is given, the player starts there.
func openGame(dir string, at ...float64) (*savedGame, error) {
	return openGameWith(contenttest.Base(), dir, at...)
}

// openGameWith is openGame with any content. Even if the world is refused, it returns a game that must be quit.
func openGameWith(c *content.Content, dir string, at ...float64) (*savedGame, error) {
	start := startIn(7, at)
	start.Saves = games.Saves{Folder: dir, World: worldName, Writable: true}
	g := &savedGame{
		ui:    ui.New(&start.Settings.Interface, start.Sound),
		input: input.State{Size: [2]float64{1280, 720}},
	}
	play := func(start games.Start, w worldscreen.World) (worldscreen.Play, error) {
		s, err := sceneWith(c, start, w.Blocks)
		if err != nil {
			return nil, err
		}
		g.owner = ownerOf(s)
		g.client = s.game.Client
		return hookedScene{hostScene: s, hooks: g}, nil
	}
	g.outerScene = worldscreen.Open(start, c.Blocks.Table, play)
	return g, g.outerScene.(games.Saver).OpenError()
}

// quit ends the run in good order.
func (g *savedGame) quit(t testing.TB) {
	t.Helper()
	g.outerScene.Close()
	if err := g.outerScene.(games.Saver).Finish(); err != nil {
		t.Fatal(err)
	}
}

func (g *savedGame) tick(events ...input.Event) {
	g.input.Advance(events)
	g.ui.Tick(&g.input, func() { g.outerScene.Menu(g.ui) })
	g.outerScene.Tick(&g.input)
}

func (g *savedGame) wait(ticks int) {
	for range ticks {
		g.tick()
	}
}

// holdKey presses a key in the first of some ticks, and releases it in the last.
func (g *savedGame) holdKey(key string, ticks int) {
	press := input.Event{Kind: input.Press, Key: input.Named(key)}
	release := input.Event{Kind: input.Release, Key: input.Named(key)}
	if ticks == 1 {
		g.tick(press, release)
		return
	}
	g.tick(press)
	g.wait(ticks - 2)
	g.tick(release)
}

func (g *savedGame) tap(key string) { g.holdKey(key, 1) }

// do asks for an action, and plays the tick that carries it out.
func (g *savedGame) do(action sim.Action) {
	g.client.Do(action)
	g.tick()
}

func (g *savedGame) lookAt(point mgl64.Vec3) { g.Body.Yaw, g.Body.Pitch = g.anglesTo(point) }

// useFloorOf clicks on the floor of a block, which builds there or uses what is there or under it.
func (g *savedGame) useFloorOf(p world.Pos) {
	g.lookAt(physics.FloorOf(p))
	g.tap("mouse-right")
}

// around visits each block of a box that reaches some way to each side of a place, and from one height above it to another.
func around(middle world.Pos, reach, bottom, top int64) iter.Seq[world.Pos] {
	lo := middle.Add(world.Pos{X: -reach, Y: bottom, Z: -reach})
	hi := middle.Add(world.Pos{X: reach, Y: top, Z: reach})
	return world.Between(lo, hi)
}

func (g *savedGame) fill(positions iter.Seq[world.Pos], name string) {
	material := contenttest.Block(name)
	g.world.Blocks.Batch(func() {
		for p := range positions {
			g.world.Blocks.Set(p, material, 0)
		}
	})
}

func (g *savedGame) set(p world.Pos, name string) { g.fill(world.Between(p, p), name) }

// layFloor builds a square of stone under a place.
func (g *savedGame) layFloor(under world.Pos, reach int64) {
	g.fill(around(under, reach, -1, -1), "stone")
}

// standingIn returns the place of a player who stands in a block, as openGame takes it.
func standingIn(p world.Pos) []float64 {
	feet := physics.FloorOf(p)
	return feet[:]
}
