package screens

import (
	"image"
	"maps"
	"math"

	"voxelcade/assets"
	drawing "voxelcade/assets/chart"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/rules"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
)

const (
	tileShift  = 7
	tilePixels = 1 << tileShift
	keptTiles  = 96
)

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

// survey paints the map's tiles on another goroutine, one at a time. Old ones show until they are replaced.
type survey struct {
	tiles    map[tileKey]tile
	round    int // a tile of an earlier one may be out of date
	painting chan tile
}

// collect takes in the tile that is being painted, if it is done or is to be waited for. It reports whether the painter is free.
func (v *survey) collect(wait bool) bool {
	if v.painting != nil && (wait || len(v.painting) > 0) {
		t := <-v.painting
		v.tiles[t.tileKey], v.painting = t, nil
	}
	return v.painting == nil
}

func (v *survey) stop() {
	v.collect(true)
	v.tiles = nil
}

// Survey works on the tiles that the open map shows, nearest its middle first. Call it once a frame.
// For a still picture, it finishes them.
func (s *Screens) Survey(still bool) {
	c, v := &s.chart, &s.chart.survey
	if s.Screen != rules.InMap {
		v.round++
		return
	}
	if v.tiles == nil {
		v.tiles = map[tileKey]tile{}
	}
	for v.collect(still) {
		if len(v.tiles) > keptTiles {
			maps.DeleteFunc(v.tiles, func(k tileKey, _ tile) bool {
				return k.level != c.level || !c.view.Grow(tilePixels*pixelUnits).Has(c.project(float64(k.x), float64(k.z)))
			})
		}
		next, nearest := tileKey{}, math.Inf(1)
		c.eachSquare(c.level+tileShift, func(x, z int64) {
			k, half := tileKey{x, z, c.level}, float64(int64(tilePixels/2)<<c.level)
			t, known := v.tiles[k]
			if away := math.Hypot(float64(x)+half-c.middle[0], float64(z)+half-c.middle[1]); away < nearest && (!known || t.round != v.round) {
				next, nearest = k, away
			}
		})
		if math.IsInf(nearest, 1) {
			return
		}
		t, seen := tile{tileKey: next, round: v.round}, s.seenIn(next)
		if seen == nil {
			v.tiles[next] = t
			continue
		}
		done, land := make(chan tile, 1), s.World.Land()
		v.painting = done
		go func() {
			t.picture = paintTile(land, next, seen)
			done <- t
		}()
	}
}

// seenIn returns which cells of a tile, and of a border around it, have been seen, or nil if none has.
func (s *Screens) seenIn(k tileKey) (seen [][]float64) {
	side, some := tilePixels<<k.level>>rules.CellShift+2, false
	for z := range int64(side) {
		row := make([]float64, side)
		for x := range row {
			if s.Seen(k.x+int64(x-1)<<rules.CellShift, k.z+(z-1)<<rules.CellShift) {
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

// paintTile draws the land from above, fading into the dark where it has not been seen.
func paintTile(land *live.Land, k tileKey, seen [][]float64) *image.RGBA {
	half := int64(tilePixels/2) << k.level
	view := drawing.View{Centre: world.Pos{X: k.x + half, Z: k.z + half}, Width: tilePixels, Height: tilePixels, Level: k.level}
	picture := drawing.Draw(land, assets.Endless().Materials(), view, func() {})
	dark := [3]uint8{draw.SRGB(unseen.R), draw.SRGB(unseen.G), draw.SRGB(unseen.B)}
	cell := func(pixel int) (int, float64) {
		whole, part := math.Modf((float64(pixel)+0.5)*float64(int(1)<<k.level)/(1<<rules.CellShift) + 0.5)
		return int(whole), part
	}
	for i := range tilePixels * tilePixels {
		x, u := cell(i % tilePixels)
		z, w := cell(i / tilePixels)
		shown := ease.Smooth(0.3, 0.9, ease.Mix(ease.Mix(seen[z][x], seen[z][x+1], u), ease.Mix(seen[z+1][x], seen[z+1][x+1], u), w))
		for c, from := range dark {
			picture.Pix[4*i+c] = uint8(ease.Mix(float64(from), float64(picture.Pix[4*i+c]), shown))
		}
	}
	return picture
}
