package e2e

import (
	"image"
	"strings"
	"testing"
)

// boardLayout says where things are in a window of one size, in pixels.
type boardLayout struct {
	size                      string
	friendButton, againButton image.Point
	middleCell                image.Point
	cellPitch                 int
}

var boardLayouts = []boardLayout{
	{size: "620x360", friendButton: image.Pt(310, 181), againButton: image.Pt(310, 237), middleCell: image.Pt(310, 180), cellPitch: 110},
	{size: "360x640", friendButton: image.Pt(180, 280), againButton: image.Pt(180, 377), middleCell: image.Pt(180, 280), cellPitch: 110},
}

// clickCells takes the cells by their numbers in reading order, from 0.
func (p *player) clickCells(layout boardLayout, cells ...int) (after state) {
	for _, cell := range cells {
		at := layout.middleCell.Add(image.Pt(cell%3-1, cell/3-1).Mul(layout.cellPitch))
		after = p.do(p.clickAt(at.X, at.Y), 10)
	}
	return after
}

func TestTheRealWindowPlaysAWinAndADrawByMouse(t *testing.T) {
	for _, layout := range boardLayouts {
		t.Run(layout.size, func(t *testing.T) { playWinAndDraw(t, layout) })
	}
}

func playWinAndDraw(t *testing.T, layout boardLayout) {
	p := newPlayerOnDesktop(t)
	soundPath := redirectSound(t)
	p.open("", "play", "tictactoe", "--size="+layout.size)
	p.do(p.clickAt(layout.friendButton.X, layout.friendButton.Y), 0)
	// The second click on cell 3 is on one that is taken.
	if won := p.clickCells(layout, 0, 3, 3, 1, 4, 2); won.Board != "XXXOO...." || won.Result != "X" {
		t.Fatalf("%+v", won)
	}
	p.wait(70)
	p.do(p.clickAt(layout.againButton.X, layout.againButton.Y), 0)
	if drawn := p.clickCells(layout, 0, 1, 2, 4, 3, 5, 7, 6, 8); drawn.Board != "OXOOXXXOO" || drawn.Result != "draw" {
		t.Errorf("%+v", drawn)
	}
	// This gives enough bars to tell the tempo by.
	p.wait(120)
	p.quit()
	if !strings.Contains(readOrEmpty(p.path("scores.json")), `"drawn": 1`) {
		t.Error("the draw was not saved")
	}

	// The kick drum is what is loudest near 75 Hz, so that should rise and fall at the track's tempo.
	const beatsPerMinute = 108
	heard := readRecording(t, soundPath)
	kick := heard.levelsOf(75)
	onTempo := kick.rhythm(beatsPerMinute)
	offTempo := max(kick.rhythm(beatsPerMinute-10), kick.rhythm(beatsPerMinute+10))
	if onTempo < 2*offTempo || heard.tooLoud() || heard.peak < 0.3 {
		t.Errorf("the beat is %.3f against %.3f beside it, and the peak is %.3f", onTempo, offTempo, heard.peak)
	}
}
