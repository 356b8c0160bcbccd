package art

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// Models keeps the shapes of the items that have been shown. The zero value is ready to use.
type Models struct {
	mesher  *mesh.Mesher
	blocks  map[world.Material][]mesh.Part
	sprites map[content.Icon]*draw.Model
}

// Mesh returns the meshes of a grid of the world's blocks.
func (ms *Models) Mesh(nx, ny, nz int, at func(x, y, z int) world.Material) []mesh.Part {
	if ms.mesher == nil {
		ms.mesher = mesh.New()
	}
	palette := assets.Endless().Palette
	return ms.mesher.Pieces(world.NewGrid(palette, nx, ny, nz, at), palette, mesh.Options{})
}

// Place is where and how an item is shown.
type Place struct {
	draw.Transform // its pivot is the item's middle, and its scale the item's width
	Light          draw.Exposure
	NoShadow       bool
}

// Draw adds an item to a frame.
func (ms *Models) Draw(f *draw.Frame, s content.Stack, p Place) {
	if icon := s.Icon(); icon.Sprite != "" {
		ms.DrawSymbol(f, icon, p)
		return
	}
	m := s.Block()
	if ms.blocks[m] == nil {
		if ms.blocks == nil {
			ms.blocks = map[world.Material][]mesh.Part{}
		}
		ms.blocks[m] = ms.Mesh(1, 1, 1, func(_, _, _ int) world.Material { return m })
	}
	lo, hi := assets.Endless().Palette.Block(m).Shape.Bounds()
	p.Pivot = p.Pivot.Add(draw.Vec32(lo).Add(draw.Vec32(hi)).Mul(0.5))
	f.Volumes = append(f.Volumes, draw.Volume{Parts: ms.blocks[m], Materials: Materials(), Transform: p.Transform, Exposure: p.Light, NoShadow: p.NoShadow})
}

// DrawSymbol adds a sprite to a frame, as voxels.
func (ms *Models) DrawSymbol(f *draw.Frame, icon content.Icon, p Place) {
	if ms.sprites[icon] == nil {
		if ms.sprites == nil {
			ms.sprites = map[content.Icon]*draw.Model{}
		}
		ms.sprites[icon] = extrude(&icon)
	}
	f.Instances = append(f.Instances, draw.Instance{Model: ms.sprites[icon], Transform: p.Transform, Tint: draw.White, Exposure: p.Light, NoShadow: p.NoShadow})
}

// extrude gives each texel of a sprite some depth, and more the further it is from the edge.
func extrude(icon *content.Icon) *draw.Model {
	s, model := painted().sheets[icon.Sprite], new(draw.Model)
	depth := func(x, y int) (texels float32) {
		if !s.filled(x, y) {
			return 0
		}
		if s.filled(x-1, y) && s.filled(x+1, y) && s.filled(x, y-1) && s.filled(x, y+1) {
			return 2
		}
		return 1.2
	}
	for i := range size * size {
		x, y := i%size, i/size
		if !s.filled(x, y) {
			continue
		}
		mask, tone := s.texel(x, y)
		color := tintOf(icon, mask).Times(draw.Color{R: draw.Linear(tone.R), G: draw.Linear(tone.G), B: draw.Linear(tone.B), A: 1})
		lo := mgl32.Vec3{float32(x - size/2), float32(size/2 - 1 - y), -depth(x, y) / 2}.Mul(1.0 / size)
		hi := lo.Add(mgl32.Vec3{1.01, 1.01, depth(x, y)}.Mul(1.0 / size))
		for f := range world.Faces {
			if n := f.Normal(); n.Z != 0 || depth(x+int(n.X), y-int(n.Y)) < depth(x, y) {
				model.AddFace(lo, hi, f, color)
			}
		}
	}
	return model
}
