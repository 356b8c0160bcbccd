package continent

import (
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
)

// VolcanoRadius is that of the foot of a volcano.
const VolcanoRadius = 2300

// Point is a point of a continent, or a step on it.
type Point struct{ X, Z float32 }

func (p Point) add(q Point) Point { return Point{p.X + q.X, p.Z + q.Z} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Z - q.Z} }

func (p Point) scaled(by float32) Point { return Point{exact.Mul(p.X, by), exact.Mul(p.Z, by)} }

// Dot returns the dot product.
func (p Point) Dot(q Point) float32 { return exact.Mul(p.X, q.X) + exact.Mul(p.Z, q.Z) }

// Length returns that of a step.
func (p Point) Length() float32 { return exact.Sqrt(p.Dot(p)) }

// Unit returns the step of length 1 in the same direction. A step of no length stays so.
func (p Point) Unit() Point { return p.scaled(1 / exact.Max(p.Length(), 1e-6)) }

// Across returns the step after a quarter turn from +X towards +Z.
func (p Point) Across() Point { return Point{-p.Z, p.X} }

// nearestOnLine returns how much of a step leads nearest to a point, and how near that is. Both start at the origin.
func nearestOnLine(p, step Point) (share, distance float32) {
	share = exact.Min(exact.Max(p.Dot(step)/step.Dot(step), 0), 1)
	return share, p.Sub(step.scaled(share)).Length()
}

// Layout is the few choices that give a continent its character. It costs no erosion.
type Layout struct {
	Cell geometry.Cell
	Area geometry.Area
	// Volcano is the middle of its volcano, if HasVolcano.
	Volcano    Point
	HasVolcano bool

	ranges [3]mountainRange
	// gulf is the middle of a sea that lies inside the brick, so that there is always somewhere to drain to.
	gulf Point
}

// mountainRange is land that is pushed up along a line.
type mountainRange struct {
	start, along Point
	halfWidth    float32
	// strength is 1 for the highest ranges.
	strength float32
}

// at returns how much of the greatest uplift the range gives to a point.
func (r *mountainRange) at(p Point) float32 {
	_, distance := nearestOnLine(p.Sub(r.start), r.along)
	return exact.Mul(exact.Smoothstep(r.halfWidth, 0, distance), r.strength)
}

// Layout returns that of a brick.
func (m *Map) Layout(cell geometry.Cell) Layout {
	const volcanoChance, gulfInset = 0.7, 3200
	d := m.seed.CellDice(saltLayout, cell)
	l := Layout{Cell: cell, Area: AreaOf(cell)}
	l.ranges[0] = rollRange(&d, exact.Interval{11000, 16000}, exact.Interval{3900, 4800}, exact.Interval{0.9, 1})
	l.ranges[1] = rollRange(&d, exact.Interval{5000, 10000}, exact.Interval{2500, 3400}, exact.Interval{0.5, 0.85})
	l.ranges[2] = rollRange(&d, exact.Interval{1500, 5000}, exact.Interval{1700, 2400}, exact.Interval{0.35, 0.7})

	l.gulf = Point{X: gulfInset, Z: d.Between(gulfInset, Width-gulfInset)}
	if d.Roll() < 0.5 {
		l.gulf.X = Width - gulfInset
	}
	l.HasVolcano = d.Roll() < volcanoChance
	l.Volcano = l.placeVolcano(&d)
	return l
}

func rollRange(d *chance.Dice, lengths, halfWidths, strengths exact.Interval) mountainRange {
	const inset = 6000
	middle := rollPoint(d, inset)
	// Ranges lie more often across the wind than along it.
	direction := Point{X: d.Between(-1, 1), Z: d.Between(0.15, 1.2)}.Unit()
	along := direction.scaled(lengths.At(d.Roll()))
	return mountainRange{
		start:     middle.Sub(along.scaled(0.5)),
		along:     along,
		halfWidth: halfWidths.At(d.Roll()),
		strength:  strengths.At(d.Roll()),
	}
}

func rollPoint(d *chance.Dice, inset float32) Point {
	return Point{X: d.Between(inset, Width-inset), Z: d.Between(inset, Width-inset)}
}

// placeVolcano returns the first of a few points that is clear of the ranges and the gulf, or else the last.
func (l *Layout) placeVolcano(d *chance.Dice) Point {
	const tries, inset = 8, 4200
	var p Point
	for range tries {
		p = rollPoint(d, inset)
		if l.rangesAt(p) == 0 && p.Sub(l.gulf).Length() > 2*VolcanoRadius {
			return p
		}
	}
	// It may not plug the gulf.
	l.HasVolcano = l.HasVolcano && p.Sub(l.gulf).Length() > 2*VolcanoRadius
	return p
}

// rangesAt returns how much of the greatest uplift a point gets.
func (l *Layout) rangesAt(p Point) float32 {
	return exact.Max(l.ranges[0].at(p), exact.Max(l.ranges[1].at(p), l.ranges[2].at(p)))
}

// FromVolcano returns the distance of a point from the middle of the volcano. With no volcano, it is great.
func (l *Layout) FromVolcano(p Point) float32 {
	if !l.HasVolcano {
		return Width
	}
	return p.Sub(l.Volcano).Length()
}

// Local returns a point of the world as a point of the continent.
func (l *Layout) Local(x, z float64) Point {
	return Point{X: float32(x - float64(l.Area.West)), Z: float32(z - float64(l.Area.North))}
}

// Block returns the column of blocks that a point of the continent lies in.
func (l *Layout) Block(p Point) (x, z int64) {
	return l.Area.West + int64(exact.Floor(p.X)), l.Area.North + int64(exact.Floor(p.Z))
}
