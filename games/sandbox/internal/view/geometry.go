package view

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

var (
	xAxis = mgl32.Vec3{1, 0, 0}
	yAxis = mgl32.Vec3{0, 1, 0}
	zAxis = mgl32.Vec3{0, 0, 1}
)

// uniform returns a vector that is the same along every axis.
func uniform(value float64) mgl32.Vec3 { return mgl32.Vec3{1, 1, 1}.Mul(float32(value)) }

func rotation(axis mgl32.Vec3, radians float64) mgl32.Quat {
	return mgl32.QuatRotate(float32(radians), axis)
}

// above returns the point some metres over another.
func above(point mgl64.Vec3, metres float64) mgl64.Vec3 { return point.Add(mgl64.Vec3{0, metres, 0}) }

// between returns the point a share of the way from one to another.
func between(from, to mgl64.Vec3, share float64) mgl64.Vec3 { return from.Add(to.Sub(from).Mul(share)) }
