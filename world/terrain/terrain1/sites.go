package terrain1

import (
	"iter"

	"voxelcade/world"
)

// site is a patch of level ground with something on it.
type site struct {
	at       world.Pos // the first block above its middle
	clearing int64     // metres: the radius that is level
	skirt    int64     // metres more, over which it meets the land
	pieces   []piece
	buried   func() []piece // what lies under a lair's monument, which only level 0 needs
	tree     *tree
	lo, hi   world.Pos // the corners of all that it changes, on the map
}

// grid is a division of the map with room for one site in each cell.
// The sites of a grid keep clear of those of the grids before it.
type grid int64

const (
	lairGrid grid = iota
	giantGrid
	islandGrid
	ruinGrid
	gridCount
)

var grids = [gridCount]struct {
	cell, overhang int64 // metres; a site may reach that far out of its cell
	lastLevel      int   // the coarsest level that draws its sites
}{
	lairGrid:   {2048, 0, 4},
	giantGrid:  {210, 48, 4},
	islandGrid: {islandCell, 96, 3},
	ruinGrid:   {272, 0, 3},
}

// cachedSites holds the cells of every grid out to its last level, several times over.
const cachedSites = 8192

// makeSite returns the site, if any, of cell (k.X, k.Z) of grid k.Y.
func (g *Generator) makeSite(k world.Key) (s *site) {
	switch grid(k.Y) {
	case lairGrid:
		s = g.lairIn(k.X, k.Z)
	case giantGrid:
		s = g.giantIn(k.X, k.Z)
	case islandGrid:
		s = g.shrineIn(k.X, k.Z)
	default:
		s = g.ruinIn(k.X, k.Z)
	}
	if s == nil {
		return nil
	}
	reach := s.radius()
	if s.tree != nil {
		side, _ := s.tree.reach()
		reach = max(reach, side)
	}
	if s.buried != nil {
		reach = lairReach
	}
	s.lo, s.hi = around(s.at, reach)
	for i := range s.pieces {
		lo, hi := s.pieces[i].extent()
		s.lo.X, s.lo.Z, s.hi.X, s.hi.Z = min(s.lo.X, lo.X), min(s.lo.Z, lo.Z), max(s.hi.X, hi.X), max(s.hi.Z, hi.Z)
	}
	return s
}

func around(p world.Pos, reach int64) (lo, hi world.Pos) {
	return p.Add(world.Pos{X: -reach, Z: -reach}), p.Add(world.Pos{X: reach, Z: reach})
}

// overlap reports whether two boxes meet on the map.
func overlap(lo, hi, from, to world.Pos) bool {
	return lo.X <= to.X && hi.X >= from.X && lo.Z <= to.Z && hi.Z >= from.Z
}

// within reports whether two points of the map are no further apart than a distance.
func within(a, b world.Pos, distance int64) bool {
	dx, dz := a.X-b.X, a.Z-b.Z
	return max(dx, -dx, dz, -dz) <= distance && dx*dx+dz*dz <= distance*distance
}

// sitesIn yields the sites that a level draws in a box of the map, from the first grids, always in the same order.
func (g *Generator) sitesIn(lo, hi world.Pos, level int, first grid) iter.Seq[*site] {
	return func(yield func(*site) bool) {
		for i, grid := range grids[:first] {
			for cz := floorDiv(lo.Z-grid.overhang, grid.cell); level <= grid.lastLevel && cz <= floorDiv(hi.Z+grid.overhang, grid.cell); cz++ {
				for cx := floorDiv(lo.X-grid.overhang, grid.cell); cx <= floorDiv(hi.X+grid.overhang, grid.cell); cx++ {
					if s := g.sites.Get(world.Key{X: cx, Y: int64(i), Z: cz}); s != nil && overlap(s.lo, s.hi, lo, hi) && !yield(s) {
						return
					}
				}
			}
		}
	}
}

// drawn yields the pieces that a level draws, in order.
func (s *site) drawn(level int) iter.Seq[*piece] {
	return func(yield func(*piece) bool) {
		lists := [2][]piece{nil, s.pieces}
		if s.buried != nil && level == 0 {
			lists[0] = s.buried()
		}
		for _, list := range lists {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}

func (s *site) radius() int64 { return s.clearing + s.skirt }

// crowded reports whether a site of the first grids has its ground, or the crown of its tree, within a radius of p.
func (g *Generator) crowded(p world.Pos, radius int64, first grid) bool {
	lo, hi := around(p, radius)
	for s := range g.sitesIn(lo, hi, 0, first) {
		if s.tree != nil || within(s.at, p, s.radius()+radius) {
			return true
		}
	}
	return false
}

// level brings the land at a point, measured from the site's middle block, towards the site's height.
func (s *site) level(p *place, dx, dz float32) {
	if share := ramp(float32(s.radius()), float32(s.clearing), sqrt(mul(dx, dx)+mul(dz, dz))); share > 0 {
		p.height, p.crag, p.mouth = lerp(p.height, float32(s.at.Y), share), mul(p.crag, 1-share), false
		p.grove = 0
	}
}

// settle finds the sites of a column, and levels its surveyed ring for them.
func (g *Generator) settle(c *column, k world.Key, places *[ring * ring]place) (sites []*site) {
	o, step := k.Origin(), int64(1)<<k.Level
	last := o.Add(world.Pos{X: k.Span() - 1, Z: k.Span() - 1})
	edge := step + smallTrees.reach()
	for s := range g.sitesIn(o.Add(world.Pos{X: -edge, Z: -edge}), last.Add(world.Pos{X: edge, Z: edge}), k.Level, gridCount) {
		sites = append(sites, s)
		for p := range s.drawn(k.Level) {
			if lo, hi := p.extent(); overlap(lo, hi, o, last) {
				c.pieces = append(c.pieces, p)
			}
		}
		// span returns the points of the ring, along one axis, that the site may move.
		span := func(middle int64) (from, to int) {
			return int(max((middle-s.radius())>>k.Level+1, 0)), int(min((middle+s.radius())>>k.Level+2, ring))
		}
		from := func(middle int64, i int) float32 {
			return float32(int64(i-1)<<k.Level-middle) + mul(float32(step-1), 0.5)
		}
		x0, x1 := span(s.at.X - o.X)
		for z, z1 := span(s.at.Z - o.Z); z < z1; z++ {
			for x := x0; x < x1; x++ {
				s.level(&places[z*ring+x], from(s.at.X-o.X, x), from(s.at.Z-o.Z, z))
			}
		}
	}
	return sites
}

// land returns the place at (x, z), as the sites have left it.
func (g *Generator) land(x, z int64) place {
	p, at := g.fields.at(x, z), world.Pos{X: x, Z: z}
	for s := range g.sitesIn(at, at, 0, gridCount) {
		s.level(&p, float32(x-s.at.X), float32(z-s.at.Z))
	}
	return p
}

// In metres.
const (
	lowestSite                  = 3 // above the sea
	narrowestSkirt, widestSkirt = 10, 56
)

// plot is a site that is being considered.
type plot struct {
	site
	style *Style
	rough float32 // the most that levelling it moves the ground, in metres, with more for water, crags and caves
}

// surveyPlot looks at the ground around a point.
func (g *Generator) surveyPlot(at world.Pos, clearing int64) plot {
	points := []world.Pos{at}
	for i := 0; i < len(compass); i += 2 {
		v := out(i, float32(clearing+4), 0)
		points = append(points, at.Add(world.Pos{X: int64(v[0]), Z: int64(v[2])}))
	}
	places := g.fields.atEach(points)
	at.Y = max(int64(floor(places[0].height+0.5)), lowestSite)
	var moved, flaws float32
	for _, p := range places {
		moved = larger(moved, abs(p.height-float32(at.Y)))
		flaws = larger(flaws, p.crag+float32(2*bit(p.mouth)+3*bit(p.height < 0)))
	}
	skirt := min(narrowestSkirt+int64(mul(moved, 1.5)), widestSkirt)
	return plot{site{at: at, clearing: clearing, skirt: skirt}, g.tables.Biomes[g.tables.biomeAt(places[0])].style, moved + flaws}
}

// somewhere returns a point of a grid's cell, a margin inside it.
func (d *dice) somewhere(i grid, cx, cz, margin int64) world.Pos {
	cell := grids[i].cell
	return world.Pos{X: cx*cell + margin + int64(d.below(int(cell-2*margin))), Z: cz*cell + margin + int64(d.below(int(cell-2*margin)))}
}
