package sim

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
)

// Fingerprint is the digest of the key by which a guest is known.
type Fingerprint [sha256.Size]byte

// GuestID returns the ID that a fingerprint has in this world, and whether it has been given that ID yet.
//
// An ID is the start of the fingerprint. That is too short to prove who somebody is, so a record ties each ID to
// the whole fingerprint that had it first, and any other that starts alike gets the next ID that is free.
func (w *World) GuestID(fingerprint Fingerprint) (id PlayerID, enrolled bool) {
	whole := hex.EncodeToString(fingerprint[:])
	for id = PlayerID(binary.BigEndian.Uint64(fingerprint[:])); ; id++ {
		if id == Nobody || id == Owner {
			continue
		}
		encoded := w.Blocks.Record(playerRecordName(fingerprintRecord, id), nowhere)
		if encoded == nil {
			return id, false
		}
		if holder, err := decodeRecord[string](encoded); err == nil && holder == whole {
			return id, true
		}
	}
}

// Enrol returns the ID of a fingerprint, which from now on no other can have.
func (w *World) Enrol(fingerprint Fingerprint) PlayerID {
	id, enrolled := w.GuestID(fingerprint)
	if !enrolled {
		writeRecord(w, playerRecordName(fingerprintRecord, id), nowhere, hex.EncodeToString(fingerprint[:]))
	}
	return id
}
