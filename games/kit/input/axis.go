package input

import (
	"slices"
	"strings"
)

// Axis is one direction of a gamepad's stick, from -1 to 1, with right and down positive.
type Axis uint8

// The axes, and then how many there are.
const (
	LeftX Axis = iota
	LeftY
	RightX
	RightY
	AxisCount
)

var axisNames = []string{LeftX: "left-x", LeftY: "left-y", RightX: "right-x", RightY: "right-y"}

// ParseAxis returns the axis with a name, in any letter case.
func ParseAxis(name string) (Axis, bool) {
	i := slices.Index(axisNames, strings.ToLower(name))
	if i < 0 {
		return 0, false
	}
	return Axis(i), true
}

// String returns the axis's name.
func (a Axis) String() string { return axisNames[a] }
