package sculpt

import (
	"voxelcade/world/terrain/internal/canvas"
)

// Material is what a shape is made of, as a table gives it.
type Material struct {
	// Blocks is its body. Several blocks make level bands.
	Blocks []canvas.Ref `toml:"blocks"`
	// Beds, if it is not nil, gives the block at each height in place of those.
	Beds func(y int64) canvas.Block `toml:"-"`
	// Core takes the place of those from coreDepth inwards, so that leaves can have an opaque heart.
	Core canvas.Ref `toml:"core"`
	// Patch takes their place in blotches, which cover about PatchShare of it.
	Patch      canvas.Ref `toml:"patch"`
	PatchShare float32    `toml:"patch_share"`
	// Top covers it where it faces upwards, and Plants grow there.
	Top    canvas.Ref      `toml:"top"`
	Plants []canvas.Choice `toml:"plants"`
}

// Plain returns a material of one block.
func Plain(block canvas.Ref) *Material { return &Material{Blocks: []canvas.Ref{block}} }

// Nothing is the material that clears a space.
var Nothing = Plain(canvas.Ref{Block: canvas.Air})

// Resolve looks up the blocks that the material names, which may be none.
func (m *Material) Resolve(r *canvas.Resolver) {
	for i := range m.Blocks {
		r.Required(&m.Blocks[i])
	}
	r.Optional(&m.Core)
	r.Optional(&m.Patch)
	r.Optional(&m.Top)
	r.Choices(m.Plants)
}

// Mode says which of the voxels in a shape are changed.
type Mode uint8

const (
	// Replace changes them all.
	Replace Mode = iota
	// Behind keeps those that are solid, but for leaves.
	Behind
	// Inlay changes only those that are solid.
	Inlay
	// Rinse changes only water, and the plants that grow in it.
	Rinse
	// Seal fills the caves that lie under both the ground and the level of the sea, so that a Hollow cannot drain into them.
	Seal
	// Hollow lays the material, which is water, under the level of the sea, and air above it.
	Hollow
)

// Grain is a kind of noise that roughens a surface.
type Grain uint8

// These are the grains: small dents, level ledges, upright grooves, and great swellings.
const (
	Pitted Grain = iota
	Bedded
	Furrowed
	Billowy
	// blotches places a material's patches and a style's gaps.
	blotches
	grainCount
)

// Roughness is how many metres each grain moves a surface by, at most.
type Roughness [blotches]float32

// Style says how a shape is drawn.
type Style struct {
	Material *Material
	Mode     Mode
	Rough    Roughness
	// Gaps is about the share of it that has rotted away.
	Gaps float32
	// Bold has it drawn at every level, thickened to a voxel if need be. Other shapes go when they get too thin.
	Bold bool
}

// In returns the style in another mode.
func (s Style) In(mode Mode) Style {
	s.Mode = mode
	return s
}

// Faint returns the style for a detail, which need not show from afar.
func (s Style) Faint() Style {
	s.Bold = false
	return s
}

// Smooth returns the style without its roughness.
func (s Style) Smooth() Style {
	s.Rough = Roughness{}
	return s
}
