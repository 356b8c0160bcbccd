package globe

import (
	"math"
	"runtime"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/matter"
	"voxelcade/world"
)

// surfaceDepth is how many voxels deep the map colours the ground, which is enough for none beneath to show on a slope.
const surfaceDepth = 2

// Globe is a whole planet, measured in voxels. It never changes; NewBody makes one that can.
type Globe struct {
	*Surface
	Radius float64
	// Centre is in the grid of the planet's body.
	Centre mgl64.Vec3
	// MantleRadius and CoreRadius are where those layers end.
	MantleRadius, CoreRadius float64
	pristine                 *matter.Body
}

// New builds a planet with a radius in voxels, whose layers share it in proportion to three thicknesses.
func New(surface *Surface, radiusVoxels int, crust, mantle, core float64) *Globe {
	// The grid leaves room for mountains and fallen rubble.
	const headroomShare, headroomVoxels = 1.05, 3
	radius := float64(radiusVoxels)
	total := crust + mantle + core
	chunksAcross := int(math.Ceil(2 * (radius*headroomShare + headroomVoxels) / world.ChunkSize))
	middle := float64(chunksAcross * world.ChunkSize / 2)
	substances := surface.Kind.Substances(1, 1, 1)
	g := &Globe{
		Surface:      surface,
		Radius:       radius,
		Centre:       mgl64.Vec3{middle, middle, middle},
		MantleRadius: radius * (mantle + core) / total,
		CoreRadius:   radius * core / total,
		pristine:     matter.New(&substances, chunksAcross),
	}
	g.fillBody(chunksAcross)
	// A peak may hang by a corner, and is dropped.
	g.pristine.Split(radiusVoxels*radiusVoxels, func(*matter.Voxel) {})
	return g
}

// NewBody returns a copy of the planet's voxels, made of some substances of its kind.
func (g *Globe) NewBody(substances *matter.Substances) *matter.Body {
	return g.pristine.Clone(substances)
}

// HasCrust reports whether the crust has any thickness. Without one there is no land, sea or air.
func (g *Globe) HasCrust() bool { return g.MantleRadius < g.Radius }

// fillBody generates each level slab of chunks on a goroutine of its own, and adds them in a fixed order.
func (g *Globe) fillBody(chunksAcross int) {
	type generated struct {
		at     [3]int
		voxels *world.ByteVoxels
	}
	slabs := make([][]generated, chunksAcross)
	var workers sync.WaitGroup
	for y := range slabs {
		workers.Go(func() {
			for z := range chunksAcross {
				for x := range chunksAcross {
					at := [3]int{x, y, z}
					if voxels := g.generateChunk(at); voxels != nil {
						slabs[y] = append(slabs[y], generated{at, voxels})
					}
					// A frame that is being drawn meanwhile must not wait for a core.
					runtime.Gosched()
				}
			}
		})
	}
	workers.Wait()
	for _, slab := range slabs {
		for _, chunk := range slab {
			g.pristine.AddChunk(chunk.at, chunk.voxels)
		}
	}
}

// generateChunk returns nil for a chunk that lies wholly above the highest possible ground.
func (g *Globe) generateChunk(at [3]int) *world.ByteVoxels {
	// Only between these two radii does the surface matter.
	inner := g.Radius*g.Kind.groundRadius(-greatestHeight) - surfaceDepth
	outer := g.Radius * max(g.Kind.groundRadius(greatestHeight), 1)
	fromCentre := func(axis, local int) float64 { return float64(at[axis]*world.ChunkSize+local) + 0.5 - g.Centre[axis] }

	var voxels *world.ByteVoxels
	for y := range world.ChunkSize {
		for z := range world.ChunkSize {
			offset := mgl64.Vec3{0, fromCentre(1, y), fromCentre(2, z)}
			rowDistanceSquared := offset.LenSqr()
			if rowDistanceSquared >= outer*outer {
				continue
			}
			for x := range world.ChunkSize {
				offset[0] = fromCentre(0, x)
				distanceSquared := rowDistanceSquared + offset[0]*offset[0]
				if distanceSquared >= outer*outer {
					continue
				}
				material := g.layerAt(distanceSquared)
				if distanceSquared > inner*inner {
					material = g.materialNearSurface(offset, math.Sqrt(distanceSquared), material)
				}
				if voxels == nil {
					voxels = new(world.ByteVoxels)
				}
				voxels[world.Index(x, y, z)] = byte(material)
			}
		}
	}
	return voxels
}

// layerAt returns the layer at a distance from the centre. The outermost one also fills the mountains.
func (g *Globe) layerAt(distanceSquared float64) matter.Material {
	switch {
	case distanceSquared < g.CoreRadius*g.CoreRadius || g.CoreRadius == g.Radius:
		return Core
	case distanceSquared < g.MantleRadius*g.MantleRadius || g.MantleRadius == g.Radius:
		return Mantle
	default:
		return Crust
	}
}

// materialNearSurface returns air above the ground, land just under it, and otherwise the layer.
func (g *Globe) materialNearSurface(offset mgl64.Vec3, distance float64, layer matter.Material) matter.Material {
	ground := g.Radius * g.GroundRadius(offset)
	switch {
	case distance >= ground:
		return matter.Air
	case g.HasCrust() && distance >= ground-surfaceDepth:
		return Land
	default:
		return layer
	}
}

// GroundRadius returns the share of the radius at which the ground lies in a direction. With no crust, seas have no basins.
func (g *Globe) GroundRadius(direction mgl64.Vec3) float64 {
	radius := float64(g.SiteAt(direction).Radius)
	if !g.HasCrust() && g.Kind.HasSea() {
		return max(radius, 1)
	}
	return radius
}
