package penalty

import (
	"slices"

	"voxelcade/games/internal/contrast"
	"voxelcade/games/kit/settings"
	"voxelcade/games/penalty/internal/stadium"
	"voxelcade/render/draw"
)

// appearance is the models of one choice of visual settings, for one pair of teams.
type appearance struct {
	options visualOptions
	nations [2]*nation
	teams   [2]teamAppearance
	ball    *draw.Model
}

type teamAppearance struct {
	colors          stadium.Team
	striker, keeper *playerModel
}

func newAppearance(chosen visualOptions, nations [2]*nation) *appearance {
	colors := distinctColors(chosen, nations)
	a := &appearance{
		options: chosen,
		nations: nations,
		ball:    newBallModel(chosen.BallPattern, colors.ball.Linear(), colors.ballAccent.Linear()),
	}
	for _, team := range bothSides {
		shirt := colors.kits[team].shirt.Linear()
		trim := colors.kits[team].trim.Linear()
		flag := stripedFlag(shirt, trim)
		if nations[team] != nil {
			flag = nations[team].flag()
		}
		a.teams[team] = teamAppearance{
			colors:  stadium.Team{Shirt: shirt, Trim: trim, Flag: flag},
			striker: newStrikerModel(team, shirt, trim),
			keeper:  newKeeperModel(team, colors.keeperShirt),
		}
	}
	return a
}

// stripedFlag is for a team that is no nation.
func stripedFlag(outer, middle draw.Color) stadium.Flag {
	const columns = 7
	stripe := func(color draw.Color) []draw.Color { return slices.Repeat([]draw.Color{color}, columns) }
	return stadium.Flag{stripe(outer), stripe(middle), stripe(outer)}
}

var (
	strikerSkins = [2]uint32{stadium.SkinColors[1], stadium.SkinColors[3]}
	keeperSkins  = [2]uint32{stadium.SkinColors[2], stadium.SkinColors[0]}
)

func newStrikerModel(team side, shirt, trim draw.Color) *playerModel {
	skin := draw.Hex(strikerSkins[team])
	colors := map[string]draw.Color{"shirt": shirt, "trim": trim, "shorts": trim, "skin": skin, "sleeve": skin}
	return newPlayerModel("nine", "forearm", colors)
}

func newKeeperModel(team side, shirt settings.Color) *playerModel {
	trim := contrast.Apart(0x1c1c24, shirt).Linear()
	return newPlayerModel("one", "gloved", map[string]draw.Color{
		"shirt":  shirt.Linear(),
		"sleeve": shirt.Linear(),
		"trim":   trim,
		"shorts": trim,
		"skin":   draw.Hex(keeperSkins[team]),
		"hair":   draw.Hex(stadium.HairColors[team]),
		"boot":   draw.Hex(0x28d0e8),
	})
}

// kit is what a striker wears.
type kit struct{ shirt, trim settings.Color }

// matchColors is the colours of all that moves on the pitch.
type matchColors struct {
	kits             [2]kit
	keeperShirt      settings.Color
	ball, ballAccent settings.Color
}

// distinctColors changes the chosen colours as far as it must for them to stand out from the grass and from each other.
func distinctColors(chosen visualOptions, nations [2]*nation) matchColors {
	const light, dark = stadium.LightGrass, stadium.DarkGrass
	const spareKeeperShirt = 0xff4fc3
	inTournament := nations[firstSide] != nil

	home := kit{shirt: chosen.Jersey, trim: chosen.JerseyTrim}
	away := kit{shirt: 0xd92b35, trim: 0x1a1a22}
	if inTournament {
		home = kit{shirt: nations[firstSide].Kit[0], trim: nations[firstSide].Kit[1]}
		away = kit{shirt: nations[secondSide].Kit[0], trim: nations[secondSide].Kit[1]}
	}
	home.shirt = contrast.Apart(home.shirt, light, dark)
	home.trim = contrast.Apart(home.trim, home.shirt)
	if contrast.Alike(away.shirt, home.shirt) {
		away.shirt, away.trim = away.trim, away.shirt
	}
	away.shirt = contrast.Apart(away.shirt, light, dark, home.shirt)
	away.trim = contrast.Apart(away.trim, away.shirt)

	keeperShirt := chosen.KeeperJersey
	if inTournament && contrast.Alike(keeperShirt, home.shirt, away.shirt) {
		keeperShirt = spareKeeperShirt
	}
	ball := contrast.Apart(chosen.BallColor, light, dark)
	return matchColors{
		kits:        [2]kit{home, away},
		keeperShirt: contrast.Apart(keeperShirt, light, dark, home.shirt, away.shirt),
		ball:        ball,
		ballAccent:  contrast.Apart(chosen.BallAccent, ball),
	}
}
