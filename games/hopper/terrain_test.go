package hopper

import (
	"testing"

	"voxelcade/world"
)

func TestTheTerrainIsTheCourse(t *testing.T) {
	c := course{designOf(t, "mode=wild"), 4}
	source := &terrain{course: c}
	materialAt := func(column int, y, index int64) world.Material {
		at := world.Pos{X: int64(column) * blocksPerCell, Y: y, Z: -index * blocksPerCell}
		return source.Chunk(at.Key(0)).At(at.Index())
	}
	surfaces := [...]string{grass: "grass", road: "road", railway: "gravel", river: "water", pond: "water"}
	for index := range int64(120) {
		r := c.generateRow(index)
		want := surfaces[r.ground]
		if r.ground == grass && index%2 == 1 {
			want = "lawn"
		}
		for column := c.leftColumn(); column <= c.rightColumn(); column++ {
			got := materialAt(column, int64(surfaceBlocks[r.ground])-1, index)
			if got != figures().Material(want) {
				t.Fatalf("row %d, column %d is material %d, want %s", index, column, got, want)
			}
			looksBlocked := materialAt(column, grassTop+1, index) != world.Air
			isBlocked := r.ground == grass && c.isOccupied(&r, column)
			if looksBlocked != isBlocked {
				t.Fatalf("row %d, column %d looks blocked=%v: %+v", index, column, looksBlocked, r)
			}
		}
	}
}
