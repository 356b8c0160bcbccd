package planet

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// In a window 1080 pixels high, a slot is 96 across and 80 above the bottom.
const (
	largestSlotSize  = 64
	barBottomMargin  = 53.3
	slotCornerRadius = 13
)

const (
	weaponCaptionTicks = 100
	refusalShakeTicks  = 24
)

func (s *scene) weaponBar(u *ui.Context, area draw.Rect) {
	const slots = int(sim.WeaponCount)
	size := max(min(largestSlotSize, (area.W-24)/float32(slots)-widgetGap), 8)
	middle := mgl32.Vec2{area.Middle()[0], u.Height - barBottomMargin - size/2}
	bar := draw.Around(middle, float32(slots)*(size+widgetGap)-widgetGap, size)
	u.BlockPointer(bar)
	for weapon := range sim.WeaponCount {
		s.weaponSlot(u, weapon, bar.Column(int(weapon), slots, widgetGap))
	}

	const fadeTicks = 30
	ticksLeft := weaponCaptionTicks - float32(s.hud.ticksSinceChoice) - u.Blend()
	if s.hud.ticksSinceChoice > 0 && ticksLeft > 0 {
		look := &weaponLooks[s.controls.weapon]
		color := look.color.Fade(ease.Smooth(0, fadeTicks, ticksLeft))
		u.Text(bar.Middle()[0], bar.Y+bar.H+22, look.title, ui.Strong(16, 0.5, color))
	}
}

func (s *scene) weaponSlot(u *ui.Context, weapon sim.Weapon, area draw.Rect) {
	look := &weaponLooks[weapon]
	touch := u.QuietZone(ui.ID{Name: "weapon", N: int(weapon)}, area)
	u.Tooltip(look.title)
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
	// Only a key with a name of one character fits in the corner.
	if key := u.KeyHint(s.options().Keys.byWeapon()[weapon]); len(key) == 1 {
		u.Text(area.X+9, area.Y+11, key, ui.Strong(11, 0.5, ui.Muted.Mix(ui.Paper, chosen)))
	}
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
