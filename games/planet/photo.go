package planet

import "github.com/go-gl/mathgl/mgl64"

// photoReachRadii is how far the camera of photo mode may go from the planet's middle.
const photoReachRadii = 16

// CameraSpeed is that of photo mode's camera.
func (s *scene) CameraSpeed() float64 { return s.space.Radius() / 2 }

// MoveCamera keeps photo mode's camera within sight of the planet.
func (s *scene) MoveCamera(eye, way mgl64.Vec3) mgl64.Vec3 {
	fromMiddle := eye.Add(way).Sub(s.space.Barycentre)
	reach := max(photoReachRadii*s.space.Radius(), eye.Sub(s.space.Barycentre).Len())
	if fromMiddle.Len() > reach {
		fromMiddle = fromMiddle.Normalize().Mul(reach)
	}
	return s.space.Barycentre.Add(fromMiddle)
}
