package games

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
)

// Studio is what a scene offers to the free camera of photo mode.
type Studio interface {
	// CameraSpeed is in metres a second.
	CameraSpeed() float64
	// MoveCamera returns where an eye ends up that tries to go some way. It keeps the eye where the scene is fit to be seen.
	MoveCamera(eye, way mgl64.Vec3) mgl64.Vec3
}

// OpenAirStudio is a Studio in which a day passes, and in which the player has a body.
type OpenAirStudio interface {
	Studio
	// Hour is the hours since midnight.
	Hour() float64
}

// Photo is how photo mode wants a scene drawn. It changes only the picture, and never the game.
type Photo struct {
	// Camera takes the place of the scene's own, if the scene has a Studio.
	Camera draw.Camera
	// Hour and HidesPlayer are for an OpenAirStudio.
	Hour        float64
	HidesPlayer bool
}
