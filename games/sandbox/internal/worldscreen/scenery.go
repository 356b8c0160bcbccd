package worldscreen

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world/noise"
)

// silhouette draws flat, unlit rectangles of one colour, at one depth behind the title.
type silhouette struct {
	frame *draw.Frame
	depth float64
	color draw.Color
}

func (s silhouette) rect(left, bottom, width, height float64) {
	transform := draw.Transform{
		Position: mgl64.Vec3{left + width/2, bottom + height/2, -s.depth},
		Scale:    mgl32.Vec3{float32(width), float32(height), 1},
	}
	s.frame.Instances = append(s.frame.Instances, draw.Instance{Model: draw.Cube, Tint: s.color, Glow: 1, Transform: transform})
}

// pine draws a tree that stands on a block.
func (s silhouette) pine(blockLeft, ground, blockSize float64, tiers int) {
	s.rect(blockLeft+0.33*blockSize, ground, 0.34*blockSize, blockSize)
	for tier := range tiers {
		width := 0.42 * blockSize * (float64(tiers-tier) - 0.2)
		bottom := ground + blockSize*(0.5+0.55*float64(tier))
		s.rect(blockLeft+(blockSize-width)/2, bottom, width, 0.56*blockSize)
	}
}

// ridge is one line of hills. Its lengths are shares of the canvas's height.
type ridge struct {
	color                         uint32
	blockSize, meanHeight, relief float64
	speedPerSecond                float64
	// treeChance is for every other column.
	treeChance float64
}

// ridges runs from the furthest to the nearest.
var ridges = [...]ridge{
	{color: 0xa8789c, blockSize: 0.020, meanHeight: 0.47, relief: 0.15, speedPerSecond: 0.002},
	{color: 0x706a9c, blockSize: 0.026, meanHeight: 0.35, relief: 0.11, speedPerSecond: 0.004},
	{color: 0x405a80, blockSize: 0.032, meanHeight: 0.23, relief: 0.08, speedPerSecond: 0.007, treeChance: 0.35},
	{color: 0x1f3c4c, blockSize: 0.044, meanHeight: 0.10, relief: 0.06, speedPerSecond: 0.012, treeChance: 0.4},
}

func drawRidge(f *draw.Frame, layer int, seconds float64) {
	// Trees reach past their blocks, so some columns beyond each edge are drawn too.
	const marginColumns = 2
	r := &ridges[layer]
	shapes := silhouette{frame: f, depth: 400 - 60*float64(layer), color: draw.Hex(r.color)}
	hills := noise.New(int64(layer) + 11)
	canvasWidth := float64(f.Canvas.Width)
	blockSize := r.blockSize * float64(f.Canvas.Height)
	columnsPassed := seconds * r.speedPerSecond / r.blockSize

	first := math.Floor(columnsPassed) - marginColumns
	for column := first; (column-columnsPassed-marginColumns)*blockSize < canvasWidth; column++ {
		distance := column * r.blockSize
		bumps := hills.Eval2(distance*1.3, 0) + 0.35*hills.Eval2(distance*4.5, 9)
		top := blockSize * math.Round((r.meanHeight+r.relief*bumps)/r.blockSize)
		left := (column - columnsPassed) * blockSize
		shapes.rect(left, 0, blockSize+0.5, top)

		hash := noise.Hash(uint64(layer), int64(column), 0, 0)
		treeRoll := float64(uint8(hash)) / 256
		if int64(column)%2 == 0 && treeRoll < r.treeChance {
			shapes.pine(left, top, blockSize, 3+int((hash>>8)%3))
		}
	}
}

// drawClouds draws clouds that drift left and come round again. The higher are darker and faster.
func drawClouds(f *draw.Frame, seconds float64) {
	const clouds = 9
	// Steps of the golden ratio spread the altitudes evenly.
	const goldenRatio = 0.618
	canvasHeight := float64(f.Canvas.Height)
	loopWidth := float64(f.Canvas.Width) + 0.8*canvasHeight
	for i := range int64(clouds) {
		hash := noise.Hash(3, i, 0, 0)
		random := func(byteIndex int) float64 { return float64(uint8(hash>>(8*byteIndex))) / 255 }
		altitude := math.Mod(float64(i)*goldenRatio, 1)
		speed := 3 + 5*altitude
		travelled := math.Mod((float64(i)+random(2))/clouds+seconds*speed/loopWidth, 1)

		width := canvasHeight * (0.16 + 0.2*random(1))
		height := canvasHeight * 0.02
		left := loopWidth*(1-travelled) - 0.4*canvasHeight
		bottom := canvasHeight * (0.58 + 0.36*altitude)
		color := draw.Hex(0xf0b8a8).Mix(draw.Hex(0x6f639a), float32(math.Sqrt(altitude)))
		shapes := silhouette{frame: f, depth: 500 + float64(i), color: color}
		shapes.rect(left, bottom, width, height)
		shapes.rect(left+width*(0.12+0.2*random(3)), bottom+height, width*0.5, height)
	}
}
