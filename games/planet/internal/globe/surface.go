package globe

import (
	"math"
	"runtime"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

const cubeSides = 6

// Surface is the outside of a planet, as a cube map. It never changes.
type Surface struct {
	Kind *Kind
	Map  *draw.Map
	// sites has an entry for each texel of the map.
	sites []Site
}

// Site is what one place of a whole planet is like.
type Site struct {
	// Radius is that of the ground, as a share of the planet's.
	Radius float32
	// Coldness is about the sine of the latitude. There is ice where it passes the kind's Caps.
	Coldness float32
	// Plants and Cities are how thickly each stands, from 0 to 1.
	Plants, Cities float32
}

// SiteAt returns the site in a direction from the centre.
func (s *Surface) SiteAt(direction mgl64.Vec3) Site { return s.sites[s.Map.Texel(direction)] }

// NewSurface makes a surface with some texels along each edge of the cube.
func NewSurface(kind *Kind, seed int64, size int) *Surface {
	texels := cubeSides * size * size
	s := &Surface{
		Kind:  kind,
		Map:   &draw.Map{Size: size, Colors: make([][4]uint8, texels), Normals: make([][4]uint8, texels), Land: make([][4]uint8, texels)},
		sites: make([]Site, texels),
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
			radius := 1 + slopeExaggeration*s.Kind.Relief*spot.height
			ground = append(ground, direction.Mul(radius))
			if x < size && y < size {
				s.setTexel(s.texelIndex(side, x, y), &spot)
			}
		}
	}
	return ground
}

func (s *Surface) setTexel(index int, spot *sample) {
	radius := s.Kind.groundRadius(spot.height)
	s.sites[index] = Site{
		Radius:   float32(radius),
		Coldness: float32(spot.coldness),
		Plants:   float32(spot.plants),
		Cities:   float32(spot.cities),
	}
	s.Map.Land[index] = [4]uint8{draw.SRGB(spot.land.R), draw.SRGB(spot.land.G), draw.SRGB(spot.land.B), draw.EncodeHeight(radius - 1)}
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
