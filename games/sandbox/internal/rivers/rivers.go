// Package rivers finds the running water about a player, for what is seen and heard of it.
// It asks the generator and makes no chunks, so it knows nothing of edits.
package rivers

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world/terrain"
)

// All these are in metres.
const (
	// PatchMetres is the edge of a Patch.
	PatchMetres = 2
	// Every patch within PatchReach is found, and every fall within FallReach.
	PatchReach = 48
	FallReach  = 512

	patchTileMetres = 16
	fallTileMetres  = 512
)

// Patch is a small square of running water.
type Patch struct {
	// At is on the surface.
	At mgl64.Vec3
	terrain.Current
}

// Fall is a waterfall.
type Fall struct {
	// Foot is the middle of where it lands, on the surface of the water below.
	Foot mgl64.Vec3
	// Downstream is level, and one metre long.
	Downstream    mgl64.Vec3
	Height, Width float64
}

// Power returns 0 for the least of falls, and nears 1 for the greatest.
func (f *Fall) Power() float64 {
	const halfPowerSquareMetres = 120
	return f.Height * f.Width / (f.Height*f.Width + halfPowerSquareMetres)
}

// Survey is the running water about a point that moves.
type Survey struct {
	Patches Tiles[Patch]
	Falls   Tiles[Fall]
}

// NewSurvey returns one that has found nothing yet.
func NewSurvey(land terrain.Generator) *Survey {
	return &Survey{
		Patches: newTiles(patchTileMetres, PatchReach, func(west, north int64) []Patch { return findPatches(land, west, north) }),
		Falls:   newTiles(fallTileMetres, FallReach, func(west, north int64) []Fall { return findFalls(land, west, north) }),
	}
}

// Advance does a small share of the work that is left about a point, and reports whether there was any.
func (s *Survey) Advance(point mgl64.Vec3) bool {
	foundPatches := s.Patches.advance(point)
	foundFalls := s.Falls.advance(point)
	return foundPatches || foundFalls
}

// Finish does all of it.
func (s *Survey) Finish(point mgl64.Vec3) {
	for unfinished := true; unfinished; {
		unfinished = s.Advance(point)
	}
}

func findPatches(land terrain.Generator, west, north int64) (patches []Patch) {
	for z := north; z < north+patchTileMetres; z += PatchMetres {
		// Every second row is shifted, so that no brook slips between two columns.
		shift := (z / PatchMetres) & 1
		for x := west + shift; x < west+patchTileMetres; x += PatchMetres {
			if current := land.Current(x, z); current != (terrain.Current{}) {
				at := mgl64.Vec3{float64(x) + 0.5, float64(land.WaterLevel(x, z)), float64(z) + 0.5}
				patches = append(patches, Patch{At: at, Current: current})
			}
		}
	}
	return patches
}

func findFalls(land terrain.Generator, west, north int64) (falls []Fall) {
	const toMiddle, toCorner = fallTileMetres / 2, fallTileMetres * 3 / 4
	for _, place := range land.Places(west+toMiddle, north+toMiddle, toCorner, terrain.Waterfall) {
		isInTile := place.At.X >= west && place.At.X < west+fallTileMetres && place.At.Z >= north && place.At.Z < north+fallTileMetres
		if !isInTile {
			continue
		}
		if fall, found := measureFall(land, place); found {
			falls = append(falls, fall)
		}
	}
	return falls
}

// measureFall follows the current from the top of a fall to its foot, and measures across its lip.
func measureFall(land terrain.Generator, top terrain.Place) (Fall, bool) {
	const furthestLipMetres, widestHalfMetres = 16, 40
	current := land.Current(top.At.X, top.At.Z)
	downstream := mgl64.Vec3{float64(current.X), 0, float64(current.Z)}
	if downstream.Len() == 0 {
		return Fall{}, false
	}
	downstream = downstream.Normalize()
	surfaceAt := func(point mgl64.Vec3) (y int64, isWet bool) {
		x, z := int64(math.Floor(point[0])), int64(math.Floor(point[2]))
		ground, water := land.Ground(x, z), land.WaterLevel(x, z)
		return max(ground, water), ground < water
	}

	lip := mgl64.Vec3{float64(top.At.X) + 0.5, 0, float64(top.At.Z) + 0.5}
	across := mgl64.Vec3{-downstream[2], 0, downstream[0]}
	metresToBank := func(side float64) (metres float64) {
		for ; metres < widestHalfMetres; metres++ {
			if _, isWet := surfaceAt(lip.Add(across.Mul(side * (metres + 1)))); !isWet {
				break
			}
		}
		return metres
	}
	left, right := metresToBank(-1), metresToBank(1)

	foot := lip.Add(across.Mul((right - left) / 2))
	for range furthestLipMetres {
		foot = foot.Add(downstream)
		if y, _ := surfaceAt(foot); y < top.At.Y-top.Size/2 {
			foot[1] = float64(top.At.Y - top.Size)
			return Fall{Foot: foot, Downstream: downstream, Height: float64(top.Size), Width: left + right + 1}, true
		}
	}
	return Fall{}, false
}
