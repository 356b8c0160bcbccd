package sim

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"voxelcade/world"
)

// The records that the rules keep in a world. Each is JSON, with items by name.
const (
	playerRecord    = "player"    // the State, at the origin
	chestRecord     = "chest"     // its slots, at its block
	packRecord      = "pack"      // the slots of a fallen pack, at its block
	dropsRecord     = "drops"     // at the corner of their chunk
	mapRecord       = "map"       // a Sheet, at the corner of its region
	creaturesRecord = "creatures" // those in a chunk, at its corner
	fightRecord     = "fight"     // missiles and the invasion, at the origin
)

// recordVersion is in every record. A release reads its own version and all before it.
const recordVersion = 1

type record[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// Encode returns a value as a record.
func Encode[T any](data T) []byte {
	encoded, err := json.Marshal(record[T]{recordVersion, data})
	if err != nil {
		panic(err) // records are plain data
	}
	return encoded
}

// Decode reads a record.
func Decode[T any](encoded []byte) (data T, err error) {
	var r record[json.RawMessage]
	err = json.Unmarshal(encoded, &r)
	if err != nil {
		return data, err
	}
	if r.Version > recordVersion {
		return data, errors.New("a newer release saved it")
	}
	err = json.Unmarshal(r.Data, &data)
	return data, err
}

// read returns a record, or the zero value if there is none. One that cannot be read is kept under another name.
func read[T any](g *Game, name string, at world.Pos) (zero T) {
	encoded := g.World.Record(name, at)
	if encoded == nil {
		return zero
	}
	data, err := Decode[T](encoded)
	if err != nil {
		g.write("unread "+name, at, encoded)
		g.write(name, at, nil)
		g.refuse(fmt.Sprintf("The saved %s at %d, %d, %d was set aside: %v", name, at.X, at.Y, at.Z, err))
		return zero
	}
	return data
}

// write sets a record, or deletes it for nil, unless that would change nothing.
func (g *Game) write(name string, at world.Pos, encoded []byte) {
	if !bytes.Equal(g.World.Record(name, at), encoded) {
		g.World.SetRecord(name, at, encoded)
	}
}

// Save writes what the game holds in memory into the world's records. It changes no rule.
func (g *Game) Save() {
	g.write(playerRecord, world.Pos{}, Encode(&g.State))
	g.write(fightRecord, world.Pos{}, Encode(&g.Fauna.State))
	g.saveDrops()
	g.Fauna.Save()
	if g.Screen == InChest {
		g.storeChest()
	}
}

func (g *Game) load() (found bool, err error) {
	encoded := g.World.Record(playerRecord, world.Pos{})
	if encoded == nil {
		return false, nil
	}
	g.State, err = Decode[State](encoded)
	if err == nil {
		err = g.check()
	}
	if err != nil {
		return false, fmt.Errorf("its player cannot be read: %w", err)
	}
	return true, nil
}

// check refuses a state that the rules could not have reached.
func (s *State) check() error {
	for slot, stack := range s.Pack {
		if !s.Pack.takes(slot, stack) {
			return fmt.Errorf("%s cannot be worn there", stack.Name())
		}
	}
	for a := range 3 {
		if math.Abs(s.Player.Feet[a]) > world.Limit || math.Abs(s.Player.Velocity[a]) > 2*terminalSpeed {
			return errors.New("it is outside the world")
		}
	}
	if s.Selected < 0 || s.Selected >= Hotbar || s.Ticks < 0 || s.Hours < 0 || s.Player.Gait == Gliding && s.Player.Airspeed < stallSpeed {
		return errors.New("a number in it is out of range")
	}
	return nil
}
