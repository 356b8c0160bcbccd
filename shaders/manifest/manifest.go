// Package manifest reads pack.toml, in which a shader pack declares its passes, buffers, textures, options and materials.
// docs/packs.md describes the file.
package manifest

import (
	"image"
	"slices"
	"strings"
)

// FileName is that of the manifest, at the top of a pack.
const FileName = "pack.toml"

// The limits of a pack.
const (
	MaxBytes        = 64 << 10
	MaxPasses       = 32
	MaxBuffers      = 16
	MaxTextures     = 16
	MaxOptions      = 64
	MaxMaterialSets = 32
	// MaxWrites is how many buffers one pass can write.
	MaxWrites = 4
	// MaxEdge is the most pixels along the side of a buffer that has a size of its own.
	MaxEdge = 4096
	// Channels is how many inputs a Shadertoy shader has.
	Channels = 4
)

// Manifest is all that a pack declares, in the order of its file.
type Manifest struct {
	Passes       []Pass
	Buffers      []Buffer
	Textures     []Texture
	Options      []Option
	MaterialSets []MaterialSet
}

// Mistake is something wrong on a line of the file.
type Mistake struct {
	// Line counts from 1.
	Line    int
	Message string
}

// Entry is the name of something, and the line that gives it.
type Entry struct {
	Name string
	Line int
}

// Title returns the name as it stands in those of GLSL: film_grain is FilmGrain.
func (e Entry) Title() string {
	var title strings.Builder
	for part := range strings.FieldsFuncSeq(e.Name, func(r rune) bool { return r == '_' || r == '-' }) {
		title.WriteString(strings.ToUpper(part[:1]) + part[1:])
	}
	return title.String()
}

// Uniform returns the name under which shaders read it.
func (e Entry) Uniform() string { return "u" + e.Title() }

// Stage is the part of a frame that a pass follows.
type Stage uint8

// The stages, in the order of a frame.
const (
	AfterOpaque Stage = iota
	AfterTranslucent
	AfterTone
)

var stageNames = []string{"opaque", "translucent", "tone"}

func (s Stage) String() string { return stageNames[s] }

// Blend is how the colours of a pass combine with those of its target.
type Blend uint8

// The blends.
const (
	Replace Blend = iota
	Over
	Add
	Multiply
)

var blendNames = []string{"replace", "over", "add", "multiply"}

// Pass runs a fragment shader for each pixel of its target.
type Pass struct {
	Entry
	Shader string
	After  Stage
	// Writes names buffers. With none, it writes the picture.
	Writes []string
	Blend  Blend
	// When names an option that must not be off or 0, or is empty.
	When string
	// Channels is what iChannel0 and the next ones read.
	Channels []Channel
}

// Channel is an input of a Shadertoy shader.
type Channel struct {
	Kind ChannelKind
	// Name is that of a buffer or a texture.
	Name string
}

// ChannelKind says what a channel reads.
type ChannelKind uint8

// The kinds of channel. The first three have names of their own.
const (
	PictureChannel ChannelKind = iota
	NoiseChannel
	BlackChannel
	BufferChannel
	TextureChannel
)

var channelNames = []string{"picture", "noise", "black"}

// Format is what a buffer holds for each pixel.
type Format uint8

// The formats.
const (
	RGBA16F Format = iota
	RGBA32F
	RGBA8
	RGBA16
	R8
	R16F
	R32F
)

var formatNames = []string{"rgba16f", "rgba32f", "rgba8", "rgba16", "r8", "r16f", "r32f"}

// PixelBytes returns what one pixel takes.
func (f Format) PixelBytes() int {
	return [...]int{RGBA16F: 8, RGBA32F: 16, RGBA8: 4, RGBA16: 8, R8: 1, R16F: 2, R32F: 4}[f]
}

// Filter is how a shader reads between pixels.
type Filter uint8

// The filters.
const (
	Linear Filter = iota
	Nearest
	Mipmap
)

var filterNames = []string{"linear", "nearest", "mipmap"}

// Wrap is what a shader reads beyond the edge.
type Wrap uint8

// The wraps.
const (
	Clamp Wrap = iota
	Repeat
	Mirror
)

var wrapNames = []string{"clamp", "repeat", "mirror"}

// Buffer is an image that passes write and read.
type Buffer struct {
	Entry
	Format Format
	// HasFormat says that the file gives one.
	HasFormat bool
	// It has either a Scale, which multiplies the size of the picture, or a Size.
	Scale float64
	Size  image.Point
	// History keeps it from one frame to the next.
	History bool
	Filter  Filter
	Wrap    Wrap
}

// LastUniform returns the name under which shaders read its last frame.
func (b *Buffer) LastUniform() string { return "uLast" + b.Title() }

// Texture is an image or a lookup table in a file.
type Texture struct {
	Entry
	File    string
	IsTable bool
	// Layout is how an image holds a lookup table: one of Layouts, or empty if the image itself is to tell.
	Layout string
	Filter Filter
	Wrap   Wrap
	// SRGB has shaders read it as linear light.
	SRGB bool
}

// Layouts is the ways in which an image can hold a lookup table.
var Layouts = []string{"tiles", "flipped", "hald"}

// OptionKind is the control that an option has.
type OptionKind uint8

// The kinds of option.
const (
	Toggle OptionKind = iota
	Number
	WholeNumber
	Color
	Choice
)

// Option is a setting that the pack adds.
type Option struct {
	Entry
	Kind              OptionKind
	Label, Hint, Unit string
	Min, Max, Step    float64
	Choices           []string
	// Default is a number, 0 or 1 for a Toggle, 0xRRGGBB for a Color, and an index for a Choice.
	Default float64
}

// GLSLType returns the type of its uniform.
func (o *Option) GLSLType() string {
	return [...]string{Toggle: "bool", Number: "float", WholeNumber: "int", Color: "vec3", Choice: "int"}[o.Kind]
}

// MaterialSet is some materials, by name.
type MaterialSet struct {
	Entry
	// Patterns are names, in which * stands for any text.
	Patterns []Entry
}

// Buffer returns the buffer of a name, or nil.
func (m *Manifest) Buffer(name string) *Buffer {
	i := slices.IndexFunc(m.Buffers, func(b Buffer) bool { return b.Name == name })
	if i < 0 {
		return nil
	}
	return &m.Buffers[i]
}

// FirstWriter returns the index of the first pass that writes a buffer, or -1.
func (m *Manifest) FirstWriter(buffer string) int {
	return slices.IndexFunc(m.Passes, func(p Pass) bool { return slices.Contains(p.Writes, buffer) })
}

// Normalise spells a word as the program does: in lower case, and with underscores between its parts.
func Normalise(word string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(word), "-", " ")), "_")
}
