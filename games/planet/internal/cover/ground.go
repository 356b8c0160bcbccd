package cover

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
)

const (
	// No rock lies further from the centre than highestRock radii.
	highestRock = 1.15
	// A column's top lies topInset voxels inside the rock, so that it is in a voxel.
	topInset = 0.02
	// bareMeltHeat is what mantle or core counts as while it has no crust.
	bareMeltHeat = 1.1
)

// topVoxel is the rock that a column stands on. Its body is nil if there is none.
type topVoxel struct {
	Material matter.Material
	Heat     float32
	body     *matter.Body
}

// findTop returns how many voxels from the centre a body's outside lies in a direction, or 0 if it has none there.
func (l *Layout) findTop(body *matter.Body, up *mgl32.Vec3) float32 {
	start := float32(highestRock * l.globe.Radius)
	down := mgl64.Vec3{float64(-up[0]), float64(-up[1]), float64(-up[2])}
	distance, hit := body.Raycast(l.pointAt(up, start), down, float64(start)-1)
	if !hit {
		return 0
	}
	// A ray that only grazes a voxel's corner goes on to the next.
	for top := start - float32(distance) - topInset; top > 1; top -= 0.5 {
		if body.Contains(l.pointAt(up, top)) {
			return top
		}
	}
	return 0
}

// findFooting fills in the voxel that a column stood on, if that is still there with nothing over it.
func (c *Column) findFooting(bodies []*matter.Body, top *topVoxel) {
	*top = topVoxel{}
	if c.top == 0 {
		return
	}
	for _, body := range bodies {
		top.Material, top.Heat = body.Touch(&c.footing)
		if top.Material == matter.Air {
			continue
		}
		if !body.Has(&c.overhead) {
			top.body = body
		}
		return
	}
}

// standAt puts a column's top some voxels from the centre.
func (c *Cover) standAt(i int, top float32) {
	const clearanceVoxels = 1.2
	column := &c.Columns[i]
	column.top = top
	column.footing = matter.PlaceOf(c.pointAt(&c.Sites[i].Up, top))
	column.overhead = matter.PlaceOf(c.pointAt(&c.Sites[i].Up, top+clearanceVoxels))
}

// noticesChange reports whether anything has reached a cover that nothing had disturbed.
func (c *Cover) noticesChange(around *Surroundings) bool {
	if len(around.Bodies) != 1 || around.Bodies[0].MassProperties().Mass != c.RockMass {
		return true
	}
	return around.Bodies[0].HasHeat() || (len(around.Gravity.Tides) > 0 && c.globe.Kind.HasSea())
}

// followGround brings a column's ground up to date, and fills in its voxel. It casts a ray only if the rock has changed.
func (c *Cover) followGround(i int, around *Surroundings, top *topVoxel) {
	// A ray that meets nothing is the slowest kind, so a column with no ground looks for some only once in so many sweeps.
	const sweepsPerSearch = 4
	column := &c.Columns[i]
	column.findFooting(around.Bodies, top)
	if top.body != nil || (column.top == 0 && (c.ticks/sweepTicks+i)%sweepsPerSearch != 0) {
		return
	}
	site := &c.Sites[i]
	var highest float32
	for _, body := range around.Bodies {
		if height := c.findTop(body, &site.Up); height > highest {
			highest = height
			top.body = body
		}
	}
	c.moveGround(i, highest)
	if top.body != nil {
		top.Material, top.Heat = top.body.Touch(&column.footing)
	}
}

// moveGround gives a column a new top. Melt that has been dug into loses its crust.
func (c *Cover) moveGround(i int, top float32) {
	// The map's smooth ground is forgotten once the rock has moved by forgettingVoxels.
	const forgettingVoxels, crustVoxels = 3, 3
	column := &c.Columns[i]
	site := &c.Sites[i]
	column.Crusted = saturate(column.Crusted - positive(column.top-top-1)/crustVoxels)
	c.standAt(i, top)
	if top == 0 {
		column.Ground = centreLevel
		return
	}
	unmoved := saturate(1 - mgl32.Abs(top-site.top)/forgettingVoxels)
	column.Ground = levelAt(float64(top+unmoved*site.stepError) / c.globe.Radius)
}

// Footing returns the point of the grid at which a column stands on rock. With no rock, that is the centre.
func (c *Cover) Footing(i int) mgl64.Vec3 { return c.pointAt(&c.Sites[i].Up, c.Columns[i].top) }

// Wounded reports whether a column has lost its first ground, or has been buried.
func (c *Cover) Wounded(i int) bool {
	const leastVoxels = 1.6
	return mgl32.Abs(c.Columns[i].top-c.Sites[i].top) > leastVoxels
}

// rockWork is what may still be done to the voxels in this tick. Each change has a chunk labelled and meshed again.
type rockWork struct {
	*Surroundings
	changesLeft int
}

func (c *Cover) rockChangesPerTick() int {
	const columnsPerChange, columnsPerChangeInGas = 2300, 750
	if c.globe.Kind.Bands {
		return max(len(c.Columns)/columnsPerChangeInGas, 1)
	}
	return max(len(c.Columns)/columnsPerChange, 1)
}

// scoop takes the voxels that yield from the top of a column. It returns their mass, and their heat times their capacity.
func (c *Cover) scoop(i int, top *topVoxel, work *rockWork, yields func(*matter.Voxel) bool) (mass int64, energy float32) {
	// The scoop is a sphere that dips only part of the way into the ground.
	const radiusColumns, liftShare = 0.75, 0.3
	work.changesLeft--
	radius := radiusColumns * c.columnAngle * float32(c.globe.Radius)
	centre := c.pointAt(&c.Sites[i].Up, c.Columns[i].top+liftShare*radius)
	top.body.Carve(centre, float64(radius), func(v *matter.Voxel, _ float64) bool {
		if !yields(v) {
			return false
		}
		substance := &work.Substances[v.Material]
		heat := v.Heat
		if globe.IsMolten(v.Material) && work.Cooling > 0 {
			heat = max(heat, bareMeltHeat)
		}
		mass += int64(substance.Density)
		energy += heat * float32(substance.HeatCapacity)
		return true
	})
	return mass, energy
}

// pile adds voxels like a sample to the top of a column, from at most some drops. It returns the drops that it used.
func (c *Cover) pile(i int, top *topVoxel, work *rockWork, sample matter.Voxel, drops int32) int32 {
	const mostVoxels = 20
	dropsPerVoxel := int32(work.Substances[sample.Material].Density) * DropsPerMass
	if drops < dropsPerVoxel {
		return 0
	}
	work.changesLeft--
	above := top.body.VoxelAt(c.pointAt(&c.Sites[i].Up, c.Columns[i].top+1))
	sample.X, sample.Y, sample.Z = above.X, above.Y, above.Z
	return dropsPerVoxel * int32(top.body.Deposit(sample, int(min(drops/dropsPerVoxel, mostVoxels))))
}
