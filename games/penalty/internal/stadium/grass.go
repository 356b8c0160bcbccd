package stadium

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// These are the colours of the mown stripes.
const (
	DarkGrass  = 0x356320
	LightGrass = 0x437a2a
)

var stripeColors = [2]uint32{DarkGrass, LightGrass}

const (
	// The grass runs this far beyond the lines, to the foot of the stands.
	endMargin, sideMargin   = kick.StandDistance, 7
	grassWidth, grassLength = pitchWidth + 2*sideMargin, pitchLength + 2*endMargin
	// At this width the stripes change on the lines of the two areas.
	stripeWidth = 2.75
)

var opaquePalette = world.OpaquePalette()

// stripeAt returns an index into stripeColors.
func stripeAt(z float64) int { return int(math.Floor(z/stripeWidth)) & 1 }

// turf is the ground, as one layer of voxels.
var turf = sync.OnceValue(func() draw.Volume {
	const voxelSize = 0.25
	grid := world.NewGrid(opaquePalette, grassWidth/voxelSize, 1, grassLength/voxelSize, func(_, _, z int) world.Material {
		return world.Material(1 + stripeAt(float64(z)*voxelSize-endMargin))
	})
	materials := draw.FlatMaterials(draw.Hex(DarkGrass), draw.Hex(LightGrass))
	for stripe, rgb := range stripeColors {
		look := &materials.Looks[1+stripe]
		look.Layers = [3]int{stripe, stripe, stripe}
		look.Variety = 0.3
		materials.Textures = append(materials.Textures, paintGrass(draw.Hex(rgb)))
	}
	return draw.Volume{
		Parts:     mesh.New().Pieces(grid, opaquePalette, mesh.Options{}),
		Materials: materials,
		Transform: draw.Transform{
			Position: mgl64.Vec3{-grassWidth / 2, -voxelSize, -endMargin},
			Scale:    mgl32.Vec3{voxelSize, voxelSize, voxelSize},
		},
		NoShadow: true,
	}
})

// paintGrass fills each column of a texture with short blades, about a mean colour. The lighter ones are yellower.
func paintGrass(mean draw.Color) *image.NRGBA {
	const size, seed, longestBlade = draw.TextureSize, 3, 3
	texture := image.NewNRGBA(image.Rect(0, 0, size, size))
	random := dice.New(seed, 0, 0)
	for x := range size {
		startY := random.Pick(size)
		for y := startY; y < startY+size; {
			brightness := float32(random.Between(0.74, 1.26))
			blade := mean.Scale(brightness)
			texel := color.NRGBA{R: draw.SRGB(blade.R * brightness), G: draw.SRGB(blade.G), B: draw.SRGB(blade.B), A: 255}
			for range 1 + random.Pick(longestBlade) {
				texture.SetNRGBA(x, y%size, texel)
				y++
			}
		}
	}
	return texture
}

// grassBlades is the grass that stands up around the penalty mark, and gets shorter away from it.
var grassBlades = sync.OnceValue(func() *draw.Model {
	const count, seed, patchRadius, patchZ = 42_000, 4, 7.5, kick.SpotDistance - 0.5
	m := new(draw.Model)
	random := dice.New(seed, 0, 0)
	for range count {
		shareOut := math.Pow(random.Roll(), 0.75)
		sin, cos := math.Sincos(2 * math.Pi * random.Roll())
		x := patchRadius * shareOut * cos
		z := patchZ + patchRadius*shareOut*sin
		height := random.Between(0.018, 0.04) * (1 - shareOut*shareOut)
		bladeColor := scaledHex(stripeColors[stripeAt(z)], float32(random.Between(0.85, 1.25)))
		if math.Hypot(x, z-kick.SpotDistance) < penaltyMarkRadius {
			bladeColor = chalkColor
		}
		// Blades would fray the lines of the two areas.
		onALine := math.Abs(z-goalAreaDepth) < 2*lineWidth || math.Abs(z-penaltyAreaDepth) < 2*lineWidth
		if !onALine {
			addBlade(m, mgl64.Vec3{x, 0, z}, height, bladeColor, &random)
		}
	}
	return m
})

// addBlade adds a thin triangle that is seen from both sides, and is lighter at its tip.
func addBlade(m *draw.Model, foot mgl64.Vec3, height float64, bladeColor draw.Color, random *dice.Dice) {
	const halfWidth, mostLean = 0.006, 0.012
	across := mgl64.Vec3{random.Between(-1, 1), 0, random.Between(-1, 1)}.Normalize().Mul(halfWidth)
	tip := foot.Add(mgl64.Vec3{random.Between(-mostLean, mostLean), height, random.Between(-mostLean, mostLean)})
	first := uint32(len(m.Vertices))
	m.Vertices = append(m.Vertices,
		upwardVertex(foot.Sub(across), bladeColor.Scale(0.8)),
		upwardVertex(foot.Add(across), bladeColor.Scale(0.8)),
		upwardVertex(tip, bladeColor.Scale(1.3)),
	)
	m.Indices = append(m.Indices, first, first+1, first+2, first, first+2, first+1)
}

// upwardVertex returns a vertex that is lit as the ground is.
func upwardVertex(at mgl64.Vec3, c draw.Color) draw.Vertex {
	return draw.Vertex{Position: draw.Vec32(at), Normal: mgl32.Vec3{0, 1, 0}, Color: c}
}
