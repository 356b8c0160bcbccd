package terrain1

import (
	"cmp"
	"math"
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain"
)

var kinds = []terrain.PlaceKind{
	terrain.Ruin, terrain.Altar, terrain.GiantTree, terrain.SkyIsland, terrain.WindStone, terrain.Monument, terrain.Lair,
}

// Places returns the places within a radius of (x, z), at any height. It makes no
// chunks, and its cost grows with the area, so a radius should be a few kilometres at most.
func (g *Generator) Places(x, z, radius int64) (found []terrain.Place) {
	middle := world.Pos{X: x, Z: z}
	lo, hi := around(middle, radius)
	for s := range g.sitesIn(lo, hi, 0, gridCount) {
		for p := range s.drawn(0) {
			for stroke := range p.strokes(p.plan.notes) {
				if at := p.at.Add(posOf(stroke.lo)); stroke.act == markPlace && within(at, middle, radius) {
					found = append(found, terrain.Place{Kind: stroke.kind, At: at})
				}
			}
		}
	}
	return found
}

// plan picks one of the plans for a use.
func (t *Tables) plan(u use, d *dice) *Plan { return t.plans[u][d.below(len(t.plans[u]))] }

// ruinIn sets a ruin on the highest of a few spots that is nearly level, where it shows from afar.
func (g *Generator) ruinIn(cx, cz int64) *site {
	const spots, roughest, inset = 10, 5.5, widestClearing + 2*narrowestSkirt
	d := g.dice(saltRuin, cx, 0, cz)
	points := make([]world.Pos, spots)
	for i := range points {
		points[i] = d.somewhere(ruinGrid, cx, cz, inset)
	}
	places := g.fields.atEach(points)
	order := make([]int, spots)
	design := d.roll()
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(places[b].height, places[a].height) })
	for _, i := range order {
		if places[i].height < 0 {
			break
		}
		at := points[i]
		suited := g.tables.Biomes[g.tables.biomeAt(places[i])].style.ruins
		plan := suited[int(design*float32(len(suited)))]
		if p := g.surveyPlot(at, plan.Clearing); p.rough < roughest && !g.crowded(at, p.radius(), ruinGrid) {
			p.pieces = []piece{newPiece(plan, p.style, p.at, d.below(4), &d)}
			return &p.site
		}
	}
	return nil
}

// giantIn grows a giant tree, with a hoard in it.
func (g *Generator) giantIn(cx, cz int64) *site {
	d, cell := g.dice(saltGiant, cx, 0, cz), giantTrees.cell
	at := world.Pos{X: cx*cell + int64(d.below(int(cell)-1)), Z: cz*cell + int64(d.below(int(cell)-1))}
	s := sapling{roll: d.roll()}
	s.dice = d
	if s.roll >= giantTrees.commonest(g.tables) || !g.root(&s, &giantTrees, g.fields.at(at.X, at.Z)) {
		return nil
	}
	const roughest = 8
	plan := g.tables.plan(treeUse, &d)
	p := g.surveyPlot(at, plan.Clearing)
	if p.rough >= roughest || g.crowded(at, giantTrees.reach(), giantGrid) {
		return nil
	}
	t, ok := sprout(s.stands, p.at, s.roll, s.dice)
	if !ok {
		return nil
	}
	const shortest, houseShare = 44, 0.3 // metres; the house stays just under the lowest bough
	house := newPiece(plan, p.style, p.at, d.below(4), &d)
	house.stretch = min(max(floor(mul(t.height-shortest, houseShare)), 0), plan.Stretch)
	p.tree = &t
	p.pieces = []piece{house}
	return &p.site
}

// shrineIn builds the shrine of a sky island, and on good ground off its coast the wind stone that leads there.
func (g *Generator) shrineIn(cx, cz int64) *site {
	const offshore, updraft = 20, 600 // metres
	const good, unfit = 3, 1000       // the roughness of a plot
	is, ok := g.islandIn(cx, cz)
	if !ok || !g.launch(&is) {
		return nil
	}
	d := g.dice(saltShrine, cx, 0, cz)
	plan := g.tables.plan(windUse, &d)
	best := plot{rough: math.MaxFloat32}
	first := d.below(len(compass))
	for direction := first; direction < first+len(compass) && best.rough >= good; direction++ {
		v := out(direction, g.coast(is, direction)+offshore, 0)
		p := g.surveyPlot(is.at.Add(world.Pos{X: int64(v[0]), Z: int64(v[2])}), plan.Clearing)
		p.rough += float32(max(is.at.Y-p.at.Y-updraft, 0))
		if g.crowded(p.at, p.radius(), islandGrid) || g.overhangs(is, p.at) {
			p.rough += unfit
		}
		if p.rough < best.rough {
			best = p
		}
	}
	_, top, _ := g.profile(is, float64(is.at.X)+0.5, float64(is.at.Z)+0.5, 1)
	shrine := newPiece(g.tables.plan(shrineUse, &d), best.style, is.at.Add(world.Pos{Y: int64(floor(top + 0.5))}), d.below(4), &d)
	shrine.aloft = true
	best.pieces = []piece{shrine, newPiece(plan, best.style, best.at, d.below(4), &d)}
	return &best.site
}
