package masonry

import (
	"fmt"
	"slices"

	"voxelcade/world/table"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/geometry"
)

// Library is what a terrain's places.toml holds.
type Library struct {
	// The first style is that of caves, and of the biomes that name none.
	Styles []Style `toml:"style"`
	Plans  []plan  `toml:"plan"`
	// Bridge is the block that spans drops in caves.
	Bridge canvas.Ref `toml:"bridge"`

	stylesByName map[string]*Style
	plansByUse   map[Use][]*plan
}

// PickPlan rolls for one of the plans that have a use.
func (t *Library) PickPlan(use Use, d *chance.Dice) *plan {
	plans := t.plansByUse[use]
	return plans[d.Below(len(plans))]
}

// OptionalStyle finds a style by its name, and returns nil for the empty name.
func (t *Library) OptionalStyle(r *canvas.Resolver, name string) *Style {
	if name != "" && t.stylesByName[name] == nil {
		r.Check.Fail(fmt.Sprintf("no style is named %q", name))
	}
	return t.stylesByName[name]
}

// ResolvePlans looks every name up and reads every drawing. The source is the file that the tables came from.
func (t *Library) ResolvePlans(blocks *canvas.Resolver, source table.Source) {
	t.stylesByName = map[string]*Style{}
	r := planResolver{Library: t, Resolver: blocks, source: source, plansByName: map[string]*plan{}}
	r.Check.At(source, "bridge")
	r.Required(&t.Bridge)
	r.resolveStyles()
	r.resolvePlans()
	r.resolveRuins()
}

// planResolver follows the names in the tables.
type planResolver struct {
	*Library
	*canvas.Resolver
	source      table.Source
	plansByName map[string]*plan
}

func (r *planResolver) resolveStyles() {
	for i := range r.Styles {
		s := &r.Styles[i]
		r.Check.At(r.source, "style "+s.Name)
		r.stylesByName[s.Name] = s
		r.Choices(s.Wall, s.Trim, s.Floor, s.Crest)
		if min(len(s.Wall), len(s.Trim), len(s.Floor)) == 0 {
			r.Check.Fail("wall, trim and floor each need a block")
		}
	}
}

func (r *planResolver) resolvePlans() {
	r.plansByUse = map[Use][]*plan{}
	for i := range r.Plans {
		p := &r.Plans[i]
		r.Check.At(r.source, "plan "+p.Name)
		r.resolvePlan(p)
		r.plansByName[p.Name] = p
		r.plansByUse[p.Use] = append(r.plansByUse[p.Use], p)
	}
	for _, use := range planUses {
		r.Check.At(r.source, "use "+string(use))
		if r.plansByUse[use] == nil {
			r.Check.Fail("it needs a plan")
		}
	}
}

func (r *planResolver) resolvePlan(p *plan) {
	if p.Use != "" && !slices.Contains(planUses, p.Use) {
		r.Check.Fail(fmt.Sprintf("no use is named %q", p.Use))
	}
	if p.Clearing < 0 || p.Clearing > WidestClearing || p.Stretch < 0 {
		r.Check.Fail(fmt.Sprintf("its clearing may be from 0 to %d m, and its stretch no less than 0", WidestClearing))
	}
	p.style = r.OptionalStyle(r.Resolver, p.StyleName)
	for _, name := range p.Suits {
		r.OptionalStyle(r.Resolver, name)
	}

	strokes, err := parseDrawing(p.Drawing, r.Blocks, r.plansByName)
	if err != nil {
		r.Check.Fail(err.Error())
	}
	p.setStrokes(strokes)
	lo, hi := p.bounds.Lo, p.bounds.Hi
	sideways, up := p.Use.reachLimits()
	widest := max(-lo[geometry.AxisX], hi[geometry.AxisX], -lo[geometry.AxisZ], hi[geometry.AxisZ])
	if widest > sideways || hi[geometry.AxisY] > up || -lo[geometry.AxisY] > MaxPlanReach {
		r.Check.Fail(fmt.Sprintf("it may reach %d m sideways, %d m up and %d m down", sideways, up, MaxPlanReach))
	}
}

// resolveRuins lists the ruins that suit each style.
func (r *planResolver) resolveRuins() {
	for i := range r.Styles {
		s := &r.Styles[i]
		r.Check.At(r.source, "style "+s.Name)
		for _, ruin := range r.plansByUse[UseRuin] {
			if ruin.Suits == nil || slices.Contains(ruin.Suits, s.Name) {
				s.Ruins = append(s.Ruins, ruin)
			}
		}
		if len(s.Ruins) == 0 {
			r.Check.Fail("no ruin suits it")
		}
	}
}
