package draw

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// A ring's map has RingBands from the inside out, in each of RingSectors round it.
const (
	RingBands   = 160
	RingSectors = 32
)

// RingMap holds the colour of a ring's dust, and then its optical depth.
type RingMap [RingSectors][RingBands][4]float32

// Ring is a flat sheet of dust round a planet. Each shades the other.
type Ring struct {
	// With no Map there is no ring. It is sent anew in each frame.
	Map    *RingMap
	Centre mgl64.Vec3
	// Axis is across the sheet. Bearings start from East and go on towards East × Axis, as x goes towards z about y.
	Axis, East mgl32.Vec3
	// PlanetRadius is that of the sphere that casts a shadow on it.
	PlanetRadius float32
	// The map runs from the radius MapStart to MapEnd, and has dust only from Inner to Outer.
	MapStart, MapEnd float32
	Inner, Outer     float32
	// Heat makes it glow, as it does a Shard.
	Heat float32
}

// RingBearing returns how far round a ring's map an offset from its centre lies, from 0 to 1.
// It is measured round a diamond, which is quicker than an angle.
func RingBearing(x, z float64) float64 {
	quarters := 1 - x/(math.Abs(x)+math.Abs(z))
	if z < 0 {
		quarters = 4 - quarters
	}
	return quarters / 4
}

// ShardKind is what a shard is shaped and lit as.
type ShardKind uint8

// These are the kinds of shard.
const (
	RockShard ShardKind = iota
	IceShard
	DropletShard
)

// With returns a Shard's Luck for this kind and a random number from 0 up to 1. The kind is its whole part.
func (k ShardKind) With(random float32) float32 { return float32(k) + random }
