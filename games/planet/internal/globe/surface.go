package globe

import (
	"math"
	"runtime"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/matter"
	"voxelcade/render/draw"
)

const cubeSides = 6

// Surface is the outside of a planet, as a cube map. It never changes.
type Surface struct {
	Kind *Kind
	Map  *draw.Map
	// heights and materials have an entry for each texel of the map.
	heights   []float32
	materials []matter.Material
}

// NewSurface makes a surface with some texels along each edge of the cube.
func NewSurface(kind *Kind, seed int64, size int) *Surface {
	texels := cubeSides * size * size
	s := &Surface{
		Kind:      kind,
		Map:       &draw.Map{Size: size, Colors: make([][4]uint8, texels), Normals: make([][4]uint8, texels)},
		heights:   make([]float32, texels),
		materials: make([]matter.Material, texels),
	}
	source := newLandscape(kind, seed)
	var workers sync.WaitGroup
	for side := range cubeSides {
		workers.Go(func() {
			ground := s.paintSide(source, side)
			s.setNormals(side, ground)
		})
	}
	workers.Wait()
	return s
}

func shareToByte(share float64) uint8 { return uint8(ease.Clamp(share)*255 + 0.5) }

func (s *Surface) texelIndex(side, x, y int) int { return (side*s.Map.Size+y)*s.Map.Size + x }

// paintSide fills everything of one side but its normals. It returns the points of the ground row by row,
// with one more row and column than the side has, so that every texel has a slope.
func (s *Surface) paintSide(source *landscape, side int) []mgl64.Vec3 {
	// A planet's real slopes are too gentle to catch the light.
	const slopeExaggeration = 1.5
	size := s.Map.Size
	ground := make([]mgl64.Vec3, 0, (size+1)*(size+1))
	for y := range size + 1 {
		// A frame that is being drawn meanwhile must not wait for a core.
		runtime.Gosched()
		for x := range size + 1 {
			direction := s.Map.Direction(side, x, y)
			spot := source.sampleAt(direction)
			radius := 1 + slopeExaggeration*s.Kind.Relief*max(spot.height, s.Kind.Sea)
			ground = append(ground, direction.Mul(radius))
			if x < size && y < size {
				s.setTexel(s.texelIndex(side, x, y), &spot)
			}
		}
	}
	return ground
}

func (s *Surface) setTexel(index int, spot *sample) {
	s.heights[index] = float32(spot.height)
	s.materials[index] = spot.material
	s.Map.Colors[index] = [4]uint8{draw.SRGB(spot.color.R), draw.SRGB(spot.color.G), draw.SRGB(spot.color.B), shareToByte(spot.cloud)}
	s.Map.Normals[index][3] = shareToByte(spot.gloss)
}

func (s *Surface) setNormals(side int, ground []mgl64.Vec3) {
	size := s.Map.Size
	stride := size + 1
	for y := range size {
		for x := range size {
			point := ground[y*stride+x]
			alongX := ground[y*stride+x+1].Sub(point)
			alongY := ground[(y+1)*stride+x].Sub(point)
			normal := alongY.Cross(alongX).Normalize()
			outward := math.Copysign(1, normal.Dot(point))
			for axis, component := range normal {
				s.Map.Normals[s.texelIndex(side, x, y)][axis] = shareToByte(0.5 + 0.5*outward*component)
			}
		}
	}
}
