package draw

// Features is the kinds of thing that a scene's frames may come to hold. Their shaders are compiled before
// play begins, so that none of them stalls a frame by appearing. Models, the canvas and a Gradient sky are taken for granted.
type Features uint16

// The features.
const (
	// Terrain is a textured and shaded Volume with no Transform, with every class of block and its coarser levels.
	Terrain Features = 1 << iota
	// LooseBlocks is a textured Volume with a Transform, with every class of block.
	LooseBlocks
	// FlatGround is an opaque Volume of flat colours with no Transform, and FlatFigures is one that has a Transform.
	FlatGround
	FlatFigures
	// Turf is an opaque, textured Volume with a Transform.
	Turf
	// Sculpture is a textured and shaded Volume with a Transform, which may be translucent.
	Sculpture
	// Particles is every Form of particle.
	Particles
	// DayAndNight is the OpenAir sky, with and without stars.
	DayAndNight
	// Storms is all of a Weather, with Mist and Dust in the Fog, and a Tone with Adaptation.
	Storms
	// Planets is the Space sky, globes, shards, a ring and a black hole.
	Planets
	// Neon is the Synthwave sky.
	Neon

	// HeldLamp says that the Light may have a Lamp and Lanterns.
	HeldLamp
	// FacetedLight says that the Light is Faceted.
	FacetedLight
	// LevelGround says that the Light may have a level ShadowBox.
	LevelGround
	// CrispFrames says that the frames are Crisp.
	CrispFrames
)

// Has reports whether one feature is among them.
func (f Features) Has(feature Features) bool { return f&feature != 0 }
