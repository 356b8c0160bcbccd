package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
)

// culler decides which creatures are worth drawing in one frame.
type culler struct {
	eye, forward mgl64.Vec3
	// These are of the angle from the middle of the picture to its corner.
	coneSin, coneCos float64
	// pixelMetres is about how much one pixel covers, a metre away.
	pixelMetres float64
	// caveSightMetres is how far off a creature is drawn that no daylight reaches.
	caveSightMetres float64
}

func newCuller(f *draw.Frame, detailMetres float64, lightAtEye draw.Exposure) culler {
	const (
		// The low preset is meant for a picture of this many rows, and has this detail.
		lowRows         = 720
		lowDetailMetres = 96

		caveSightFromInside  = 64
		caveSightFromOutside = 32
	)
	c := culler{eye: f.Camera.Eye, caveSightMetres: caveSightFromInside}
	if lightAtEye.Shade < 0.5 {
		c.caveSightMetres = caveSightFromOutside
	}
	_, _, c.forward = f.Camera.Basis()
	halfHeight := math.Tan(f.Camera.FOV / 2)
	aspect := float64(f.Canvas.Width / max(f.Canvas.Height, 1))
	c.coneSin, c.coneCos = math.Sincos(math.Atan(halfHeight * math.Hypot(1, aspect)))
	c.pixelMetres = 2 * halfHeight / lowRows / max(detailMetres/lowDetailMetres, 1)
	return c
}

// drawDistance returns the metres at which it has shrunk away, which is short of where creatures go to sleep.
func (a *animator) drawDistance() float64 { return min(36+40*a.height(), 86) }

// sees returns the distance to a creature, and whether it or its shadow may be in the picture.
func (c *culler) sees(a *animator) (distance float64, seen bool) {
	offset := a.Centre().Sub(c.eye)
	distance = offset.Len()
	ahead := offset.Dot(c.forward)
	aside := math.Sqrt(max(distance*distance-ahead*ahead, 0))
	outsideCone := aside*c.coneCos - ahead*c.coneSin
	return distance, distance < a.drawDistance() && outsideCone < 1+2*a.height()
}

// hiddenInCave reports whether something so lit is far into a cave, where rock all but surely hides it.
func (c *culler) hiddenInCave(light draw.Exposure, distance float64) bool {
	return light.Shade > 0.99 && distance > c.caveSightMetres
}
