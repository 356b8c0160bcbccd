package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
	"voxelcade/world/terrain"
)

const (
	// These two are the light that a metre takes in the thickest mist, which is that of dawn.
	valleyMistPerMetre = 1.0 / 520
	groundMistPerMetre = 1.0 / 150
	// valleyMistHeightMetres is the rise from the floor of a valley over which the mist thins by 1/e.
	valleyMistHeightMetres = 20
	// eveningMistShare is how thick the mist of an evening is, beside that of a morning.
	eveningMistShare = 0.45
	// These are the spacing of the places at which the land is sounded, and at which its valleys are looked for.
	mistCellMetres, valleyCellMetres = 32, 1024
)

// biomeDampness scales the mist of each biome. Any other has usualDampness.
var biomeDampness = map[string]float32{
	"desert": 0.1, "mesa": 0.1, "savanna": 0.3, "peaks": 0.3,
	"swamp": 1.5, "jungle": 1.2, "pine forest": 1, "snowy taiga": 1, "autumn forest": 1, "oak forest": 0.9,
}

const usualDampness = 0.65

// mistGround is what the land at a place does to the mist.
type mistGround struct {
	// level is the y of the ground, or of the water over it.
	level float64
	// valley is the same for the lowest land in the country round about.
	valley float64
	// dampness is about 1 in a forest or a hollow, and near 0 in a desert or on a summit.
	dampness float32
}

func (g mistGround) mix(other mistGround, share float64) mistGround {
	return mistGround{
		level:    ease.Mix(g.level, other.level, share),
		valley:   ease.Mix(g.valley, other.valley, share),
		dampness: ease.Mix(g.dampness, other.dampness, float32(share)),
	}
}

// soundGround compares a place with the land around it, since mist runs downhill.
func soundGround(land terrain.Generator, x, z int64) mistGround {
	const aroundMetres = 120
	levelAt := func(x, z int64) float64 { return float64(max(land.Ground(x, z), land.WaterLevel(x, z))) }
	level := levelAt(x, z)
	around := (levelAt(x-aroundMetres, z) + levelAt(x+aroundMetres, z) + levelAt(x, z-aroundMetres) + levelAt(x, z+aroundMetres)) / 4
	dampness, isListed := biomeDampness[land.Biome(x, z)]
	if !isListed {
		dampness = usualDampness
	}
	lowness := ease.Smooth(30, -12, level-around)
	return mistGround{level: level, dampness: dampness * float32(1.25*lowness)}
}

// soundValley finds the low land round a place. The first terrain has all its lakes and rivers at the level of the sea.
func soundValley(land terrain.Generator, x, z int64) mistGround {
	const spacingMetres = valleyCellMetres / 2
	if land.Version() == 1 {
		return mistGround{}
	}
	lowest := int64(math.MaxInt64)
	for i := range int64(9) {
		lowest = min(lowest, terrain.Surface(land, x+(i%3-1)*spacingMetres, z+(i/3-1)*spacingMetres))
	}
	return mistGround{valley: float64(lowest)}
}

// mistSurvey sounds the land round the eye. The zero value is ready.
type mistSurvey struct{ near, wide soundings }

func (s *mistSurvey) groundAt(land terrain.Generator, eye mgl64.Vec3) mistGround {
	ground := s.near.at(land, eye, mistCellMetres, soundGround)
	ground.valley = min(s.wide.at(land, eye, valleyCellMetres, soundValley).valley, ground.level)
	return ground
}

// soundings keeps those at the corners of the cell that the eye is in. The zero value has none.
type soundings struct {
	cellX, cellZ int64
	corners      [2][2]mistGround
	isSounded    bool
}

type sounder func(land terrain.Generator, x, z int64) mistGround

// at blends the four soundings round a place, so that the mist changes smoothly as one walks.
func (s *soundings) at(land terrain.Generator, eye mgl64.Vec3, cellMetres int64, sound sounder) mistGround {
	x := eye[0] / float64(cellMetres)
	z := eye[2] / float64(cellMetres)
	cellX := int64(math.Floor(x))
	cellZ := int64(math.Floor(z))
	if !s.isSounded || cellX != s.cellX || cellZ != s.cellZ {
		*s = soundings{cellX: cellX, cellZ: cellZ, isSounded: true}
		for south := range int64(2) {
			for east := range int64(2) {
				s.corners[south][east] = sound(land, (cellX+east)*cellMetres, (cellZ+south)*cellMetres)
			}
		}
	}
	north := s.corners[0][0].mix(s.corners[0][1], x-math.Floor(x))
	south := s.corners[1][0].mix(s.corners[1][1], x-math.Floor(x))
	return north.mix(south, z-math.Floor(z))
}

// mistOn returns the mist over some ground. Thickness is 1 at dawn, and the sun's eastwardness is 1 at six and -1 at eighteen.
func mistOn(ground mistGround, thickness, eastwardness float32) draw.Mist {
	thickness *= ease.Mix(eveningMistShare, 1, ease.Smooth(-1, 1, eastwardness))
	return draw.Mist{
		Valley:       thickness * valleyMistPerMetre,
		ValleyHeight: valleyMistHeightMetres,
		ValleyLevel:  ground.valley,
		Ground:       thickness * ground.dampness * groundMistPerMetre,
		GroundLevel:  ground.level,
	}
}
