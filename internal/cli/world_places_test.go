package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"testing"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain/versions"
)

func TestAVisitorCanStandAtEveryListedPlace(t *testing.T) {
	const radius, checkedOfAKind = 2500, 6
	for version := 1; version <= versions.Latest; version++ {
		out := expectWorldCommand(t, fmt.Sprintf("places --seed 3 --terrain %d --radius %d --json", version, radius), exitDone, `"lair"`)
		var places []struct {
			Kind string
			At   [3]int64
		}
		must(t, json.Unmarshal([]byte(out), &places))
		blocks := live.New(assets.BaseBlocks().NewTerrainOf(version, 3))
		start := blocks.Start()
		if places[0].Kind != "start" || places[0].At != coordinatesOf(start) {
			t.Errorf("terrain %d starts at %v, and lists %v first", version, start, places[0])
		}
		counts := map[string]int{}
		for _, place := range places {
			feet := world.Pos{X: place.At[0], Y: place.At[1], Z: place.At[2]}
			if math.Hypot(float64(feet.X-start.X), float64(feet.Z-start.Z)) > radius {
				t.Errorf("terrain %d: %v is too far from %v", version, place, start)
			}
			counts[place.Kind]++
			if counts[place.Kind] <= checkedOfAKind && !hasRoomAndSupport(blocks, feet) {
				t.Errorf("terrain %d: nobody can stand at %v", version, place)
			}
		}
	}
}

func hasRoomAndSupport(blocks *live.World, feet world.Pos) bool {
	underfoot, _ := blocks.Block(feet.Add(world.Pos{Y: -1}))
	legs, _ := blocks.Block(feet)
	head, _ := blocks.Block(feet.Add(world.Pos{Y: 1}))
	return (underfoot.Solid || underfoot.Liquid) && !legs.Solid && !head.Solid
}

func TestTheRadiusOfPlacesHasLimits(t *testing.T) {
	expectWorldCommand(t, "places --seed 3 --radius 0", exitDone, "start")
	expectWorldCommand(t, "places --seed 3 --radius 20001", exitMisused, "from 0 to 20000")
	expectWorldCommand(t, "places --seed 3 --radius=-1", exitMisused, "from 0 to 20000")
}
