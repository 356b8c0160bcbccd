package stadium

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
	"voxelcade/world"
)

const boardLength = 6.0

// The first advertCount faces are adverts. The two after them announce a goal.
const advertCount = 6

var boardFaces = sync.OnceValue(func() []*draw.Model {
	return []*draw.Model{
		newBoardFace("VOXELCADE", 0x16205c, 0xffd166),
		newBoardFace("WILDS", 0x14602f, 0xc8f59a),
		newBoardFace("ROAD TO FINAL", 0xb3182c, 0xffffff),
		newBoardFace("GROOVY", 0x3c1070, 0xff8af5),
		newBoardFace("HOPPER", 0x0d6fb8, 0xffffff),
		newBoardFace("DEMOLISH", 0x201820, 0xff8a4c),
		newBoardFace("GOAL! GOAL!", 0xffd700, 0x14141e),
		newBoardFace("GOAL! GOAL!", 0x14141e, 0xffd700),
	}
})

// newBoardFace returns the lit face of an advertising board, about its middle.
func newBoardFace(text string, background, ink uint32) *draw.Model {
	const (
		halfLength, halfHeight = boardLength/2 - 0.03, kick.BoardHeight/2 - 0.04
		largestPixel           = 0.075
		longestText            = boardLength - 0.7
	)
	m := new(draw.Model)
	m.AddFace(mgl32.Vec3{-halfLength, -halfHeight, 0}, mgl32.Vec3{halfLength, halfHeight, 0.01}, world.PosZ, draw.Hex(background))

	// These lengths are in the letters' pixels. The last letter has no gap after it.
	var width float32 = -1
	for _, char := range text {
		width += letterAdvance(char)
	}
	pixelSize := min(largestPixel, longestText/width)
	left := -width / 2
	for _, char := range text {
		addLetter(m, char, left, pixelSize, draw.Hex(ink))
		left += letterAdvance(char)
	}
	return m
}

// letterAdvance returns the pixels from the left of a letter to the left of the next.
func letterAdvance(char rune) float32 { return float32(max(len(draw.BlockLetter(char)[0]), 2) + 1) }

// addLetter adds a face for each run of pixels in a letter, whose left edge is some pixels from the middle of the board.
func addLetter(m *draw.Model, char rune, left, pixelSize float32, color draw.Color) {
	rows := draw.BlockLetter(char)
	for y, row := range rows {
		top := float32(len(rows))/2 - float32(y)
		for start, end := range Runs([]byte(row)) {
			if row[start] != '#' {
				continue
			}
			low := mgl32.Vec3{(left + float32(start)) * pixelSize, (top - 1) * pixelSize, 0}
			high := mgl32.Vec3{(left + float32(end)) * pixelSize, top * pixelSize, 0.03}
			m.AddFace(low, high, world.PosZ, color)
		}
	}
}

// drawBoards lines the pitch with advertising boards. It goes face by face, so that each face takes one draw call.
func drawBoards(f *draw.Frame, state *State, view *frustum) {
	for face, model := range boardFaces() {
		for standIndex := range stands {
			if face == 0 {
				drawBoardBacks(f, &stands[standIndex])
			}
			for n := range stands[standIndex].boardCount() {
				if b := boardAt(standIndex, n, state); b.face == face {
					b.draw(f, model, view)
				}
			}
		}
	}
}

func (s *stand) boardCount() int {
	const cornerGap = 4
	return int(2 * (s.halfLength - cornerGap) / boardLength)
}

// drawBoardBacks adds the dark wall on which one row of boards hangs.
func drawBoardBacks(f *draw.Frame, s *stand) {
	transform := draw.Transform{
		Position: s.point(0, kick.BoardHeight/2, 0.12-s.boardsDistance),
		Rotation: yawRotation(s.yaw),
		Scale:    mgl32.Vec3{float32(s.boardCount()) * boardLength, kick.BoardHeight, 0.2},
	}
	f.Instances = append(f.Instances, draw.Instance{Model: draw.Cube, Transform: transform, Tint: draw.Hex(0x12141c), NoShadow: true})
}

// board is one advertising board at one moment.
type board struct {
	face     int
	position mgl64.Vec3
	yaw      float64
	// openness falls from 1 to 0 and rises again as the board turns over.
	openness   float64
	brightness float64
}

// boardAt returns the n-th board in front of a stand. They turn over one after another to show the next advert.
func boardAt(standIndex, n int, state *State) board {
	const advertSeconds, turningSeconds, staggerSeconds, goalFlashesPerSecond = 9, 0.5, 0.07, 3
	s := &stands[standIndex]
	along := (float64(n) - float64(s.boardCount()-1)/2) * boardLength
	b := board{position: s.point(along, kick.BoardHeight/2, -s.boardsDistance), yaw: s.yaw}

	if state.GoalShown > 0.5 {
		flashes := 0
		if !state.ReduceFlashing {
			flashes = int(goalFlashesPerSecond * state.Seconds)
		}
		b.face = advertCount + (n+flashes)%2
		b.openness = 1
	} else {
		turns, sinceTurn := math.Modf((state.Seconds+staggerSeconds*float64(n))/advertSeconds + 0.5)
		b.face = (n + standIndex + int(turns)) % advertCount
		b.openness = ease.Smooth(0, turningSeconds/2, advertSeconds*min(sinceTurn, 1-sinceTurn))
	}
	b.openness *= math.Abs(2*state.GoalShown - 1)

	usualBrightness := 0.55
	if standIndex == nearEnd && math.Abs(b.position.X()) < boardLength {
		// The ball and the keeper are seen against these boards.
		usualBrightness = 0.1
	}
	b.brightness = ease.Mix(usualBrightness, 1, state.GoalShown)
	return b
}

func (b *board) draw(f *draw.Frame, model *draw.Model, view *frustum) {
	if b.openness <= 0.01 || !view.sees(b.position, boardLength/2) {
		return
	}
	f.Instances = append(f.Instances, draw.Instance{
		Model:     model,
		Transform: draw.Transform{Position: b.position, Rotation: yawRotation(b.yaw), Scale: mgl32.Vec3{1, float32(b.openness), 1}},
		Tint:      draw.White.Scale(float32(b.brightness)),
		Glow:      1,
		NoShadow:  true,
	})
}
