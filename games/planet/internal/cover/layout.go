package cover

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
	"voxelcade/render/draw"
)

// Layout is the part of a cover that never changes: where its columns are, and what each was like at first.
type Layout struct {
	Cube  draw.EvenCube
	Sites []Site
	// RockMass and RockCentre are the mass of the voxels, and its centre in the grid.
	RockMass   int64
	RockCentre mgl64.Vec3
	// AirMass is that of a whole atmosphere.
	AirMass int64

	globe *globe.Globe
	edges []edge
	// columnAngle is the width of a column.
	columnAngle float32
	// A column has dropsPerLevel of water in a level of 1. One drop of water or of lava fills the other two.
	dropsPerLevel, levelPerDrop, levelPerLavaDrop float32
	totalPlants                                   float32
}

// Site is one column of an untouched planet.
type Site struct {
	Up         mgl32.Vec3
	Neighbours [4]int32
	// Ground is the level of the map's ground, and Depth is that of the sea over it.
	Ground, Depth float32
	// Frost, Plants and Cities run from 0 to 1.
	Frost, Plants, Cities float32

	// top is as in a Column, and stepError is how many voxels the map's smooth ground lies above that.
	top, stepError float32
	// degrees is the temperature, in Celsius.
	degrees float32
	// area is the share of the sphere that the column covers.
	area float32
}

// edge lies between two columns.
type edge struct {
	from, to int32
	// wind is the share of a column's air that crosses it in a step. It is negative if that goes backwards.
	wind float32
}

func newLayout(g *globe.Globe, body *matter.Body) *Layout {
	// A column is about 3.6 voxels wide.
	const columnsPerVoxel, fewestColumns, mostColumns = 7.0 / 16, 16, 64
	const airShareOfMass = 1.0 / 2000
	cube := draw.EvenCube(min(max(g.Radius*columnsPerVoxel, fewestColumns), mostColumns))
	voxelsPerLevel := 4 * math.Pi * g.Radius * g.Radius * g.Radius / float64(cube.Texels())
	l := &Layout{
		Cube:             cube,
		Sites:            make([]Site, cube.Texels()),
		RockMass:         body.MassProperties().Mass,
		RockCentre:       body.MassProperties().CentreOfMass,
		globe:            g,
		columnAngle:      math.Pi / 2 / float32(cube),
		dropsPerLevel:    float32(voxelsPerLevel * globe.WaterDensity * DropsPerMass),
		levelPerLavaDrop: float32(1 / (voxelsPerLevel * float64(g.Kind.Mantle.Density) * DropsPerMass)),
		AirMass:          int64(float64(body.MassProperties().Mass) * airShareOfMass * float64(g.Kind.Haze)),
	}
	l.levelPerDrop = 1 / l.dropsPerLevel
	for i := range l.Sites {
		l.surveySite(i, body)
		l.totalPlants += l.Sites[i].Plants
	}
	l.measureAreas()
	l.joinSites()
	return l
}

func (l *Layout) surveySite(i int, body *matter.Body) {
	// It is this many degrees warmer for each step of 1 in the sine of the latitude.
	const degreesPerColdness = 36
	g := l.globe
	up := l.Cube.Direction(i)
	mapped := g.SiteAt(up)
	radius := g.GroundRadius(up)
	site := &l.Sites[i]
	site.Up = draw.Vec32(up)
	site.Ground = levelAt(radius)
	site.top = l.findTop(body, &site.Up)
	site.stepError = float32(radius*g.Radius) - site.top
	site.degrees = float32(g.Kind.Temperature + degreesPerColdness*(g.Kind.Caps-float64(mapped.Coldness)))
	for n, step := range [...][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		site.Neighbours[n] = int32(l.Cube.Beside(i, step[0], step[1]))
	}
	if !g.HasCrust() {
		return
	}
	site.Frost = l.frostAt(site.degrees)
	site.Plants = mapped.Plants
	site.Cities = mapped.Cities
	if g.Kind.HasSea() {
		site.Depth = positive(-site.Ground)
	}
}

// measureAreas takes each column for the parallelogram that its neighbours span.
func (l *Layout) measureAreas() {
	var total float32
	for i := range l.Sites {
		site := &l.Sites[i]
		across := l.Sites[site.Neighbours[0]].Up.Sub(l.Sites[site.Neighbours[1]].Up)
		along := l.Sites[site.Neighbours[2]].Up.Sub(l.Sites[site.Neighbours[3]].Up)
		site.area = across.Cross(along).Len()
		total += site.area
	}
	for i := range l.Sites {
		l.Sites[i].area /= total
	}
}

func (l *Layout) joinSites() {
	for i := range l.Sites {
		for _, other := range l.Sites[i].Neighbours {
			if int(other) < i {
				continue
			}
			from, to := l.Sites[i].Up, l.Sites[other].Up
			speed := l.windAt(from.Add(to).Normalize()).Dot(to.Sub(from).Normalize())
			l.edges = append(l.edges, edge{from: int32(i), to: other, wind: speed * edgeSeconds / l.columnAngle})
		}
	}
}

// pointAt returns the place in the grid that lies some voxels from the centre.
func (l *Layout) pointAt(up *mgl32.Vec3, voxels float32) mgl64.Vec3 {
	centre := &l.globe.Centre
	return mgl64.Vec3{centre[0] + float64(up[0]*voxels), centre[1] + float64(up[1]*voxels), centre[2] + float64(up[2]*voxels)}
}

func (l *Layout) drops(level float32) int32 { return int32(level * l.dropsPerLevel) }

// Depth returns the level that some drops of water, ice or vapour fill.
func (l *Layout) Depth(drops int32) float32 { return float32(drops) * l.levelPerDrop }

// LavaDepth returns the level that some drops of lava fill.
func (l *Layout) LavaDepth(drops int32) float32 { return float32(drops) * l.levelPerLavaDrop }

// bedOf returns the level on which a column's water lies. Its ice floats, but weighs as if it lay underneath.
func (l *Layout) bedOf(c *Column) float32 { return c.Ground + l.LavaDepth(c.Lava) + l.Depth(c.Ice) }

// Patch is a round part of the planet's outside.
type Patch struct {
	Centre mgl32.Vec3
	Angle  float32
}

// within calls a function for each column in a patch, with its distance from the centre as a share of the patch's angle.
// A patch is never so small that it misses them all.
func (l *Layout) within(patch Patch, visit func(column int, distance float32)) {
	angle := min(max(patch.Angle, l.columnAngle), math.Pi)
	leastCosine := float32(math.Cos(float64(angle)))
	x, y, z := patch.Centre.Elem()
	for i := range l.Sites {
		up := &l.Sites[i].Up
		if cosine := up[0]*x + up[1]*y + up[2]*z; cosine >= leastCosine {
			// This is the ratio of the two chords.
			visit(i, float32(math.Sqrt(float64(positive(1-cosine)/(1-leastCosine)))))
		}
	}
}

// ColumnAt returns the column in a direction, which may have any length.
func (l *Layout) ColumnAt(direction mgl32.Vec3) int { return l.Cube.Texel(direction.Elem()) }
