package screens

import (
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
)

// toolsTab puts a tool together from a form and three parts.
type toolsTab struct {
	crafter *crafter
	// design is the tool as it has been chosen so far.
	design content.Stack
}

// toolChoice is one way to change the design.
type toolChoice struct {
	id ui.ID
	// result is the design after the change.
	result content.Stack
	// shown is what its cell shows: the tool for a form, and the material for a part.
	shown      content.Stack
	affordable bool
}

func (t *toolsTab) run(p *inventoryPass, area draw.Rect) {
	area.W = tabGridWidth
	footer := area.CutBottom(46)
	t.runForms(p, &area)
	for kind := range content.PartKinds {
		t.runParts(p, &area, kind)
	}
	t.runMakeButton(p, footer)
}

// runForms lays out a row of them, and cuts it off the top of an area.
func (t *toolsTab) runForms(p *inventoryPass, area *draw.Rect) {
	drawHeading(p.ui, area, "Form", t.design.Item.Title, ui.Gold)
	grid := area.CutTop(tabGridHeight(len(p.content.Forms)) + 4)
	for i, form := range p.content.Forms {
		tool := t.design
		tool.Item = form.Item
		choice := toolChoice{id: ui.ID{Name: "form", N: i}, result: tool, shown: tool, affordable: true}
		t.runChoice(p, gridCell(grid, i, tabColumns), &choice)
	}
}

// runParts lays out those of one kind, and cuts them off the top of an area.
func (t *toolsTab) runParts(p *inventoryPass, area *draw.Rect, kind content.PartKind) {
	parts := p.content.Parts[kind]
	carried := p.player.Inventory.Carried()
	drawHeading(p.ui, area, content.Capital(kind.String()), content.Capital(t.design.Parts[kind].Name), ui.Gold)
	grid := area.CutTop(tabGridHeight(len(parts)) + 4)
	for i, part := range parts {
		tool := t.design
		tool.Parts[kind] = part
		needed := tool.PartNeeds(kind).Count
		t.runChoice(p, gridCell(grid, i, tabColumns), &toolChoice{
			id:         ui.ID{Name: kind.String(), N: i},
			result:     tool,
			shown:      content.Stack{Item: materialToShow(part, carried), Count: needed},
			affordable: p.player.Creative || carried.Count(part.Needs.Items...) >= needed,
		})
	}
}

// materialToShow returns the one of a part's materials that the player has most of, or its first if they have none.
func materialToShow(part *content.Part, carried content.Slots) *content.Item {
	commonest := carried.Commonest(part.Needs.Items)
	if carried.Count(commonest) == 0 {
		return part.Needs.Items[0]
	}
	return commonest
}

func (t *toolsTab) runChoice(p *inventoryPass, cell draw.Rect, choice *toolChoice) {
	u := p.ui
	touch := u.Zone(choice.id, cell)
	isChosen := choice.result == t.design
	color := cellColor
	if isChosen {
		color = ui.Slate
	}
	swell := drawCell(u, choice.id, cell, &touch, color)
	if isChosen {
		u.Box(cell, draw.Box{Color: ui.Gold, Radius: cellRadius, Border: 2})
	}
	opacity := float32(0.4)
	if choice.affordable {
		opacity = 1
	}
	art.Faded(u.Canvas, max(opacity, swell), func() { p.art.DrawStack(u.Canvas, choice.shown, cell, swell) })

	if touch.Highlighted {
		order := choice.result.AssemblyOrder()
		p.highlight = highlight{widget: choiceWidget, rect: cell, stack: choice.result, order: &order, comparedWith: t.design}
	}
	if touch.Clicked {
		t.design = choice.result
	}
}

// runMakeButton lays out a picture of the design, and the button that makes it.
func (t *toolsTab) runMakeButton(p *inventoryPass, area draw.Rect) {
	u := p.ui
	order := t.design.AssemblyOrder()
	picture := area.CutLeft(cellPitch + 6)
	p.art.DrawIcon(u.Canvas, t.design, picture.Middle(), 22+3*t.crafter.swellOf(p, t.design.Item))
	button := ui.Button{Name: "assemble", Label: "Make the " + t.design.Name(), Primary: p.player.CanCraft(&order)}
	if u.Button(area, button) {
		t.crafter.craft(p, &order, false)
	}
	// With nothing else to describe, the pane of details shows the design.
	if p.highlight.widget == noWidget {
		p.highlight = highlight{stack: t.design, order: &order}
	}
}
