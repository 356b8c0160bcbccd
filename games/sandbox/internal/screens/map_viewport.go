package screens

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world"
)

// A pixel of the map is 2^level metres of the land, and unitsPerMapPixel of the canvas.
const (
	firstMapLevel    = 1
	coarsestMapLevel = 5
	unitsPerMapPixel = 3
)

// mapViewport is what part of the land the map shows, and where on the canvas.
type mapViewport struct {
	// middleX and middleZ are in metres.
	middleX, middleZ float64
	level            int
	rect             draw.Rect
}

func (v *mapViewport) metresPerUnit() float64 { return float64(int(1)<<v.level) / unitsPerMapPixel }

func (v *mapViewport) centreOn(point mgl64.Vec3) {
	v.middleX = point[0]
	v.middleZ = point[2]
}

// pan moves the middle by some units of the canvas, but not beyond the edge of the world.
func (v *mapViewport) pan(right, down float64) {
	v.middleX = min(max(v.middleX+right*v.metresPerUnit(), -world.Limit), world.Limit)
	v.middleZ = min(max(v.middleZ+down*v.metresPerUnit(), -world.Limit), world.Limit)
}

func (v *mapViewport) zoomIn() { v.level = max(v.level-1, 0) }

func (v *mapViewport) zoomOut() { v.level = min(v.level+1, coarsestMapLevel) }

// project returns where on the canvas a point of the land is.
func (v *mapViewport) project(point mgl64.Vec3) mgl32.Vec2 {
	right := (point[0] - v.middleX) / v.metresPerUnit()
	down := (point[2] - v.middleZ) / v.metresPerUnit()
	return v.rect.Middle().Add(mgl32.Vec2{float32(right), float32(down)})
}

// squares yields the corner of each square of 2^shift metres that is in view, row by row.
func (v *mapViewport) squares(shift int) iter.Seq[world.Pos] {
	halfWidth := float64(v.rect.W/2) * v.metresPerUnit()
	halfHeight := float64(v.rect.H/2) * v.metresPerUnit()
	west := int64(math.Floor(v.middleX-halfWidth)) >> shift
	east := int64(v.middleX+halfWidth) >> shift
	north := int64(math.Floor(v.middleZ-halfHeight)) >> shift
	south := int64(v.middleZ+halfHeight) >> shift
	return func(yield func(world.Pos) bool) {
		for z := north; z <= south; z++ {
			for x := west; x <= east; x++ {
				if !yield(world.Pos{X: x << shift, Z: z << shift}) {
					return
				}
			}
		}
	}
}

// tileKeys returns those of the tiles that are in view.
func (v *mapViewport) tileKeys() (keys []tileKey) {
	for corner := range v.squares(v.level + tileShift) {
		keys = append(keys, tileKey{corner: corner, level: v.level})
	}
	return keys
}

// distanceTo returns how many metres a place is from the middle.
func (v *mapViewport) distanceTo(place world.Pos) float64 {
	return math.Hypot(float64(place.X)-v.middleX, float64(place.Z)-v.middleZ)
}
