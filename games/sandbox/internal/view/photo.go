package view

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/render/draw"
)

const (
	// The free camera stays this many metres from a player who has to survive, so that it is no way to scout.
	survivalLeashMetres = 32
	creativeLeashMetres = 512

	survivalCameraSpeed = 3
	creativeCameraSpeed = 8
)

// CameraSpeed is that of photo mode's camera.
func (v *View) CameraSpeed() float64 {
	if v.replica.Player.Creative {
		return creativeCameraSpeed
	}
	return survivalCameraSpeed
}

// MoveCamera keeps photo mode's camera near the player, and out of every solid block, so that it sees through no wall.
func (v *View) MoveCamera(eye, way mgl64.Vec3) mgl64.Vec3 {
	return moveOnLeash(v.replica, eye, way)
}

func moveOnLeash(r *client.Replica, eye, way mgl64.Vec3) mgl64.Vec3 {
	leash := float64(survivalLeashMetres)
	if r.Player.Creative {
		leash = creativeLeashMetres
	}
	playerEye, _ := r.Player.Body.Eye()
	// In a shared world the player may die and wake far off, or a friend may wall the camera in.
	if eye.Sub(playerEye).Len() > 2*leash || clearanceAbout(eye).Blocked(r.Blocks) {
		return playerEye
	}
	wanted := eye.Add(way).Sub(playerEye)
	if wanted.Len() > leash {
		way = playerEye.Add(wanted.Normalize().Mul(leash)).Sub(eye)
	}
	return eye.Add(clearanceAbout(eye).Slide(r.Blocks, way))
}

// Hour is the time of day in the world.
func (v *View) Hour() float64 { return v.replica.Clock.Hour(0) }

// drawPhoto fills a frame with the world alone, as photo mode's camera sees it.
func (v *View) drawPhoto(f *draw.Frame, m games.Moment) {
	f.Camera = m.Photo.Camera
	f.Camera.Near = nearPlane
	f.Camera.Far = v.settings.Graphics.Horizon
	f.Camera.FitNear(float64(f.Canvas.Width/f.Canvas.Height), eyeClearance)
	f.Time = (float64(v.replica.Clock.Ticks) + m.Blend) * games.TickSeconds
	v.land.update(f.Camera.Eye, &v.settings.Graphics, m.Still)
	v.spray.lookAbout(f.Camera.Eye, m.Still)
	// No ticks pass while the game stands still, and the camera may fly into a cave meanwhile.
	v.atmosphere.eyeAdaptation.beginTick()
	v.atmosphere.adaptTo(v.land.skyLightAtEye())

	sight := lineOfSight{hidesBody: m.Photo.HidesPlayer}
	sight.eye, sight.forward = v.replica.Player.Body.Eye()
	sight.cameraMetres = f.Camera.Eye.Sub(sight.eye).Len()
	v.creatures.HideSigns = true
	v.weather.follow(f, m.Blend, m.Still)
	v.drawWorld(f, &sight, m.Photo.Hour, m.Blend)
}
