package cover

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
)

const (
	// Water takes a step once in seaTicks.
	seaTicks   = 2
	seaSeconds = seaTicks * games.TickSeconds
	// Foam fades in about foamSeconds.
	foamSeconds = 0.5
	// ShallowestWater is the depth under which the ground is merely wet.
	ShallowestWater = 0.0012
	// iceThickness is that of the ice caps.
	iceThickness = 0.005
	// Ice and frost go from none to whole over freezingDegrees.
	freezingDegrees = 3
)

// columnsPerStep returns how far a wave goes in a step. One reaches the far side of a sea in under twenty seconds.
func (l *Layout) columnsPerStep() float32 {
	// These are in radians a second.
	const seaSpeed, gasSpeed = 0.16, 0.29
	if l.globe.Kind.Bands {
		return gasSpeed * seaSeconds / l.columnAngle
	}
	return seaSpeed * seaSeconds / l.columnAngle
}

// moveWater takes a step of the shallow-water equations. The flow across each edge gains from the difference
// of the two columns' levels, and keeps its momentum, which is what makes waves.
func (c *Cover) moveWater() {
	// Viscosity smooths ripples that are a column wide. No current runs faster than currentShare of a wave.
	const calmingSeconds, viscosityShare, currentShare = 24, 0.3, 0.8
	if c.heads == nil {
		c.heads = make([]float32, len(c.Water))
	}
	heads, water, flows, foam := c.heads, c.Water, c.flows, c.Foam
	for i := range heads {
		heads[i] = c.bed[i]*c.dropsPerLevel + float32(water[i])
	}
	columnsPerStep := c.columnsPerStep()
	push := columnsPerStep * columnsPerStep
	viscosity := viscosityShare * push
	mostShare := currentShare * columnsPerStep
	// A current as strong as a wave of foamingHeight is all foam.
	const foamingHeight = 0.07
	foamPerDrop := c.levelPerDrop / (columnsPerStep * foamingHeight) * seaSeconds / foamSeconds / 2
	for k, e := range c.edges {
		fall := heads[e.from] - heads[e.to]
		flow := flows[k]*(1-seaSeconds/calmingSeconds) + push*fall
		moved := flow + viscosity*fall
		if most := mostShare * float32(water[e.from]); moved > most {
			moved = most
			flow = most
		} else if most := -mostShare * float32(water[e.to]); moved < most {
			moved = most
			flow = most
		}
		flows[k] = flow
		drops := int32(moved)
		water[e.from] -= drops
		water[e.to] += drops
		churn := float32(max(drops, -drops)) * foamPerDrop
		foam[e.from] += churn
		foam[e.to] += churn
	}
	c.breakWaves()
}

// breakWaves whitens the water that has just risen, which marks the front of each wave, and lets older foam fade.
func (c *Cover) breakWaves() {
	// A rise of breakingHeight is all foam. One that is slower than calmRise a second makes none.
	const breakingHeight, calmRise = 0.002, 0.0004
	for i, before := range c.heads {
		rise := (c.bed[i]*c.dropsPerLevel + float32(c.Water[i]) - before) * c.levelPerDrop
		c.Foam[i] = saturate(fade(c.Foam[i], seaSeconds/foamSeconds) + positive(rise-calmRise*seaSeconds)/breakingHeight)
	}
}

// LiquidTop returns the level of a column's water, floating ice or lake of lava, or a value of the caller's if it has none.
func (c *Cover) LiquidTop(i int, dry float32) float32 {
	const shallowestLake = 0.004
	column := &c.Columns[i]
	water := c.Depth(c.Water[i])
	ice := c.Depth(column.Ice)
	// A sea counts for as long as it has half of its first depth, however little that was.
	seaDepth := c.Sites[i].Depth
	isSea := seaDepth > 0 && (water+ice > ShallowestWater || water+ice > seaDepth/2)
	if isSea || water > ShallowestWater || ice > 1.1*iceThickness || c.LavaDepth(column.Lava) > shallowestLake {
		return c.bedOf(column) + water
	}
	return dry
}

// IsInLiquid reports whether a height lies in a column's water, ice or lava. The voxels of its bed may be a step lower than its ground.
func (c *Cover) IsInLiquid(i int, height float32) bool {
	const stepVoxels = 1.5
	bed := HeightOf(c.Columns[i].Ground) - stepVoxels/float32(c.globe.Radius)
	return height > bed && height < HeightOf(c.LiquidTop(i, centreLevel))
}

// Churn returns how white a column's water is, from its speed and its boiling.
func (c *Cover) Churn(i int) float32 { return saturate(c.Foam[i] + 0.5*c.Columns[i].Boil) }

// frostAt returns how thickly frost lies at a temperature. An icy world is whiter only where it is colder than usual.
func (l *Layout) frostAt(degrees float32) float32 {
	return saturate((float32(l.globe.Kind.Temperature) - degrees) / freezingDegrees)
}

// tendWater moves a column's water between its three phases.
func (c *Cover) tendWater(i int, degrees float32, top *topVoxel, around *Surroundings) {
	// Water that is heaped above highestLevel spills into space.
	const frostSeconds, highestLevel = 4, 0.2
	column := &c.Columns[i]
	frost := c.frostAt(degrees) * saturate(4*c.Air)
	column.Frost = approach(column.Frost, frost, (1+mgl32.Abs(degrees)/20)*sweepSeconds/frostSeconds)
	c.rain(i, degrees)
	column.Boil = fade(column.Boil, 0.3)
	if c.Water[i] == 0 && column.Ice == 0 {
		return
	}
	if top.body == nil {
		// What falls through the planet boils on the way.
		column.Boil = saturate(c.Depth(c.Water[i]) / ShallowestWater)
		c.Vapour[i] += c.Water[i] + column.Ice
		c.Water[i] = 0
		column.Ice = 0
		return
	}
	c.freezeOrMelt(i, degrees)
	c.boil(i, degrees, top, around.Cooling)
	if spilled := min(c.Water[i], c.drops(c.Depth(c.Water[i])+column.Ground-highestLevel)); spilled > 0 {
		c.Water[i] -= spilled
		c.accounts.escapingWater += int64(spilled)
	}
}

// freezeOrMelt moves a column's ice towards the thickness that suits its temperature.
func (c *Cover) freezeOrMelt(i int, degrees float32) {
	// The rates are in levels a second. Below deepFrostDegrees a sea goes on freezing towards its bed.
	const slowestRate, ratePerDegree, deepFrostDegrees, thicknessPerDegree = 0.0003, 0.00009, -30, 0.0008
	column := &c.Columns[i]
	wanted := c.drops(iceThickness*saturate(-degrees/freezingDegrees) + thicknessPerDegree*positive(deepFrostDegrees-degrees))
	if wanted == column.Ice {
		return
	}
	most := c.drops((slowestRate + ratePerDegree*mgl32.Abs(degrees)) * sweepSeconds)
	frozen := max(min(wanted-column.Ice, most, c.Water[i]), -most)
	column.Ice += frozen
	c.Water[i] -= frozen
}

// boil turns water into vapour over hot rock, in hot air or in none, and dries puddles. Boiling cools the rock.
func (c *Cover) boil(i int, degrees float32, top *topVoxel, cooling float32) {
	// The rates are in levels a second.
	const boilingHeat, ratePerHeat, ratePerDegree, vacuumRate, dryingRate = 0.18, 0.004, 0.00003, 0.004, 0.0003
	const boilingDegrees, thinAir, sublimingDegrees, puddleDepth, quenchSeconds = 100, 0.35, -20, 0.003, 9
	column := &c.Columns[i]
	overRock := ratePerHeat * positive(c.SurfaceHeat(i)-boilingHeat)
	rate := overRock + ratePerDegree*positive(degrees-boilingDegrees)
	if c.Air < thinAir && degrees > sublimingDegrees {
		rate += vacuumRate * saturate(2*(1-c.Air/thinAir))
	}
	vigour := saturate(rate / ratePerHeat)
	if c.Sites[i].Depth == 0 && c.Water[i] > 0 && c.Depth(c.Water[i]) < puddleDepth && column.Ice == 0 {
		rate += dryingRate
	}
	if rate == 0 {
		return
	}
	wanted := c.drops(rate*sweepSeconds) + 1
	fromWater := min(wanted, c.Water[i])
	fromIce := min(wanted-fromWater, column.Ice)
	c.Water[i] -= fromWater
	column.Ice -= fromIce
	c.Vapour[i] += fromWater + fromIce
	boiledShare := float32(fromWater+fromIce) / float32(wanted)
	column.Boil = max(column.Boil, vigour*boiledShare)
	if top.Heat > boilingHeat {
		top.body.CoolSphere(c.Footing(i), 0, boiledShare*cooling*sweepSeconds/quenchSeconds)
	}
}

// rain lets a column's vapour spread into all the air, and brings some of both down unless it is too hot.
func (c *Cover) rain(i int, degrees float32) {
	const spreadingSeconds, showerSeconds, hottestDegrees = 5, 20, 90
	var fallen int32
	if degrees < hottestDegrees {
		fallen = int32(min(int64(c.rainDrops), c.humidity))
		c.humidity -= int64(fallen)
	}
	if vapour := c.Vapour[i]; vapour > 0 {
		spread := int32(float32(vapour)*sweepSeconds/spreadingSeconds) + 1
		c.Vapour[i] -= spread
		c.humidity += int64(spread)
		if degrees < hottestDegrees {
			shower := int32(float32(c.Vapour[i]) * c.Air * sweepSeconds / showerSeconds)
			c.Vapour[i] -= shower
			fallen += shower
		}
	}
	c.Water[i] += fallen
}

// Tide is a mass that pulls on the seas.
type Tide struct {
	// At is where it lies, in radii of the planet from its centre. Mass is a multiple of the planet's.
	At   mgl32.Vec3
	Mass float32
}

// Gravity is how the pull on the seas differs from that of a whole planet that is alone.
type Gravity struct {
	// Shift is how far the centre of mass has moved, in radii.
	Shift mgl32.Vec3
	Tides []Tide
}

// riseAt returns the level at which the sea would come to rest in a direction.
func (g *Gravity) riseAt(up *mgl32.Vec3) float32 {
	// True tides would be too low to see, and a near black hole's too high to hold.
	const exaggeration, highestTide, shiftShare, furthestShift = 6, 0.1, 0.5, 0.04
	shift := shiftShare * (up[0]*g.Shift[0] + up[1]*g.Shift[1] + up[2]*g.Shift[2])
	var tide float32
	for t := range g.Tides {
		tide += exaggeration * g.Tides[t].potentialAt(up)
	}
	return shift/(1+mgl32.Abs(shift)/furthestShift) + tide/(1+mgl32.Abs(tide)/highestTide)
}

// potentialAt returns the mass's potential at the surface, less the part that pulls the whole planet alike.
func (t *Tide) potentialAt(up *mgl32.Vec3) float32 {
	// Softening keeps a mass that touches the sea from raising a spike.
	const softening = 0.04
	along := up[0]*t.At[0] + up[1]*t.At[1] + up[2]*t.At[2]
	squared := t.At[0]*t.At[0] + t.At[1]*t.At[1] + t.At[2]*t.At[2] + softening
	fromSurface := float32(math.Sqrt(float64(squared + 1 - 2*along)))
	fromCentre := float32(math.Sqrt(float64(squared)))
	return t.Mass * (1/fromSurface - (1+along/squared)/fromCentre)
}
