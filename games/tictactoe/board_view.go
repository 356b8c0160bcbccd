package tictactoe

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/internal/particles"
	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// longAgo is an age in seconds by which every animation is over.
const longAgo = 100

// These are the depths of the layers, in design units towards the eye from the grid.
const (
	glassZ       = -14
	glowZ        = -13
	symbolZ      = 8
	sparkZ       = 30
	winningLineZ = 34
)

// boardView is a board as it is shown. Its times are in seconds at an animation speed of 1.
type boardView struct {
	board board
	// previousBoard is the last round's, whose symbols spin away as this round begins.
	previousBoard board
	turn          side
	personToMove  bool
	ended         bool
	// highlights says how far the pointer or the keys have singled each cell out.
	highlights [cellCount]float32

	secondsPerTick            float32
	sinceBegan, sinceEnded    float32
	sincePlaced, sinceRefused [cellCount]float32

	sparks particles.List[spark]
	dice   dice.Dice
}

func newBoardView() boardView {
	b := boardView{sinceBegan: longAgo}
	for cell := range cellCount {
		b.sincePlaced[cell] = longAgo
		b.sinceRefused[cell] = longAgo
	}
	return b
}

// follow copies the state of a match, and starts the animation of its last event.
func (b *boardView) follow(m *match) {
	switch m.event.kind {
	case roundBegan:
		b.previousBoard = b.board
		b.sinceBegan = 0
		b.ended = false
	case symbolPlaced:
		b.sincePlaced[m.event.cell] = 0
		b.burstSparks(cellCentre(m.event.cell))
	case moveRefused:
		b.sinceRefused[m.event.cell] = 0
	case roundEnded:
		b.ended = true
		b.sinceEnded = 0
	}
	b.board = m.board
	b.turn = m.turn
	b.personToMove = m.phase == choosing
}

func (b *boardView) tick(animationSpeed float64) {
	seconds := animationSpeed * games.TickSeconds
	b.secondsPerTick = float32(seconds)
	b.sinceBegan += b.secondsPerTick
	b.sinceEnded += b.secondsPerTick
	for cell := range cellCount {
		b.sincePlaced[cell] += b.secondsPerTick
		b.sinceRefused[cell] += b.secondsPerTick
	}
	b.sparks.Tick(seconds, nil)
}

// draw shows the board some share of a tick after the last one. The methods that it calls take that as seconds, in sinceTick.
func (b *boardView) draw(nf *neonFrame, place placement, blend float32) {
	sinceTick := blend * b.secondsPerTick
	if !nf.reduceMotion {
		tiltX := 0.035 * float32(math.Sin(nf.seconds*0.7))
		tiltY := 0.05 * float32(math.Sin(nf.seconds*0.45))
		place = place.scaled(1+0.008*nf.pulse).rotated(tiltX, tiltY, 0)
	}
	var cellPlaces [cellCount]placement
	for cell := range cellPlaces {
		cellPlaces[cell] = b.placeCell(place, cell, sinceTick)
	}

	// Translucent models are drawn in the order listed, so the layers go from back to front.
	for cell, cellPlace := range cellPlaces {
		b.drawGlass(nf, cellPlace, cell)
	}
	for cell, cellPlace := range cellPlaces {
		b.drawGlow(nf, cellPlace, cell, sinceTick)
	}
	drawGrid(nf, place)
	for cell, cellPlace := range cellPlaces {
		b.drawPreviousSymbol(nf, cellPlace, cell, sinceTick)
		if b.board.isFree(cell) {
			b.drawGhostSymbol(nf, cellPlace, cell)
		} else {
			b.drawSymbol(nf, cellPlace, cell, sinceTick)
		}
	}
	for _, line := range lines {
		if b.ended && b.board.isComplete(line) {
			drawWinningLine(nf, place, line, b.board.holder(line.nth(0)), b.sinceEnded+sinceTick)
		}
	}
	b.drawSparks(nf, place, sinceTick)
}

// diagonalOf returns how many steps a cell is from the top left. A wave crosses the board in that order.
func diagonalOf(cell int) float32 { return float32(columnOf(cell) + rowOf(cell)) }

// placeCell has the cells dip one after another as a round begins, and shakes one that was refused.
func (b *boardView) placeCell(boardPlace placement, cell int, sinceTick float32) placement {
	const staggerSeconds, dipSeconds, shakeSeconds = 0.05, 0.4, 0.4
	dip := ease.Arc((b.sinceBegan + sinceTick - staggerSeconds*diagonalOf(cell)) / dipSeconds)
	shake := 13 * ease.Wobble((b.sinceRefused[cell]+sinceTick)/shakeSeconds, 3.5)
	centre := cellCentre(cell)
	return boardPlace.moved(centre.X()+shake, centre.Y(), 0).scaled(1 - 0.12*dip)
}

// drawGlass shows a cell's pane, which throbs to the beat while the cell is free.
func (b *boardView) drawGlass(nf *neonFrame, place placement, cell int) {
	model := nf.theme.glassCell
	if nf.quickPipeline {
		model = nf.theme.opaqueCell
	}
	brightness := float32(1)
	if b.board.isFree(cell) {
		brightness += 1.1 * nf.pulse
	}
	nf.addModel(model, place.moved(0, 0, glassZ), draw.White.Scale(brightness))
}

func (b *boardView) drawGlow(nf *neonFrame, place placement, cell int, sinceTick float32) {
	const faintest = 0.03
	if color, strength := b.glowOf(nf.theme, cell, sinceTick); strength > faintest {
		nf.addModel(whiteModels().cellGlow, place.moved(0, 0, glowZ), color.Fade(strength))
	}
}

// glowOf returns how a cell is lit from within, by a refusal, a new symbol or the pointer.
func (b *boardView) glowOf(t *theme, cell int, sinceTick float32) (color draw.Color, strength float32) {
	const alarmSeconds, flashSeconds = 0.5, 0.9
	alarm := 1 - ease.Clamp((b.sinceRefused[cell]+sinceTick)/alarmSeconds)
	highlighted := ease.Clamp(b.highlights[cell])
	switch {
	case alarm > 0:
		return alarmColor, alarm
	case !b.board.isFree(cell):
		flash := 1 - ease.Out((b.sincePlaced[cell]+sinceTick)/flashSeconds)
		return t.symbolColors[b.board.holder(cell)], 0.3*highlighted + 1.3*flash
	case b.personToMove:
		return t.symbolColors[b.turn], 0.7 * highlighted
	}
	return draw.Color{}, 0
}

func drawGrid(nf *neonFrame, place placement) {
	heat := float32(0.85)
	if nf.theme.options.Grid == "glowing" {
		heat = 0.72 + 0.45*nf.pulse
	}
	nf.addSign(nf.theme.grid, place, draw.White, heat)
}

// drawPreviousSymbol spins the last round's symbol away.
func (b *boardView) drawPreviousSymbol(nf *neonFrame, place placement, cell int, sinceTick float32) {
	const staggerSeconds, leavingSeconds = 0.02, 0.22
	gone := ease.Clamp((b.sinceBegan + sinceTick - staggerSeconds*float32(cell)) / leavingSeconds)
	if gone == 1 || b.previousBoard.isFree(cell) {
		return
	}
	place = place.moved(0, 0, symbolZ).scaled(1-gone*gone).rotated(0, 0, 2*gone)
	nf.addSign(nf.theme.symbols[b.previousBoard.holder(cell)], place, draw.White, 1-gone)
}

// drawGhostSymbol hints at what would go in a free cell that is singled out.
func (b *boardView) drawGhostSymbol(nf *neonFrame, place placement, cell int) {
	highlighted := ease.Clamp(b.highlights[cell])
	if b.personToMove && highlighted > 0 {
		nf.addModel(nf.theme.symbols[b.turn].halo, place.scaled(0.62), draw.White.Fade(0.5*highlighted))
	}
}

func (b *boardView) drawSymbol(nf *neonFrame, place placement, cell int, sinceTick float32) {
	const flareSeconds = 0.6
	age := b.sincePlaced[cell] + sinceTick
	size, spin := landingPose(age)
	heat := 0.9 + 0.2*nf.pulse + 0.9*(1-ease.Out(age/flareSeconds))

	if b.ended {
		sinceEnded := b.sinceEnded + sinceTick
		wave := sinceEnded*1.6 - 0.09*diagonalOf(cell)
		switch {
		case b.board.result() == drawn:
			// Each symbol comes clear of the glass, shakes its head and dims.
			lift := 80 * min(3*ease.Arc(wave/1.2), 1)
			place = place.moved(0, 0, lift).rotated(0, 1.3*ease.Wobble(wave/1.2, 2), 0)
			size -= 0.14 * ease.Smooth(0, 1, wave)
			heat *= ease.Mix(1, 0.45, ease.Smooth(0.3, 1.2, wave))
		case b.board.isInCompleteLine(cell):
			size += 0.16 * ease.Arc(wave/0.6)
			size += 0.05 * nf.pulse
			heat += 0.3
		default:
			faded := ease.Out(sinceEnded * 3)
			size -= 0.12 * faded
			heat *= ease.Mix(1, 0.2, faded)
		}
	}
	place = place.moved(0, 0, symbolZ).scaled(size).rotated(0, 0, spin)
	nf.addSign(nf.theme.symbols[b.board.holder(cell)], place, draw.White, heat)
}

// A symbol that is placed first shrinks, and then springs out too far.
const shrinkSeconds, springSeconds = 0.09, 0.38

// landingPose returns a symbol's size, and its spin in radians, some seconds after it is placed.
func landingPose(age float32) (size, spin float32) {
	const firstSize, leastSize, windUp = 0.62, 0.3, -0.9
	if age < shrinkSeconds {
		return ease.Mix(firstSize, leastSize, ease.Out(age/shrinkSeconds)), windUp * age / shrinkSeconds
	}
	progress := (age - shrinkSeconds) / springSeconds
	sprung := ease.Overshoot(progress)
	return ease.Mix(leastSize, 1, sprung) + 0.1*ease.Arc(progress), windUp * (1 - sprung)
}

// spark is one star of a burst. It flies straight and slows, so its place follows from its age.
type spark struct {
	start, travel mgl32.Vec2
	size          float32
	accent        int
}

const sparkSeconds = 0.75

// burstSparks throws a ring of sparks, which wait until the symbol springs out.
func (b *boardView) burstSparks(centre mgl32.Vec2) {
	const count, startRadius, reach = 27, 30, 170
	roll := func() float32 { return float32(b.dice.Roll()) }
	for i := range count {
		direction := unitVector(2 * math.Pi * (float32(i) + roll()) / count)
		distance := reach * (0.45 + 0.55*roll())
		star := spark{
			start:  centre.Add(direction.Mul(startRadius)),
			travel: direction.Mul(distance),
			size:   12 + 16*roll(),
			accent: i % accentCount,
		}
		b.sparks.Add(particles.Particle[spark]{Look: star, Age: -shrinkSeconds, Life: sparkSeconds})
	}
}

func (b *boardView) drawSparks(nf *neonFrame, boardPlace placement, sinceTick float32) {
	for _, particle := range b.sparks {
		spent := (float32(particle.Age) + sinceTick) / sparkSeconds
		if spent <= 0 {
			continue
		}
		star := particle.Look
		at := star.start.Add(star.travel.Mul(ease.Out(spent)))
		place := boardPlace.moved(at.X(), at.Y(), sparkZ).scaled(star.size*(1-spent*spent)).rotated(0, 0, 3*spent)
		nf.addModel(whiteModels().star, place, nf.theme.accent(star.accent))
	}
}
