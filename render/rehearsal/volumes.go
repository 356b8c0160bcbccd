package rehearsal

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// The table has a block of each class, in this order.
const (
	opaque world.Material = 1 + iota
	cutout
	translucent
	shaped
)

var blockTable = func() *world.BlockTable {
	table, err := world.NewBlockTable([]world.Block{
		{Name: "opaque", Class: world.Opaque},
		{Name: "cutout", Class: world.Cutout},
		{Name: "translucent", Class: world.Translucent},
		{Name: "shaped", Class: world.Shaped, Shape: world.Slab},
	})
	if err != nil {
		panic(err)
	}
	return table
}()

var (
	flat     = new(draw.Materials)
	textured = &draw.Materials{Textures: []*image.NRGBA{image.NewNRGBA(image.Rect(0, 0, draw.TextureSize, draw.TextureSize))}}

	plain  = mesh.Options{}
	shaded = mesh.Options{Light: new(world.Lighting)}

	moved = draw.Transform{Scale: mgl32.Vec3{1, 1, 1}}
)

// farChunks is how far ahead a chunk lies when the quick pipeline leaves out its textures.
const farChunks = 3

// volumes returns a step for each kind of grid among some features, and each class of block in it.
func volumes(features draw.Features) (steps []Step) {
	mesher := mesh.New()
	add := func(volume draw.Volume, options mesh.Options, key world.Key, blocks ...world.Material) {
		for _, block := range blocks {
			volume.Parts = oneBlock(mesher, block, options)
			volume.Parts[0].Key = key
			steps = append(steps, show(volume))
		}
	}
	var near world.Key
	if features.Has(draw.Terrain) {
		land := draw.Volume{Materials: textured}
		add(land, shaded, near, opaque, cutout, translucent, shaped)
		add(land, shaded, near.Offset(0, 0, -farChunks), opaque)
		add(land, plain, world.Key{Level: 1}, opaque, translucent)
	}
	if features.Has(draw.LooseBlocks) {
		add(draw.Volume{Materials: textured, Transform: moved}, plain, near, opaque, cutout, translucent, shaped)
	}
	if features.Has(draw.Turf) {
		add(draw.Volume{Materials: textured, Transform: moved}, plain, near, opaque)
	}
	if features.Has(draw.FlatGround) {
		add(draw.Volume{Materials: flat}, plain, near, opaque)
	}
	if features.Has(draw.FlatFigures) {
		add(draw.Volume{Materials: flat, Transform: moved}, plain, near, opaque)
	}
	if features.Has(draw.Sculpture) {
		add(draw.Volume{Materials: textured, Transform: moved}, shaded, near, opaque, cutout, translucent, shaped)
	}
	return steps
}

func show(v draw.Volume) Step { return func(f *draw.Frame) { f.Volumes = append(f.Volumes, v) } }

func oneBlock(mesher *mesh.Mesher, m world.Material, o mesh.Options) []mesh.Part {
	grid := world.NewGrid(blockTable, 1, 1, 1, func(_, _, _ int) world.Material { return m })
	return mesher.Pieces(grid, blockTable, o)
}

// nearGlobe shows one that is large enough for the eye to be close to it.
func nearGlobe(f *draw.Frame) {
	globe(f)
	f.Volumes[len(f.Volumes)-1].Globe.Radius = 2
}

// globe shows a planet of one voxel, with an atmosphere and a sea.
func globe(f *draw.Frame) {
	const size = 2
	texels := make([][4]uint8, 6*size*size)
	cover := &draw.Cover{Cube: size, Pieces: 1, Seas: make([][4]float32, len(texels)), Sunken: make([]bool, len(texels))}
	cover.Drawn = slices.Repeat([]bool{true}, len(texels))
	f.Volumes = append(f.Volumes, draw.Volume{
		Parts:     oneBlock(mesh.New(), opaque, plain),
		Materials: flat,
		Transform: moved,
		Globe: &draw.Globe{
			Radius: 1,
			Air:    draw.White,
			Map:    &draw.Map{Size: size, Colors: texels, Normals: texels, Land: texels},
			Cover:  cover,
			Field:  &draw.Field{Size: [3]int{1, 1, 1}, Bricks: make([]draw.Brick, 1)},
		},
	})
}
