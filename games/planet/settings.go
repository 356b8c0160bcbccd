package planet

import (
	"errors"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/planet/internal/sim"
)

// visuals is the settings that no rule reads.
type visuals struct {
	Crust   settings.Color `key:"crust_color" tab:"Visuals" label:"Crust" hint:"Any but the default recolours every kind of planet. Layers that are too alike are moved apart."`
	Mantle  settings.Color `key:"mantle_color" label:"Mantle"`
	Core    settings.Color `key:"core_color" label:"Core"`
	Stars   int            `key:"stars" range:"0 100 5" unit:"%" label:"Stars"`
	Trails  int            `key:"trails" range:"0 100 5" unit:"%" label:"Debris trails"`
	Readout bool           `key:"readout" label:"State of the world" hint:"Shows how much sea, ice, life and air there is."`
}

type keys struct {
	Laser       input.Binding `key:"laser" label:"Laser"`
	Nuke        input.Binding `key:"nuke" label:"Nuke"`
	Asteroid    input.Binding `key:"asteroid" label:"Asteroid"`
	BlackHole   input.Binding `key:"black_hole" label:"Black hole"`
	GravityBeam input.Binding `key:"gravity_beam" label:"Gravity beam"`
	Antimatter  input.Binding `key:"antimatter" label:"Antimatter"`
	SolarFlare  input.Binding `key:"solar_flare" label:"Solar flare"`
	Previous    input.Binding `key:"previous" label:"Previous weapon"`
	Next        input.Binding `key:"next" label:"Next weapon"`
	Fire        input.Binding `key:"fire" label:"Fire at the crosshair"`
	Steady      input.Binding `key:"steady" label:"Hold the planet still"`
	Reset       input.Binding `key:"reset" label:"Reset the planet"`
	Slow        input.Binding `key:"slow" label:"Slow motion"`
	Freeze      input.Binding `key:"freeze" label:"Freeze time"`
	Left        input.Binding `key:"left" label:"Orbit left"`
	Right       input.Binding `key:"right" label:"Orbit right"`
	Up          input.Binding `key:"up" label:"Orbit up"`
	Down        input.Binding `key:"down" label:"Orbit down"`
	Nearer      input.Binding `key:"nearer" label:"Zoom in"`
	Further     input.Binding `key:"further" label:"Zoom out"`

	Moon        input.Binding `key:"moon" added:"" label:"Throw a moon"`
	FreezingRay input.Binding `key:"freezing_ray" added:"" label:"Freezing ray"`
	Comet       input.Binding `key:"comet" added:"" label:"Comet"`
	NextTool    input.Binding `key:"next_tool" added:"" label:"Moon, ray or comet"`
	Fast        input.Binding `key:"fast" added:"" label:"Fast time"`
	Rewind      input.Binding `key:"rewind" added:"" label:"Rewind"`
	Worlds      input.Binding `key:"worlds" added:"" label:"Choose a world"`
	Cooldowns   input.Binding `key:"cooldowns" added:"" label:"Cooldowns on or off"`
	AimLeft     input.Binding `key:"aim_left" added:"" label:"Aim left"`
	AimRight    input.Binding `key:"aim_right" added:"" label:"Aim right"`
	AimUp       input.Binding `key:"aim_up" added:"" label:"Aim up"`
	AimDown     input.Binding `key:"aim_down" added:"" label:"Aim down"`
}

func (k *keys) byWeapon() [sim.WeaponCount]input.Binding {
	return [...]input.Binding{
		k.Laser, k.Nuke, k.Asteroid, k.BlackHole, k.GravityBeam, k.Antimatter, k.SolarFlare, k.Moon, k.FreezingRay, k.Comet,
	}
}

type options struct {
	Design  sim.Design
	Visuals visuals
	Keys    keys `key:"keys"`
}

var defaults = options{
	Design:  sim.Default,
	Visuals: visuals{Crust: 0x8b7355, Mantle: 0xff6b35, Core: 0xfff4a3, Stars: 50, Trails: 60, Readout: true},
	Keys: keys{
		Laser:       input.Bind("1"),
		Nuke:        input.Bind("2"),
		Asteroid:    input.Bind("3"),
		BlackHole:   input.Bind("4"),
		GravityBeam: input.Bind("5"),
		Antimatter:  input.Bind("6"),
		SolarFlare:  input.Bind("7"),
		Previous:    input.Bind("q", "pad-left-bumper"),
		Next:        input.Bind("e", "pad-right-bumper"),
		Fire:        input.Bind("enter", "pad-a", "pad-right-trigger"),
		Steady:      input.Bind("space", "pad-left-trigger"),
		Reset:       input.Bind("r", "pad-y"),
		Slow:        input.Bind("t", "pad-x"),
		Freeze:      input.Bind("f", "pad-b"),
		Left:        input.Bind("a", "left"),
		Right:       input.Bind("d", "right"),
		Up:          input.Bind("w", "up"),
		Down:        input.Bind("s", "down"),
		Nearer:      input.Bind("equal", "pad-up"),
		Further:     input.Bind("minus", "pad-down"),
		Moon:        input.Bind("8"),
		FreezingRay: input.Bind("9"),
		Comet:       input.Bind("0"),
		NextTool:    input.Bind("x", "pad-right"),
		Fast:        input.Bind("g", "pad-right-stick"),
		Rewind:      input.Bind("z", "pad-left"),
		Worlds:      input.Bind("c", "pad-left-stick"),
		Cooldowns:   input.Bind("v"),
		AimLeft:     input.Bind("j"),
		AimRight:    input.Bind("l"),
		AimUp:       input.Bind("i"),
		AimDown:     input.Bind("k"),
	},
}

var settingsGroup = settings.Register(gameName, defaults)

// Reconcile gives the planet one layer at least: the deepest whose thickness the player has not chosen.
func (o *options) Reconcile(chosen func(string) bool) error {
	shape := &o.Design.Shape
	if shape.Crust+shape.Mantle+shape.Core > 0 {
		return nil
	}
	switch {
	case !chosen("core"):
		shape.Core = 1
	case !chosen("mantle"):
		shape.Mantle = 1
	case !chosen("crust"):
		shape.Crust = 1
	default:
		shape.Crust = 1
		return errors.New("planet.crust, planet.mantle and planet.core cannot all be 0; give one of them a thickness")
	}
	return nil
}
