package chart

import (
	"image"
	"image/color"
	"math"

	"voxelcade/render/draw"
	"voxelcade/world"
)

const (
	// longestShadow is in pixels.
	longestShadow = 8
	// sunRise is how many voxels a ray towards the sun climbs in each diagonal step.
	sunRise = 1.5
	// onTheLevel is the brightness of level land.
	onTheLevel = 0.88
	// shadowBrightness is the share of its light that land in a shadow keeps.
	shadowBrightness = 0.62
	// bedClarity is the share of the bed's colour that shows through the shallowest water.
	bedClarity = 0.6
	// clearDepth is the blocks of water through which the bed fades by 1/e.
	clearDepth = 7
)

var (
	foamColor  = draw.Color{R: 0.85, G: 0.95, B: 1, A: 1}
	inlandBlue = draw.Color{R: 0.05, G: 0.3, B: 0.8, A: 1}
)

// heightMap is the surface under each pixel of a map, and under a margin to the north and west that shades its edge.
type heightMap struct {
	view     View
	surfaces []surface
}

func newHeightMap(v View) *heightMap {
	return &heightMap{view: v, surfaces: make([]surface, (v.Width+longestShadow)*(v.Height+longestShadow))}
}

// at returns the surface under a pixel. In the margin, x or z is negative.
func (m *heightMap) at(x, z int) *surface {
	return &m.surfaces[(z+longestShadow)*(m.view.Width+longestShadow)+x+longestShadow]
}

// store copies in the part of a column that the map needs. Different columns may be stored at the same time.
func (m *heightMap) store(column world.Key, surfaces *columnSurfaces) {
	west, north := m.view.northWest()
	left := int(column.X*world.ChunkSize - west)
	top := int(column.Z*world.ChunkSize - north)
	for z := max(top, -longestShadow); z < min(top+world.ChunkSize, m.view.Height); z++ {
		for x := max(left, -longestShadow); x < min(left+world.ChunkSize, m.view.Width); x++ {
			*m.at(x, z) = surfaces[z-top][x-left]
		}
	}
}

func (m *heightMap) paint(looks *draw.Materials) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, m.view.Width, m.view.Height))
	for z := range m.view.Height {
		for x := range m.view.Width {
			linear := m.colorAt(x, z, looks)
			picture.SetRGBA(x, z, color.RGBA{R: draw.SRGB(linear.R), G: draw.SRGB(linear.G), B: draw.SRGB(linear.B), A: 0xff})
		}
	}
	return picture
}

func (m *heightMap) colorAt(x, z int, looks *draw.Materials) draw.Color {
	under := m.at(x, z)
	if !under.isWater(looks) {
		return m.litGroundAt(x, z, looks)
	}
	return m.waterAt(x, z, looks).Mix(foamColor, m.foamAt(x, z, looks))
}

func (m *heightMap) litGroundAt(x, z int, looks *draw.Materials) draw.Color {
	return looks.Look(m.at(x, z).ground).Colors[draw.Top].Scale(m.sunlight(x, z))
}

// isWater is also true of the opaque blocks that stand in for water at the coarse levels.
func (s *surface) isWater(looks *draw.Materials) bool {
	return s.liquid != world.Air || looks.Surface(s.ground) == draw.Water
}

// top returns the height of the liquid, or else of the ground.
func (s *surface) top() int32 { return s.height + int32(s.liquidDepth) }

func (m *heightMap) waterAt(x, z int, looks *draw.Materials) draw.Color {
	color := m.waterOverBedAt(x, z, looks)
	if isInland := m.at(x, z).top() >= 0; isInland {
		// A river is a pixel or two wide. In its own colour, over its gravel or in the shade of its valley, it would be lost.
		return color.Mix(inlandBlue, 0.6)
	}
	return color
}

func (m *heightMap) waterOverBedAt(x, z int, looks *draw.Materials) draw.Color {
	under := m.at(x, z)
	if under.liquid == world.Air {
		return looks.Look(under.ground).Colors[draw.Top].Scale(onTheLevel)
	}
	ground := m.litGroundAt(x, z, looks)
	depthBlocks := float64(int(under.liquidDepth) << m.view.Level)
	opacity := 1 - bedClarity*math.Exp(-depthBlocks/clearDepth)
	return ground.Mix(looks.Look(under.liquid).Colors[draw.Top], float32(opacity))
}

// foamAt returns how white the water of a pixel is, from the steps to the water just north and west of it.
func (m *heightMap) foamAt(x, z int, looks *draw.Materials) float32 {
	const reachPixels, riffleFoam = 3, 0.25
	// A step of one voxel may be a long, gentle slope, so a fall takes at least two.
	const fallVoxels, fallBlocks = 2, 5
	top := m.at(x, z).top()
	var foam float32
	for north := range reachPixels {
		for west := range reachPixels {
			other := m.at(x-west, z-north)
			step := max(top-other.top(), other.top()-top)
			if step == 0 || !other.isWater(looks) {
				continue
			}
			if step >= fallVoxels*int32(max(north, west)) && step<<m.view.Level >= fallBlocks {
				return 1
			}
			if m.view.Level == 0 && max(north, west) == 1 {
				foam = riffleFoam
			}
		}
	}
	return foam
}

// sunlight returns how brightly a sun in the north-west shines on a pixel. That depends on the step up
// from its neighbours, on the slope of the land towards the sun, and on whether that land shades it.
func (m *heightMap) sunlight(x, z int) float32 {
	height := m.at(x, z).height
	step := float64(2*height - m.at(x-1, z).height - m.at(x, z-1).height)
	slope := 0.0
	shadow := 1.0
	for distance := 1; distance <= longestShadow; distance++ {
		rise := float64(height - m.at(x-distance, z-distance).height)
		slope += min(max(rise/float64(distance), -1), 1) / longestShadow
		if -rise > sunRise*float64(distance)+1 {
			shadow = shadowBrightness
		}
	}
	const fromStep, fromSlope = 0.25, 0.42
	return float32(shadow * (onTheLevel + fromStep*math.Tanh(step/4) + fromSlope*math.Tanh(1.6*slope)))
}
