package screens

import (
	"cmp"
	"context"
	"image"
	"maps"
	"math"
	"slices"

	drawing "voxelcade/assets/chart"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
)

const (
	tileShift  = 7
	tilePixels = 1 << tileShift
	keptTiles  = 96
	// rim is how many cells about a tile bear on the edge of what has been seen in it.
	rim = 1 + len(softening)/2
)

// softening spreads a cell over its neighbours, which rounds off the steps between them.
var softening = [...]float64{1.0 / 16, 4.0 / 16, 6.0 / 16, 4.0 / 16, 1.0 / 16}

var unseen = ui.Ink.Mix(ui.Night, 0.3)

// tileKey names a square of the map by its corner, in metres.
type tileKey struct {
	x, z  int64
	level int
}

type tile struct {
	tileKey
	picture *image.RGBA // nil if none of it has been seen
	round   int
}

// survey paints the map's tiles on another goroutine, at its own pace. Old ones show until they are replaced.
type survey struct {
	tiles map[tileKey]tile
	round int // a tile of an earlier one may be out of date

	// The batch that is being painted, if any. The painter closes the channel when it ends.
	painted chan tile
	level   int
	cancel  context.CancelFunc
}

// collect takes in the tiles that are done, or waits for them all. It reports whether the painter is free.
func (v *survey) collect(wait bool) bool {
	for v.painted != nil {
		var t tile
		var more bool
		if wait {
			t, more = <-v.painted
		} else {
			select {
			case t, more = <-v.painted:
			default:
				return false
			}
		}
		if more {
			v.tiles[t.tileKey] = t
		} else {
			v.abandon()
			v.painted = nil
		}
	}
	return true
}

// abandon ends the batch after the tile that is being painted.
func (v *survey) abandon() {
	if v.painted != nil {
		v.cancel()
	}
}

func (v *survey) stop() {
	v.abandon()
	v.collect(true)
	v.tiles = nil
}

// Survey works on the tiles that the open map shows. Call it once a frame. For a still picture, it finishes them.
func (s *Screens) Survey(still bool) {
	c, v := &s.chart, &s.chart.survey
	if s.Player.Screen != sim.MapScreen {
		v.abandon()
		v.round++
		return
	}
	if v.tiles == nil {
		v.tiles = map[tileKey]tile{}
	}
	if v.level != c.level {
		v.abandon()
	}
	if !v.collect(still) {
		return
	}
	if len(v.tiles) > keptTiles {
		maps.DeleteFunc(v.tiles, func(k tileKey, _ tile) bool {
			return k.level != c.level || !c.view.Grow(tilePixels*pixelUnits).Has(c.project(float64(k.x), float64(k.z)))
		})
	}
	if stale := c.staleTiles(); len(stale) > 0 {
		s.paint(stale)
		v.collect(still)
	}
}

// staleTiles returns those in view that are missing or out of date, nearest the middle first.
func (c *chart) staleTiles() (stale []tileKey) {
	c.eachSquare(c.level+tileShift, func(x, z int64) {
		if t, known := c.survey.tiles[tileKey{x, z, c.level}]; !known || t.round != c.survey.round {
			stale = append(stale, tileKey{x, z, c.level})
		}
	})
	half := int64(tilePixels/2) << c.level
	away := func(k tileKey) float64 {
		return math.Hypot(float64(k.x+half)-c.middle[0], float64(k.z+half)-c.middle[1])
	}
	slices.SortFunc(stale, func(a, b tileKey) int { return cmp.Compare(away(a), away(b)) })
	return stale
}

// paint starts a batch.
func (s *Screens) paint(keys []tileKey) {
	v, seen := &s.chart.survey, make([][][]float64, len(keys))
	for i, k := range keys {
		seen[i] = s.seenIn(k)
	}
	batch, cancel := context.WithCancel(context.Background())
	painted := make(chan tile, len(keys))
	land := s.Blocks.Land()
	looks := s.Content.Blocks.Materials
	round := v.round
	v.painted = painted
	v.level = s.chart.level
	v.cancel = cancel
	go func() {
		defer close(painted)
		for i := 0; i < len(keys) && batch.Err() == nil; i++ {
			t := tile{tileKey: keys[i], round: round}
			if seen[i] != nil {
				t.picture = paintTile(land, looks(), keys[i], soften(soften(seen[i])))
			}
			painted <- t
		}
	}()
}

// seenIn returns which cells of a tile and of its rim have been seen, by row, or nil if none has.
func (s *Screens) seenIn(k tileKey) (seen [][]float64) {
	side := tilePixels<<k.level>>sim.MapCellShift + 2*rim
	some := false
	for z := range side {
		row := make([]float64, side)
		for x := range row {
			if s.HasSeen(k.x+int64(x-rim)<<sim.MapCellShift, k.z+int64(z-rim)<<sim.MapCellShift) {
				row[x], some = 1, true
			}
		}
		seen = append(seen, row)
	}
	if !some {
		return nil
	}
	return seen
}

// soften blurs along each row, which shortens it, and returns the columns as rows. Twice over, it blurs both ways.
func soften(rows [][]float64) [][]float64 {
	columns := make([][]float64, len(rows[0])-len(softening)+1)
	for x := range columns {
		columns[x] = make([]float64, len(rows))
		for z, row := range rows {
			for i, share := range softening {
				columns[x][z] += share * row[x+i]
			}
		}
	}
	return columns
}

// paintTile draws the land from above, fading into the dark where it has not been seen. That is known for one cell all round.
func paintTile(land *live.Land, looks *draw.Materials, k tileKey, seen [][]float64) *image.RGBA {
	half := int64(tilePixels/2) << k.level
	view := drawing.View{Centre: world.Pos{X: k.x + half, Z: k.z + half}, Width: tilePixels, Height: tilePixels, Level: k.level}
	picture := drawing.Draw(land, looks, view, func() {})
	dark := [3]uint8{draw.SRGB(unseen.R), draw.SRGB(unseen.G), draw.SRGB(unseen.B)}
	cell := func(pixel int) (int, float64) {
		whole, part := math.Modf((float64(pixel)+0.5)*float64(int(1)<<k.level)/(1<<sim.MapCellShift) + 0.5)
		return int(whole), part
	}
	for i := range tilePixels * tilePixels {
		x, u := cell(i % tilePixels)
		z, w := cell(i / tilePixels)
		shown := ease.Smooth(0.15, 0.85, ease.Mix(ease.Mix(seen[z][x], seen[z][x+1], u), ease.Mix(seen[z+1][x], seen[z+1][x+1], u), w))
		for c, from := range dark {
			picture.Pix[4*i+c] = uint8(ease.Mix(float64(from), float64(picture.Pix[4*i+c]), shown))
		}
	}
	return picture
}
