package client

import (
	"maps"

	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
)

// cachedSheets is how many sheets of the map a replica keeps.
const cachedSheets = 2048

// mapSheets is a replica's copy of the player's map, by the corners of its sheets.
type mapSheets interface {
	sheet(corner world.Pos) *sim.MapSheet
	outdate(corner world.Pos)
}

// copiedSheets is the map of a server in this process, which can be asked at once.
type copiedSheets struct {
	archive  protocol.Archive
	byCorner map[world.Pos]*sim.MapSheet
}

func (s *copiedSheets) sheet(corner world.Pos) *sim.MapSheet {
	if sheet, cached := s.byCorner[corner]; cached {
		return sheet
	}
	if len(s.byCorner) >= cachedSheets {
		clear(s.byCorner)
	}
	s.byCorner[corner] = new(s.archive.MapSheet(corner))
	return s.byCorner[corner]
}

func (s *copiedSheets) outdate(corner world.Pos) { delete(s.byCorner, corner) }

// downloadedSheets is the map of a server on another machine. A sheet is blank, or as it last was, until it has come.
type downloadedSheets struct {
	byCorner map[world.Pos]*downloadedSheet
	// wanted is those that have been read while out of date, in that order. open counts those that have been asked for.
	wanted []world.Pos
	open   int
}

type downloadedSheet struct {
	*sim.MapSheet
	// current is true from when it is wanted until it changes again.
	current bool
}

var blankSheet sim.MapSheet

func (s *downloadedSheets) sheet(corner world.Pos) *sim.MapSheet {
	sheet := s.byCorner[corner]
	if sheet == nil {
		if len(s.byCorner) >= cachedSheets {
			clear(s.byCorner)
			s.wanted = nil
		}
		sheet = &downloadedSheet{MapSheet: &blankSheet}
		s.byCorner[corner] = sheet
	}
	if !sheet.current {
		sheet.current = true
		s.wanted = append(s.wanted, corner)
	}
	return sheet.MapSheet
}

func (s *downloadedSheets) outdate(corner world.Pos) {
	if sheet := s.byCorner[corner]; sheet != nil {
		sheet.current = false
	}
}

// reconnect forgets what was asked over an earlier connection.
func (s *downloadedSheets) reconnect() {
	for sheet := range maps.Values(s.byCorner) {
		sheet.current = false
	}
	s.wanted = nil
	s.open = 0
}

// questions returns the corners to ask for now.
func (s *downloadedSheets) questions() []world.Pos {
	count := min(len(s.wanted), protocol.MaxOpenSheets-s.open)
	corners := s.wanted[:count]
	s.wanted = s.wanted[count:]
	s.open += count
	return corners
}

// take keeps an answer, and reports whether the map shows anything new.
func (s *downloadedSheets) take(answer protocol.Sheet) (changed bool) {
	s.open = max(s.open-1, 0)
	sheet := s.byCorner[answer.Corner]
	if sheet == nil {
		return false
	}
	changed = sheet.Seen != answer.Seen
	sheet.MapSheet = &answer.MapSheet
	return changed
}
