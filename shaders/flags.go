package shaders

// Flags picks one variant of a program. Each is a macro in its source.
type Flags uint32

// The flags, in the order of their macros.
const (
	// Quick is for the quick pipeline: the program lights vertices and writes display colours. Its macro is FAST.
	Quick Flags = 1 << iota
	// Shaded quads carry occlusion and light.
	Shaded
	// Textured faces have a texture rather than a flat colour.
	Textured
	// Cutout drops the texels that have little alpha.
	Cutout
	// Shapes allows for quads of blocks that are less than cubes.
	Shapes
	// Translucent faces are blended over what lies behind them.
	Translucent
	// Moved is for a volume that has a transform.
	Moved
	// Lamp adds a held light to a Quick program. The others always allow for one.
	Lamp
	// Lanterns adds the lights that are carried away from the eye to a Lamp program.
	Lanterns
	// Blank draws plain white, for shadow maps and the holes view.
	Blank
	// Flattened has a Blank program press things flat, as their shadows.
	Flattened
	// Even gives each face of a Quick program one colour.
	Even
	// Inspect has a surface show one of its inputs, for a debug view.
	Inspect
	// Night gives the sky stars and a moon.
	Night
	// Weather has a Quick program show fronts, wet or snowy ground, and currents. The others always allow for those.
	Weather
	// SkyGlow adds an aurora to such a sky at Night, and otherwise a rainbow.
	SkyGlow
	// Letters has the canvas draw glyphs.
	Letters
	// Picture has the canvas draw a 3D picture or an image.
	Picture
	// Ground has the synthwave sky draw what lies below its horizon.
	Ground
	// Aloft has the synthwave sky draw what lies above its sun.
	Aloft
	// Dithered has a Quick program blend the texels of a globe's map, for an eye that is near.
	Dithered
	// Trails draws shards as their streaks.
	Trails
	// Puff and the flags after it are the shapes of a particle, as package draw describes them.
	Puff
	Bubble
	Glare
	Streak
	flagCount = iota
)

const (
	particleShapes = Puff | Bubble | Glare | Streak
	voxelFlags     = Quick | Shaded | Textured | Cutout | Shapes | Translucent | Moved | Lamp | Lanterns |
		Blank | Flattened | Even | Inspect | Weather
)

var macros = [flagCount]string{
	"FAST", "SHADED", "TEXTURED", "CUTOUT", "SHAPES", "TRANSLUCENT", "MOVED", "LAMP", "LANTERNS", "BLANK", "FLATTENED", "EVEN",
	"INSPECT", "NIGHT", "WEATHER", "SKYGLOW", "LETTERS", "PICTURE", "GROUND", "ALOFT", "DITHERED", "TRAILS",
	"PUFF", "BUBBLE", "GLARE", "STREAK",
}

// HasAny reports whether at least one of some flags is set.
func (f Flags) HasAny(some Flags) bool { return f&some != 0 }

// Macros names the flags that are set.
func (f Flags) Macros() (names []string) {
	for i, macro := range macros {
		if f.HasAny(1 << i) {
			names = append(names, macro)
		}
	}
	return names
}

// each returns the flags that are set, one by one and lowest first.
func (f Flags) each() (singles []Flags) {
	for i := range flagCount {
		if f.HasAny(1 << i) {
			singles = append(singles, 1<<i)
		}
	}
	return singles
}
