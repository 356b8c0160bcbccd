package hopper

import (
	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
)

// pickup is something to collect in Wild mode. The powers come first, so that they can index an array.
type pickup uint8

const (
	shield pickup = iota
	slowTime
	magnet
	coin
	noPickup

	powerCount = coin
)

func (p pickup) isPower() bool { return p < powerCount }

// powerDurationTicks is how long each power lasts.
var powerDurationTicks = [powerCount]int{
	shield:   20 * games.TickRate,
	slowTime: 7 * games.TickRate,
	magnet:   15 * games.TickRate,
}

// openColumn returns a column that is always open from a row into the next.
// It wanders from row to row, but goes straight through moving hazards.
func (c *course) openColumn(index int64) int {
	const rowsPerTurn = 4
	for kind := c.groundAt(index); kind != grass && kind != pond; kind = c.groundAt(index) {
		index--
	}
	lastTurn := c.dice(index/rowsPerTurn, forOpenColumn)
	nextTurn := c.dice(index/rowsPerTurn+1, forOpenColumn)
	shareOfWidth := ease.Mix(lastTurn.Roll(), nextTurn.Roll(), float64(index%rowsPerTurn)/rowsPerTurn)
	return c.leftColumn() + int(shareOfWidth*float64(c.Width))
}

// addFixtures gives a row the things of Wild mode that stay put: obstacles, lily pads and a pickup.
// The path from the row's entrance to its exit is kept passable. So is the whole bank of a river,
// because a player on a log cannot choose where to get off.
func (c *course) addFixtures(r *row, index int64) {
	const obstacleChance, lilyPadChance = 0.28, 0.36
	d := c.dice(index, forFixtures)
	entrance := c.openColumn(index - 1)
	exit := c.openColumn(index)
	isBank := c.groundAt(index-1) == river || c.groundAt(index+1) == river
	for column := c.leftColumn(); column <= c.rightColumn(); column++ {
		onPath := column >= min(entrance, exit) && column <= max(entrance, exit)
		roll := d.Roll()
		hasObstacle := r.ground == grass && !onPath && !isBank && roll < obstacleChance
		hasLilyPad := r.ground == pond && (onPath || roll < lilyPadChance)
		if hasObstacle || hasLilyPad {
			r.occupied |= c.columnBit(column)
		}
	}

	r.pickupColumn = c.leftColumn() + d.Pick(c.Width)
	if !c.canStandAt(r, r.pickupColumn) {
		r.pickupColumn = exit
	}
	r.pickup = rollPickup(&d, r.ground)
}

// canStandAt reports whether a column is free of obstacles or, on a pond, has a lily pad.
func (c *course) canStandAt(r *row, column int) bool {
	if r.ground == pond {
		return c.isOccupied(r, column)
	}
	return !c.isOccupied(r, column)
}

func rollPickup(d *dice.Dice, kind ground) pickup {
	const powerChance, coinChance = 0.1, 0.38
	roll := d.Roll()
	switch {
	case kind == grass && roll < powerChance:
		return pickup(d.Pick(int(powerCount)))
	case kind != river && roll > 1-coinChance:
		return coin
	default:
		return noPickup
	}
}
