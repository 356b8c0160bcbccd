package app

import (
	"image"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render"
	"voxelcade/render/draw"
)

// fillLayer gives each cell of one layer of a map the value of its tile. Tiles are numbered from the origin, both ways.
func fillLayer(m *draw.TileMap, layer int, valueOf func(tileX, tileZ int64) mgl32.Vec4) {
	half := int64(m.TilesAcross / 2)
	for z := -half; z < half; z++ {
		for x := -half; x < half; x++ {
			var cells [draw.TileCells * draw.TileCells]mgl32.Vec4
			for i := range cells {
				cells[i] = valueOf(x, z)
			}
			m.Set(layer, x, z, &cells)
		}
	}
}

// litPixels counts those that are not black in some columns of a picture.
func litPixels(picture *image.RGBA, fromX, toX int) (count int) {
	for y := range picture.Rect.Dy() {
		for x := fromX; x < toX; x++ {
			if greenAt(picture, x, y) > 2 {
				count++
			}
		}
	}
	return count
}

// checkNothingFallsUnderARoof looks north along the edge of a high roof, which is on the left and is then moved to the right.
func checkNothingFallsUnderARoof(r testRenderer) {
	const side = 64
	frame := emptyFrame(draw.Camera{Eye: mgl64.Vec3{0, 2, 0}, FOV: 1, Near: 0.1, Far: 500})
	frame.Sky = plainSky(0)
	frame.Light.Above = draw.White
	frame.Weather = draw.Weather{Rain: 1, Snow: 1, Sand: 1, Wind: mgl32.Vec2{-9, 0}, Ground: draw.NewTileMap(draw.NearMapCells)}
	for name, quality := range pipelines {
		r.Quality = render.Quality{Pipeline: quality.Pipeline}
		for _, roofIsLeft := range []bool{true, false} {
			fillLayer(frame.Weather.Ground, draw.RoofLayer, func(x, _ int64) mgl32.Vec4 {
				if x < 0 == roofIsLeft {
					return draw.Roof{Top: 700}.Texel()
				}
				return draw.Roof{}.Texel()
			})
			picture := r.take(frame, side)
			under, beside := litPixels(picture, 0, side/2), litPixels(picture, side/2, side)
			if !roofIsLeft {
				under, beside = beside, under
			}
			if under > 0 || beside < 100 {
				r.Errorf("in the %s pipeline, %d pixels show something falling under a roof, and %d beside it", name, under, beside)
			}
		}
	}
}

// checkOnlyOpenGroundIsWetOrWhite looks down on a red floor, of which the left half has a roof that casts no shade.
func checkOnlyOpenGroundIsWetOrWhite(r testRenderer) {
	const side, straightDown = 16, -1.5707
	frame := emptyFrame(draw.Camera{Eye: mgl64.Vec3{16, 10, 8}, Pitch: straightDown, OrthoHeight: 8, Near: 1, Far: 50})
	frame.Light = draw.Light{Direction: mgl32.Vec3{0, 1, 0}, Above: draw.White}
	frame.Volumes = append(frame.Volumes, meshedGrid(32, 1, 16, solid(redMaterial)))
	dry := r.take(frame, side).RGBAAt(0, 0)
	frame.Weather = draw.Weather{Extent: draw.WeatherHere, Ground: draw.NewTileMap(draw.NearMapCells)}
	fillLayer(frame.Weather.Ground, draw.RoofLayer, func(x, _ int64) mgl32.Vec4 {
		if x == 0 {
			return draw.Roof{Top: 5}.Texel()
		}
		return draw.Roof{Top: 1}.Texel()
	})
	under := func(column draw.WeatherColumn) (roofed, open color.RGBA) {
		frame.Weather.Here = column
		picture := r.take(frame, side)
		return picture.RGBAAt(side/2-1, side/2), picture.RGBAAt(side/2, side/2)
	}
	if roofed, open := under(draw.WeatherColumn{SnowCover: 1, SnowLine: -100}); roofed != dry || open.B < 200 {
		r.Errorf("in snow a floor of %v is %v under a roof, and %v beside it", dry, roofed, open)
	}
	if roofed, open := under(draw.WeatherColumn{Wetness: 1, SnowCover: 1, SnowLine: 500}); roofed != dry || open.R > dry.R-20 {
		r.Errorf("in rain below the snow line a floor of %v is %v under a roof, and %v beside it", dry, roofed, open)
	}
}

// checkAFrontIsSeenFromAfar has rain from 6 km east of the eye onwards, until the air has carried it away.
func checkAFrontIsSeenFromAfar(r testRenderer) {
	const side, east = 16, 1.5708
	frame := emptyFrame(draw.Camera{Yaw: east, Pitch: 0.08, FOV: 0.05, Near: 1, Far: 100})
	frame.Sky = plainSky(0)
	frame.Weather = draw.Weather{Extent: draw.WeatherInSky, Overcast: draw.White, Map: draw.NewTileMap(draw.WeatherMapCells), MapShare: 1}
	fillLayer(frame.Weather.Map, 0, func(x, _ int64) mgl32.Vec4 {
		if x == 1 {
			air, _ := draw.WeatherColumn{Falling: 1}.Texels()
			return air
		}
		return mgl32.Vec4{}
	})
	ahead := greenAt(r.take(frame, side), side/2, side/2)
	frame.Weather.MapDrift[0] = -15000
	if behind := greenAt(r.take(frame, side), side/2, side/2); ahead < 150 || behind > 0 {
		r.Errorf("the sky is %d towards a curtain of rain, and %d once that has passed", ahead, behind)
	}
}
