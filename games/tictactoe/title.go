package tictactoe

import (
	"math"
	"slices"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

var titleRows = [2]string{"Groovy", "Tic-Tac-Toe"}

const letterSpacing = 27

// letter is one of the title's. Its paths start from the left of its base line, and a small letter is 60 high.
type letter struct {
	width float32
	paths []path
}

var letters = map[rune]letter{
	'G': {92, []path{slices.Concat(arc(47, 47, 47, 48, 340), arc(84, 36, 8, 0, 90), polyline(54, 44))}},
	'r': {38, []path{polyline(0, 0, 0, 60), arc(30, 30, 30, 180, 72)}},
	'o': {60, []path{circle(30, 30, 30)}},
	'v': {54, []path{slices.Concat(polyline(0, 60), arc(27, 7, 7, 200, 340), polyline(54, 60))}},
	'y': {54, []path{polyline(0, 60, 26, 4), slices.Concat(polyline(54, 60), arc(-2, -12, 22, -22, -100))}},
	'T': {60, []path{polyline(0, 92, 66, 92), polyline(33, 92, 33, 0)}},
	'i': {0, []path{polyline(0, 0, 0, 58), polyline(0, 88)}},
	'c': {52, []path{arc(30, 30, 30, 45, 315)}},
	'a': {60, []path{circle(30, 30, 30), polyline(60, 0, 60, 60)}},
	'e': {58, []path{slices.Concat(polyline(2, 30), arc(54, 35, 5, -90, 0), arc(30, 30, 30, 25, 320))}},
	'-': {22, []path{polyline(0, 34, 22, 34)}},
}

func wordWidth(word string) float32 {
	width := float32(-letterSpacing)
	for _, char := range word {
		width += letters[char].width + letterSpacing
	}
	return width
}

// drawTitle spells the game's name in tubes. The letters spring up one after another as shown rises to 1.
func drawTitle(nf *neonFrame, l layout, shown float32) {
	throb := float32(1)
	if !nf.reduceMotion {
		throb += 0.02 * nf.pulse
	}
	for row, word := range titleRows {
		rowScale := l.design.titleScale[row]
		baseLine := onCanvas(l.point(0, l.design.titleY[row]), l.scale*rowScale*throb)
		x := -wordWidth(word) / 2
		for i, char := range word {
			colorPhase := float64(x*rowScale)/260 - nf.beats/4 + 0.6*float64(row)
			bob := 4 * nf.sway(float64(x)/90)
			size := ease.Overshoot(shown*2 - float32(i)/float32(len(word)))
			place := baseLine.moved(x, bob, 0).scaled(size)
			nf.addSign(whiteModels().letters[char], place, flowingAccent(nf.theme, colorPhase), 0.85+0.4*nf.pulse)
			x += letters[char].width + letterSpacing
		}
	}
}

// flowingAccent runs round the accent colours, and goes on to the next each time that the phase rises by 1.
func flowingAccent(t *theme, phase float64) draw.Color {
	phase -= accentCount * math.Floor(phase/accentCount)
	towardsNext := ease.Smooth(0.2, 0.8, float32(phase-math.Floor(phase)))
	return t.accent(int(phase)).Mix(t.accent(int(phase)+1), towardsNext)
}
