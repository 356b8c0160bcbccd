package viewer

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

const (
	// keyLightElevation is how high the main light stands, in radians.
	keyLightElevation = 0.8
	// dimming is the share of its light that the studio gives. The exposure
	// makes up the rest, which leaves glowing voxels brighter beside it.
	dimming = 0.4
)

// studio is the light, the floor and the table that surround a model.
type studio struct {
	model    *meshedModel
	backdrop *backdrop
	floor    *draw.Model
	table    *draw.Model
	ring     *draw.Model
}

func newStudio(model *meshedModel, colors *backdrop) *studio {
	return &studio{
		model:    model,
		backdrop: colors,
		floor:    floorMesh(model.tableRadius(), colors),
		table:    tableMesh(model, colors),
		ring:     ringMesh(model.tableRadius()),
	}
}

// draw lights the frame from some radians to the right of its camera, and adds the floor and the table.
func (s *studio) draw(frame *draw.Frame, lightBearing float64) {
	frame.Light = s.light(&frame.Camera, lightBearing)
	wall := s.backdrop.farFloor.Scale(dimming)
	frame.Sky = draw.Sky{Kind: draw.Gradient, Zenith: wall, Horizon: wall}
	frame.Tone = draw.Tone{Stops: float32(-math.Log2(dimming)), Filmic: true, Bloom: 0.07}
	frame.Instances = append(frame.Instances,
		draw.Instance{Model: s.table, Tint: draw.White, NoShadow: true},
		draw.Instance{Model: s.ring, Tint: draw.White.Scale(s.backdrop.ringGlow * dimming), Glow: 1, NoShadow: true},
		draw.Instance{Model: s.floor, Tint: draw.White, NoShadow: true},
	)
}

func (s *studio) light(camera *draw.Camera, bearing float64) draw.Light {
	sin, cos := math.Sincos(bearing - camera.Yaw)
	horizontal := math.Cos(keyLightElevation)
	toLight := mgl64.Vec3{sin * horizontal, math.Sin(keyLightElevation), cos * horizontal}

	// A look from below brings a light there, which is at its brightest from this pitch on.
	const fullyBelowPitch = 0.6
	const occlusionShareOfTable = 0.08
	colors := s.backdrop
	seenFromBelow := float32(ease.Smooth(0, fullyBelowPitch, camera.Pitch))
	below := colors.lightFromBelow.Mix(colors.lightFromAbove.Scale(2), seenFromBelow)

	return draw.Light{
		Direction:       draw.Vec32(toLight),
		Sun:             colors.keyLight.Scale(dimming),
		Above:           colors.lightFromAbove.Scale(dimming),
		Below:           below.Scale(dimming),
		Shadows:         true,
		ShadowBox:       s.shadowStage(camera, toLight),
		OcclusionMetres: float32(occlusionShareOfTable * s.model.tableRadius()),
	}
}

// shadowStage returns the box that holds the model, the table, and the ground out to the tip of the model's shadow.
func (s *studio) shadowStage(camera *draw.Camera, toLight mgl64.Vec3) draw.ShadowBox {
	const margin = 1.1
	height := s.model.height
	radius := s.model.tableRadius()
	halfShadow := mgl64.Vec3{-toLight[0], 0, -toLight[2]}.Mul(height / toLight[1] / 2)
	halfSize := mgl64.Vec3{radius + math.Abs(halfShadow[0]), height/2 + 2*tableThickness, radius + math.Abs(halfShadow[2])}
	return draw.ShadowBox{
		Middle: halfShadow.Add(s.model.middle()),
		Half:   halfSize.Mul(margin),
		// A flat shadow will do only from above the table, and for voxels that are larger than the gap under it.
		Level: camera.Eye[1] > 0 && !s.model.isSparse(),
	}
}
