package sandbox

import (
	"maps"
	"math"
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatureview"
	"voxelcade/games/sandbox/internal/playerview"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/worldscreen"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// soaking reports whether the long tests are to run at their full size.
func soaking() bool { return os.Getenv("VOXELCADE_SOAK") != "" }

// seeds returns the numbers from 1 to one of two counts.
func seeds(usualCount, soakCount int64) []int64 {
	count := usualCount
	if soaking() {
		count = soakCount
	}
	var all []int64
	for seed := int64(1); seed <= count; seed++ {
		all = append(all, seed)
	}
	return all
}

// terrainOf returns terrain 1, whose land the bots know how to cross.
func terrainOf(seed int64) terrain.Generator { return assets.BaseBlocks().NewTerrainOf(1, seed) }

// startIn returns what the shell gives a scene, with the usual settings and nothing kept on disk.
func startIn(seed int64, at []float64) games.Start {
	return games.Start{
		Seed:     seed,
		Terrain:  1,
		At:       at,
		Settings: settings.NewLive(nil, true),
		Scores:   scores.NewBook(nil),
		Sound:    audio.NewMixer(),
	}
}

// sceneWith returns the game in some blocks, with the art of any content.
func sceneWith(c *content.Content, start games.Start, blocks *live.World) (*hostScene, error) {
	return newHostScene(start, must(art.Load(c)), must(creatureview.Load(c)), must(playerview.Load(c)), worldscreen.World{Blocks: blocks})
}

// owner is the player of a scene as the server has them, with their world.
type owner struct {
	*sim.Player
	world *sim.World
}

func ownerOf(s *hostScene) owner { return owner{Player: s.game.Owner(), world: s.game.Server.World} }

// holdings counts, by ID, every item of the inventory, the open chest and the drops that are awake.
func (o owner) holdings() map[string]int {
	counts := map[string]int{}
	o.Inventory.All().Tally(counts)
	if o.Chest != nil {
		content.Slots(o.Chest.Slots[:]).Tally(counts)
	}
	for _, drop := range o.world.Drops.Awake {
		content.Slots{drop.Stack}.Tally(counts)
	}
	return counts
}

func (o owner) expectHoldings(t *testing.T, when string, want map[string]int) {
	t.Helper()
	if got := o.holdings(); !maps.Equal(got, want) {
		t.Errorf("%s there are %v, want %v", when, got, want)
	}
}

// carries counts the items of some kinds in the hotbar and the bag.
func (o owner) carries(names ...string) int {
	count := 0
	for _, name := range names {
		count += o.Inventory.Carried().Count(contenttest.Item(name))
	}
	return count
}

func (o owner) blockAt(p world.Pos) *world.Block {
	block, _ := o.world.Blocks.Block(p)
	return block
}

func (o owner) nameAt(p world.Pos) string { return o.blockAt(p).Name }

func (o owner) secondsPlayed() int64 { return o.world.Clock.Ticks / games.TickRate }

// anglesTo returns the yaw and the pitch at which the player would look at a point.
func (o owner) anglesTo(point mgl64.Vec3) (yaw, pitch float64) {
	eye, _ := o.Body.Eye()
	direction := point.Sub(eye)
	yaw = math.Atan2(direction.X(), -direction.Z())
	pitch = math.Atan2(direction.Y(), levelLength(direction))
	return yaw, pitch
}

// levelLength returns the length of a vector as it is seen from above.
func levelLength(v mgl64.Vec3) float64 { return math.Hypot(v.X(), v.Z()) }
