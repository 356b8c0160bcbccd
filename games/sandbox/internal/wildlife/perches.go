package wildlife

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

// skylineBlocks is how far above the land the top of a column is looked for. What is higher, such as an island, is overhead.
const skylineBlocks = 40

// topOf returns the highest block of a point's column that a bird cannot fly through, and the height of the land or the water there.
func (l *Life) topOf(point mgl64.Vec3) (top world.Pos, surfaceY int64) {
	const deepestPitBlocks = 4
	top = physics.BlockAt(point)
	surfaceY = terrain.Surface(l.land, top.X, top.Z)
	for top.Y = surfaceY + skylineBlocks; top.Y > surfaceY-deepestPitBlocks; top.Y-- {
		if block, _ := l.air.Block(top); block.Solid {
			break
		}
	}
	return top, surfaceY
}

// perchAt returns where in a point's column one of the flock could sit, under the open sky, and what on.
func (f flock) perchAt(point mgl64.Vec3) (seat mgl64.Vec3, perch Perch, found bool) {
	const roofBlocks = 2
	l := f.life
	top, surfaceY := l.topOf(point)
	block, shape := l.blocks.Block(top)
	material := l.blocks.At(top)
	rules := l.content.Rules(material)
	switch {
	case l.content.IsWater(material):
		perch = onWater
		shape = world.Cube
	case !block.Solid || shape == world.Panel || rules.Role == content.Hot:
		return seat, perch, false
	case rules.Substance == content.Leaves:
		perch = onTree
	case top.Y >= surfaceY+roofBlocks:
		perch = onRoof
	}

	room := f.kind.body.room
	seat = physics.FloorOf(top).Add(f.rollOffset(0.5 - room.Max[0]))
	seat[1] = physics.BoxOf(top, shape).Max[1] - room.Min[1] + hairMetres
	isBare := l.blocks.At(top.Raised(1)) == world.Air
	return seat, perch, isBare && slices.Contains(f.kind.Perches, perch) && f.fits(seat, l.air)
}

// hairMetres keeps a bird from touching what it sits on.
const hairMetres = 0.004

// stillHasPerch reports whether there is something under a sitting bird.
func (f flock) stillHasPerch(a *animal) bool {
	return !f.fits(a.now.at.Sub(up.Mul(0.1)), f.life.air)
}

// chooseSite finds where the flock might land, near its home and well away from everybody. To roost, it tries for a tree or a roof first.
func (f flock) chooseSite(toRoost bool) (site mgl64.Vec3, perch Perch, found bool) {
	const tries, choosyTries, privacyMetres = 10, 7, 4
	for try := range tries {
		site, perch, found = f.perchAt(f.home.Add(f.rollOffset(0.6 * spreads[f.cell.habit].roamMetres)))
		isNear := func(p Person) bool { return p.Waist.Sub(site).Len() < privacyMetres+alarmMetres*p.Commotion }
		isHigh := perch == onTree || perch == onRoof
		if found && !slices.ContainsFunc(f.life.now.People, isNear) && (isHigh || !toRoost || try >= choosyTries) {
			return site, perch, true
		}
	}
	return site, perch, false
}

// seatNear returns one for a bird within some metres of a point, on the flock's sort of perch and clear of the others.
func (f flock) seatNear(point mgl64.Vec3, metres float64, bird *animal) (seat mgl64.Vec3, found bool) {
	const tries, highestStepMetres = 6, 4
	for range tries {
		seat, perch, found := f.perchAt(point.Add(f.rollOffset(metres)))
		if found && perch == f.perch && max(seat[1]-point[1], point[1]-seat[1]) < highestStepMetres && !f.isTaken(seat, bird) {
			return seat, true
		}
	}
	return point, false
}

func (f flock) isTaken(seat mgl64.Vec3, byOtherThan *animal) bool {
	for i := range f.animals {
		other := &f.animals[i]
		if other != byOtherThan && (other.activity == sitting || other.activity == landing) && other.goal.Sub(seat).Len() < f.kind.Length {
			return true
		}
	}
	return false
}
