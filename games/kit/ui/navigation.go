package ui

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/input"
)

type direction int

const (
	left direction = iota
	right
	up
	down
)

var directionKeys = [...]input.Binding{
	left:  input.Bind("left", "pad-left", "pad-stick-left"),
	right: input.Bind("right", "pad-right", "pad-stick-right"),
	up:    input.Bind("up", "pad-up", "pad-stick-up"),
	down:  input.Bind("down", "pad-down", "pad-stick-down"),
}

func (d direction) horizontal() bool { return d == left || d == right }

// axes returns the indices of the coordinate that changes along the direction, and of the other one.
func (d direction) axes() (along, across int) {
	if d.horizontal() {
		return 0, 1
	}
	return 1, 0
}

// sign returns 1 if the coordinate grows along the direction, and otherwise -1.
func (d direction) sign() int {
	if d == right || d == down {
		return 1
	}
	return -1
}

// navigate moves the focus to the nearest widget in a direction, and returns where it is then.
func (u *Context) navigate(from *placedWidget, toward direction) *placedWidget {
	u.tooltip.restTicks = 0
	if toward.horizontal() && from.has(usesLeftRight) {
		u.focus.step = toward.sign()
		return from
	}
	next := u.nearestWidget(from, toward)
	if next == from {
		next = u.stepAside(from, toward)
	}
	if next == from && !toward.horizontal() {
		u.focus.unusedStep = toward.sign()
	}
	if next != from {
		u.focus.moveTo(next.key)
		next.scrollIntoView()
		u.play(hoverSound)
	}
	return next
}

// stepAside leads right to a widget that stands aside, and left from that to the layer's first. Otherwise it returns from.
func (u *Context) stepAside(from *placedWidget, toward direction) *placedWidget {
	if toward == left && from.has(aside) {
		return u.firstFocusable()
	}
	for i := range u.widgets {
		if candidate := &u.widgets[i]; toward == right && candidate.has(aside) && u.canHaveFocus(candidate) {
			return candidate
		}
	}
	return from
}

// nearestWidget returns from itself if nothing that can have the focus lies in the direction.
func (u *Context) nearestWidget(from *placedWidget, toward direction) *placedWidget {
	nearest := from
	leastCost := float32(math.Inf(1))
	for i := range u.widgets {
		candidate := &u.widgets[i]
		hiddenInAnotherView := candidate.scroll != from.scroll && candidate.visible.H <= 0
		if !u.canHaveFocus(candidate) || candidate.has(aside) || hiddenInAnotherView {
			continue
		}
		if cost, ahead := navigationCost(from, candidate, toward); ahead && cost < leastCost {
			nearest = candidate
			leastCost = cost
		}
	}
	return nearest
}

// navigationCost returns how far off another widget is, and whether it lies in a direction at all.
// Rows are taken in turn, however they are aligned; sideways, the focus keeps to its row.
func navigationCost(from, to *placedWidget, toward direction) (cost float32, ahead bool) {
	const (
		// What lies to the side only breaks ties, so it weighs little against the gap ahead.
		sideGapWeight    = 0.04
		sideOffsetWeight = 0.01
		// The focus leaves a scrolling view only when nothing in it lies ahead.
		leaveViewCost = 1e6
		// A widget is still ahead if it overlaps by less than this.
		maxOverlap = 8
	)
	along, across := toward.axes()
	offset := to.rect.Middle().Sub(from.rect.Middle())
	offsetWhenTouching := mgl32.Vec2{from.rect.W + to.rect.W, from.rect.H + to.rect.H}.Mul(0.5)
	gapAhead := offset[along]*float32(toward.sign()) - offsetWhenTouching[along]
	sideOffset := mgl32.Abs(offset[across])
	sideGap := max(sideOffset-offsetWhenTouching[across], 0)

	cost = gapAhead + sideGap*sideGapWeight + sideOffset*sideOffsetWeight
	if to.has(primaryInRow) && sideGap == 0 {
		cost = gapAhead
	}
	if from.scroll != nil && to.scroll != from.scroll {
		cost += leaveViewCost
	}

	ahead = gapAhead > -maxOverlap
	if toward.horizontal() {
		sameRow := sideOffset < offsetWhenTouching[across]
		ahead = ahead && sameRow
	}
	return cost, ahead
}
