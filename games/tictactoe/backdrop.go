package tictactoe

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
	"voxelcade/world/noise"
)

// The notes and the sparkles float behind everything. They are numbered in one run, with the notes first.
const (
	noteCount    = 8
	sparkleCount = 46
	backdropSeed = 9
	backdropZ    = -60
)

// randomShares returns eight numbers from 0 to 1, which are always the same for one seed and index.
func randomShares[F ease.Float](seed uint64, index int) [8]F {
	hash := noise.Hash(seed, int64(index), 0, 0)
	var shares [8]F
	for i := range shares {
		shares[i] = F(uint8(hash>>(8*i))) / 255
	}
	return shares
}

// backdropScale returns the size of what floats in a canvas.
func backdropScale(c *draw.Canvas) float32 { return min(c.Width, c.Height) / 720 }

// inBackdrop returns the placement behind a point of the canvas.
func inBackdrop(c *draw.Canvas, x, y float32) placement {
	scale := backdropScale(c)
	return onCanvas(mgl32.Vec2{x, y}, scale).moved(0, 0, backdropZ/scale)
}

// drawFloatingNotes adds the musical notes that rise up the canvas, each in its own lane.
func drawFloatingNotes(nf *neonFrame, l layout, boardShown float32) {
	canvas := &nf.Canvas
	seconds := nf.motionSeconds()
	for lane := range noteCount {
		random := randomShares[float64](backdropSeed, lane)
		risePerSecond := 0.03 + 0.025*random[1]
		risen := float32(math.Mod(random[0]+seconds*risePerSecond, 1))
		sway := float32(math.Sin(seconds + 9*random[2]))
		x := canvas.Width*(float32(lane)+0.5)/noteCount + 20*backdropScale(canvas)*sway
		y := canvas.Height * (1 - risen)
		place := inBackdrop(canvas, x, y).scaled(0.8+0.5*float32(random[3])).rotated(0, 0, 0.3*sway)

		opacity := min(ease.Arc(risen)*1.3, 1) * noteOpacityNearBoard(l, lane, y, boardShown)
		note := whiteModels().notes[lane%2]
		nf.addModel(note.halo, place, nf.theme.accent(lane).Fade(1.2*opacity))
		nf.addModel(note.core, place, draw.White.Fade(0.6*opacity))
	}
}

// noteOpacityNearBoard hides the notes that would show between the cells of a board. Those in the two outer lanes
// stay, but fade as they pass the words at the sides of a wide canvas.
func noteOpacityNearBoard(l layout, lane int, y, boardShown float32) float32 {
	if lane > 0 && lane < noteCount-1 {
		return 1 - boardShown
	}
	if !l.wide {
		return 1
	}
	wordsY := (l.scoreLabel().Y() + l.turnLabel().Y()) / 2
	fromWords := mgl32.Abs(y-wordsY) / l.scale
	return ease.Mix(1, ease.Smooth(130, 210, fromWords), boardShown)
}

// drawSparkles adds the stars that twinkle above the horizon.
func drawSparkles(nf *neonFrame) {
	canvas := &nf.Canvas
	for index := noteCount; index < noteCount+sparkleCount; index++ {
		random := randomShares[float64](backdropSeed, index)
		twinkle := 0.55
		if !nf.reduceFlashing {
			twinkle += 0.45 * math.Sin(nf.seconds*(1+2*random[2])+9*random[3])
		}
		drift := 0.012 * math.Sin(nf.motionSeconds()*0.5+9*random[5])
		x := canvas.Width * float32(random[0])
		y := canvas.Height * float32(0.52*random[1]+drift)
		size := (4 + 11*float32(random[4]*random[4])) * float32(twinkle)
		color := nf.theme.accent(index).Mix(draw.White, 0.3)
		nf.addModel(whiteModels().star, inBackdrop(canvas, x, y).scaled(size), color)
	}
}
