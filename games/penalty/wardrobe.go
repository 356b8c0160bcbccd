package penalty

import (
	"slices"

	"voxelcade/games/internal/contrast"
	"voxelcade/games/kit/settings"
	"voxelcade/games/penalty/internal/stadium"
	"voxelcade/render/draw"
)

// side is how one team looks.
type side struct {
	team            stadium.Team
	striker, keeper *player
}

// wardrobe is the models of one outfit, for one pair of teams.
type wardrobe struct {
	outfit
	nations [2]*nation
	sides   [2]side
	ball    *draw.Model
}

// readable returns the colours of the two sides' strikers, their keepers and the ball, all of which stand out from the grass.
func (o *outfit) readable(nations [2]*nation) (kits [2][2]settings.Color, keeper settings.Color, ball [2]settings.Color) {
	light := settings.Color(stadium.Greens[1])
	dark := settings.Color(stadium.Greens[0])
	kits = [2][2]settings.Color{{o.Jersey, o.Trim}, {0xd92b35, 0x1a1a22}}
	if nations[0] != nil {
		kits = [2][2]settings.Color{nations[0].Kit, nations[1].Kit}
	}
	kits[0][0] = contrast.Apart(kits[0][0], light, dark)
	if contrast.Alike(kits[1][0], kits[0][0]) { // the visitors change
		kits[1][0], kits[1][1] = kits[1][1], kits[1][0]
	}
	kits[1][0], ball[0] = contrast.Apart(kits[1][0], light, dark, kits[0][0]), contrast.Apart(o.BallColor, light, dark)
	kits[0][1], kits[1][1], ball[1] = contrast.Apart(kits[0][1], kits[0][0]), contrast.Apart(kits[1][1], kits[1][0]), contrast.Apart(o.BallAccent, ball[0])
	keeper = o.Keeper
	if nations[0] != nil && contrast.Alike(keeper, kits[0][0], kits[1][0]) {
		keeper = 0xff4fc3
	}
	return kits, contrast.Apart(keeper, light, dark, kits[0][0], kits[1][0]), ball
}

func newWardrobe(o outfit, nations [2]*nation) *wardrobe {
	kits, keeper, ball := o.readable(nations)
	w := &wardrobe{outfit: o, nations: nations, ball: ballModel(o.Ball, ball[0].Light(), ball[1].Light())}
	for i, kit := range kits {
		shirt, trim := kit[0].Light(), kit[1].Light()
		w.sides[i] = side{team: stadium.Team{Shirt: shirt, Trim: trim, Flag: stadium.Flag{slices.Repeat([]draw.Color{shirt}, 7), slices.Repeat([]draw.Color{trim}, 7), slices.Repeat([]draw.Color{shirt}, 7)}}}
		if n := nations[i]; n != nil {
			w.sides[i].team.Flag = n.flag()
		}
		skin := draw.Hex(stadium.Skins[1+2*i])
		w.sides[i].striker = newPlayer("nine", "forearm", map[string]draw.Color{"shirt": shirt, "trim": trim, "shorts": trim, "skin": skin, "sleeve": skin})
		dark := contrast.Apart(0x1c1c24, keeper).Light()
		w.sides[i].keeper = newPlayer("one", "gloved", map[string]draw.Color{
			"shirt": keeper.Light(), "sleeve": keeper.Light(), "trim": dark, "shorts": dark, "skin": draw.Hex(stadium.Skins[2-2*i]), "hair": draw.Hex(stadium.Hairs[i]), "boot": draw.Hex(0x28d0e8),
		})
	}
	return w
}
