package hopper

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
)

// ground is what a row is.
type ground uint8

const (
	grass ground = iota
	road
	railway // takes part of the road's share
	river
	pond // has lily pads, and takes part of the river's share
)

func (g ground) wet() bool { return g >= river }

// prize is something to pick up. The powers come first.
type prize uint8

const (
	shield prize = iota
	slowTime
	magnet
	coin
	nothing
	powers = coin
)

// row is one row of a course.
type row struct {
	ground ground
	lane   lane
	// cells has a bit for each column from the left: an obstacle on grass, or a pad on a pond.
	cells   uint16
	prize   prize
	prizeAt int // its column
}

const (
	safeRows = 3
	// Lengths in cells.
	carLength, truckLength, logLength = 2, 3.8, 2
	carriageLength, carriages         = 4.6, 4
	trainSpeed                        = 26 // cells a second
	// reaction is the seconds that every gap in traffic allows a player, beyond the hop itself.
	reaction = 0.3
	// hardRows is how far it takes to get about two thirds of the way to full difficulty.
	hardRows = 120
)

// course is every row of one round. Each is a pure function of the seed, so any goroutine may ask for it.
type course struct {
	design
	seed int64
}

// left and right are the outermost columns. An even width has one more on the left.
func (c *course) left() int  { return -(c.Width / 2) }
func (c *course) right() int { return c.left() + c.Width - 1 }

func (c *course) middle() float64 { return float64(c.left()+c.right()) / 2 }

func (c *course) wild() bool { return c.Mode == wild }

func (c *course) hopTicks() int { return int(math.Round(c.HopTime * games.TickRate)) }

// has reports whether a row has an obstacle or a pad at a column of the course.
func (c *course) has(r *row, column int) bool { return r.cells>>(column-c.left())&1 != 0 }

// The purposes for which a row throws dice.
const (
	forGround = iota
	forVariety
	forLane
	forGate
	forCells
	forScenery
)

func (c *course) dice(row, purpose int64) dice.Dice { return dice.New(c.seed, row, purpose) }

// drawn returns the ground that the weights pick for a row.
func (c *course) drawn(i int64) ground {
	d := c.dice(i, forGround)
	switch n := d.Pick(100); {
	case i < safeRows || n < c.Grass:
		return grass
	case n < c.Grass+c.Road:
		return road
	}
	return river
}

// ground is drawn, except that every third hazard running becomes grass.
func (c *course) ground(i int64) ground {
	const tameRows = 7 // have no trains
	run := int64(0)
	for c.drawn(i-run) != grass {
		run++
	}
	if run%3 == 0 {
		return grass
	}
	g, d := c.drawn(i), c.dice(i, forVariety)
	if c.wild() && d.Roll() < 0.27 && (g == river || i >= tameRows) {
		g++
	}
	return g
}

func (c *course) row(i int64) row {
	r := row{ground: c.ground(i), prize: nothing}
	d := c.dice(i, forLane)
	hard := 1 - math.Exp(-float64(max(i, 0))/hardRows)
	// Neighbouring rivers flow opposite ways, so that a log always comes past. So do
	// the lanes of a road in Wild mode, where there is no time to wait for gaps to line up.
	direction := float64(2*d.Pick(2) - 1)
	if r.ground == river || c.wild() && r.ground == road {
		direction = float64((i+c.seed)&1*2 - 1)
	}
	switch r.ground {
	case road:
		r.lane = c.traffic(&d, hard, direction)
	case river:
		r.lane = c.logs(&d, hard, direction)
	case railway:
		r.lane.speed = trainSpeed * direction
		r.lane.add(carriages*carriageLength, trainSpeed*d.Between(4.5, 8.5-2*hard), 0)
	}
	r.lane.shift(d.Roll())
	if c.wild() && i >= safeRows {
		c.furnish(&r, i)
	}
	return r
}

// harder returns a number from 0 up to 1 that tends to be higher further on.
func harder(d *dice.Dice, hard float64) float64 { return 0.55*d.Roll() + 0.45*hard }

func groupSize(d *dice.Dice, least, most int, hard float64) int {
	return least + int(float64(most-least+1)*math.Pow(d.Roll(), 1.4-0.7*hard))
}

func (c *course) traffic(d *dice.Dice, hard, direction float64) (l lane) {
	speed := ease.Mix(c.CarSpeedMin, c.CarSpeedMax, harder(d, hard))
	trucks := c.wild() && d.Roll() < 0.35
	l.speed = speed * direction
	needed := 2*bodyReach + speed*(c.HopTime+reaction)
	for range groups {
		for left := groupSize(d, c.CarsMin, c.CarsMax, hard); left > 0; left-- {
			length := float64(carLength)
			gap := max(d.Between(3, 5), needed)
			if trucks && d.Roll() < 0.7 {
				length = truckLength
			}
			if left == 1 {
				gap += d.Between(2.5, 4.5)
			}
			l.add(length, gap, uint8(d.Pick(256)))
		}
	}
	return l
}

func (c *course) logs(d *dice.Dice, hard, direction float64) (l lane) {
	l.speed = direction * ease.Mix(c.LogSpeedMin, c.LogSpeedMax, harder(d, hard))
	for range groups {
		for left := groupSize(d, c.LogsMin, c.LogsMax, 1-hard); left > 0; left-- {
			gap := ease.Mix(2, 4, harder(d, hard))
			if left == 1 {
				gap = 4
			}
			l.add(logLength, gap, uint8(d.Pick(256)))
		}
	}
	return l
}

// gate returns a column that is always open from a row into the next. It wanders, but goes straight through traffic.
func (c *course) gate(i int64) int {
	const stride = 4 // rows
	for g := c.ground(i); g != grass && g != pond; g = c.ground(i) {
		i--
	}
	from := c.dice(i/stride, forGate)
	to := c.dice(i/stride+1, forGate)
	return c.left() + int(ease.Mix(from.Roll(), to.Roll(), float64(i%stride)/stride)*float64(c.Width))
}

// furnish adds the obstacles, pads and prizes of Wild mode. The way from one gate to the next is kept open,
// and so is the whole bank of a river, because a log puts nobody down where they would choose.
func (c *course) furnish(r *row, i int64) {
	d, in, out := c.dice(i, forCells), c.gate(i-1), c.gate(i)
	bank := c.ground(i-1) == river || c.ground(i+1) == river
	for column := c.left(); column <= c.right(); column++ {
		way := column >= min(in, out) && column <= max(in, out)
		luck := d.Roll()
		if r.ground == grass && !way && !bank && luck < 0.28 || r.ground == pond && (way || luck < 0.36) {
			r.cells |= 1 << (column - c.left())
		}
	}
	r.prizeAt = c.left() + d.Pick(c.Width)
	if c.has(r, r.prizeAt) != (r.ground == pond) {
		r.prizeAt = out
	}
	switch luck := d.Roll(); {
	case r.ground == river:
	case r.ground == grass && luck < 0.1:
		r.prize = prize(d.Pick(int(powers)))
	case luck > 0.62:
		r.prize = coin
	}
}

// rowsAhead is how many rows beyond the furthest are kept made.
const rowsAhead = 12

// track is a course with the rows near the player kept made. It belongs to one goroutine.
type track struct {
	course
	made [64]struct {
		row
		index int64
		ok    bool
	}
}

// at returns a row, valid until one far from it is asked for.
func (t *track) at(i int64) *row {
	slot := &t.made[i&int64(len(t.made)-1)]
	if !slot.ok || slot.index != i {
		slot.row = t.row(i)
		slot.index = i
		slot.ok = true
	}
	return &slot.row
}
