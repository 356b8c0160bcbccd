package penalty

import "github.com/go-gl/mathgl/mgl64"

// The camera of photo mode stays between these corners, in metres: over the pitch, and clear of the stands.
var photoLeast, photoMost = mgl64.Vec3{-24, 0.25, -4}, mgl64.Vec3{24, 16, 30}

const photoMetresPerSecond = 3

// CameraSpeed is that of photo mode's camera.
func (s *scene) CameraSpeed() float64 { return photoMetresPerSecond }

// MoveCamera keeps photo mode's camera over the pitch. One that starts beyond that goes no further out.
func (s *scene) MoveCamera(eye, way mgl64.Vec3) mgl64.Vec3 {
	for axis, at := range eye {
		eye[axis] = mgl64.Clamp(at+way[axis], min(photoLeast[axis], at), max(photoMost[axis], at))
	}
	return eye
}
