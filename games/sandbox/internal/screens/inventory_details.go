package screens

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
)

// drawDetails draws the pane that describes the highlighted item, or else the one on the cursor, or else the player.
func drawDetails(p *inventoryPass, pane draw.Rect, drawGoal GoalDrawer) {
	if !p.ui.Visible() {
		return
	}
	p.ui.Box(pane, draw.Box{Color: ui.Ink.Fade(0.5), Radius: 12})
	area := pane.Grow(-14)
	switch {
	case !p.highlight.stack.Empty():
		drawItemDetails(p, area, &p.highlight)
	case !p.cursorStack().Empty():
		drawItemDetails(p, area, &highlight{stack: p.cursorStack()})
	default:
		drawPlayerSummary(p, area, drawGoal)
	}
}

// needsExtraWidth is how much of the right column a list of needs takes, as its lines are longer.
const needsExtraWidth = 20

func twoColumns(area draw.Rect) (left, right draw.Rect) {
	const gap = 18
	return area.Column(0, 2, gap), area.Column(1, 2, gap)
}

func drawPlayerSummary(p *inventoryPass, area draw.Rect, drawGoal GoalDrawer) {
	day := int(p.clock.Hours/24) + 1
	hour := p.clock.Hour(0)
	date := fmt.Sprintf("Day %d, %02d:%02d", day, int(hour), int(hour*60)%60)
	title := area.CutTop(32)
	p.ui.Text(title.X, title.Y+11, date, ui.Strong(21, art.AlignLeft, ui.Paper))
	drawGoal(p.ui, area.CutBottom(92))

	left, right := twoColumns(area)
	drawStats(p.ui, left, []stat{
		{"Health", fmt.Sprintf("%.0f", math.Ceil(p.player.Vitals.Health)), ui.Paper},
		{"Energy", fmt.Sprintf("%.0f", math.Ceil(p.player.Vitals.Energy)), ui.Paper},
		{"Height", fmt.Sprintf("%.0f m", math.Floor(p.player.Body.Feet[1])), ui.Paper},
	})
	drawStats(p.ui, right, traitStats(p.player.Inventory.Modifiers()))
}

func drawItemDetails(p *inventoryPass, area draw.Rect, shown *highlight) {
	u := p.ui
	description := describe(shown.stack)
	if shown.order != nil && shown.order.Upgrade {
		description = "Upgrades the " + stationFor(p.content, shown.order).Name + ". " + description
	}
	header := area.CutTop(64)
	picture := header.CutLeft(62)
	p.art.DrawIcon(u.Canvas, shown.stack, picture.Middle().Sub(mgl32.Vec2{5, 8}), 25)
	title := shown.stack.Title()
	u.Text(header.X, header.Y+11, title, ui.Fitted(ui.Strong(21, art.AlignLeft, ui.Paper), title, header.W))
	// The description has two lines, which words do not fill to the end.
	header.CutTop(25)
	u.Paragraph(header, description, ui.Fitted(ui.Body(14, ui.Muted), description, 1.75*header.W))

	stats := statsOf(p.content, shown.stack, shown.comparedWith)
	left, right := twoColumns(area)
	switch {
	case shown.order != nil && len(stats) == 0:
		drawNeeds(p, area.CutLeft(0.7*area.W), shown.order)
	case shown.order != nil:
		drawNeeds(p, area.CutLeft(left.W+needsExtraWidth), shown.order)
		right.CutLeft(needsExtraWidth)
		drawStats(u, right, stats)
	case len(stats) > 0:
		drawStats(u, left, stats)
		drawUses(p, right, shown.stack.Item)
	default:
		drawUses(p, area, shown.stack.Item)
	}
}

// labelGap is the least room between a label and what follows it on its line.
const labelGap = 6

// drawStats draws a line for each. They shrink if they would not fit.
func drawStats(u *ui.Context, area draw.Rect, stats []stat) {
	lineHeight := min(26, area.H/float32(max(len(stats), 1)))
	textSize := min(15, lineHeight*0.8)
	for _, s := range stats {
		y := area.CutTop(lineHeight).Middle()[1]
		label := ui.Body(textSize, ui.Muted)
		value := ui.Strong(textSize, art.AlignRight, s.color)
		fit := min((area.W-labelGap)/(label.Width(s.label)+value.Width(s.value)), 1)
		label.Size *= fit
		value.Size *= fit
		u.Text(area.X, y, s.label, label)
		u.Text(area.X+area.W, y, s.value, value)
	}
}

// drawNeeds lists what an order takes against what the player has.
func drawNeeds(p *inventoryPass, area draw.Rect, order *content.Order) {
	u := p.ui
	for _, need := range order.Needs {
		// Where any of several items will do, each is shown for a second.
		item := need.Items[int(u.Seconds())%len(need.Items)]
		have := p.player.Inventory.Carried().Count(need.Items...)
		color := art.Bad
		if have >= need.Count {
			color = art.Good
		}
		count := fmt.Sprintf("%d / %d", have, need.Count)
		style := ui.Strong(15, art.AlignRight, color)
		line := drawNeedLine(p, &area, content.Stack{Item: item, Count: 1}, content.Capital(need.Name()), style.Width(count))
		u.Text(line.X+line.W, line.Middle()[1], count, style)
	}

	const markWidth = 16
	station := stationFor(p.content, order)
	if station == nil {
		return
	}
	line := drawNeedLine(p, &area, p.content.One(station), "Near a "+station.Name, markWidth)
	mark := line.CutRight(markWidth).Middle()
	if p.player.HasStationFor(order) {
		ui.Check.Draw(u.Canvas, mark, 9, art.Good)
	} else {
		ui.Cross.Draw(u.Canvas, mark, 9, art.Bad)
	}
}

// drawNeedLine cuts a line off the top of an area, and starts it with an icon and a label, which leaves some width free.
// It returns all but the icon's part.
func drawNeedLine(p *inventoryPass, area *draw.Rect, icon content.Stack, label string, freeWidth float32) draw.Rect {
	line := area.CutTop(27)
	picture := line.CutLeft(30)
	p.art.DrawIcon(p.ui.Canvas, icon, picture.Middle().Sub(mgl32.Vec2{3, 0}), 12)
	p.ui.Text(line.X, line.Middle()[1], label, ui.Fitted(ui.Body(15, ui.Paper), label, line.W-freeWidth-labelGap))
	return line
}

// drawUses shows what an item goes into, as far as there is room.
func drawUses(p *inventoryPass, area draw.Rect, item *content.Item) {
	const pitch, rows = 36, 3
	products := productsOf(p.content, item)
	if len(products) == 0 {
		return
	}
	title := area.CutTop(28)
	p.ui.Text(title.X, title.Y+13, "Goes into", ui.Body(15, ui.Muted))
	columns := int(area.W / pitch)
	for i := range min(len(products), rows*columns) {
		column, row := float32(i%columns), float32(i/columns)
		middle := mgl32.Vec2{area.X + (column+0.45)*pitch, area.Y + (row+0.5)*pitch}
		p.art.DrawIcon(p.ui.Canvas, products[i], middle, 16)
	}
}

// productsOf returns what can be made with an item. One tool stands for all that it can be a part of.
func productsOf(c *content.Content, item *content.Item) (products []content.Stack) {
	if tool, found := toolMadeWith(c, item); found {
		products = append(products, tool)
	}
	takesItem := func(need content.Amount) bool { return slices.Contains(need.Items, item) }
	for i := range c.Recipes {
		if recipe := &c.Recipes[i]; slices.ContainsFunc(recipe.Needs, takesItem) {
			products = append(products, recipe.Makes.Stack())
		}
	}
	return products
}

// toolMadeWith returns a tool of the first form, with the first part that an item can be made into.
func toolMadeWith(c *content.Content, item *content.Item) (tool content.Stack, found bool) {
	for kind, parts := range c.Parts {
		for _, part := range parts {
			if slices.Contains(part.Needs.Items, item) {
				tool = c.One(c.Forms[0].Item)
				tool.Parts[kind] = part
				return tool, true
			}
		}
	}
	return content.Stack{}, false
}
