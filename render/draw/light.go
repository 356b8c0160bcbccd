package draw

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Light is what falls on surfaces.
type Light struct {
	// Direction has unit length, and points to the sun or the moon.
	Direction mgl32.Vec3
	// Sun is its light on a face that is turned to it.
	Sun     Color
	Shadows bool
	// Faceted promises that no fog, water or variety changes the light across a face, which the quick pipeline can then fill faster.
	Faceted bool
	// ShadowBox, if it has a size, is the only place with shadows, which makes them sharp.
	ShadowBox ShadowBox
	// Above and Below are the light of the open sky on faces turned up and down.
	Above, Below Color
	// Ground is the mean colour of the land around, from which the sun bounces up. With black, none does.
	Ground Color
	// OcclusionMetres is how far things reach to shade and light one another, in the full pipeline. 0 turns that off.
	OcclusionMetres float32
	// SlopeVoxels is the distance, in widths of a voxel, from which the steps of the land are lit as a slope. 0 means never.
	SlopeVoxels float32
	// Cave is a light that reaches everywhere, so that the dark can be read.
	Cave Color
	// Lamp is a light held at the eye, which fades out at LampRange metres.
	Lamp      Color
	LampRange float32
	// Lanterns are lights that are carried about elsewhere. One with no Range is not lit, and nor are those after it.
	Lanterns [MaxLanterns]Lantern
}

// MaxLanterns is how many a frame can have.
const MaxLanterns = 4

// Lantern is a light that fades out at Range metres. It casts no shadows, but lights only the faces that are turned to it.
type Lantern struct {
	Position mgl64.Vec3
	Color    Color
	Range    float32
}

// ShadowBox is a box in the world, to which shadows are kept.
type ShadowBox struct {
	// Middle is its centre, and Half is half of its size.
	Middle, Half mgl64.Vec3
	// Level says that each thing's shadow falls on level ground at its Floor. The
	// quick pipeline, which has no shadow map, can then draw shadows too.
	Level bool
}

// Exposure is how much light reaches a thing that has no light baked into it.
// The zero value is the open air.
type Exposure struct {
	// Shade is 0 under the open sky, and 1 where no sky light comes.
	Shade float32
	// Lamps is the red, green and blue light of blocks, each from 0 to 1.
	Lamps mgl32.Vec3
}

// SkyKind is a way of filling what lies behind everything.
type SkyKind uint8

const (
	// OpenAir has a sun, a moon, stars and clouds. Only it and Space change as the camera turns.
	OpenAir SkyKind = iota
	// Gradient runs from Zenith at the top of the picture to Horizon at the bottom, with Glow in the middle.
	Gradient
	// Synthwave has those colours behind a striped sun, which runs from CloudLight down to
	// CloudShade. Its floor has lines of Glow, which pass at two to a second of the frame's Time.
	Synthwave
	// NoSky is for a picture that the ground fills.
	NoSky
	// Space is Zenith, with the sun and the stars. A galaxy crosses it, from Horizon at its edges to Glow.
	Space
)

// Sky is what lies behind everything.
type Sky struct {
	Kind            SkyKind
	Zenith, Horizon Color
	// Sun is the direction of the sun, with the moon opposite. Zero draws neither.
	Sun mgl32.Vec3
	// Glow is added around the sun, most along the horizon.
	Glow Color
	// Stars is how much they show, and Clouds is how much of the sky they cover. Both run from 0 to 1.
	Stars, Clouds float32
	// CloudLight and CloudShade are the colours of their lit and unlit sides.
	CloudLight, CloudShade Color
	// CloudBase is the y of their underside. 0 stands for UsualCloudBase.
	CloudBase float32
	// CloudsBlown is how far they have gone along X and Z, in metres. With zero, they drift steadily with the frame's Time.
	CloudsBlown mgl64.Vec2
}

// UsualCloudBase is the y of the clouds' underside in a Sky that names none.
const UsualCloudBase = 1500

// Fog is the air, or water, between the eye and a surface.
type Fog struct {
	// Density is the share of light that is lost in a metre, at y = 0.
	Density float32
	// Height is the rise in metres over which it thins by 1/e. 0 keeps it even.
	Height float32
	// Edge is the metres at which everything has faded out. 0 means never.
	Edge float32
	// Color stands in for the sky's own colour, by as much as its alpha.
	Color      Color
	Underwater bool
	// WaterAbove is the metres from the eye up to the surface. It is 0 in air, and in a liquid that is not clear.
	WaterAbove float32

	// The rest shows only in the full pipeline, and not to an orthographic camera.
	Mist Mist
	// Dust is the share of the sun that a metre scatters near the eye, which shows as shafts. 0.002 is faint and 0.02 is thick.
	Dust float32
	// Shelter is 0 under the open sky, and 1 where none of its light comes to the eye. It keeps mist out of rooms and caves.
	Shelter float32
}

// Mist is fog that lies low and drifts in patches. The sun lights it, and shadows fall through it.
type Mist struct {
	// Valley is the share of light that is lost in a metre at the y of ValleyLevel. That thins by 1/e in a rise of ValleyHeight.
	Valley, ValleyHeight float32
	ValleyLevel          float64
	// Ground is the same for a layer a few metres deep, which lies round the eye at the y of GroundLevel.
	Ground      float32
	GroundLevel float64
}

// Tone turns light into the picture. The zero value shows a colour as it is.
type Tone struct {
	// Stops is the exposure. Each one doubles the light.
	Stops float32
	// Filmic rolls highlights off rather than clipping them.
	Filmic bool
	// Bloom is the share of light that spreads, which is usually about 0.05.
	Bloom float32
	// Contrast, in the full pipeline, spreads the light about middle grey by this share more stops.
	Contrast float32
	// Adaptation adds to Stops, in the full pipeline and if the tone is Filmic.
	Adaptation Adaptation
}

// Adaptation is how the exposure follows the light in view. The zero value leaves it alone.
type Adaptation struct {
	// Seconds is about how long the eye takes to get used to the dark. It gets used to light in less than half of that.
	Seconds float32
	// Neutral is the mean luminance of a scene to which it adds nothing.
	Neutral float32
	// Brighten and Dim are the most stops that it adds, and takes away.
	Brighten, Dim float32
}
