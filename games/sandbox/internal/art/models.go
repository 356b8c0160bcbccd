package art

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// Models makes the 3D shape of each item when it is first drawn, and keeps it. One goroutine owns it.
type Models struct {
	art     *Art
	mesher  *mesh.Mesher
	blocks  map[world.Material][]mesh.Part
	sprites map[content.Icon]*draw.Model
}

// NewModels returns a set that has no model yet.
func NewModels(a *Art) *Models {
	return &Models{art: a, blocks: map[world.Material][]mesh.Part{}, sprites: map[content.Icon]*draw.Model{}}
}

// Placement is where and how an item is shown. Its pivot is the item's middle, and its scale is the item's width.
type Placement struct {
	draw.Transform
	Light    draw.Exposure
	NoShadow bool
}

// MeshBlocks returns the meshes of a grid of blocks. They are not kept.
func (m *Models) MeshBlocks(sizeX, sizeY, sizeZ int, blockAt func(x, y, z int) world.Material) []mesh.Part {
	if m.mesher == nil {
		m.mesher = mesh.New()
	}
	palette := m.art.Content.Blocks.Table
	grid := world.NewGrid(palette, sizeX, sizeY, sizeZ, blockAt)
	return m.mesher.Pieces(grid, palette, mesh.Options{})
}

// DrawItem adds one of a stack to a frame.
func (m *Models) DrawItem(f *draw.Frame, stack content.Stack, p Placement) {
	if icon := stack.Icon(); icon.Sprite != "" {
		m.DrawSymbol(f, icon, p)
	} else {
		m.drawBlock(f, stack.Block(), p)
	}
}

func (m *Models) drawBlock(f *draw.Frame, block world.Material, p Placement) {
	if m.blocks[block] == nil {
		m.blocks[block] = m.MeshBlocks(1, 1, 1, func(_, _, _ int) world.Material { return block })
	}
	low, high := m.art.Content.Block(block).Shape.Bounds()
	middle := draw.Vec32(low).Add(draw.Vec32(high)).Mul(0.5)
	p.Pivot = p.Pivot.Add(middle)
	f.Volumes = append(f.Volumes, draw.Volume{
		Parts:     m.blocks[block],
		Materials: m.art.Materials(),
		Transform: p.Transform,
		Exposure:  p.Light,
		NoShadow:  p.NoShadow,
	})
}

// DrawSymbol adds a sprite to a frame, as voxels.
func (m *Models) DrawSymbol(f *draw.Frame, icon content.Icon, p Placement) {
	if m.sprites[icon] == nil {
		m.sprites[icon] = extrude(m.art.sprites[icon.Sprite], &icon)
	}
	f.Instances = append(f.Instances, draw.Instance{
		Model:     m.sprites[icon],
		Transform: p.Transform,
		Tint:      draw.White,
		Exposure:  p.Light,
		NoShadow:  p.NoShadow,
	})
}

// extrude makes a box of each texel of a sprite. The model is one unit wide, with its middle at the origin.
func extrude(sprite *assets.Sprite, icon *content.Icon) *draw.Model {
	model := new(draw.Model)
	for y := range spriteSize {
		for x := range spriteSize {
			if isFilled(sprite, x, y) {
				addTexel(model, sprite, icon, x, y)
			}
		}
	}
	return model
}

// addTexel adds those faces of a texel's box that its neighbours do not hide.
func addTexel(model *draw.Model, sprite *assets.Sprite, icon *content.Icon, x, y int) {
	// Boxes overlap a little, so that no crack shows between them.
	const widthTexels = 1.01
	mask, shade := texelAt(sprite, x, y)
	linearShade := draw.Color{R: draw.Linear(shade.R), G: draw.Linear(shade.G), B: draw.Linear(shade.B), A: 1}
	color := tintOf(icon, mask).Times(linearShade)

	depth := depthTexels(sprite, x, y)
	low := mgl32.Vec3{float32(x - spriteSize/2), float32(spriteSize/2 - 1 - y), -depth / 2}.Mul(1.0 / spriteSize)
	high := low.Add(mgl32.Vec3{widthTexels, widthTexels, depth}.Mul(1.0 / spriteSize))
	for face := range world.Faces {
		normal := face.Normal()
		neighbourDepth := depthTexels(sprite, x+int(normal.X), y-int(normal.Y))
		if normal.Z != 0 || neighbourDepth < depth {
			model.AddFace(low, high, face, color)
		}
	}
}

// depthTexels returns how thick a sprite's model is at a place. It is thinner along its edge.
func depthTexels(sprite *assets.Sprite, x, y int) float32 {
	if !isFilled(sprite, x, y) {
		return 0
	}
	if filledNeighbours(sprite, x, y) < 4 {
		return 1.2
	}
	return 2
}
