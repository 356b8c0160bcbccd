package view

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/weather"
)

func TestAWindowHoldsTheSquaresRoundAWalkerAndFillsEachOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	window := newSquareWindow(8, 10)
	filled := map[square]bool{}
	var place mgl64.Vec2
	for range 200 {
		place = place.Add(mgl64.Vec2{random.NormFloat64(), random.NormFloat64()}.Mul(20))
		window.moveTo(place, func(s square) { delete(filled, s) })
		window.refresh(everything, func(s square) {
			if filled[s] {
				t.Fatalf("%v was filled again", s)
			}
			filled[s] = true
		})
		for _, offset := range []mgl64.Vec2{{-34, -34}, {34, 34}, {0, 0}} {
			s := square{int64(math.Floor((place[0] + offset[0]) / 10)), int64(math.Floor((place[1] + offset[1]) / 10))}
			if window.slot(s).holds != s || !filled[s] || window.waiting != 0 {
				t.Fatalf("%v is missing from the window at %v", s, place)
			}
		}
	}
}

func cellAt(m *draw.TileMap, layer int, x, z int64) mgl32.Vec4 {
	const shift, last = 4, draw.TileCells - 1
	return m.Tile(layer, x>>shift, z>>shift).Cells[z&last*draw.TileCells+x&last]
}

func TestRoofsFollowEdits(t *testing.T) {
	v, _ := newView(t)
	v.replica.Sky.Fix(weather.Rain)
	floor := world.Pos{X: -3, Y: 8990, Z: 40}
	for _, step := range []struct {
		block string
		rise  int64
		want  draw.Roof
	}{
		{"stone", 0, draw.Roof{Top: 8991}},
		{"water", 1, draw.Roof{Top: 8992, IsWater: true}},
		{"torch", 3, draw.Roof{Top: 8992, IsWater: true}},
		{"oak leaves", 40, draw.Roof{Top: 8992, IsWater: true, Canopy: 39}},
		{"glass", 20, draw.Roof{Top: 9011, Canopy: 20}},
		{"slab", 50, draw.Roof{Top: 9040.5}},
		{"air", 50, draw.Roof{Top: 9011, Canopy: 20}},
	} {
		material, exists := v.replica.Blocks.Terrain().Blocks(0).Find(step.block)
		if !exists {
			t.Fatalf("there is no %s", step.block)
		}
		setBlock(v, floor.Raised(step.rise), material)
		v.replica.Edited = []world.Pos{floor.Raised(step.rise)}
		v.Tick()
		if got := cellAt(stillOf(v).Weather.Ground, draw.RoofLayer, floor.X, floor.Z); got != step.want.Texel() {
			t.Errorf("with %s at %d the roof is %v, want %v", step.block, step.rise, got, step.want.Texel())
		}
	}
}

func TestAChangeOfWeatherEasesInAndMovesNothingAtAStroke(t *testing.T) {
	v, _ := newView(t)
	next := func() draw.Frame {
		var f draw.Frame
		f.Reset(64, 64)
		v.replica.Clock.Ticks++
		v.Draw(&f, games.Moment{Blend: 1})
		return f
	}
	last := next()
	if last.Weather.Extent != draw.NoWeather || last.Weather.HasPrecipitation() || last.Weather.SunLost != 0 {
		t.Errorf("a fine day has the weather %+v", last.Weather.Here)
	}
	v.replica.Sky.Fix(weather.Storm)
	for range 400 {
		f := next()
		blown := f.Weather.Blown.Sub(last.Weather.Blown).Len() + f.Sky.CloudsBlown.Sub(last.Sky.CloudsBlown).Len()
		if blown == 0 || blown > 1 || f.Weather.Rain-last.Weather.Rain > 0.02 || last.Light.Sun.G-f.Light.Sun.G > 0.05 {
			t.Fatalf("in a frame the air moved %v m, and the rain went from %v to %v", blown, last.Weather.Rain, f.Weather.Rain)
		}
		last = f
	}
	if last.Weather.Rain < 0.95 || last.Weather.SunLost < 0.9 || last.Weather.MapShare != 0 {
		t.Errorf("a storm has %v rain, and has taken %v of the sun", last.Weather.Rain, last.Weather.SunLost)
	}
}

// mildLand is flat and damp, with its snow line at about 1,000 m. A river runs east where z is from 0 to 7.
type mildLand struct{ terrain.Generator }

func (mildLand) Ground(_, _ int64) int64     { return 0 }
func (mildLand) WaterLevel(_, _ int64) int64 { return 0 }

func (mildLand) Climate(_, _ int64) terrain.Climate {
	return terrain.Climate{Warmth: 0.4, Lapse: 0.001, Moisture: 0.5}
}

func (mildLand) Current(_, z int64) terrain.Current {
	if z>>3 == 0 {
		return terrain.Current{X: 2, Turbulence: 0.5}
	}
	return terrain.Current{}
}

func TestTheMapOfCurrentsHasARiverOnlyWhileItIsNear(t *testing.T) {
	currents := newCurrentMap()
	tiles := draw.NewTileMap(draw.NearMapCells)
	isNear := currents.update(tiles, mildLand{}, mgl64.Vec3{-900, 0, 100}, everything)
	river, bank := cellAt(tiles, draw.CurrentLayer, -450, 3), cellAt(tiles, draw.CurrentLayer, -450, 4)
	if !isNear || river != (mgl32.Vec4{2, 0, 0.5}) || bank != (mgl32.Vec4{}) {
		t.Errorf("the river is %v and its bank %v", river, bank)
	}
	if currents.update(tiles, mildLand{}, mgl64.Vec3{-900, 0, 500}, 0) || cellAt(tiles, draw.CurrentLayer, -450, 3) == river {
		t.Error("the river is still in the map 500 m away")
	}
}

func TestTheMapOfFrontsStaysTrueAsTheAirCarriesIt(t *testing.T) {
	const sounded, later = 5000, 5200
	sky := weather.New(7, mildLand{}, weather.Natural)
	fronts := newFrontMap()
	fronts.update(sky, mgl64.Vec3{}, sounded, everything)
	snowy := 0
	for i := range int64(1600) {
		x, z := i%40-20, i/40-20
		x -= int64(sky.Drift()[0] * sounded / draw.WeatherCellMetres)
		z -= int64(sky.Drift()[1] * sounded / draw.WeatherCellMetres)
		place := mgl64.Vec2{float64(x) + 0.5, float64(z) + 0.5}.Mul(draw.WeatherCellMetres).Add(sky.Drift().Mul(later))
		at := func(y float32) weather.Conditions { return sky.At(mgl64.Vec3{place[0], float64(y), place[1]}, later) }
		if mapped := cellAt(fronts.tiles, 0, x, z)[1]; math.Abs(float64(mapped)-at(0).Rain) > 1e-3 {
			t.Fatalf("the map has %v rain at %v, and the weather %v", mapped, place, at(0).Rain)
		}
		if ground := cellAt(fronts.tiles, 1, x, z); ground[1] > 0.5 {
			snowy++
			line := 1000 * ground[2] / ground[1]
			if at(line+60).SnowCover < float64(ground[1])/2.1 || at(line-60).SnowCover > float64(ground[1])/1.9 {
				t.Fatalf("the snow line at %v is not at %v", place, line)
			}
		}
	}
	if snowy == 0 {
		t.Error("no front was tried")
	}
}

func TestReducedFlashingLeavesBoltsThatOnlyFadeInAndOut(t *testing.T) {
	sky := weather.New(7, mildLand{}, weather.Storm)
	var l lightning
	var brightest float32
	pieces := 0
	for tick := range 600 {
		f := draw.Frame{Time: float64(tick) * games.TickSeconds, Camera: draw.Camera{FOV: 1}}
		l.follow(sky, mgl64.Vec3{}, 100+f.Time, f.Time)
		flash, _ := l.flash(f.Time, false)
		brightest = max(brightest, flash)
		if reduced, _ := l.flash(f.Time, true); reduced != 0 {
			t.Fatalf("the sky flashes by %v", reduced)
		}
		for _, b := range l.bolts {
			if change := b.brightness(f.Time, true) - b.brightness(f.Time-games.TickSeconds, true); math.Abs(change) > 0.01 {
				t.Fatalf("a bolt changes by %v in a frame", change)
			}
		}
		l.draw(&f, true)
		pieces += len(f.Particles)
	}
	if brightest < 0.7 || pieces == 0 {
		t.Errorf("the storm's brightest flash is %v, and %d pieces of bolts were drawn", brightest, pieces)
	}
}
