package hopper

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// voxel is the size of one voxel of a figure, in the world's blocks.
const voxel = cell / 20.0

// signalSeconds is how long before a train reaches the course its lights start.
const signalSeconds = 1.4

var (
	cars   = [...]string{"saloon", "hatchback", "camper", "pickup"}
	prizes = [...]string{shield: "shield", slowTime: "clock", magnet: "magnet", coin: "coin"}
	// patch is a flat square, one block wide.
	patch = func() *draw.Model {
		m := new(draw.Model)
		m.AddFace(mgl32.Vec3{-0.5, 0, -0.5}, mgl32.Vec3{0.5, 0, 0.5}, world.PosY, draw.White)
		return m
	}()
)

func turned(radians float64) mgl32.Quat {
	return mgl32.QuatRotate(float32(radians), mgl32.Vec3{0, 1, 0})
}

func sized(x, y, z float64) mgl32.Vec3 { return mgl32.Vec3{float32(x), float32(y), float32(z)} }

// put adds a figure, and returns it for any finishing touch.
func put(f *draw.Frame, m *draw.Model, at mgl64.Vec3, heading, size float64) *draw.Instance {
	size = max(size, 1e-3) * voxel
	f.Instances = append(f.Instances, draw.Instance{
		Model: m, Tint: draw.White, Transform: draw.Transform{Position: at, Rotation: turned(heading), Scale: sized(size, size, size)},
	})
	return &f.Instances[len(f.Instances)-1]
}

// block adds a plain box or patch that casts no shadow, with its size in cells.
func block(f *draw.Frame, m *draw.Model, at mgl64.Vec3, size mgl32.Vec3, color draw.Color) *draw.Instance {
	f.Instances = append(f.Instances, draw.Instance{Model: m, Tint: color, NoShadow: true, Transform: draw.Transform{Position: at, Scale: size.Mul(cell)}})
	return &f.Instances[len(f.Instances)-1]
}

// shade returns the tint of a thing at a column: it dims as it leaves the course.
func (v *view) shade(x float64, b bounds) draw.Color {
	out := math.Abs(x-v.middle()) - float64(v.Width)/2
	return draw.White.Scale(float32(ease.Mix(1, dimness, ease.Smooth(0, 1.2, out)*ease.If[float64](!b.island))))
}

// moving adds a vehicle or a log.
func (v *view) moving(f *draw.Frame, m *draw.Model, s span, height float64, i int64, b bounds) *draw.Instance {
	x, size := s.middle(), 1.0
	if b.island { // it comes out of nothing at one edge, and goes into nothing at the other
		lo, hi := max(s.start, b.lo), min(s.start+s.length, b.hi)
		x = (lo + hi) / 2
		size = (hi - lo) / s.length
	}
	in := put(f, m, place(x, height, float64(i)), math.Pi*ease.If[float64](v.at(i).lane.speed < 0), size)
	in.Tint, in.Floor = v.shade(x, b), floors[v.at(i).ground]
	return in
}

func (v *view) drawRow(f *draw.Frame, i int64, at *pose, b bounds) {
	if b.lo >= b.hi {
		return
	}
	r := v.at(i)
	for s := range r.lane.within(at.traffic, b.lo, b.hi) {
		switch r.ground {
		case river:
			ridden := v.air == 0 && v.hopper.row == i && v.fate != drowned && math.Abs(at.x-s.middle()) < s.length/2+logGrace
			in := v.moving(f, v.looks.model("log"), s, bob(at, s.look, ridden), i, b)
			in.Transform.Rotation = turned(math.Pi * float64(s.look&1))
		case road:
			figure := cars[s.look>>2&3]
			if s.length > carLength {
				figure = "truck"
			}
			in := v.moving(f, v.looks.vehicle(figure, int(s.look&3)), s, heights[road], i, b)
			in.Transform.Scale[1] *= float32(1 + 0.015*math.Sin(17*at.traffic+float64(s.look)))
		default:
			v.drawTrain(f, s, i, b)
		}
	}
	switch r.ground {
	case railway:
		v.drawSignal(f, r, i, at)
	case pond:
		v.drawPads(f, r, i, at)
	}
	if p := v.prizeIn(max(i, 0)); p != nothing {
		lift := heights[r.ground] + 0.42 + 0.06*math.Sin(3*at.seconds+float64(i))
		in := put(f, v.looks.model(prizes[p]), place(float64(r.prizeAt), lift, float64(i)), 2.6*at.seconds+float64(i%7), 1)
		in.Glow = 0.45
		in.Floor = floors[r.ground]
	}
}

func (v *view) drawTrain(f *draw.Frame, train span, i int64, b bounds) {
	for n := range carriages {
		s := span{start: train.start + float64(n)*carriageLength, length: carriageLength}
		figure := "carriage"
		if rightwards := v.at(i).lane.speed > 0; n == 0 && !rightwards || n == carriages-1 && rightwards {
			figure = "engine"
		}
		if s.start < b.hi && s.start+s.length > b.lo {
			v.moving(f, v.looks.model(figure), s, heights[railway], i, b)
		}
	}
}

// signalling reports whether a train is on the course at a time, or about to be.
func (c *course) signalling(l *lane, seconds float64) bool {
	lo := float64(c.left())
	hi := float64(c.right())
	reach := l.speed * signalSeconds
	for range l.within(seconds, min(lo, lo-reach), max(hi, hi-reach)) {
		return true
	}
	return false
}

func (v *view) drawSignal(f *draw.Frame, r *row, i int64, at *pose) {
	on := v.signalling(&r.lane, at.traffic)
	steady := v.settings.Interface.ReduceFlashing
	for _, x := range [2]float64{float64(v.left()) - 0.8, float64(v.right()) + 1.1} {
		post := place(x, heights[road], float64(i)-0.5)
		put(f, v.looks.model("signal"), post, 0, 1).Floor = floors[railway]
		for side := range 2 {
			lamp := post.Add(mgl64.Vec3{float64(2*side-1) * 3.5, 23, 2.2}.Mul(voxel))
			in := block(f, draw.Cube, lamp, sized(0.2, 0.2, 0.08), draw.Hex(0x5a1a1a))
			if on && (steady || int(at.seconds*5)&1 == side) {
				in.Tint = draw.Hex(0xff3b30)
				in.Glow = 1
				f.Particles = append(f.Particles, draw.Particle{Position: lamp.Add(mgl64.Vec3{0, 4, 4}), Radius: 0.5 * cell, Color: in.Tint.Fade(0.8), Soft: 1, Additive: true})
			}
		}
	}
}

func (v *view) drawPads(f *draw.Frame, r *row, i int64, at *pose) {
	for column := v.left(); column <= v.right(); column++ {
		if n := i*5 + int64(column-v.left()); v.has(r, column) {
			size := 1.05 + 0.25*ease.Wobble(at.landing/0.6, 2)*ease.If[float64](v.hopper.row == i && int(v.x) == column)
			heading := float64(n%4)*math.Pi/2 + 0.14*math.Sin(1.3*at.seconds+float64(n%9))
			put(f, v.looks.model([...]string{"lily", "lily", "lotus"}[n%3]), place(float64(column), 0, float64(i)), heading, size).NoShadow = true
		}
	}
}

// drawWater adds the glints that drift down a river, and the rapids that mark the edges of the course.
func (v *view) drawWater(f *draw.Frame, i int64, at *pose, b bounds) {
	const spacing, tufts = 1.7, 5
	r, z := v.at(i), float64(i)
	if !r.ground.wet() {
		return
	}
	glint := v.looks.color("water").Mix(draw.White, 0.2)
	moved := r.lane.speed * at.traffic * 0.6
	for n := math.Ceil((b.lo + 0.4 - moved) / spacing); n*spacing+moved < b.hi-0.4; n++ {
		d := dice.New(0, i, int64(n))
		x := n*spacing + moved
		length := 0.3 + 0.28*math.Sin(1.5*at.seconds+d.Between(0, 7))
		block(f, patch, place(x, 0.004, z+d.Between(-0.4, 0.4)), sized(length, 1, 0.05), glint.Times(v.shade(x, b)))
	}
	for n := 0; n < 2*tufts && r.ground == river && !b.island; n++ {
		x := v.middle() + float64(n&1*2-1)*(float64(v.Width)/2+0.12)
		swell := math.Sin(7*at.seconds + 2.4*float64(n) + float64(i%5))
		block(f, patch, place(x+0.06*swell, 0.008, z+(float64(n/2)+0.5)/tufts-0.5), sized(0.22+0.1*swell, 1, 1.0/tufts), glint.Mix(draw.White, 0.8))
	}
}

// drawRecord marks the row that would beat the best score with a chequered line.
func (v *view) drawRecord(f *draw.Frame, b bounds) {
	const squares = 5 // to a cell
	i := v.toBeat
	if i == 0 || i < b.first || i > b.last {
		return
	}
	floor := (floors[v.at(i).ground] - waterLayers) / cell
	for n := range 2 * squares * v.Width {
		if column, line := n/2, n%2; (column+line)%2 == 0 {
			x := float64(v.left()) - 0.5 + (float64(column)+0.5)/squares
			block(f, patch, place(x, floor+0.012, float64(i)+0.4-float64(line)/squares), sized(1.0/squares, 1, 1.0/squares), v.looks.color("gold"))
		}
	}
}
