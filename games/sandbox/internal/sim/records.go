package sim

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"voxelcade/games/kit/message"
	"voxelcade/world"
)

// The rules keep these records in a world. Each is JSON, with items and species by ID.
const (
	// mainRecord holds the world's own state and its owner's. Each other player has one of this name too.
	mainRecord = "player"
	// fightRecord holds the missiles and the invasion.
	fightRecord = "fight"
	// hintsRecord lists the hints that a player has had.
	hintsRecord = "hints"

	// These two hold slots, and are kept at the block of the chest or the lost pack.
	chestRecord    = "chest"
	lostPackRecord = "pack"

	// These two are kept at the corner of their chunk.
	dropsRecord     = "drops"
	creaturesRecord = "creatures"

	// mapRecord holds a MapSheet, and is kept at its corner.
	mapRecord = "map"

	// fingerprintRecord says whose a guest's ID is.
	fingerprintRecord = "fingerprint"
	// These two are the undo log. A page is kept at the x of its number.
	undoIndexRecord = "undo"
	undoPageRecord  = "undo page"
	// barrenRecord lists the barren blocks of a chunk, and is kept at its corner.
	barrenRecord = "barren"
	// fishRecord counts the fish that have been landed from a stretch of water, and is kept at the place that names it.
	fishRecord = "fish"
)

// nowhere is the place of a record that belongs to none.
var nowhere world.Pos

// recordVersion is in every record. A release reads its own version and all before it.
const recordVersion = 2

type record[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// recordName returns the name under which one kind of record is kept for this player.
func (p *Player) recordName(kind string) string { return playerRecordName(kind, p.ID) }

func playerRecordName(kind string, id PlayerID) string {
	if id == Owner {
		return kind
	}
	return fmt.Sprintf("%s %016x", kind, uint64(id))
}

func encodeRecord[T any](data T) []byte {
	encoded, err := json.Marshal(record[T]{Version: recordVersion, Data: data})
	if err != nil {
		panic(err) // Records are plain data.
	}
	return encoded
}

func decodeRecord[T any](encoded []byte) (T, error) {
	var data T
	var outer record[json.RawMessage]
	if err := json.Unmarshal(encoded, &outer); err != nil {
		return data, err
	}
	if outer.Version > recordVersion {
		return data, errors.New("a newer release saved it")
	}
	err := json.Unmarshal(outer.Data, &data)
	return data, err
}

// readRecord returns a record, or the zero value if there is none. Its stacks are still to be resolved.
// One that cannot be read is kept under another name, and the players are told.
func readRecord[T any](w *World, name string, at world.Pos) T {
	var none T
	encoded := w.Blocks.Record(name, at)
	if encoded == nil {
		return none
	}
	data, err := decodeRecord[T](encoded)
	if err == nil {
		return data
	}
	w.Blocks.SetRecord("unread "+name, at, encoded)
	deleteRecord(w, name, at)
	w.emit(Event{Kind: Refused, Messages: say("record-set-aside",
		message.Text("Name", name), message.Text("Cause", err.Error()),
		message.Number("X", at.X), message.Number("Y", at.Y), message.Number("Z", at.Z))})
	return none
}

// writeRecord sets a record, unless that would change nothing.
func writeRecord[T any](w *World, name string, at world.Pos, data T) {
	encoded := encodeRecord(data)
	if !bytes.Equal(w.Blocks.Record(name, at), encoded) {
		w.Blocks.SetRecord(name, at, encoded)
	}
}

// writeRecordLater sets a record, and leaves the encoding to the goroutine that saves. The data must never change afterwards.
func writeRecordLater[T any](w *World, name string, at world.Pos, data T) {
	const usualBytes = 1000
	w.Blocks.SetRecordLater(name, at, usualBytes, func() []byte { return encodeRecord(data) })
}

func deleteRecord(w *World, name string, at world.Pos) {
	if w.Blocks.Record(name, at) != nil {
		w.Blocks.SetRecord(name, at, nil)
	}
}
