package hopper

import (
	"cmp"
	"fmt"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
)

// These are the modes, as settings and scores name them.
const (
	classic = "classic"
	wild    = "wild"
)

var (
	modes      = []string{classic, wild}
	modeTitles = map[string]string{classic: "Classic", wild: "Wild"}
)

// design is the settings that rules read. A round keeps those that it began with.
type design struct {
	Mode string `key:"mode" oneof:"classic wild" tab:"Course" label:"Mode" hint:"Wild adds trains, trucks, lily pads, obstacles, coins, power-ups and an eagle."`

	Width   int     `key:"width" range:"5 9 1" label:"Columns"`
	HopTime float64 `key:"hop_time" range:"0.1 0.5 0.05" unit:" s" label:"Length of a hop"`

	Grass int `key:"grass" range:"30 100 5" unit:"%" label:"Grass" hint:"Grass, road and water add up to 100%. Grass also follows any two hazards."`
	Road  int `key:"road" range:"0 70 5" unit:"%" label:"Road"`
	Water int `key:"water" range:"0 70 5" unit:"%" label:"Water"`

	CarSpeedMin float64 `key:"car_speed_min" range:"1 6 0.5" tab:"Hazards" label:"Slowest cars" hint:"In cells a second. Lanes get faster as you go."`
	CarSpeedMax float64 `key:"car_speed_max" range:"1 6 0.5" label:"Fastest cars"`
	CarsMin     int     `key:"cars_min" range:"1 4 1" label:"Fewest cars" hint:"In one group. A longer gap follows each group."`
	CarsMax     int     `key:"cars_max" range:"1 4 1" label:"Most cars"`
	LogSpeedMin float64 `key:"log_speed_min" range:"0.5 4 0.5" label:"Slowest logs"`
	LogSpeedMax float64 `key:"log_speed_max" range:"0.5 4 0.5" label:"Fastest logs"`
	LogsMin     int     `key:"logs_min" range:"2 5 1" label:"Fewest logs"`
	LogsMax     int     `key:"logs_max" range:"2 5 1" label:"Most logs"`
}

// edited reports whether anything but the mode differs from the defaults.
func (d design) edited() bool {
	d.Mode = defaults.Design.Mode
	return d != defaults.Design
}

// palette is the colours that a player can choose.
type palette struct {
	Player settings.Color `key:"player_color" tab:"Visuals" label:"Player" hint:"A colour too like what lies behind it is made lighter or darker."`
	Grass  settings.Color `key:"grass_color" label:"Grass"`
	Road   settings.Color `key:"road_color" label:"Road"`
	Water  settings.Color `key:"water_color" label:"Water"`
	Car1   settings.Color `key:"car_color_1" label:"First car"`
	Car2   settings.Color `key:"car_color_2" label:"Second car"`
	Car3   settings.Color `key:"car_color_3" label:"Third car"`
	Car4   settings.Color `key:"car_color_4" label:"Fourth car"`
}

type keys struct {
	Forward    input.Binding `key:"forward" label:"Hop forward"`
	Left       input.Binding `key:"left" label:"Hop left"`
	Right      input.Binding `key:"right" label:"Hop right"`
	Back       input.Binding `key:"back" label:"Hop back, in Wild"`
	Mode       input.Binding `key:"mode" label:"Change mode"`
	Characters input.Binding `key:"characters" label:"Characters"`
	Runs       input.Binding `key:"runs" label:"Best runs"`
}

// byMove returns the binding of each move. That of stay is empty.
func (k *keys) byMove() [moveCount]input.Binding {
	return [moveCount]input.Binding{forward: k.Forward, left: k.Left, right: k.Right, back: k.Back}
}

// hopsWith reports whether a key is bound to any hop.
func (k *keys) hopsWith(key input.Key) bool {
	return k.Forward.Has(key) || k.Left.Has(key) || k.Right.Has(key) || k.Back.Has(key)
}

type options struct {
	Design  design
	Palette palette
	Keys    keys `key:"keys"`
}

var defaults = options{
	Design: design{
		Mode: classic, Width: 7, HopTime: 0.2,
		Grass: 40, Road: 35, Water: 25,
		CarSpeedMin: 2, CarSpeedMax: 4, CarsMin: 1, CarsMax: 3,
		LogSpeedMin: 1, LogSpeedMax: 3, LogsMin: 2, LogsMax: 4,
	},
	Palette: palette{
		Player: 0xfffaf0, Grass: 0x4caf50, Road: 0x424242, Water: 0x2196f3,
		Car1: 0xf44336, Car2: 0xffeb3b, Car3: 0x2196f3, Car4: 0xff9800,
	},
	Keys: keys{
		Forward:    input.Bind("up", "w", "space", "pad-a", "pad-up", "pad-stick-up"),
		Left:       input.Bind("left", "a", "pad-left", "pad-stick-left"),
		Right:      input.Bind("right", "d", "pad-right", "pad-stick-right"),
		Back:       input.Bind("down", "s", "pad-down", "pad-stick-down"),
		Mode:       input.Bind("m", "pad-x"),
		Characters: input.Bind("c", "pad-y"),
		Runs:       input.Bind("b", "pad-right-bumper"),
	},
}

var settingsGroup = settings.Register(gameName, defaults)

const leastGrassPercent = 30

// Reconcile keeps each minimum at or below its maximum, and the shares of the rows at 100.
func (o *options) Reconcile(chosen func(string) bool) error {
	d := &o.Design
	return cmp.Or(
		settings.KeepOrdered(chosen, gameName, "car_speed_min", "car_speed_max", &d.CarSpeedMin, &d.CarSpeedMax),
		settings.KeepOrdered(chosen, gameName, "log_speed_min", "log_speed_max", &d.LogSpeedMin, &d.LogSpeedMax),
		settings.KeepOrdered(chosen, gameName, "cars_min", "cars_max", &d.CarsMin, &d.CarsMax),
		settings.KeepOrdered(chosen, gameName, "logs_min", "logs_max", &d.LogsMin, &d.LogsMax),
		d.balanceShares(chosen("grass"), chosen("road"), chosen("water")),
	)
}

// balanceShares makes grass, road and water add up to 100 by moving those that the player has not chosen, in proportion.
// It returns an error if it has to move a chosen one.
func (d *design) balanceShares(grassChosen, roadChosen, waterChosen bool) error {
	if d.Grass+d.Road+d.Water == 100 {
		return nil
	}
	before := *d
	if !grassChosen {
		d.Grass = d.grassLeftBy(roadChosen, waterChosen)
	}
	d.Grass = max(d.Grass, leastGrassPercent)

	hazards := 100 - d.Grass
	switch {
	case roadChosen == waterChosen:
		d.Road = proportionalShare(hazards, d.Road, d.Water)
	case roadChosen:
		d.Road = min(d.Road, hazards)
	default:
		d.Road = max(hazards-d.Water, 0)
	}
	d.Water = hazards - d.Road

	if (roadChosen && d.Road != before.Road) || (waterChosen && d.Water != before.Water) {
		return fmt.Errorf("hopper.grass, hopper.road and hopper.water must add up to 100, with at least %d of grass", leastGrassPercent)
	}
	return nil
}

// grassLeftBy returns the grass's part of what the chosen shares leave over.
func (d *design) grassLeftBy(roadChosen, waterChosen bool) int {
	switch {
	case roadChosen && waterChosen:
		return 100 - d.Road - d.Water
	case roadChosen:
		return proportionalShare(100-d.Road, d.Grass, d.Water)
	case waterChosen:
		return proportionalShare(100-d.Water, d.Grass, d.Road)
	default:
		return d.Grass
	}
}

// proportionalShare divides a total in the ratio of two weights, and returns the first part, rounded to a slider's step.
func proportionalShare(total, weight, otherWeight int) int {
	const step = 5
	part := total / 2
	if weight+otherWeight != 0 {
		part = total * weight / (weight + otherWeight)
	}
	return min((part+step/2)/step*step, total)
}
