package stadium

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
	"voxelcade/world"
)

const boardLength = 6.0

// advert returns the lit face of a board, about its middle.
func advert(words string, ground, ink uint32) *draw.Model {
	const half = kick.BoardHeight/2 - 0.04
	m, width := new(draw.Model), -1
	m.AddFace(mgl32.Vec3{0.03 - boardLength/2, -half, 0}, mgl32.Vec3{boardLength/2 - 0.03, half, 0.01}, world.PosZ, draw.Hex(ground))
	advance := func(r rune) int { return max(len(draw.BlockLetter(r)[0]), 2) + 1 }
	for _, r := range words {
		width += advance(r)
	}
	pixel := min(0.075, (boardLength-0.7)/float32(width))
	x := -float32(width) / 2
	for _, r := range words {
		rows := draw.BlockLetter(r)
		for y, row := range rows {
			for first := 0; first < len(row); first++ {
				end, top := first, float32(len(rows))/2-float32(y)
				for end < len(row) && row[end] == '#' {
					end++
				}
				if end > first {
					m.AddFace(mgl32.Vec3{(x + float32(first)) * pixel, (top - 1) * pixel, 0}, mgl32.Vec3{(x + float32(end)) * pixel, top * pixel, 0.03}, world.PosZ, draw.Hex(ink))
				}
				first = end
			}
		}
		x += float32(advance(r))
	}
	return m
}

// adverts ends with the two that shout a goal.
var adverts = sync.OnceValue(func() []*draw.Model {
	return []*draw.Model{
		advert("VOXELCADE", 0x16205c, 0xffd166), advert("WILDS", 0x14602f, 0xc8f59a), advert("ROAD TO FINAL", 0xb3182c, 0xffffff),
		advert("GROOVY", 0x3c1070, 0xff8af5), advert("HOPPER", 0x0d6fb8, 0xffffff), advert("DEMOLISH", 0x201820, 0xff8a4c),
		advert("GOAL! GOAL!", 0xffd700, 0x14141e), advert("GOAL! GOAL!", 0x14141e, 0xffd700),
	}
})

// drawBoards lines the pitch with boards, which turn over one after another to show the next advert.
func drawBoards(f *draw.Frame, o *Occasion, sight *sight) {
	const showing, turning, sellers = 9, 0.5, 6 // seconds, and the adverts that are not shouts
	for model, face := range adverts() {
		for i := range sidesOfTheBowl {
			side := &sidesOfTheBowl[i]
			in := endMargin + kick.BoardLine
			count := int(2 * (side.half - 4) / boardLength)
			if i >= 2 {
				in = sideMargin - 3.5
			}
			if model == 0 {
				f.Instances = append(f.Instances, draw.Instance{Model: draw.Cube, Tint: draw.Hex(0x12141c), NoShadow: true, Transform: draw.Transform{
					Position: side.place(0, kick.BoardHeight/2, 0.12-in), Rotation: turned(side.yaw), Scale: mgl32.Vec3{float32(count) * boardLength, kick.BoardHeight, 0.2},
				}})
			}
			for n := range count {
				round, part := math.Modf((o.Seconds+0.07*float64(n))/showing + 0.5)
				which := (n + i + int(round)) % sellers
				open := ease.Smooth(0, turning/2, showing*min(part, 1-part))
				if o.Goal > 0.5 {
					which = sellers + (n+int(3*o.Seconds*ease.If[float64](!o.Steady)))%2
					open = 1
				}
				at := side.place((float64(n)-float64(count-1)/2)*boardLength, kick.BoardHeight/2, -in)
				bright := 0.55
				if i == 0 && math.Abs(at[0]) < boardLength { // the ball and the keeper are seen against these
					bright = 0.1
				}
				open *= math.Abs(2*o.Goal - 1)
				if which == model && open > 0.01 && sight.sees(at, boardLength/2) {
					f.Instances = append(f.Instances, draw.Instance{Model: face, Tint: draw.White.Scale(float32(ease.Mix(bright, 1, o.Goal))), Glow: 1, NoShadow: true, Transform: draw.Transform{Position: at, Rotation: turned(side.yaw), Scale: mgl32.Vec3{1, float32(open), 1}}})
				}
			}
		}
	}
}
