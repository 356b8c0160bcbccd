package sound

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// shelterTicks is the time between one look for walls and the next, and shelterMetres is how far that looks.
	shelterTicks  = 10
	shelterMetres = 24
	// shelterRate is how quickly the sound follows a step through a door.
	shelterRate = 5
	// A roof of thinRoofBlocks drums at full volume, and one of thickRoofBlocks not at all.
	thinRoofBlocks  = 1
	thickRoofBlocks = 6
)

// shelter is what stands between the player's ears and the open air. Each number runs from 0 to 1.
type shelter struct {
	// direct is how much of the open air is heard as it is, and muffled how much is heard at all, if only through walls.
	direct, muffled float64
	// roof is how well rain can be heard to land on a roof overhead.
	roof float64
}

// shelterGauge measures the player's shelter now and then, and eases towards it.
type shelterGauge struct {
	shelter
	measured shelter
	ticks    int
}

func (g *shelterGauge) tick(r *client.Replica) {
	if g.ticks%shelterTicks == 0 {
		g.measured = measureShelter(r)
	}
	if g.ticks == 0 {
		g.shelter = g.measured
	}
	g.ticks++
	g.direct = ease.Toward(g.direct, g.measured.direct, shelterRate, games.TickSeconds)
	g.muffled = ease.Toward(g.muffled, g.measured.muffled, shelterRate, games.TickSeconds)
	g.roof = ease.Toward(g.roof, g.measured.roof, shelterRate, games.TickSeconds)
}

// waysOut are the directions in which the open air is looked for: straight up, and in two rings.
var waysOut = func() []mgl64.Vec3 {
	const perRing = 8
	ways := []mgl64.Vec3{{0, 1, 0}}
	for ring, elevation := range [...]float64{0.08, 0.8} {
		rise, reach := math.Sincos(elevation)
		for i := range perRing {
			sin, cos := math.Sincos(2 * math.Pi * (float64(i) + float64(ring)/2) / perRing)
			ways = append(ways, mgl64.Vec3{cos * reach, rise, sin * reach})
		}
	}
	return ways
}()

func measureShelter(r *client.Replica) shelter {
	// With this share of the ways out clear, the player might as well be in a field.
	const openShare = 0.6
	const underwaterShare = 0.25
	ear, _ := r.Player.Body.Eye()
	nearSurface := ease.Smooth(18, 3, r.Player.Depth())
	if r.Terrain.LiquidAt(ear) != world.Air {
		surface := float64(r.Blocks.Terrain().WaterLevel(physics.BlockAt(ear).X, physics.BlockAt(ear).Z))
		return shelter{muffled: underwaterShare * nearSurface * ease.Smooth(12, 0, surface-ear[1])}
	}

	walls := wallsOnly{r.Terrain}
	clearWays := 0
	for _, way := range waysOut {
		_, blocked := physics.Cast(walls, ear, way, shelterMetres)
		if !blocked && isAboveGround(r, ear.Add(way.Mul(shelterMetres))) {
			clearWays++
		}
	}
	direct := math.Sqrt(min(float64(clearWays)/float64(len(waysOut))/openShare, 1))
	return shelter{direct: direct, muffled: max(direct, nearSurface), roof: nearSurface * roofAbove(walls, ear)}
}

// isAboveGround tells the open air from that of a great cave.
func isAboveGround(r *client.Replica, point mgl64.Vec3) bool {
	at := physics.BlockAt(point)
	return at.Y >= r.Blocks.Terrain().Ground(at.X, at.Z)
}

// roofAbove returns 1 under a thin roof that is close overhead, and less for one that is thicker or higher.
func roofAbove(walls wallsOnly, ear mgl64.Vec3) float64 {
	var thickness, top float64
	for rise := range int64(shelterMetres) {
		if block, _ := walls.Block(physics.BlockAt(ear).Raised(rise + 1)); block.Solid {
			thickness++
			top = float64(rise)
		}
	}
	if thickness == 0 {
		return 0
	}
	return ease.Smooth(thickRoofBlocks, thinRoofBlocks, thickness) * ease.Smooth(shelterMetres, 2, top)
}

// wallsOnly is a world without what lets sound through, such as leaves and grass.
type wallsOnly struct{ terrain *movement.Terrain }

func (w wallsOnly) Block(p world.Pos) (*world.Block, world.Shape) {
	block, shape := w.terrain.Block(p)
	if !block.Solid || w.terrain.RoleAt(p) == content.Foliage {
		return w.terrain.Content.Block(world.Air), world.Cube
	}
	return block, shape
}
