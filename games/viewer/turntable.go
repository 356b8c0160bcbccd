package viewer

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world"
)

// The floor and the table are measured in metres. The table's top is at y = 0.
const (
	floorRadius    = 150
	tableThickness = 0.45
	tableBevel     = 0.1
	// A glowing ring runs around the table's side, between these heights.
	ringTop    = 0.16 - tableThickness
	ringBottom = 0.08 - tableThickness
)

// The floor and the table are polygons of this many sides.
const (
	floorSides = 48
	tableSides = 96
)

// tableRadius leaves a margin around the model, and gives a thin model a table of some size.
func (m *meshedModel) tableRadius() float64 { return max(m.radius*1.06, modelMetres/5) + 0.6 }

// floorMesh returns a floor with a pool of light around the table.
func floorMesh(tableRadius float64, colors *backdrop) *draw.Model {
	// The circles crowd towards the table, where the colour changes fastest.
	const steps = 26
	var circles []circle
	for i := range steps + 1 {
		outward := (floorRadius - tableRadius) * math.Pow(float64(i)/steps, 3)
		circles = append(circles, circle{tableRadius - tableThickness + outward, -tableThickness})
	}
	floor := new(draw.Model)
	lathe(floor, circles, floorSides, func(point mgl64.Vec3) draw.Color {
		metresFromTable := max(math.Hypot(point[0], point[2])-tableRadius, 0)
		return colors.paintFor(floorColor(metresFromTable, colors))
	})
	return floor
}

func floorColor(metresFromTable float64, colors *backdrop) draw.Color {
	poolOfLight := float32(math.Exp(-metresFromTable / 8))
	tableShade := float32(1 - 0.5*math.Exp(-metresFromTable*1.4))
	ringReflection := 0.04 * colors.ringGlow * float32(math.Exp(-metresFromTable*2))
	color := colors.farFloor.Mix(colors.nearFloor, poolOfLight)
	return color.Scale(tableShade).Mix(accent, ringReflection)
}

// tableMesh returns the table under a model, with a gap in its side for the ring.
func tableMesh(model *meshedModel, colors *backdrop) *draw.Model {
	radius := model.tableRadius()
	paint := colors.paintFor(colors.table)
	markPaint := colors.paintFor(colors.dialMarks)
	table := new(draw.Model)

	// The top is cut into many circles, so that its vertices can carry the model's shade and glow.
	const steps = 30
	var top []circle
	for i := range steps + 1 {
		top = append(top, circle{(radius - tableBevel) * float64(i) / steps, 0})
	}
	shading := newTableShading(model)
	lathe(table, top, tableSides, func(point mgl64.Vec3) draw.Color { return shading.apply(point, paint) })

	addBand(table, circle{radius - tableBevel, 0}, circle{radius, -tableBevel}, markPaint)
	addBand(table, circle{radius, -tableBevel}, circle{radius, ringTop}, paint.Scale(0.45))
	addBand(table, circle{radius, ringBottom}, circle{radius, -tableThickness}, paint.Scale(0.2))
	addDialMarks(table, float32(radius), markPaint)
	return table
}

func ringMesh(tableRadius float64) *draw.Model {
	top := circle{tableRadius, ringTop}
	bottom := circle{tableRadius, ringBottom}
	ring := new(draw.Model)
	addBand(ring, top, bottom, accent)
	// Its inner side completes it when the table is seen through from below.
	addBand(ring, bottom, top, accent)
	return ring
}

// addDialMarks divides the table's edge like a dial, so that it can be seen to turn.
func addDialMarks(table *draw.Model, radius float32, color draw.Color) {
	const marks, longMarkEvery = 72, 6
	const shortLength, extraLength, halfWidth, inset, lift = 0.2, 0.22, 0.025, 0.22, 0.01
	for i := range marks {
		length := float32(shortLength)
		if i%longMarkEvery == 0 {
			length += extraLength
		}
		// The mark is made on the X axis, and then turned to its place.
		firstVertex := len(table.Vertices)
		outerEnd := radius - inset
		table.AddFace(mgl32.Vec3{outerEnd - length, 0, -halfWidth}, mgl32.Vec3{outerEnd, lift, halfWidth}, world.PosY, color)
		turn := mgl32.Rotate3DY(2 * math.Pi * float32(i) / marks)
		for v := firstVertex; v < len(table.Vertices); v++ {
			table.Vertices[v].Position = turn.Mul3x1(table.Vertices[v].Position)
		}
	}
}

// circle is a level circle about the Y axis.
type circle struct{ radius, y float64 }

// addBand adds a strip of one colour between two circles.
func addBand(model *draw.Model, from, to circle, color draw.Color) {
	lathe(model, []circle{from, to}, tableSides, func(mgl64.Vec3) draw.Color { return color })
}

// lathe adds the surface through some circles of one cone, given from the middle outwards or from the top down.
func lathe(model *draw.Model, circles []circle, sides int, colorAt func(mgl64.Vec3) draw.Color) {
	first := circles[0]
	last := circles[len(circles)-1]
	outward, upward := mgl64.Vec2{first.y - last.y, last.radius - first.radius}.Normalize().Elem()
	for i, c := range circles {
		for side := range sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(side) / float64(sides))
			position := mgl64.Vec3{c.radius * cos, c.y, c.radius * sin}
			normal := mgl64.Vec3{outward * cos, upward, outward * sin}
			model.Vertices = append(model.Vertices, draw.Vertex{
				Position: draw.Vec32(position),
				Normal:   draw.Vec32(normal),
				Color:    colorAt(position),
			})
		}
		if i > 0 {
			joinLastTwoCircles(model, uint32(sides))
		}
	}
}

// joinLastTwoCircles adds two triangles for each side between the last two circles of vertices.
func joinLastTwoCircles(model *draw.Model, sides uint32) {
	newer := uint32(len(model.Vertices)) - sides
	older := newer - sides
	for side := range sides {
		next := (side + 1) % sides
		model.Indices = append(model.Indices, older+side, older+next, newer+next)
		model.Indices = append(model.Indices, older+side, newer+next, newer+side)
	}
}
