package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

// cameraUniforms is the first part of a viewBlock.
type cameraUniforms struct {
	toClip, lastToClip mgl32.Mat4
	eyeShift           mgl32.Vec3
	lastTime           float32
	lastForward        mgl32.Vec3
	frameSeconds       float32
	jitter             mgl32.Vec2
	scenePixels        mgl32.Vec2
	resolvedPixels     mgl32.Vec2
	cut                float32
	still              float32
	frameNumber        int32
	skyKind            int32
	focusPlace         mgl32.Vec2
	focusMetres        float32
	aperture           float32
}

func (b *cameraUniforms) set(c *currentFrame) {
	h := c.history
	*b = cameraUniforms{
		toClip:         h.now.toClip,
		lastToClip:     h.last.toClip,
		eyeShift:       draw.Vec32(h.eyeShift()),
		lastTime:       wrap(h.last.seconds, timeWrapSeconds),
		lastForward:    h.last.forward,
		frameSeconds:   float32(h.frameSeconds()),
		jitter:         c.camera.jitter,
		scenePixels:    mgl32.Vec2{float32(h.dimensions.Scene.X), float32(h.dimensions.Scene.Y)},
		resolvedPixels: mgl32.Vec2{float32(h.dimensions.Resolved.X), float32(h.dimensions.Resolved.Y)},
		cut:            shaderSwitch(h.isCut),
		still:          shaderSwitch(h.isStill),
		frameNumber:    int32(h.frames),
		skyKind:        int32(c.Sky.Kind),
		focusPlace:     c.Lens.FocusPlace,
		focusMetres:    c.Lens.FocusMetres,
		aperture:       c.Lens.Aperture,
	}
}

// effectUniforms is the second part of a viewBlock.
type effectUniforms struct {
	temporal, reflectionSteps, refraction, caustics float32
	shaftSteps, mist, cloudShadows, softShadows     float32
	occlusion, bounce, relief, adaptation           float32
}

func (b *effectUniforms) set(e *Effects) {
	*b = effectUniforms{
		temporal:        shaderSwitch(e.Temporal),
		reflectionSteps: float32(e.ReflectionSteps),
		refraction:      shaderSwitch(e.Refraction),
		caustics:        shaderSwitch(e.Caustics),
		shaftSteps:      float32(e.ShaftSteps),
		mist:            shaderSwitch(e.Mist),
		cloudShadows:    shaderSwitch(e.CloudShadows),
		softShadows:     shaderSwitch(e.SoftShadows),
		occlusion:       shaderSwitch(e.Occlusion),
		bounce:          shaderSwitch(e.Bounce),
		relief:          shaderSwitch(e.Relief),
		adaptation:      shaderSwitch(e.Adaptation),
	}
}

// shaderSwitch returns a switch as the uniform blocks hold it.
func shaderSwitch(isOn bool) float32 {
	if isOn {
		return 1
	}
	return 0
}
