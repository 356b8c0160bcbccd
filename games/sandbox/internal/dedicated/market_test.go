package dedicated

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/store"
)

// chestsAt returns the places of the market's two chests, which hang over the heads of those at a world's origin.
func chestsAt(origin world.Pos) [2]world.Pos {
	return [2]world.Pos{origin.Add(world.Pos{X: -1, Y: 3}), origin.Add(world.Pos{X: 1, Y: 3})}
}

// market is a world in which all items begin in two chests, and in which no creature can reach the traders.
type market struct {
	t      *testing.T
	folder store.Folder
	origin world.Pos
	goods  map[string]int
}

func buildMarket(t *testing.T) *market {
	s := startServer(t)
	m := &market{t: t, folder: s.worlds, goods: map[string]int{}}
	stock := content.Slots{
		contenttest.Stack(99, "coal"), contenttest.Stack(50, "planks"), contenttest.Stack(7, "stick"), contenttest.Tool("iron", "pick"),
	}
	slots, err := json.Marshal(stock)
	check(t, err)
	record := fmt.Appendf(nil, `{"version":2,"data":%s}`, slots)
	s.inWorld(func(w *sim.World) {
		m.origin = w.Origin
		fill := func(side, bottom, top int64, block string) {
			for at := range world.Between(world.Pos{X: -side, Y: bottom, Z: -side}, world.Pos{X: side, Y: top, Z: side}) {
				w.Blocks.Set(m.origin.Add(at), contenttest.Block(block), 0)
			}
		}
		w.Blocks.Batch(func() {
			fill(4, -1, 4, "planks")
			fill(3, 0, 3, "air")
		})
		for _, chest := range chestsAt(m.origin) {
			w.Blocks.Set(chest, contenttest.Block("chest"), 0)
			w.Blocks.SetRecord("chest", chest, record)
			stock.Tally(m.goods)
		}
	})
	check(t, s.ended())
	return m
}

// floorRecords returns the keys of the records of the drops in and about the market.
func (m *market) floorRecords() (keys []live.RecordKey) {
	for offset := range world.Between(world.Pos{X: -1, Y: -1, Z: -1}, world.Pos{X: 1, Y: 1, Z: 1}) {
		keys = append(keys, live.RecordKey{Name: "drops", At: m.origin.Key(0).Offset(offset.X, offset.Y, offset.Z).Origin()})
	}
	return keys
}

// audit counts the items in the world's file by reading its records as plain JSON, and returns the chests' records.
func (m *market) audit(when string, traderIDs map[string]bool) (records string) {
	m.t.Helper()
	file, err := m.folder.Read(worldName)
	check(m.t, err)
	defer file.Close()
	keys := m.floorRecords()
	for _, chest := range chestsAt(m.origin) {
		keys = append(keys, live.RecordKey{Name: "chest", At: chest})
	}
	for id := range traderIDs {
		keys = append(keys, live.RecordKey{Name: "player " + id})
	}

	counts := map[string]int{}
	for _, key := range keys {
		for _, stack := range savedStack.FindAll(file.Record(key), -1) {
			var decoded content.Stack
			check(m.t, json.Unmarshal(stack, &decoded))
			// The animals outside leave things of other kinds lying about.
			if m.goods[decoded.ID()] > 0 {
				counts[decoded.ID()] += decoded.Count
			}
		}
		if key.Name == "chest" {
			records += string(file.Record(key))
		}
	}
	check(m.t, file.Loss())
	if !maps.Equal(counts, m.goods) {
		m.t.Fatalf("%s the world has %v, want %v", when, counts, m.goods)
	}
	return records
}

var savedStack = regexp.MustCompile(`\{"item":[^{}]*\}`)

func TestAGuestWhoLeavesInTheMiddleOfATradeIsCommittedWithTheChestAndTheFloor(t *testing.T) {
	t.Parallel()
	m := buildMarket(t)
	s := startServer(t, func(c *Config) { c.Folder = m.folder.Dir })
	ada := s.join("ada", "Ada")
	player := &ada.client.Replica.Player
	ids := map[string]bool{fmt.Sprintf("%016x", uint64(player.ID)): true}
	untouched := m.audit("at first", ids)
	s.inWorld(func(w *sim.World) {
		body := &w.Players[0].Body
		body.Yaw, body.Pitch = movement.Turned(body.Yaw, body.Pitch, reachFor(body, chestsAt(m.origin)[0]).Turn)
		// With no room for it, what is on the cursor falls to the floor as she leaves.
		for slot := 1; slot < sim.CarriedSlots; slot++ {
			w.Players[0].Inventory[slot] = contenttest.Stack(1, "dirt")
		}
	})
	ada.controls.Use = sim.Button{Held: true, Pressed: true}
	ada.playUntil("the chest", func() bool { return player.Chest != nil })
	ada.client.Do(sim.QuickMove{Slot: sim.FirstChestSlot})
	ada.client.Do(sim.ClickSlot{Slot: sim.FirstChestSlot + 1})
	ada.playUntil("the trade", func() bool { return !player.Inventory[sim.CursorSlot].Empty() })
	ada.visit.Close()

	// No tick follows her leaving, and nobody asks for a save.
	await(t, "the planks to be saved on the floor", func() bool {
		m.audit("as she leaves", ids)
		file, err := m.folder.Read(worldName)
		check(t, err)
		defer file.Close()
		hasPlanks := func(key live.RecordKey) bool { return bytes.Contains(file.Record(key), []byte("planks")) }
		return slices.ContainsFunc(m.floorRecords(), hasPlanks)
	})
	if m.audit("after she has left", ids) == untouched {
		t.Error("the chests were saved as they began")
	}
}
