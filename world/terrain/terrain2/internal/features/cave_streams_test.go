package features

import (
	"testing"

	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
)

func TestAStreamRunsDownhillUnbrokenAndKeepsToItsBounds(t *testing.T) {
	const streams = 200
	falls := 0
	for i := range int64(streams) {
		cell := geometry.Cell{X: i - streams/2, Z: i % 7}
		d := chance.Seed(1).CellDice(saltStream, cell)
		s := newStream(cell, &d)
		if whole := cell.Area(streamCell); whole.Union(s.area) != whole {
			t.Fatalf("%v leaves its cell, %v", s.area, whole)
		}
		for along := 3; along < streamLength-3; along++ {
			here := &s.slices[along]
			middle := int(exact.Round(here.middle))
			bed, level, isWet := s.waterAt(along, middle)
			_, levelAbove, isWetAbove := s.waterAt(along-1, middle)
			if !isWet || level > levelAbove || !isWetAbove && along > 3 {
				t.Fatalf("the stream of %v climbs or dries up in slice %d", cell, along)
			}
			if bed-3 < -streamDrop-streamBed || here.roof+2 > streamRoof || max(here.middle, -here.middle)+here.halfPassage > streamSwing {
				t.Fatalf("slice %d of the stream of %v is out of bounds: %+v", along, cell, here)
			}
			if levelAbove-level >= 4 {
				falls++
			}
		}
	}
	if falls < streams {
		t.Errorf("%d streams have %d falls", streams, falls)
	}
}
