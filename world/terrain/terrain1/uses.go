package terrain1

import (
	"fmt"
	"slices"
)

// use is what the generator takes a plan for.
type use string

const (
	ruinUse     use = "ruin"
	treeUse     use = "giant tree" // drawn over the trunk
	shrineUse   use = "shrine"     // in the middle of a sky island
	windUse     use = "wind stone" // on the ground, off an island's coast
	vaultUse    use = "vault"      // a hoard in a cave
	perilUse    use = "peril"      // a trap in a cave
	monumentUse use = "monument"   // over a lair's stair, turned as the next flight would be
	flightUse   use = "flight"     // a quarter turn of that stair
	footUse     use = "foot"       // under the lowest flight
	hallUse     use = "hall"
	galleryUse  use = "gallery" // one length of a passage from the hall to a cavern
	porchUse    use = "porch"   // where that comes out
)

var uses = []use{ruinUse, treeUse, shrineUse, windUse, vaultUse, perilUse, monumentUse, flightUse, footUse, hallUse, galleryUse, porchUse}

// widestClearing keeps a site within what its grid allows, in metres.
const widestClearing = 22

// limits returns how far a plan for the use may reach sideways and upwards, in metres, for Survey and the grids to hold.
func (u use) limits() (side, up int) {
	switch u {
	case ruinUse, windUse, treeUse:
		return widestClearing, 32
	case shrineUse:
		return shrineGlade, int(smallTrees.tallest)
	case vaultUse, perilUse:
		return size / 2, size / 4
	default:
		return planLimit, planLimit
	}
}

// style finds a style by its name, which may be empty.
func (r *resolver) style(name string) *Style {
	if name != "" && r.styles[name] == nil {
		r.fail(fmt.Sprintf("no style is named %q", name))
	}
	return r.styles[name]
}

func (r *resolver) masonry(t *Tables) {
	r.owner = "bridge"
	r.need(&t.Bridge)
	for i := range t.Styles {
		s := &t.Styles[i]
		r.owner = "style " + s.Name
		r.styles[s.Name] = s
		r.scatters(s.Wall, s.Trim, s.Floor, s.Crest)
		if min(len(s.Wall), len(s.Trim), len(s.Floor)) == 0 {
			r.fail("wall, trim and floor each need a block")
		}
	}
	parts := map[string]*Plan{}
	t.plans = map[use][]*Plan{}
	for i := range t.Plans {
		p := &t.Plans[i]
		r.owner = "plan " + p.Name
		r.plan(p, parts)
		parts[p.Name], t.plans[use(p.Use)] = p, append(t.plans[use(p.Use)], p)
	}
	for _, u := range uses {
		r.owner = "use " + string(u)
		if t.plans[u] == nil {
			r.fail("it needs a plan")
		}
	}
	for i := range t.Styles {
		s := &t.Styles[i]
		s.ruins = slices.DeleteFunc(slices.Clone(t.plans[ruinUse]), func(p *Plan) bool { return p.Suits != nil && !slices.Contains(p.Suits, s.Name) })
		r.owner = "style " + s.Name
		if len(s.ruins) == 0 {
			r.fail("no ruin suits it")
		}
	}
}

func (r *resolver) plan(p *Plan, parts map[string]*Plan) {
	if p.Use != "" && !slices.Contains(uses, use(p.Use)) {
		r.fail(fmt.Sprintf("no use is named %q", p.Use))
	}
	if p.Clearing < 0 || p.Clearing > widestClearing || p.Stretch < 0 {
		r.fail(fmt.Sprintf("its clearing may be from 0 to %d m, and its stretch no less than 0", widestClearing))
	}
	if err := p.compile(r.blocks, parts); err != nil {
		r.fail(err.Error())
	}
	p.style = r.style(p.Style)
	for _, name := range p.Suits {
		r.style(name)
	}
	side, up := use(p.Use).limits()
	if b := p.bounds; max(-b.lo[0], b.hi[0], -b.lo[2], b.hi[2]) > side || b.hi[1] > up {
		r.fail(fmt.Sprintf("it may reach %d m sideways and %d m up", side, up))
	}
}
