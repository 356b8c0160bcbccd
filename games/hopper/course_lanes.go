package hopper

import (
	"math"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
)

// These lengths are in cells.
const (
	carLength      = 2
	truckLength    = 3.8
	logLength      = 2
	carriageLength = 4.6
)

const (
	carriagesPerTrain   = 4
	trainCellsPerSecond = 26
	// reactionSeconds is what every gap in traffic allows a player, beyond the hop itself.
	reactionSeconds = 0.3
	// A lane repeats after groupsPerLane groups of cars or logs, and the settings allow at most largestGroup in each.
	groupsPerLane = 3
	largestGroup  = 5
)

// laneGenerator fills the lane of one row.
type laneGenerator struct {
	course     *course
	dice       dice.Dice
	difficulty float64
	// direction is 1 for rightwards and -1 for leftwards.
	direction float64
}

// generateLane returns the moving things of a row. Grass and ponds have none.
func (c *course) generateLane(kind ground, index int64) lane {
	g := laneGenerator{course: c, dice: c.dice(index, forLane), difficulty: difficultyAt(index)}
	headsRight := g.dice.Pick(2) == 1
	// Neighbouring rivers flow opposite ways, so that a log always comes past. So do
	// the lanes of a road in Wild mode, where there is no time to wait for gaps to line up.
	if kind == river || (c.isWild() && kind == road) {
		headsRight = (index+c.seed)&1 == 1
	}
	g.direction = -1
	if headsRight {
		g.direction = 1
	}

	var l lane
	switch kind {
	case road:
		l = g.vehicles()
	case river:
		l = g.logs()
	case railway:
		l = g.train()
	}
	l.shift(g.dice.Roll())
	return l
}

// rollHarshness returns a number from 0 up to 1 that tends to be higher as the difficulty rises.
func (g *laneGenerator) rollHarshness() float64 { return 0.55*g.dice.Roll() + 0.45*g.difficulty }

// rollGroupSize favours small groups at a crowding of 0, and large ones at 1.
func (g *laneGenerator) rollGroupSize(least, most int, crowding float64) int {
	share := math.Pow(g.dice.Roll(), 1.4-0.7*crowding)
	return least + int(float64(most-least+1)*share)
}

func (g *laneGenerator) rollVariant() variant { return variant(g.dice.Pick(256)) }

func (g *laneGenerator) vehicles() lane {
	const truckLaneChance, truckChance = 0.35, 0.7
	const shortestGap, longestGap = 3, 5
	const leastExtraGap, mostExtraGap = 2.5, 4.5
	c := g.course
	speed := ease.Mix(c.CarSpeedMin, c.CarSpeedMax, g.rollHarshness())
	hasTrucks := c.isWild() && g.dice.Roll() < truckLaneChance
	crossableGap := 2*playerHalfWidth + speed*(c.HopTime+reactionSeconds)

	l := lane{velocity: speed * g.direction}
	for range groupsPerLane {
		size := g.rollGroupSize(c.CarsMin, c.CarsMax, g.difficulty)
		for n := range size {
			gap := max(g.dice.Between(shortestGap, longestGap), crossableGap)
			length := float64(carLength)
			if hasTrucks && g.dice.Roll() < truckChance {
				length = truckLength
			}
			if n == size-1 {
				gap += g.dice.Between(leastExtraGap, mostExtraGap)
			}
			l.add(length, gap, g.rollVariant())
		}
	}
	return l
}

func (g *laneGenerator) logs() lane {
	const shortestGap, longestGap = 2, 4
	c := g.course
	speed := ease.Mix(c.LogSpeedMin, c.LogSpeedMax, g.rollHarshness())

	l := lane{velocity: speed * g.direction}
	for range groupsPerLane {
		size := g.rollGroupSize(c.LogsMin, c.LogsMax, 1-g.difficulty)
		for n := range size {
			gap := ease.Mix(shortestGap, longestGap, g.rollHarshness())
			if n == size-1 {
				gap = longestGap
			}
			l.add(logLength, gap, g.rollVariant())
		}
	}
	return l
}

func (g *laneGenerator) train() lane {
	secondsBetweenTrains := g.dice.Between(4.5, 8.5-2*g.difficulty)
	l := lane{velocity: trainCellsPerSecond * g.direction}
	l.add(carriagesPerTrain*carriageLength, trainCellsPerSecond*secondsBetweenTrains, 0)
	return l
}

// trainIsNear reports whether a train is on the course at a time, or so close that the crossing's signals are on.
func (c *course) trainIsNear(l *lane, seconds float64) bool {
	const warningSeconds = 1.4
	leftEdge := float64(c.leftColumn())
	rightEdge := float64(c.rightColumn())
	approach := l.velocity * warningSeconds
	_, found := l.firstWithin(seconds, min(leftEdge, leftEdge-approach), max(rightEdge, rightEdge-approach))
	return found
}
