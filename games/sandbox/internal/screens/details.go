package screens

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// subject is what the player has singled out, which the pane of details describes.
type subject struct {
	stack   content.Stack
	against content.Stack // a tool to compare it with
	order   content.Order
	rect    draw.Rect

	ordered, making, slot bool // it has an order; a click makes that; it is in a slot
}

// fact is one line of figures.
type fact struct {
	label, value string
	color        draw.Color
}

func (s *Screens) details(u *ui.Context, r draw.Rect) {
	if !u.Visible() {
		return
	}
	u.Box(r, draw.Box{Color: ui.Ink.Fade(0.5), Radius: 12})
	r = r.Grow(-14)
	sub := s.subject
	if sub.stack.Empty() {
		sub = subject{stack: s.Player.Inventory[sim.CursorSlot]}
	}
	if sub.stack.Empty() {
		s.summary(u, r)
		return
	}
	top := r.CutTop(58)
	s.art.DrawIcon(u.Canvas, sub.stack, top.CutLeft(62).Middle().Sub(mgl32.Vec2{5, 5}), 25)
	u.Text(top.X, top.Y+11, sub.stack.Title(), ui.Strong(21, 0, ui.Paper))
	about := aboutOf(sub.stack)
	if sub.order.Upgrade {
		about = "Upgrades the " + s.stationOf(&sub.order).Name + ". " + about
	}
	u.Text(top.X, top.Y+37, about, ui.Fitted(ui.Body(15, ui.Muted), about, top.W))

	facts := factsOf(s.Content, sub.stack, sub.against)
	switch {
	case sub.ordered:
		s.needs(u, r.Column(0, 2, 26), &sub.order)
		drawFacts(u, r.Column(1, 2, 26), facts)
	case len(facts) > 0:
		drawFacts(u, r.Column(0, 2, 26), facts)
		s.usesOf(u, r.Column(1, 2, 26), sub.stack.Item)
	default:
		s.usesOf(u, r, sub.stack.Item)
	}
}

// summary fills the pane when nothing is singled out.
func (s *Screens) summary(u *ui.Context, r draw.Rect) {
	u.Text(r.X, r.CutTop(32).Y+11, fmt.Sprintf("Day %d, %02d:%02d", int(s.Clock.Hours/24)+1, int(s.Clock.Hour(0)), int(s.Clock.Hour(0)*60)%60), ui.Strong(21, 0, ui.Paper))
	s.goal(u, r.CutBottom(76))
	drawFacts(u, r.Column(0, 2, 26), []fact{
		{"Health", fmt.Sprintf("%.0f", math.Ceil(s.Player.Vitals.Health)), ui.Paper}, {"Energy", fmt.Sprintf("%.0f", math.Ceil(s.Player.Vitals.Energy)), ui.Paper},
		{"Height", fmt.Sprintf("%.0f m", math.Floor(s.Player.Body.Feet[1])), ui.Paper},
	})
	drawFacts(u, r.Column(1, 2, 26), traitFacts(s.Player.Inventory.Modifiers()))
}

func aboutOf(s content.Stack) string {
	switch it := s.Item; {
	case it.Form != nil:
		return fmt.Sprintf("%s %s handle, %s binding.", it.About, content.Capital(s.Parts[content.Handle].Name), s.Parts[content.Binding].Name)
	case it.About != "":
		return it.About
	case it.WornOn == content.AsCharm:
		return "A charm. Two can be worn."
	case it.WornOn != content.Unworn:
		return "Armour."
	case it.Edible() && it.Block != 0:
		return "Food. Crouch to plant it."
	case it.Edible():
		return "Food."
	case it.Block != 0:
		return "For building."
	}
	return "A material."
}

func verdict(change float64) draw.Color {
	switch {
	case change > 1e-9:
		return art.Good
	case change < -1e-9:
		return art.Bad
	}
	return ui.Paper
}

func factsOf(all *content.Content, s, against content.Stack) (facts []fact) {
	it := s.Item
	left := fmt.Sprintf("%.0f", math.Ceil(s.Durability()-s.Worn))
	if it.Form != nil {
		t, other := s.Tool(), s.Tool()
		if !against.Empty() {
			other = against.Tool()
		}
		facts = []fact{
			{"Speed", fmt.Sprintf("%.1f", t.Speed), verdict(t.Speed - other.Speed)},
			{content.Capital(t.DamageKind.String()) + " damage", fmt.Sprintf("%.1f", t.Damage), verdict(t.Damage - other.Damage)},
			{"Uses", left, verdict(t.Durability - other.Durability)},
			{"Weight", fmt.Sprintf("%.1f kg", t.Weight), verdict(other.Weight - t.Weight)},
		}
		if ore := hardestOre(all, t); ore != "" {
			facts = append(facts, fact{"Digs up to", ore, verdict(float64(t.Power - other.Power))})
		}
		return facts
	}
	for _, f := range []struct {
		label  string
		points float64
	}{{"Energy", it.Energy}, {"Health", it.Health}} {
		if f.points != 0 {
			facts = append(facts, fact{f.label, fmt.Sprintf("%+.0f", f.points), verdict(f.points)})
		}
	}
	for harm, share := range it.Protection {
		if share > 0 {
			facts = append(facts, fact{"Stops " + content.DamageKind(harm).String(), fmt.Sprintf("%.0f%%", 100*share), art.Good})
		}
	}
	if it.WornOn != content.Unworn {
		facts = append(facts, traitFacts(it.Modifiers)...)
	}
	if it.GlideRatio > 0 {
		return append(facts, fact{"Glide", fmt.Sprintf("%.0f to 1", it.GlideRatio), art.Good}, fact{"Lasts", left + " s", ui.Paper})
	} else if it.Durability > 0 {
		facts = append(facts, fact{"Uses", left, ui.Paper})
	}
	return facts
}

// hardestOre names the hardest that a tool digs, or returns "".
func hardestOre(all *content.Content, t content.Tool) (name string) {
	power := 0
	for _, it := range all.Items {
		if g := all.Rules(it.Block); strings.HasSuffix(it.Name, " ore") && g.Suits(t) && g.Power <= t.Power && g.Power >= power {
			name, power = it.Name, g.Power
		}
	}
	return name
}

func traitFacts(effects content.Modifiers) (facts []fact) {
	for t, factor := range effects {
		color := art.Bad
		if content.Trait(t).Helps(factor) {
			color = art.Good
		}
		if factor != 1 {
			facts = append(facts, fact{content.Trait(t).Label(), fmt.Sprintf("%+.0f%%", 100*(factor-1)), color})
		}
	}
	return facts
}

func drawFacts(u *ui.Context, r draw.Rect, facts []fact) {
	height := min(26, r.H/float32(max(len(facts), 1)))
	for _, f := range facts {
		y, size := r.CutTop(height).Middle()[1], min(15, height*0.8)
		u.Text(r.X, y, f.label, ui.Body(size, ui.Muted))
		u.Text(r.X+r.W, y, f.value, ui.Strong(size, 1, f.color))
	}
}

// needs lists what an order takes against what the player has.
func (s *Screens) needs(u *ui.Context, r draw.Rect, o *content.Order) {
	for _, need := range o.Needs {
		line := r.CutTop(29)
		have := s.Player.Inventory.Carried().Count(need.Items...)
		shown := content.Stack{Item: need.Items[int(u.Seconds())%len(need.Items)], Count: 1}
		s.art.DrawIcon(u.Canvas, shown, line.CutLeft(30).Middle().Sub(mgl32.Vec2{3, 0}), 12)
		u.Text(line.X, line.Middle()[1], content.Capital(need.Name()), ui.Body(15, ui.Paper))
		u.Text(line.X+line.W, line.Middle()[1], fmt.Sprintf("%d / %d", have, need.Count), ui.Strong(15, 1, verdict(float64(have-need.Count)+0.5)))
	}
	if station := s.stationOf(o); station != nil {
		line, icon, color := r.CutTop(29), ui.Cross, art.Bad
		if s.Player.HasStationFor(o) {
			icon, color = ui.Check, art.Good
		}
		s.art.DrawIcon(u.Canvas, s.Content.One(station), line.CutLeft(30).Middle().Sub(mgl32.Vec2{3, 0}), 12)
		u.Text(line.X, line.Middle()[1], "Near a "+station.Name, ui.Body(15, ui.Paper))
		icon.Draw(u.Canvas, line.CutRight(16).Middle(), 9, color)
	}
}

// usesOf shows what an item goes into.
func (s *Screens) usesOf(u *ui.Context, r draw.Rect, item *content.Item) {
	const size = 36
	all, uses := s.Content, []content.Stack(nil)
	for place, parts := range all.Parts {
		if i := slices.IndexFunc(parts, func(p *content.Part) bool { return slices.Contains(p.Needs.Items, item) }); i >= 0 && len(uses) == 0 {
			uses = append(uses, all.One(all.Forms[0].Item))
			uses[0].Parts[place] = parts[i]
		}
	}
	for _, recipe := range all.Recipes {
		if slices.ContainsFunc(recipe.Needs, func(a content.Amount) bool { return slices.Contains(a.Items, item) }) {
			uses = append(uses, recipe.Makes.Stack())
		}
	}
	if len(uses) > 0 {
		u.Text(r.X, r.CutTop(28).Y+13, "Goes into", ui.Body(15, ui.Muted))
	}
	across := int(r.W / size)
	for i, use := range uses[:min(len(uses), 3*across)] {
		s.art.DrawIcon(u.Canvas, use, mgl32.Vec2{r.X + (float32(i%across)+0.45)*size, r.Y + (float32(i/across)+0.5)*size}, 16)
	}
}
