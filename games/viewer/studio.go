package viewer

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// The studio's measures, in metres. The table's top is at y = 0.
const floorRadius, tableDepth = 150, 0.45

// elevation is how high the light stands, in radians.
const elevation = 0.8

// dimmed is the share of its light that the studio gives, for the exposure to make up. That leaves glowing voxels brighter beside it.
const dimmed = 0.4

// backdrop is the colours of a studio.
type backdrop struct {
	key, above, below draw.Color // the light
	wall, pool        draw.Color // how the floor looks far off, and beside the table
	table, marks      draw.Color // how those look in the light
	ring              float32    // the glow of the table's edge
}

func rgb(r, g, b float32) draw.Color { return draw.Color{R: r, G: g, B: b, A: 1} }

var backdrops = map[string]*backdrop{
	"dusk": {
		key: rgb(1.1, 0.95, 0.74), above: rgb(0.35, 0.42, 0.58), below: rgb(0.25, 0.23, 0.3),
		wall: draw.Hex(0x1a2038), pool: draw.Hex(0x4a5686), table: draw.Hex(0x66719a), marks: draw.Hex(0xc4cce8), ring: 2.2,
	},
	"day": {
		key: rgb(0.85, 0.8, 0.7), above: rgb(0.43, 0.46, 0.53), below: rgb(0.42, 0.4, 0.39),
		wall: draw.Hex(0xaab4c6), pool: draw.Hex(0xdcdfe4), table: draw.Hex(0xeeebe4), marks: draw.Hex(0x9aa2b4), ring: 1,
	},
	"night": {
		key: rgb(0.1, 0.14, 0.24), above: rgb(0.04, 0.055, 0.11), below: rgb(0.025, 0.028, 0.055),
		wall: draw.Hex(0x05060e), pool: draw.Hex(0x161c34), table: draw.Hex(0x2c3452), marks: draw.Hex(0x56628c), ring: 1.4,
	},
}

// paint returns the colour that level ground must have to look as given.
func (b *backdrop) paint(seen draw.Color) draw.Color {
	up := float32(math.Sin(elevation))
	return rgb(seen.R/(b.above.R+b.key.R*up), seen.G/(b.above.G+b.key.G*up), seen.B/(b.above.B+b.key.B*up))
}

// studio is what surrounds an exhibit.
type studio struct {
	set                *backdrop
	height, radius     float64 // of all that casts a shadow
	sparse             bool    // its voxels are smaller than the gap under a flat shadow
	floor, table, ring *draw.Model
}

func (e *exhibit) tableRadius() float64 { return max(e.radius*1.06, breadth/5) + 0.6 }

func newStudio(e *exhibit, set *backdrop) *studio {
	r := e.tableRadius()
	s := &studio{set: set, height: e.height, radius: r, sparse: e.sparse(), floor: new(draw.Model), table: new(draw.Model), ring: new(draw.Model)}

	// The floor is a pool of light, in which the table's edge is reflected.
	const floorRings = 26
	var floor []rim
	for i := range floorRings + 1 {
		floor = append(floor, rim{r - tableDepth + (floorRadius-r)*math.Pow(float64(i)/floorRings, 3), -tableDepth})
	}
	lathe(s.floor, floor, 48, func(p mgl64.Vec3) draw.Color {
		out := max(math.Hypot(p[0], p[2])-r, 0)
		c := set.wall.Mix(set.pool, float32(math.Exp(-out/8)))
		return set.paint(c.Scale(float32(1-0.5*math.Exp(-out*1.4))).Mix(accent, 0.04*set.ring*float32(math.Exp(-out*2))))
	})

	const topRings, bevel, sides = 30, 0.1, 96
	var top []rim
	for i := range topRings + 1 {
		top = append(top, rim{(r - bevel) * float64(i) / topRings, 0})
	}
	ground := newGround(e)
	lathe(s.table, top, sides, func(p mgl64.Vec3) draw.Color { return ground.color(p, set.paint(set.table)) })
	plain := func(c draw.Color) func(mgl64.Vec3) draw.Color { return func(mgl64.Vec3) draw.Color { return c } }
	lathe(s.table, []rim{{r - bevel, 0}, {r, -bevel}}, sides, plain(set.paint(set.marks)))
	lathe(s.table, []rim{{r, -bevel}, {r, 0.16 - tableDepth}}, sides, plain(set.paint(set.table).Scale(0.45)))
	lathe(s.table, []rim{{r, 0.08 - tableDepth}, {r, -tableDepth}}, sides, plain(set.paint(set.table).Scale(0.2)))
	lathe(s.ring, []rim{{r, 0.16 - tableDepth}, {r, 0.08 - tableDepth}}, sides, plain(accent))
	// Its inner side completes it when the table is seen through from below.
	lathe(s.ring, []rim{{r, 0.08 - tableDepth}, {r, 0.16 - tableDepth}}, sides, plain(accent))
	s.addMarks(set.paint(set.marks))
	return s
}

// rim is a circle about the Y axis.
type rim struct{ radius, y float64 }

// lathe adds the surface through some circles, given from the middle outwards or from the top down.
func lathe(m *draw.Model, rims []rim, sides int, color func(mgl64.Vec3) draw.Color) {
	first, last := rims[0], rims[len(rims)-1]
	slope := mgl64.Vec2{first.y - last.y, last.radius - first.radius}.Normalize()
	for i, r := range rims {
		here := uint32(len(m.Vertices))
		for side := range sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(side) / float64(sides))
			p := mgl64.Vec3{r.radius * cos, r.y, r.radius * sin}
			m.Vertices = append(m.Vertices, draw.Vertex{Position: draw.Vec32(p), Normal: draw.Vec32(mgl64.Vec3{slope[0] * cos, slope[1], slope[0] * sin}), Color: color(p)})
			if a, b, n := here+uint32(side), here+uint32((side+1)%sides), uint32(sides); i > 0 {
				m.Indices = append(m.Indices, a-n, b-n, b, a-n, b, a)
			}
		}
	}
}

// addMarks divides the table's edge like a dial, so that it can be seen to turn.
func (s *studio) addMarks(c draw.Color) {
	const marks, inset, lift = 72, 0.22, 0.01
	for i := range marks {
		length := 0.2 + 0.22*ease.If[float32](i%6 == 0)
		from := len(s.table.Vertices)
		s.table.AddFace(mgl32.Vec3{float32(s.radius) - inset - length, 0, -0.025}, mgl32.Vec3{float32(s.radius) - inset, lift, 0.025}, world.PosY, c)
		turn := mgl32.Rotate3DY(2 * math.Pi * float32(i) / marks)
		for v := from; v < len(s.table.Vertices); v++ {
			s.table.Vertices[v].Position = turn.Mul3x1(s.table.Vertices[v].Position)
		}
	}
}

// draw lights the frame from some radians to the right of its camera, and adds the floor and the table.
func (s *studio) draw(f *draw.Frame, bearing float64) {
	sin, cos := math.Sincos(bearing - f.Camera.Yaw)
	toLight := mgl64.Vec3{sin * math.Cos(elevation), math.Sin(elevation), cos * math.Cos(elevation)}
	// The stage holds the model, and the ground to the tip of its shadow.
	tip := mgl64.Vec3{-toLight[0], 0, -toLight[2]}.Mul(s.height / toLight[1] / 2)
	// A look from below brings a light there.
	below := s.set.below.Mix(s.set.above.Scale(2), float32(ease.Smooth(0, 0.6, f.Camera.Pitch)))
	f.Light = draw.Light{
		Direction: draw.Vec32(toLight), Sun: s.set.key.Scale(dimmed), Above: s.set.above.Scale(dimmed), Below: below.Scale(dimmed), Shadows: true,
		Stage: draw.Stage{
			Middle: tip.Add(mgl64.Vec3{0, s.height / 2, 0}), Level: f.Camera.Eye[1] > 0 && !s.sparse,
			Half: mgl64.Vec3{s.radius + math.Abs(tip[0]), s.height/2 + 2*tableDepth, s.radius + math.Abs(tip[2])}.Mul(1.1),
		},
	}
	f.Sky = draw.Sky{Kind: draw.Gradient, Zenith: s.set.wall.Scale(dimmed), Horizon: s.set.wall.Scale(dimmed)}
	f.Tone = draw.Tone{Stops: float32(-math.Log2(dimmed)), Filmic: true, Bloom: 0.07}
	f.Instances = append(f.Instances,
		draw.Instance{Model: s.table, Tint: draw.White, NoShadow: true},
		draw.Instance{Model: s.ring, Tint: draw.White.Scale(s.set.ring * dimmed), Glow: 1, NoShadow: true},
		draw.Instance{Model: s.floor, Tint: draw.White, NoShadow: true},
	)
}
