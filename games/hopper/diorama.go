package hopper

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/diorama"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// dioramaRows is the ground that the diorama shows, from the last safe row on.
var dioramaRows = [...]ground{grass, road, road, grass, river, grass}

const (
	dioramaFirstRow = safeRows - 1
	dioramaLastRow  = dioramaFirstRow + int64(len(dioramaRows)) - 1
	dioramaColumns  = 5
	// dioramaDepthBlocks is the thickness of the slab under the ground.
	dioramaDepthBlocks = 7
	// The hen stands for dioramaRestTicks after each hop, and for dioramaPauseTicks at each end.
	dioramaRestTicks  = 16
	dioramaPauseTicks = 50
)

// miniature is the picture on the game's card in the hub. The autopilot crosses a few rows, again and again.
type miniature struct {
	round       *round
	view        *view
	pilot       autopilot
	clock       diorama.Clock
	pausedTicks int

	island     region
	slab       []mesh.Part
	slabCorner world.Pos
}

func newDiorama(s *settings.Settings) games.Diorama {
	const marginCells = 1.5
	r := dioramaRound()
	m := &miniature{round: r, view: newView(r, s), pilot: autopilot{restTicks: dioramaRestTicks}}
	m.island = region{
		leftX:    float64(r.track.leftColumn()) - marginCells,
		rightX:   float64(r.track.rightColumn()) + marginCells,
		firstRow: dioramaFirstRow,
		lastRow:  dioramaLastRow,
		isIsland: true,
	}
	m.slab, m.slabCorner = meshSlab(r.track.course, m.island)
	return m.draw
}

// dioramaRound returns a real round, from the first seed whose course starts with dioramaRows.
func dioramaRound() *round {
	c := course{design: defaults.Design}
	c.Width = dioramaColumns
	c.CarSpeedMax = c.CarSpeedMin
	for !hasDioramaRows(&c) {
		c.seed++
	}
	r := newRound(c.design, c.seed)
	r.player.row = dioramaFirstRow
	r.player.score = dioramaFirstRow
	return r
}

func hasDioramaRows(c *course) bool {
	for i, want := range dioramaRows {
		if c.groundAt(dioramaFirstRow+int64(i)) != want {
			return false
		}
	}
	return true
}

// meshSlab cuts a region out of the terrain, with soil and stone under it. It returns the mesh and its lowest corner.
func meshSlab(c course, island region) ([]mesh.Part, world.Pos) {
	const waterDepth, leastSoilDepth = 4, 4
	source := &terrain{course: c, undimmed: true}
	corner := world.Pos{
		X: int64(island.leftX * blocksPerCell),
		Y: -dioramaDepthBlocks,
		Z: -island.lastRow*blocksPerCell - blocksPerCell/2,
	}
	sizeX := int((island.rightX - island.leftX) * blocksPerCell)
	sizeZ := int(island.lastRow-island.firstRow+1) * blocksPerCell
	soil := figures().Material("soil")
	stone := figures().Material("stone-dark")
	water := figures().Material("water")

	materialAt := func(x, y, z int) world.Material {
		at := corner.Add(world.Pos{X: int64(x), Y: int64(y), Z: int64(z)})
		depth := -at.Y
		at.Y = max(at.Y, 0)
		inTerrain := source.Chunk(at.Key(0)).At(at.Index())
		// The soil is a block deeper in some patches, so that its edge is ragged.
		soilDepth := leastSoilDepth + int64(x/4*7+z/4*3)%5/3
		switch {
		case depth <= 0:
			return inTerrain
		case inTerrain == water && depth < waterDepth:
			return water
		case depth > soilDepth:
			return stone
		default:
			return soil
		}
	}
	grid := world.NewGrid(opaqueBlocks, sizeX, world.ChunkSize, sizeZ, materialAt)
	return mesh.New().Pieces(grid, opaqueBlocks, mesh.Options{}), corner
}

func (m *miniature) tick() {
	r := m.round
	atStart := r.player.row == dioramaFirstRow
	atEnd := r.player.row == dioramaLastRow
	switch {
	case (atStart || atEnd) && m.pausedTicks < dioramaPauseTicks:
		m.pausedTicks++
	case atEnd:
		m.returnToStart()
	default:
		r.queueMove(m.pilot.nextMove(r, dioramaLastRow))
		if !atStart {
			m.pausedTicks = 0
		}
	}
	r.tick()
	m.view.tick(r)
}

// returnToStart makes the hen vanish in a sparkle and spring up on the first row.
func (m *miniature) returnToStart() {
	m.view.emitAtPlayer(&sparkle, m.view.art.color("gold"))
	m.round.player = player{clock: m.round.player.clock, row: dioramaFirstRow, facing: back}
	m.pausedTicks = 0
	m.view.current.x = 0
	m.view.current.z = dioramaFirstRow
	m.view.current.squash = 0.8
}

func (m *miniature) draw(f *draw.Frame, seconds float64, lit float32) {
	m.view.updateArt()
	blend := m.clock.Advance(seconds, games.TickRate, m.tick)
	now := blendPoses(&m.view.previous, &m.view.current, blend)

	middle := worldPoint(0, 0.1, float64(dioramaFirstRow+dioramaLastRow)/2)
	f.Camera = draw.Camera{
		Yaw:         -0.5 + 0.12*math.Sin(0.4*seconds),
		Pitch:       -0.62,
		OrthoHeight: blocksPerCell * max(7.4, 8.6/aspectOf(f)) * float64(1-0.06*lit),
		Near:        1,
		Far:         30 * blocksPerCell,
	}
	f.Camera.Face(middle, 15*blocksPerCell)
	f.Sky = daySky
	f.Light = daylight
	f.Light.ShadowBox = draw.ShadowBox{Middle: middle, Half: mgl64.Vec3{4.5, 2, 3.5}.Mul(blocksPerCell), Level: true}

	corner := mgl64.Vec3{float64(m.slabCorner.X), float64(m.slabCorner.Y), float64(m.slabCorner.Z)}
	f.Volumes = append(f.Volumes, draw.Volume{
		Parts:     m.slab,
		Materials: m.view.art.terrainMaterials,
		Floor:     grassTop,
		Transform: draw.Transform{Position: corner},
	})
	m.view.drawCourse(f, &now, m.island, blend)
}
