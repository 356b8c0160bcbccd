package screens

import (
	"fmt"
	"slices"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// made is the last thing crafted, which swells for a moment.
type made struct {
	item *content.Item
	tick int64
}

// shelf is the recipes of one place.
type shelf struct {
	title  string
	orders []content.Order
}

func (s *Screens) groupRecipes() (all []shelf) {
	for i := range s.Content.Recipes {
		o := s.Content.Recipes[i].Order()
		title := "By hand"
		if station := s.stationOf(&o); station != nil {
			title = station.Title
		}
		n := slices.IndexFunc(all, func(group shelf) bool { return group.title == title })
		if n < 0 {
			n = len(all)
			all = append(all, shelf{title: title})
		}
		all[n].orders = append(all[n].orders, o)
	}
	return all
}

// stationOf returns what must be near to make an order, or nil.
func (s *Screens) stationOf(o *content.Order) *content.Item {
	if o.NeedsFire {
		return s.Content.Item("campfire")
	}
	return s.Content.Ages[o.Age].Station
}

func rowsOf(count int) float32 { return float32((count+columns-1)/columns) * pitch }

var ready = draw.Hex(0x2c5a3c)

// order makes what the input asks for of a widget.
func (s *Screens) order(u *ui.Context, o *content.Order, one, all bool) {
	if !one && !all {
		return
	}
	if s.Player.CanCraft(o) {
		s.made = made{o.Makes.Item, s.Clock.Ticks}
	}
	if all || u.Input() != nil && u.Input().Held(shiftKeys) {
		s.do(sim.CraftAction(o, max(o.Makes.MaxCount()/o.Makes.Count, 1)))
	} else {
		s.do(sim.CraftAction(o, 1))
	}
}

func (s *Screens) swell(u *ui.Context, item *content.Item) float32 {
	return 2.5 * ease.Arc((float32(s.Clock.Ticks-s.made.tick)+u.Blend())/14) * ease.If[float32](s.made.item == item && !u.Calm())
}

// recipes lists them all by place. Those that can be made now are green.
func (s *Screens) recipes(u *ui.Context, r draw.Rect) {
	const across, step = 9, 44 // a little closer than slots, so that all fit
	tall := func(sh shelf) float32 { return float32((len(sh.orders)+across-1)/across) * step }
	var height float32
	for _, sh := range s.recipeGroups {
		height += headingHeight + tall(sh)
	}
	u.Scroll(ui.ID{Name: "recipes"}, r, height, func(area draw.Rect) {
		for _, sh := range s.recipeGroups {
			remark := ""
			if !s.Player.HasStationFor(&sh.orders[0]) {
				remark = "None near"
			}
			heading(u, &area, sh.title, remark, ui.Muted)
			grid := area.CutTop(tall(sh))
			for i := range sh.orders {
				at := draw.Rect{X: grid.X + float32(i%across)*step, Y: grid.Y + float32(i/across)*step, W: step - 3, H: step - 3}
				s.recipe(u, ui.ID{Name: "recipe", N: sh.orders[i].Makes.Item.Index}, at, &sh.orders[i])
			}
		}
	})
}

func (s *Screens) recipe(u *ui.Context, id ui.ID, r draw.Rect, o *content.Order) {
	t := u.QuietZone(id, r)
	color := hollow
	opacity := float32(0.55)
	if u.Visible() && s.Player.CanCraft(o) {
		color, opacity = ready, 1
	}
	lit := well(u, id, r, &t, color)
	if o.Upgrade {
		u.Box(r, draw.Box{Color: ui.Gold.Fade(0.8), Radius: 9, Border: 1.5})
	}
	faded(u, max(opacity, lit), func() { s.art.DrawStack(u.Canvas, o.Makes, r, lit+s.swell(u, o.Makes.Item)) })
	if t.Singled {
		s.subject = subject{stack: o.Makes, order: *o, ordered: true, making: true, rect: r}
	}
	s.order(u, o, t.Clicked, t.Singled && u.Pressed(splitKeys))
}

// assembly puts a tool together from a form and three parts.
func (s *Screens) assembly(u *ui.Context, r draw.Rect) {
	all := s.Content
	r.W = columns*pitch - gap
	button := r.CutBottom(46)
	heading(u, &r, "Form", s.design.Item.Title, ui.Gold)
	forms := r.CutTop(pitch + 4)
	for i, form := range all.Forms {
		tool := s.design
		tool.Item = form.Item
		s.choice(u, ui.ID{Name: "form", N: i}, gridCell(forms, i, columns), tool, tool, true)
	}
	for place := range content.PartKinds {
		heading(u, &r, content.Capital(place.String()), content.Capital(s.design.Parts[place].Name), ui.Gold)
		grid := r.CutTop(rowsOf(len(all.Parts[place])) + 4)
		for i, part := range all.Parts[place] {
			tool := s.design
			tool.Parts[place] = part
			shown := content.Stack{Item: s.Player.Inventory.Carried().Commonest(part.Needs.Items), Count: tool.PartNeeds(place).Count}
			if s.Player.Inventory.Carried().Count(shown.Item) == 0 {
				shown.Item = part.Needs.Items[0]
			}
			s.choice(u, ui.ID{Name: place.String(), N: i}, gridCell(grid, i, columns), tool, shown, s.Player.Creative || s.Player.Inventory.Carried().Count(part.Needs.Items...) >= shown.Count)
		}
	}
	o := s.design.AssemblyOrder()
	preview := button.CutLeft(pitch + 6)
	s.art.DrawIcon(u.Canvas, s.design, preview.Middle(), 22+3*s.swell(u, s.design.Item))
	s.order(u, &o, u.Button(button, ui.Button{Name: "assemble", Label: fmt.Sprintf("Make the %s", s.design.Name()), Primary: s.Player.CanCraft(&o)}), false)
	if s.subject.rect.W == 0 {
		s.subject = subject{stack: s.design, order: o, ordered: true}
	}
}

// choice is one way to change the design, shown as an item.
func (s *Screens) choice(u *ui.Context, id ui.ID, r draw.Rect, tool, shown content.Stack, enough bool) {
	t := u.Zone(id, r)
	lit := well(u, id, r, &t, hollow.Mix(ui.Slate, ease.If[float32](tool == s.design)))
	if tool == s.design {
		u.Box(r, draw.Box{Color: ui.Gold, Radius: 9, Border: 2})
	}
	faded(u, max(0.4, lit, ease.If[float32](enough)), func() { s.art.DrawStack(u.Canvas, shown, r, lit) })
	if t.Singled {
		s.subject = subject{stack: tool, order: tool.AssemblyOrder(), ordered: true, against: s.design, rect: r}
	}
	if t.Clicked {
		s.design = tool
	}
}
