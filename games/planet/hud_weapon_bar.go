package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// In a window 1080 pixels high, a slot is 96 across, and takes clicks from 80 above the bottom.
const (
	largestSlotSize  = 64
	barBottomMargin  = 53.3
	slotCornerRadius = 13
	// The bar is drawn barDrop lower than that, to be clear of the planet's air, and takes clicks there too.
	barDrop = 16
	// barClearance is how far above the bottom of the canvas the planet stays.
	barClearance = barBottomMargin - barDrop + largestSlotSize + 12
)

const refusalShakeTicks = 24

// barLayout is the places of the parts of the weapon bar.
type barLayout struct {
	weapons, tools, cooldowns draw.Rect
	caption                   draw.Rect
}

// layOutBar centres the weapons, with the tools to their right. Where there is no room for that, the tools are a small row below.
func layOutBar(area draw.Rect) barLayout {
	const groupGap, rowGap, smallSize, captionHeight = 20, 3, 32, 34
	const switchSize = 38
	rowWidth := func(slots sim.Weapon, size float32) float32 { return float32(slots)*(size+widgetGap) - widgetGap }
	size := max(min(largestSlotSize, (area.W-24)/float32(firstTool)-widgetGap), 8)
	weapons := draw.Around(mgl32.Vec2{area.Middle().X(), area.H - barBottomMargin + barDrop - size/2}, rowWidth(firstTool, size), size)
	right, bottom := weapons.X+weapons.W, weapons.Y+weapons.H
	layout := barLayout{weapons: weapons}

	toolSize := min(size, (area.X+area.W-right-groupGap)/float32(toolCount)-widgetGap)
	if toolSize >= smallSize {
		layout.tools = draw.Rect{X: right + groupGap, Y: bottom - toolSize, W: rowWidth(toolCount, toolSize), H: toolSize}
		layout.cooldowns = draw.Around(mgl32.Vec2{weapons.X - groupGap - switchSize/2, weapons.Middle().Y()}, switchSize, switchSize)
		layout.caption = draw.Rect{X: area.X + groupGap, Y: bottom, W: area.W - 2*groupGap, H: captionHeight}
		return layout
	}
	below := draw.Rect{X: weapons.X, Y: bottom + rowGap, W: weapons.W, H: smallSize}
	layout.tools = below.CutRight(rowWidth(toolCount, smallSize))
	layout.cooldowns = below.CutLeft(smallSize)
	layout.caption = below.Grow(-4)
	return layout
}

// reachOf returns where weapons that are drawn in an area take clicks.
func reachOf(area draw.Rect) draw.Rect {
	return draw.Rect{X: area.X, Y: area.Y - barDrop, W: area.W, H: area.H + barDrop}
}

func (s *scene) weaponBar(u *ui.Context, area draw.Rect) {
	bar := layOutBar(area)
	u.BlockPointer(reachOf(bar.weapons))
	u.BlockPointer(bar.tools)
	// A bar that steps aside is only drawn elsewhere. It is back before the pointer can get there.
	aside := u.EaseOn(ui.ID{Name: "aside"}, s.barIsInTheWay(u))
	sunk := aside * (area.H - bar.weapons.Y - 0.3*bar.weapons.H)
	var corners [sim.WeaponCount]slotCorner
	for weapon := range firstTool {
		corners[weapon] = s.weaponSlot(u, weapon, bar.weapons.Column(int(weapon), int(firstTool), widgetGap), sunk)
	}
	for tool := range toolCount {
		corners[firstTool+tool] = s.weaponSlot(u, firstTool+tool, bar.tools.Column(int(tool), int(toolCount), widgetGap), sunk)
	}
	s.drawSlotKeys(u, &corners)

	pen := u.Pen
	u.Fade(1 - aside)
	keys := &s.options().Keys
	unlimited := u.EaseOn(ui.ID{Name: "unlimited"}, !s.options().Design.Arsenal.Cooldowns)
	if roundButton(u, "cooldowns", bar.cooldowns, infinityIcon, unlimited) {
		s.toggleCooldowns()
	}
	tipWithKey(u, say("tip.cooldowns"), u.KeyHint(keys.Cooldowns))
	if u.OnPad() {
		s.drawToolsHint(u, &bar)
	}
	u.Pen = pen
	s.drawCaption(u, bar.caption)
}

// drawToolsHint names the button that reaches the tools: above them, or beside them if they are below the weapons.
func (s *scene) drawToolsHint(u *ui.Context, bar *barLayout) {
	hint := u.KeyHint(s.options().Keys.NextTool)
	if bar.tools.Y < bar.weapons.Y+bar.weapons.H {
		u.Text(bar.tools.Middle().X(), bar.tools.Y-14, hint, ui.Strong(12, 0.5, ui.Muted))
	} else if s.hud.captionTicksLeft == 0 {
		u.Text(bar.tools.X-widgetGap, bar.tools.Middle().Y(), hint, ui.Strong(12, 1, ui.Muted))
	}
}

// barIsInTheWay reports whether the player has zoomed in until the planet is behind the bar, and has no use for the bar just now.
func (s *scene) barIsInTheWay(u *ui.Context) bool {
	const approach = 50
	pointer, _ := u.Pointer()
	pointerIsNear := s.controls.aimedByPointer && pointer.Y() > u.Height-barClearance-approach && s.controls.gesture == released
	if pointerIsNear || s.hud.captionTicksLeft > 0 {
		return false
	}
	pose := s.framed(s.camera.pose, u.Height)
	radius := s.space.Radius()
	tangent := radius / math.Sqrt(max(pose.distance*pose.distance-radius*radius, 1))
	planetShare := tangent / math.Tan(pose.camera(float64(u.Width/u.Height)).FOV/2)
	return u.Height/2*float32(1+planetShare) > u.Height-barBottomMargin+barDrop-largestSlotSize
}

func (s *scene) drawCaption(u *ui.Context, area draw.Rect) {
	const fadeTicks = 30
	h := &s.hud
	if ticksLeft := float32(h.captionTicksLeft) - u.Blend(); ticksLeft > 0 {
		style := ui.Strong(16, 0.5, h.captionColor.Fade(ease.Smooth(0, fadeTicks, ticksLeft)))
		u.Text(area.Middle().X(), area.Middle().Y(), h.caption, ui.Fitted(style, h.caption, area.W))
	}
}

// slotCorner is where a slot's key is named, and in what colour.
type slotCorner struct {
	x, y  float32
	color draw.Color
}

// drawSlotKeys comes after all the slots, so that their text takes one draw call.
func (s *scene) drawSlotKeys(u *ui.Context, corners *[sim.WeaponCount]slotCorner) {
	keys := s.options().Keys.byWeapon()
	for weapon, corner := range corners {
		// Only a key with a name of one character fits in the corner.
		if key := u.KeyHint(keys[weapon]); len(key) == 1 {
			u.Text(corner.x, corner.y, key, ui.Strong(11, 0.5, corner.color))
		}
	}
}

func (s *scene) weaponSlot(u *ui.Context, weapon sim.Weapon, area draw.Rect, sunk float32) slotCorner {
	look := &weaponLooks[weapon]
	reach := area
	if weapon < firstTool {
		reach = reachOf(area)
	}
	touch := u.QuietZone(ui.ID{Name: "weapon", N: int(weapon)}, reach)
	u.Tooltip(look.title())
	area = area.Moved(0, sunk)
	if touch.Clicked {
		s.chooseWeapon(weapon)
	}
	chosen := u.EaseOn(ui.ID{Name: "chosen", N: int(weapon)}, weapon == s.controls.weapon)
	cooled := u.EaseOn(ui.ID{Name: "ready", N: int(weapon)}, s.space.CooldownTicks[weapon] == 0)
	if !u.ReducedMotion() {
		shake := ease.Wobble(1-float32(s.hud.shakeTicksLeft)/refusalShakeTicks, 3)
		area = area.Moved(5*chosen*shake, 2*touch.Press-2*touch.Hover-4*chosen)
	}

	glow := draw.Box{Color: look.color.Fade(0.4 * chosen), Radius: slotCornerRadius + 2, Border: 4, Blur: 6}
	background := glassColor.Mix(look.color.Scale(0.06), 0.3*chosen+0.2*touch.Hover)
	border := ui.Paper.Fade(0.16+0.3*touch.Hover).Mix(look.color, chosen)
	u.Box(area.Grow(2), glow)
	u.Box(area, draw.Box{Color: background, Radius: slotCornerRadius})
	drawCharge(u, area, s.space, weapon, cooled)
	u.Box(area, draw.Box{Color: border, Radius: slotCornerRadius, Border: 1.5 + chosen})

	readyColor := look.color.Mix(ui.Paper, 0.45*(1-chosen))
	iconColor := ui.Muted.Scale(0.35).Mix(readyColor, 0.25+0.75*cooled)
	look.icon.Draw(u.Canvas, area.Middle().Add(mgl32.Vec2{0, 1}), area.W*(0.28+0.03*chosen), iconColor)
	return slotCorner{x: area.X + 9, y: area.Y + 11, color: ui.Muted.Mix(ui.Paper, chosen)}
}

// drawCharge fills a slot from the bottom. The fill drains while the weapon works, rises as it cools,
// and fades as cooled eases to 1.
func drawCharge(u *ui.Context, slot draw.Rect, space *sim.Space, weapon sim.Weapon, cooled float32) {
	const fullOpacity = 0.34
	level := float32(space.CooldownProgress(weapon))
	if spent, active := space.ActiveProgress(weapon); active {
		level = float32(1 - spent)
	}
	opacity := float32(fullOpacity)
	if space.Ready(weapon) {
		opacity *= max(1-cooled, 0)
	}
	pen := u.Pen
	u.Clip(draw.Rect{X: slot.X, Y: slot.Y + slot.H*(1-level), W: slot.W, H: slot.H * level})
	u.Box(slot, draw.Box{Color: weaponLooks[weapon].color.Fade(opacity), Radius: slotCornerRadius})
	u.Pen = pen
}
