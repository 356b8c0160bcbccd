package partyhud

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// A ray looks at whole blocks for its first fineMetres, and at blocks twice as large each time that its length doubles.
	fineMetres = 128
	// stepsPerVoxel is how often it looks in the width of one.
	stepsPerVoxel = 8
	// furthestPointMetres leaves the player room to have moved by the time that the rules check.
	furthestPointMetres = sim.MaxPointMetres - 64
	// A creature is pointed at if the crosshair is within creatureSlackMetres of it.
	creatureSlackMetres = 0.4
)

// land is terrain at every level of detail, which any goroutine may read.
type land interface {
	Chunk(k world.Key) *world.Chunk
	Survey(k world.Key) world.Occupancy
	Blocks(level int) *world.BlockTable
}

// sighting is what a ray has met, if anything.
type sighting struct {
	at    mgl64.Vec3
	found bool
}

// placeFinder looks for what is under the crosshair. Far land has to be generated first, so it does that in the background.
type placeFinder struct {
	searching bool
	// results has room for the one search that may be under way, so its goroutine ends even if nobody reads.
	results chan sighting
}

func newPlaceFinder() placeFinder { return placeFinder{results: make(chan sighting, 1)} }

// point starts to look for what the player is pointing at. A creature is known at once, unless the land hides it.
func (h *HUD) point() {
	if h.finder.searching {
		return
	}
	r := h.replica
	eye, direction := r.Player.Body.Eye()
	if creature := r.Creatures.Crowd.Pick(r.Blocks, eye, direction, fineMetres, creatureSlackMetres); creature != nil {
		h.do(sim.Point{At: creature.Centre()})
		return
	}
	h.finder.searching = true
	terrain := r.Blocks.Terrain()
	go func() { h.finder.results <- castFar(terrain, eye, direction) }()
}

// collectPlace points at what a search has found, once it has ended.
func (h *HUD) collectPlace() {
	select {
	case result := <-h.finder.results:
		h.finder.searching = false
		if result.found {
			h.do(sim.Point{At: result.at})
		} else {
			h.addNews(ui.Muted, h.word("party.nothing-to-point-at"))
		}
	default:
	}
}

// castFar follows a ray to the first solid block, or to the surface of a liquid that it did not begin in.
func castFar(terrain land, from, direction mgl64.Vec3) sighting {
	sampler := voxelSampler{terrain: terrain}
	beganInLiquid := sampler.blockAt(physics.BlockAt(from), 0).Liquid
	level := 0
	for metres := 0.0; metres < furthestPointMetres; metres += float64(int(1)<<level) / stepsPerVoxel {
		if metres > float64(int(fineMetres)<<level) {
			level++
		}
		point := from.Add(direction.Mul(metres))
		block := sampler.blockAt(physics.BlockAt(point), level)
		if block.Solid || block.Liquid && !beganInLiquid {
			return sighting{at: point, found: true}
		}
		beganInLiquid = beganInLiquid && block.Liquid
	}
	return sighting{}
}

// voxelSampler reads voxels along a ray, and keeps the last chunk that it was in.
type voxelSampler struct {
	terrain land
	key     world.Key
	chunk   *world.Chunk
	hasKey  bool
}

func (s *voxelSampler) blockAt(at world.Pos, level int) *world.Block {
	if key := at.Key(level); !s.hasKey || key != s.key {
		s.key = key
		s.hasKey = true
		s.chunk = nil
		if s.terrain.Survey(key) != world.Empty {
			s.chunk = s.terrain.Chunk(key)
		}
	}
	material := world.Air
	if s.chunk != nil {
		voxel := world.Pos{X: at.X >> level, Y: at.Y >> level, Z: at.Z >> level}
		material = s.chunk.At(voxel.Index())
	}
	return s.terrain.Blocks(level).Block(material)
}
