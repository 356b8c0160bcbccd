package app

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// The wall of these tests is one chunk wide and high, and fills the picture with this many pixels a block.
const pixelsPerBlock = pictureSide / world.ChunkSize

var shadings = map[string]mesh.Options{
	"plain":  {},
	"shaded": {Light: &world.Lighting{Constant: world.Light{world.Sky: world.MaxLight}}},
}

// wallFrame shows a wall of blocks squarely. Its rows are counted from the top, as a picture's are.
func wallFrame(materials *draw.Materials, options mesh.Options, materialAt func(column, row int) world.Material) *draw.Frame {
	const size = world.ChunkSize
	table := world.OpaquePalette()
	grid := world.NewGrid(table, size, size, 1, func(x, y, _ int) world.Material { return materialAt(x, size-1-y) })
	frame := emptyFrame(draw.Camera{Eye: mgl64.Vec3{size / 2, size / 2, 8}, OrthoHeight: size, Near: 0.1, Far: 100})
	frame.Volumes = append(frame.Volumes, draw.Volume{Parts: mesh.New().Pieces(grid, table, options), Materials: materials})
	return frame
}

func filledTexture(c color.NRGBA) *image.NRGBA {
	texture := image.NewNRGBA(image.Rect(0, 0, draw.TextureSize, draw.TextureSize))
	imagedraw.Draw(texture, texture.Rect, image.NewUniform(c), image.Point{}, imagedraw.Src)
	return texture
}

func TestEachOfAThousandMaterialsInAChunkShowsItsOwnColour(t *testing.T) {
	const blocks = 2000
	// Any two of these differ by at least 8 in some channel.
	colourOf := func(m world.Material) uint32 {
		n := uint32(m)
		return 0x404040 + (n&15)<<19 + (n>>4&15)<<11 + (n>>8)<<3
	}
	colours := make([]draw.Color, blocks)
	for i := range colours {
		colours[i] = draw.Hex(colourOf(world.Material(i + 1)))
	}
	materials := draw.FlatMaterials(colours...)
	eachPipeline(t, func(r testRenderer) {
		for shading, options := range shadings {
			// The first number of kinds fits a palette, and the second does not.
			for _, kinds := range []int{200, 1000} {
				materialAt := func(column, row int) world.Material {
					return world.Material(blocks - (row*world.ChunkSize+column)%kinds*2)
				}
				frame := wallFrame(materials, options, materialAt)
				r.Quality.Bloom = false // It would spread each colour over the next.
				picture := r.take(frame, pictureSide)
				for i := 0; i < world.ChunkSize*world.ChunkSize && !r.Failed(); i++ {
					column, row := i%world.ChunkSize, i/world.ChunkSize
					r.expect(picture, column*pixelsPerBlock+1, row*pixelsPerBlock+1, colourOf(materialAt(column, row)), shading+" block")
				}
			}
		}
	})
}

func TestAMaterialPastTheTableIsAMagentaChequerboard(t *testing.T) {
	const zoom = 4
	materials := draw.FlatMaterials(slices.Repeat([]draw.Color{draw.Hex(green)}, 300)...)
	materials.Textures = []*image.NRGBA{filledTexture(color.NRGBA{R: 0x30, G: 0xa0, B: 0x50, A: 255})}
	eachPipeline(t, func(r testRenderer) {
		for shading, options := range shadings {
			for material, isPlaceholder := range map[world.Material]bool{300: false, 301: true, 60000: true} {
				frame := wallFrame(materials, options, func(_, _ int) world.Material { return material })
				frame.Camera.OrthoHeight = zoom
				picture := r.take(frame, pictureSide)
				// These are the middles of two squares pictureSide by pictureSide.
				const square = pictureSide / zoom / 2
				first := picture.RGBAAt(square/2, square/2)
				second := picture.RGBAAt(square+square/2, square/2)
				if first.R < second.R {
					first, second = second, first
				}
				isChequered := first.R > 180 && first.B > 180 && first.G < 60 && second.R < 90
				if isChequered != isPlaceholder || !isPlaceholder && first.G < 140 {
					t.Errorf("%s material %d shows %v beside %v", shading, material, first, second)
				}
			}
		}
	})
}

func TestMoreTexturesThanTheDriverHoldsIsAnError(t *testing.T) {
	materials := draw.FlatMaterials(draw.White)
	materials.Textures = slices.Repeat([]*image.NRGBA{filledTexture(color.NRGBA{A: 255})}, 1<<16)
	eachPipeline(t, func(r testRenderer) {
		copied := *materials
		frame := wallFrame(&copied, mesh.Options{}, func(_, _ int) world.Material { return 1 })
		if _, err := r.Picture(frame, pictureSide, pictureSide); err == nil || !strings.Contains(err.Error(), "65536 block textures") {
			t.Errorf("the error is %v", err)
		}
	})
}
