package store

import (
	"fmt"
	"maps"
	"strings"
	"time"

	"voxelcade/world"
	"voxelcade/world/live"
)

// salvage puts a world together again: first from what is sound in its own
// file, then from what this run has committed, and last from its other copies.
type salvage struct {
	*snapshot
	source *reader // It is nil if the file has been written over.
	// settled holds the keys whose state is known, whether or not they have a row.
	settled map[rowKey]bool
	// missing holds each row that should be there and is not, with its checksum if the index has that.
	missing map[rowKey]int64
	// unlisted says of each table that more may be missing from it than is known.
	unlisted [len(tables)]bool

	// damaged means that anything at all was wrong.
	damaged       bool
	chunksDamaged bool
	// older counts the rows that came back as they once were, and lost those that did not come back.
	older, lost [len(tables)]int
	// copySaved is when the oldest copy that was used was saved.
	copySaved time.Time
}

// unknownSum is no row's checksum.
const unknownSum = -1

func newSalvage(h Header, m *materialList, source *reader) *salvage {
	s := &salvage{source: source, settled: map[rowKey]bool{}, missing: map[rowKey]int64{}}
	s.snapshot = &snapshot{header: h, materials: m.clone(), rows: rowSet{}}
	for t := range tables {
		if source == nil {
			s.unlisted[t] = true
		} else {
			s.readTable(table(t))
		}
	}
	return s
}

// scanBothWays comes from the far end too if the first scan fails, so that one bad page
// hides only its own rows. It reports whether the first scan saw everything.
func scanBothWays(r *reader, w walk, visit func(row)) (whole bool) {
	each := func(found row) error {
		visit(found)
		return nil
	}
	if r.scan(w, each) == nil {
		return true
	}
	w.backwards = true
	_ = r.scan(w, each) // It is expected to meet the same page.
	return false
}

// readTable takes every sound row of the source, and works out which are missing.
func (s *salvage) readTable(t table) {
	r := s.source
	garbled := map[rowKey]int64{}
	soundSums := map[int64]bool{}
	tableIsWhole := scanBothWays(r, walk{table: t}, func(found row) {
		if r.sound(found, s.materials) {
			s.rows[found.key] = found.blob
			soundSums[found.sum] = true
		} else {
			garbled[found.key] = unknownSum
		}
	})

	indexIsWhole := false
	listed := map[rowKey]int64{}
	if r.checksummed() {
		indexIsWhole = scanBothWays(r, walk{table: t, index: true}, func(entry row) {
			// An entry with the checksum of another row is that row's, with a garbled key.
			if _, have := s.rows[entry.key]; !have && !soundSums[entry.sum] {
				listed[entry.key] = entry.sum
			}
		})
	}
	if !indexIsWhole {
		maps.Copy(s.missing, garbled)
		s.unlisted[t] = !tableIsWhole
	}
	for key, sum := range listed {
		s.missing[key] = sum
		s.lookUpUnscanned(key)
	}
	if !tableIsWhole || len(garbled) > 0 || len(listed) > 0 {
		s.damaged = true
		s.chunksDamaged = s.chunksDamaged || t == chunksTable
	}
}

// lookUpUnscanned looks up a row that the scans did not reach, which finds one that lies between two bad pages.
func (s *salvage) lookUpUnscanned(key rowKey) {
	stored, _, _ := s.source.find(key) // Whatever it found before failing is still worth checking.
	switch {
	case len(stored) > 0 && s.source.sound(stored[0], s.materials):
		s.settle(key, stored[0].blob)
	case s.missing[key] == checksum(s.header.ID, key, nil):
		s.settle(key, nil)
	}
}

func (s *salvage) settle(key rowKey, blob []byte) {
	s.apply(rowSet{key: blob})
	s.settled[key] = true
	delete(s.missing, key)
}

// useCommitted adds rows that are known to be the latest, and then notes what the header says is still missing.
func (s *salvage) useCommitted(rows rowSet) {
	for key, blob := range rows {
		s.settle(key, blob)
	}
	player := recordKey(Player)
	if _, listed := s.missing[player]; !listed && s.header.Ticks > 0 && s.rows[player] == nil {
		s.missing[player] = unknownSum
		s.damaged = true
	}
	accounted := s.editedChunks()
	for key := range s.missing {
		if key.isBlocks() {
			accounted++
		}
	}
	if accounted < s.header.Chunks {
		s.unlisted[chunksTable] = true
		s.damaged = true
		s.chunksDamaged = true
	}
}

// wantsMore reports whether another copy could help.
func (s *salvage) wantsMore() bool {
	for key := range s.missing {
		if key.table == recordsTable || key.isBlocks() {
			return true
		}
	}
	return s.unlisted[chunksTable] || s.unlisted[recordsTable]
}

// wants reports whether a row of an older copy belongs in the world.
func (s *salvage) wants(key rowKey) bool {
	if _, have := s.rows[key]; have || s.settled[key] {
		return false
	}
	if _, listed := s.missing[key]; listed {
		return true
	}
	if !s.unlisted[key.table] {
		return false
	}
	if s.source == nil || key.table == chunksTable {
		return true
	}
	// A record that the file can say it lacks has been deleted in play. Chunks never are.
	_, _, err := s.source.lookUp(key)
	return err != nil
}

// useCopy takes what is still missing from another copy of the world. If that is up
// to date, then no row has changed since it was made, but for those given to useCommitted.
func (s *salvage) useCopy(other *File, upToDate bool) {
	theirs := other.materials.Load()
	for t := range tables {
		whole := scanBothWays(other.reader, walk{table: table(t)}, func(found row) {
			key := found.key
			if !s.wants(key) || !other.reader.sound(found, theirs) {
				return
			}
			blob := found.blob
			if key.table == chunksTable {
				voxels, _ := theirs.decode(blob) // It is sound.
				if s.materials.adopt(voxels, theirs) != nil {
					return
				}
				blob = s.materials.encode(voxels)
			}
			exact := upToDate || s.missing[key] == checksum(s.header.ID, key, blob)
			if !exact && len(blob) > 0 && key.level == 0 {
				s.older[t]++
				s.copySaved = other.Saved
			}
			s.settle(key, blob)
		})
		if whole {
			s.unlisted[t] = false
		}
	}
}

// finish gives up on what is still missing, and makes the distant levels agree with the blocks again.
func (s *salvage) finish() {
	for key := range s.missing {
		if key.level == 0 && key != recordKey(Thumbnail) {
			s.lost[key.table]++
		}
	}
	s.lost[chunksTable] = max(s.lost[chunksTable], int(s.header.Chunks-s.editedChunks()))
	if !s.chunksDamaged {
		return
	}
	blocks := map[world.Key][]world.Voxel{}
	for key, blob := range s.rows {
		if key.isBlocks() {
			blocks[key.chunk()], _ = s.materials.decode(blob) // Every row here is sound.
		} else if key.table == chunksTable {
			s.rows[key] = nil
		}
	}
	for key, voxels := range live.DerivedRows(s.materials.table, blocks) {
		s.rows[chunkKey(key)] = s.materials.encode(voxels)
	}
	// A running game may remember that a missing chunk has a row, and would then never write its marker again.
	for key := range s.missing {
		if _, have := s.rows[key]; !have && key.table == chunksTable {
			s.rows[key] = nil
		}
	}
}

// complete reports whether the world is exactly as it was last committed.
func (s *salvage) complete() bool {
	var none [len(tables)]int
	return s.older == none && s.lost == none && !s.unlisted[recordsTable]
}

// outcome says what became of the world, as the end of a sentence.
func (s *salvage) outcome() string {
	if s.complete() {
		return "nothing was lost"
	}
	var parts []string
	if older := countRows(s.older); older != "" {
		parts = append(parts, older+" came back as of "+s.copySaved.Format("15:04 on 2 January"))
	}
	if lost := countRows(s.lost); lost != "" {
		parts = append(parts, lost+" had no other copy and went back to new")
	}
	if len(parts) == 0 {
		return "some records may be lost"
	}
	return strings.Join(parts, ", and ")
}

// countRows returns words such as "2 chunks and 1 record", or none.
func countRows(counts [len(tables)]int) string {
	var parts []string
	for t, n := range counts {
		noun := tables[t].name
		if n == 1 {
			noun = strings.TrimSuffix(noun, "s")
		}
		if n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, noun))
		}
	}
	return strings.Join(parts, " and ")
}
