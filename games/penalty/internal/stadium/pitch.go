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

const (
	pitchLength, pitchWidth = 105, 68
	lineWidth               = 0.12
	// The grass runs this far beyond the lines, to the foot of the stands.
	endMargin, sideMargin = kick.StandDistance, 7
	stripe                = 2.75 // so that the mower turned on the lines
)

// Greens is the two shades of the mown grass.
var Greens = [2]uint32{0x356320, 0x437a2a}

var solids = world.OpaquePalette()

func shadeAt(z float64) int { return int(math.Floor(z/stripe)) & 1 }

var turf = sync.OnceValue(func() draw.Volume {
	const voxel = 0.25
	grid := world.NewGrid(solids, (pitchWidth+2*sideMargin)/voxel, 1, (pitchLength+2*endMargin)/voxel, func(_, _, z int) world.Material {
		return world.Material(1 + shadeAt(float64(z)*voxel-endMargin))
	})
	m := draw.NewMaterials(1 + len(Greens))
	for i, green := range Greens {
		c := draw.Hex(green)
		m.Looks[1+i] = draw.Look{Colors: [3]draw.Color{c, c, c}, Layers: [3]int{i, i, i}, Variety: 0.3}
		m.Textures = append(m.Textures, grass(c))
	}
	return draw.Volume{Parts: mesh.New().Pieces(grid, solids, mesh.Options{}), Materials: m, NoShadow: true, Transform: draw.Transform{
		Position: mgl64.Vec3{-pitchWidth/2 - sideMargin, -voxel, -endMargin}, Scale: mgl32.Vec3{voxel, voxel, voxel},
	}}
})

// grass paints short blades about a mean colour.
func grass(mean draw.Color) *image.NRGBA {
	const size = draw.TextureSize
	tile := image.NewNRGBA(image.Rect(0, 0, size, size))
	d := dice.New(3, 0, 0)
	for x := range size {
		for y, end := d.Pick(size), size; end > 0; {
			light := d.Between(0.74, 1.26)
			for n := 1 + d.Pick(3); n > 0; n, y, end = n-1, y+1, end-1 {
				c := mean.Scale(float32(light))
				tile.SetNRGBA(x, y%size, color.NRGBA{draw.SRGB(c.R * float32(light)), draw.SRGB(c.G), draw.SRGB(c.B), 255})
			}
		}
	}
	return tile
}

// blades is the grass that stands up around the mark, and gets shorter away from it.
var blades = sync.OnceValue(func() *draw.Model {
	const count, reach = 42_000, 7.5
	m, d := new(draw.Model), dice.New(4, 0, 0)
	for range count {
		far := math.Pow(d.Roll(), 0.75)
		sin, cos := math.Sincos(2 * math.Pi * d.Roll())
		foot := mgl64.Vec3{reach * far * cos, 0, kick.SpotDistance - 0.5 + reach*far*sin}
		height := d.Between(0.018, 0.04) * (1 - far*far)
		c := draw.Hex(Greens[shadeAt(foot[2])]).Scale(float32(d.Between(0.85, 1.25)))
		if math.Hypot(foot[0], foot[2]-kick.SpotDistance) < 0.11 {
			c = chalk
		}
		if math.Abs(foot[2]-5.5) < 2*lineWidth || math.Abs(foot[2]-16.5) < 2*lineWidth { // blades would fray the lines of the two areas
			continue
		}
		across := mgl64.Vec3{d.Between(-1, 1), 0, d.Between(-1, 1)}.Normalize().Mul(0.006)
		first := uint32(len(m.Vertices))
		for i, at := range [3]mgl64.Vec3{foot.Sub(across), foot.Add(across), foot.Add(mgl64.Vec3{d.Between(-0.012, 0.012), height, d.Between(-0.012, 0.012)})} {
			m.Vertices = append(m.Vertices, draw.Vertex{Position: draw.Vec32(at), Normal: mgl32.Vec3{0, 1, 0}, Color: c.Scale(0.8 + 0.5*float32(i/2))})
		}
		m.Indices = append(m.Indices, first, first+1, first+2, first, first+2, first+1)
	}
	return m
})

var chalk = draw.Hex(0xe9efe4)

// markings is every line of the pitch. Each belongs to the area that it bounds.
var markings = sync.OnceValue(func() *draw.Model {
	const lift, centreRadius = 0.006, 9.15
	m := new(draw.Model)
	strip := func(x0, z0, x1, z1 float32) {
		m.AddFace(mgl32.Vec3{min(x0, x1), 0, min(z0, z1)}, mgl32.Vec3{max(x0, x1), lift, max(z0, z1)}, world.PosY, chalk)
	}
	arc := func(x, z, inner, outer, from, to float64) {
		steps := int(8 + 12*math.Sqrt(outer)*math.Abs(to-from)/math.Pi)
		for i := range steps + 1 {
			sin, cos := math.Sincos(from + (to-from)*float64(i)/float64(steps))
			n := uint32(len(m.Vertices))
			for _, r := range [2]float64{inner, outer} {
				m.Vertices = append(m.Vertices, draw.Vertex{Position: draw.Vec32(mgl64.Vec3{x + r*sin, lift, z + r*cos}), Normal: mgl32.Vec3{0, 1, 0}, Color: chalk})
			}
			if i > 0 {
				m.Indices = append(m.Indices, n-2, n-1, n+1, n-2, n+1, n)
			}
		}
	}
	for end, in := range [2]float32{1, -1} {
		line := float32(end) * pitchLength
		facing := math.Pi * float64(end)
		strip(-pitchWidth/2, line, pitchWidth/2, line-in*lineWidth)
		for _, box := range [2][2]float32{{40.32, 16.5}, {18.32, 5.5}} {
			half, far := box[0]/2, line+in*box[1]
			strip(-half, far, half, far-in*lineWidth)
			strip(-half, line, lineWidth-half, far)
			strip(half, line, half-lineWidth, far)
		}
		mark := float64(line + in*kick.SpotDistance)
		outside := math.Acos(5.5 / centreRadius)
		arc(0, mark, 0, 0.11, 0, 2*math.Pi)
		arc(0, mark, centreRadius-lineWidth, centreRadius, facing-outside, facing+outside)
		for corner, x := range [2]float64{-pitchWidth / 2, pitchWidth / 2} {
			from := facing - math.Pi/2*float64(corner^end)
			arc(x, float64(line), 1-lineWidth, 1, from, from+math.Pi/2)
		}
		strip(in*pitchWidth/2, 0, in*(pitchWidth/2-lineWidth), pitchLength)
	}
	strip(-pitchWidth/2, (pitchLength-lineWidth)/2, pitchWidth/2, (pitchLength+lineWidth)/2)
	arc(0, pitchLength/2.0, centreRadius-lineWidth, centreRadius, 0, 2*math.Pi)
	arc(0, pitchLength/2.0, 0, 0.15, 0, 2*math.Pi)
	return m
})
