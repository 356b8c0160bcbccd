package hopper

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

var (
	carFigures    = [...]string{"saloon", "hatchback", "camper", "pickup"}
	padFigures    = [...]string{"lily", "lily", "lotus"}
	pickupFigures = [...]string{shield: "shield", slowTime: "clock", magnet: "magnet", coin: "coin"}
)

func (v variant) paint() int        { return int(v & 3) }
func (v variant) carFigure() string { return carFigures[v>>2&3] }

// logHeading lays half of the logs end for end.
func (v variant) logHeading() float64 { return math.Pi * float64(v&1) }

// rowPainter adds the things of one row to a frame.
type rowPainter struct {
	frame  *draw.Frame
	now    *pose
	art    *art
	round  *round
	course *course

	row   *row
	index int64
	// leftX and rightX bound the stretch of the row that is drawn.
	leftX, rightX  float64
	isIsland       bool
	reduceFlashing bool
}

func (v *view) rowPainter(f *draw.Frame, now *pose, visible region, index int64) rowPainter {
	leftX, rightX := visible.rowExtent(index)
	return rowPainter{
		frame: f, now: now, art: v.art, round: v.round, course: &v.round.track.course,
		row: v.round.track.rowAt(index), index: index,
		leftX: leftX, rightX: rightX,
		isIsland:       visible.isIsland,
		reduceFlashing: v.settings.Interface.ReduceFlashing,
	}
}

func (p *rowPainter) z() float64 { return float64(p.index) }

// tintAt dims a thing as it leaves the course, as the terrain there is dimmed.
func (p *rowPainter) tintAt(x float64) draw.Color {
	const fadeCells = 1.2
	if p.isIsland {
		return draw.White
	}
	beyondEdge := math.Abs(x-p.course.middleX()) - float64(p.course.Width)/2
	return draw.White.Scale(float32(ease.Mix(1, outsideBrightness, ease.Smooth(0, fadeCells, beyondEdge))))
}

// drawProps adds the row's movers, signals, lily pads and pickup.
func (p *rowPainter) drawProps() {
	if p.leftX >= p.rightX {
		return
	}
	for m := range p.row.lane.within(p.now.laneSeconds, p.leftX, p.rightX) {
		switch p.row.ground {
		case river:
			p.drawLog(m)
		case road:
			p.drawVehicle(m)
		case railway:
			p.drawTrain(m)
		}
	}
	switch p.row.ground {
	case railway:
		p.drawSignals()
	case pond:
		p.drawLilyPads()
	}
	p.drawPickup()
}

// addMover adds a model that faces the way its lane moves, at a height in cells.
func (p *rowPainter) addMover(model *draw.Model, m mover, height float64) *draw.Instance {
	x := m.middle()
	size := 1.0
	if p.isIsland {
		// It grows out of nothing at one edge, and shrinks into nothing at the other.
		from := max(m.start, p.leftX)
		to := min(m.end(), p.rightX)
		x = (from + to) / 2
		size = (to - from) / m.length
	}
	heading := 0.0
	if p.row.lane.velocity < 0 {
		heading = math.Pi
	}
	instance := addFigure(p.frame, model, worldPoint(x, height, p.z()), heading, size)
	instance.Tint = p.tintAt(x)
	instance.Floor = surfaceBlocks[p.row.ground]
	return instance
}

func (p *rowPainter) drawLog(log mover) {
	rider := &p.round.player
	standsInRow := !rider.inAir() && rider.row == p.index && rider.fate != drowned
	ridden := standsInRow && math.Abs(p.now.x-log.middle()) < log.length/2+logOverhang
	height := p.now.logBob(log.variant)
	if ridden {
		height -= p.now.logDip()
	}
	instance := p.addMover(p.art.model("log"), log, height)
	instance.Transform.Rotation = yawRotation(log.variant.logHeading())
}

func (p *rowPainter) drawVehicle(vehicle mover) {
	figure := vehicle.variant.carFigure()
	if vehicle.length > carLength {
		figure = "truck"
	}
	instance := p.addMover(p.art.paintedModel(figure, vehicle.variant.paint()), vehicle, standingHeights[road])
	engineShake := 0.015 * math.Sin(17*p.now.laneSeconds+float64(vehicle.variant))
	instance.Transform.Scale[1] *= float32(1 + engineShake)
}

func (p *rowPainter) drawTrain(train mover) {
	leading := 0
	if p.row.lane.velocity > 0 {
		leading = carriagesPerTrain - 1
	}
	for n := range carriagesPerTrain {
		carriage := mover{start: train.start + float64(n)*carriageLength, length: carriageLength}
		figure := "carriage"
		if n == leading {
			figure = "engine"
		}
		if carriage.start < p.rightX && carriage.end() > p.leftX {
			p.addMover(p.art.model(figure), carriage, standingHeights[railway])
		}
	}
}

// drawSignals adds a post on each side of the course, with two lamps that flash in turn while a train is near.
func (p *rowPainter) drawSignals() {
	const flashesPerSecond = 5
	warning := p.course.trainIsNear(&p.row.lane, p.now.laneSeconds)
	flashingLamp := int(p.now.seconds*flashesPerSecond) & 1
	for _, x := range [2]float64{float64(p.course.leftColumn()) - 0.8, float64(p.course.rightColumn()) + 1.1} {
		foot := worldPoint(x, standingHeights[road], p.z()-0.5)
		post := addFigure(p.frame, p.art.model("signal"), foot, 0, 1)
		post.Floor = surfaceBlocks[railway]
		for lamp, offset := range [2]mgl64.Vec3{{-3.5, 23, 2.2}, {3.5, 23, 2.2}} {
			lit := warning && (p.reduceFlashing || lamp == flashingLamp)
			drawSignalLamp(p.frame, foot.Add(offset.Mul(figureVoxelSize)), lit)
		}
	}
}

func drawSignalLamp(f *draw.Frame, at mgl64.Vec3, lit bool) {
	lamp := addShape(f, draw.Cube, at, vec32(0.2, 0.2, 0.08), draw.Hex(0x5a1a1a))
	if !lit {
		return
	}
	lamp.Tint = draw.Hex(0xff3b30)
	lamp.Glow = 1
	f.Particles = append(f.Particles, draw.Particle{
		Position: at.Add(mgl64.Vec3{0, 4, 4}),
		Radius:   0.5 * blocksPerCell,
		Color:    lamp.Tint.Fade(0.8),
		Soft:     1,
		Additive: true,
	})
}

func (p *rowPainter) drawLilyPads() {
	const wobbleSeconds = 0.6
	for column := p.course.leftColumn(); column <= p.course.rightColumn(); column++ {
		if !p.course.isOccupied(p.row, column) {
			continue
		}
		size := 1.05
		if p.round.player.row == p.index && int(p.round.player.x) == column {
			size += 0.25 * ease.Wobble(p.now.secondsSinceLanding/wobbleSeconds, 2)
		}
		// The pad's number gives it its own figure, quarter turn and sway.
		number := p.index*5 + int64(column-p.course.leftColumn())
		heading := float64(number%4)*math.Pi/2 + 0.14*math.Sin(1.3*p.now.seconds+float64(number%9))
		model := p.art.model(padFigures[number%int64(len(padFigures))])
		pad := addFigure(p.frame, model, worldPoint(float64(column), 0, p.z()), heading, size)
		pad.NoShadow = true
	}
}

// drawPickup adds the row's coin or power, which hovers and spins.
func (p *rowPainter) drawPickup() {
	kind := p.round.pickupIn(max(p.index, 0))
	if kind == noPickup {
		return
	}
	height := standingHeights[p.row.ground] + 0.42 + 0.06*math.Sin(3*p.now.seconds+p.z())
	heading := 2.6*p.now.seconds + float64(p.index%7)
	at := worldPoint(float64(p.row.pickupColumn), height, p.z())
	instance := addFigure(p.frame, p.art.model(pickupFigures[kind]), at, heading, 1)
	instance.Glow = 0.45
	instance.Floor = surfaceBlocks[p.row.ground]
}

func (p *rowPainter) drawWater() {
	if !p.row.ground.isWater() {
		return
	}
	glintColor := p.art.color("water").Mix(draw.White, 0.2)
	p.drawGlints(glintColor)
	if p.row.ground == river && !p.isIsland {
		p.drawRapids(glintColor.Mix(draw.White, 0.8))
	}
}

// drawGlints adds short streaks that drift down a river, more slowly than its logs.
func (p *rowPainter) drawGlints(color draw.Color) {
	const spacingCells, marginCells, speedShare = 1.7, 0.4, 0.6
	drifted := p.row.lane.velocity * p.now.laneSeconds * speedShare
	first := math.Ceil((p.leftX + marginCells - drifted) / spacingCells)
	for n := first; n*spacingCells+drifted < p.rightX-marginCells; n++ {
		d := dice.New(0, p.index, int64(n))
		length := 0.3 + 0.28*math.Sin(1.5*p.now.seconds+d.Between(0, 7))
		x := n*spacingCells + drifted
		z := p.z() + d.Between(-0.4, 0.4)
		addShape(p.frame, flatSquare, worldPoint(x, 0.004, z), vec32(length, 1, 0.05), color.Times(p.tintAt(x)))
	}
}

// drawRapids adds the foam that marks both edges of the course on a river.
func (p *rowPainter) drawRapids(color draw.Color) {
	const patchesPerEdge = 5
	toEdge := float64(p.course.Width)/2 + 0.12
	edges := [2]float64{p.course.middleX() - toEdge, p.course.middleX() + toEdge}
	for n := range len(edges) * patchesPerEdge {
		swell := math.Sin(7*p.now.seconds + 2.4*float64(n) + float64(p.index%5))
		x := edges[n%2] + 0.06*swell
		z := p.z() + (float64(n/2)+0.5)/patchesPerEdge - 0.5
		addShape(p.frame, flatSquare, worldPoint(x, 0.008, z), vec32(0.22+0.1*swell, 1, 1.0/patchesPerEdge), color)
	}
}

// drawBestScoreLine adds a chequered line, two squares deep, that the player crosses to beat the best score.
func (v *view) drawBestScoreLine(f *draw.Frame, visible region) {
	const squaresPerCell = 5
	index := v.scoreToBeat
	if index == 0 || index < visible.firstRow || index > visible.lastRow {
		return
	}
	t := v.round.track
	surface := (surfaceBlocks[t.rowAt(index).ground] - waterTop) / blocksPerCell
	size := vec32(1.0/squaresPerCell, 1, 1.0/squaresPerCell)
	for square := range squaresPerCell * t.Width {
		x := float64(t.leftColumn()) - 0.5 + (float64(square)+0.5)/squaresPerCell
		z := float64(index) + 0.4 - float64(square%2)/squaresPerCell
		addShape(f, flatSquare, worldPoint(x, surface+0.012, z), size, v.art.color("gold"))
	}
}
