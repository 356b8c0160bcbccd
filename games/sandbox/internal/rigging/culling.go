package rigging

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
)

// Culler decides which figures are worth drawing in one frame.
type Culler struct {
	eye, forward mgl64.Vec3
	// These are of the angle from the middle of the picture to its corner.
	coneSin, coneCos float64
	// PixelMetres is about how much one pixel covers, a metre away.
	PixelMetres float64
	// caveSightMetres is how far off a figure is drawn that no daylight reaches.
	caveSightMetres float64
}

// NewCuller returns that of a frame whose camera is set, for the graphics setting of detail.
func NewCuller(f *draw.Frame, detailMetres float64, lightAtEye draw.Exposure) Culler {
	const (
		// The low preset is meant for a picture of this many rows, and has this detail.
		lowRows         = 720
		lowDetailMetres = 96

		caveSightFromInside  = 64
		caveSightFromOutside = 32
	)
	c := Culler{eye: f.Camera.Eye, caveSightMetres: caveSightFromInside}
	if lightAtEye.Shade < 0.5 {
		c.caveSightMetres = caveSightFromOutside
	}
	_, _, c.forward = f.Camera.Basis()
	halfHeight := math.Tan(f.Camera.FOV / 2)
	aspect := float64(f.Canvas.Width / max(f.Canvas.Height, 1))
	c.coneSin, c.coneCos = math.Sincos(math.Atan(halfHeight * math.Hypot(1, aspect)))
	c.PixelMetres = 2 * halfHeight / lowRows / max(detailMetres/lowDetailMetres, 1)
	return c
}

// Sees returns the distance to the centre of a figure of some height, and whether it or its shadow may be in the picture.
func (c *Culler) Sees(centre mgl64.Vec3, heightMetres float64) (distance float64, seen bool) {
	offset := centre.Sub(c.eye)
	distance = offset.Len()
	ahead := offset.Dot(c.forward)
	aside := math.Sqrt(max(distance*distance-ahead*ahead, 0))
	outsideCone := aside*c.coneCos - ahead*c.coneSin
	return distance, outsideCone < 1+2*heightMetres
}

// HiddenInCave reports whether something so lit is far into a cave, where rock all but surely hides it.
func (c *Culler) HiddenInCave(light draw.Exposure, distance float64) bool {
	return light.Shade > 0.99 && distance > c.caveSightMetres
}

// LODCount is how many levels of detail a bone has. Level 0 is the finest, and each has voxels twice as large as the last.
const LODCount = 3

// lodPixels is how many pixels a voxel must cover for each level of detail but the last.
var lodPixels = [LODCount - 1]float64{1.25, 0.45}

// LODFor returns the level of detail for voxels of some size, where a pixel covers some metres.
func LODFor(voxelMetres, pixelMetres float64) (lod int) {
	for _, pixels := range lodPixels {
		if voxelMetres < pixels*pixelMetres {
			lod++
		}
	}
	return lod
}
