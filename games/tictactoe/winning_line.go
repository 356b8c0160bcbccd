package tictactoe

import (
	"math"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// lineTravelSeconds is how long the glow takes to run along a winning line.
const lineTravelSeconds = 0.42

// drawWinningLine runs a white-hot head along a line, with the winner's colour behind it, and then turns it to a rainbow.
// Places along the line are shares of its length.
func drawWinningLine(nf *neonFrame, boardPlace placement, line cellSet, winner side, age float32) {
	start, length := placeWinningLine(boardPlace, line)
	head := ease.Smooth(0, lineTravelSeconds, age)
	rainbow := ease.Smooth(lineTravelSeconds-0.05, lineTravelSeconds+0.2, age)
	colorAt := func(along float32) draw.Color {
		trail := nf.theme.symbolColors[winner].Mix(draw.White, ease.Smooth(0.3, 0, head-along))
		return trail.Mix(draw.Rainbow(float64(along-0.7*age)), rainbow)
	}

	segments := float32(72)
	if nf.quickPipeline {
		segments = 16
	}
	for n := float32(0); n/segments < head; n++ {
		segmentLength := length * min(1/segments, head-n/segments)
		nf.addBar(start.moved(length*n/segments, 0, 0), segmentLength, colorAt((n+0.5)/segments), 1.05)
	}
	for _, end := range [2]float32{0, head} {
		nf.addSign(whiteModels().barEnd, start.moved(length*end, 0, 0).scaled(1.15), colorAt(end), 0.9)
	}

	flareSize := 110 * ease.Smooth(lineTravelSeconds+0.25, lineTravelSeconds, age)
	flare := start.moved(length*head, 0, 14).scaled(flareSize).rotated(0, 0, 5*age)
	nf.addModel(whiteModels().star, flare, draw.White)
}

// placeWinningLine returns where a line starts, turned so that it runs along +x, and how long it is.
func placeWinningLine(boardPlace placement, line cellSet) (start placement, length float32) {
	const overhang = 62
	first := cellCentre(line.nth(0))
	span := cellCentre(line.nth(2)).Sub(first)
	direction := span.Normalize()
	from := first.Sub(direction.Mul(overhang))
	angle := math.Atan2(float64(direction.Y()), float64(direction.X()))
	start = boardPlace.moved(from.X(), from.Y(), winningLineZ).rotated(0, 0, float32(angle))
	return start, span.Len() + 2*overhang
}
