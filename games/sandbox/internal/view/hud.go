package view

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// These are in the units of the canvas.
const (
	slotSize    = 54
	slotGap     = 5
	hotbarWidth = sim.HotbarSlots*(slotSize+slotGap) - slotGap
)

// These are the rates per second at which the display eases.
const (
	slotMarkerRate = 26
	healthRate     = 3
	energyRate     = 5
	painRate       = 2.5
)

// A meter throbs while its level is under these.
const (
	alarmingHealth = 30
	alarmingBreath = 0.3
)

// hudLevels is the eased numbers of the hotbar and the meters at one moment.
type hudLevels struct {
	// markedSlot is where the hotbar's marker is, which may be between two slots.
	markedSlot float64
	// health and energy trail behind the player's.
	health, energy float64
	// pain is 1 just after a bad wound.
	pain float64
}

func (l hudLevels) blend(to hudLevels, share float64) hudLevels {
	return hudLevels{
		markedSlot: ease.Mix(l.markedSlot, to.markedSlot, share),
		health:     ease.Mix(l.health, to.health, share),
		energy:     ease.Mix(l.energy, to.energy, share),
		pain:       ease.Mix(l.pain, to.pain, share),
	}
}

// hud is the heads-up display.
type hud struct {
	replica  *client.Replica
	art      *art.Art
	settings *settings.Settings

	before, now hudLevels
	crosshair   crosshair
	banner      banner
	notices     notices
}

func (h *hud) settle() {
	player := &h.replica.Player
	h.now = hudLevels{markedSlot: float64(player.Selected), health: player.Vitals.Health, energy: player.Vitals.Energy}
	h.before = h.now
	h.crosshair.settle(player)
	h.banner.settle(h.replica)
}

func (h *hud) beginTick() {
	h.before = h.now
	h.crosshair.before = h.crosshair.now
	h.banner.opacity.beginTick()
}

func (h *hud) tick() {
	player := &h.replica.Player
	approach(&h.now.markedSlot, float64(player.Selected), slotMarkerRate)
	approach(&h.now.health, player.Vitals.Health, healthRate)
	approach(&h.now.energy, player.Vitals.Energy, energyRate)
	approach(&h.now.pain, 0, painRate)
	h.crosshair.tick(h.replica)
	h.banner.tick(h.replica)
	h.notices.tick()
}

func (h *hud) react(e *sim.Event) {
	if e.Kind == sim.Hurt {
		h.now.pain = min(h.now.pain+0.45+e.Strength/30, 1)
	}
	h.crosshair.react(e)
	h.notices.react(e, h.replica.Content.Messages)
}

// draw draws the display of a player whose feet and hands are as this frame shows them.
func (h *hud) draw(c *draw.Canvas, feet mgl64.Vec3, hands handPose, blend float64) {
	player := &h.replica.Player
	levels := h.before.blend(h.now, blend)
	h.drawPain(c, levels)
	if player.Screen != sim.NoScreen {
		return
	}
	color := options.Group.Of(h.settings).Looks.Crosshair.Linear()
	h.crosshair.draw(c, color, player, feet, hands, blend)
	drawFishingGauges(c, h.art, &player.Hands.Line)
	h.banner.draw(c, blend)

	hotbar := draw.Rect{X: (c.Width - hotbarWidth) / 2, Y: c.Height - slotSize - 16, W: hotbarWidth, H: slotSize}
	h.drawHotbar(c, hotbar, levels.markedSlot, hands.raised)
	noticeY := hotbar.Y - 14
	if player.Creative {
		c.Text(c.Width-20, 24, "Creative", art.HaloText(draw.Bold, 15, art.AlignRight))
	} else {
		h.drawVitals(c, hotbar, levels)
		noticeY -= 26
	}
	h.notices.drawHeldName(c, noticeY-8*float32(hands.raised), blend)
	h.notices.drawPickups(c, h.art, noticeY-30, blend)
}

// drawPain reddens the edges of the picture after a wound, and while health is low.
func (h *hud) drawPain(c *draw.Canvas, levels hudLevels) {
	strength := float32(0.3 * ease.Smooth(alarmingHealth, 10, levels.health))
	if !h.settings.Interface.ReduceFlashing {
		strength = max(strength, float32(0.75*levels.pain))
	}
	if strength > 0.01 {
		vignette := draw.Box{Color: draw.Hex(0xb01018).Fade(strength), Radius: 220, Border: 130, Blur: 85}
		c.Box(draw.Rect{W: c.Width, H: c.Height}.Grow(90), vignette)
	}
}

func (h *hud) drawHotbar(c *draw.Canvas, hotbar draw.Rect, markedSlot, handRaised float64) {
	player := &h.replica.Player
	slotRect := func(slot int) draw.Rect { return hotbar.Column(slot, sim.HotbarSlots, slotGap) }
	for slot := range sim.HotbarSlots {
		color := ui.Ink
		if slot == player.Selected {
			color = ui.Slate
		}
		c.Box(slotRect(slot), draw.Box{Color: color.Fade(0.62), Radius: 10})
	}
	for slot, stack := range player.Inventory.Hotbar() {
		swell := h.notices.swellOf(stack.Item)
		if slot == player.Selected {
			swell += float32(handRaised)
		}
		h.art.DrawStack(c, stack, slotRect(slot), swell)
	}
	marker := slotRect(0).Moved(float32(markedSlot)*(slotSize+slotGap), 0)
	c.Box(marker.Grow(2), draw.Box{Color: ui.Gold, Radius: 12, Border: 2.5})
}

// meter is a bar with a symbol at its start.
type meter struct {
	symbol content.Icon
	// These are shares of the bar. The stretch between them is pale.
	level, trailingLevel float64
	alarming             bool
}

func (h *hud) drawVitals(c *draw.Canvas, hotbar draw.Rect, trailing hudLevels) {
	const gap = 70
	vitals := &h.replica.Player.Vitals
	row := draw.Rect{X: hotbar.X, Y: hotbar.Y - 24, W: hotbar.W, H: 11}
	h.drawMeter(c, row.Column(0, 2, gap), meter{
		symbol:        art.HealthSymbol,
		level:         vitals.Health / sim.Full,
		trailingLevel: trailing.health / sim.Full,
		alarming:      vitals.Health < alarmingHealth,
	})
	h.drawMeter(c, row.Column(1, 2, gap), meter{
		symbol:        art.EnergySymbol,
		level:         vitals.Energy / sim.Full,
		trailingLevel: trailing.energy / sim.Full,
		alarming:      vitals.Energy <= sim.Weary,
	})
	if vitals.Breath < 1 {
		h.drawMeter(c, row.Moved(0, -25).Column(1, 2, gap), meter{
			symbol:        art.BreathSymbol,
			level:         vitals.Breath,
			trailingLevel: vitals.Breath,
			alarming:      vitals.Breath < alarmingBreath,
		})
	}
}

func (h *hud) drawMeter(c *draw.Canvas, bar draw.Rect, m meter) {
	const segments = 5
	const ticksBetweenThrobs, throbTicks = 45, 22
	var throb float32
	if m.alarming && !h.settings.Interface.ReduceFlashing {
		throb = ease.Arc(float32(h.replica.Clock.Ticks%ticksBetweenThrobs) / throbTicks)
	}
	color := m.symbol.Tints[0].Color
	symbol := bar.CutLeft(28)
	art.DrawBar(c, bar, float32(max(m.level, m.trailingLevel)), color.Mix(draw.White, 0.65))
	fillBar(c, bar, float32(min(m.level, m.trailingLevel)), color.Mix(draw.White, 0.08+0.3*throb), color.Scale(0.6))
	for i := 1; i < segments; i++ {
		divider := draw.Rect{X: bar.X + bar.W*float32(i)/segments - 1, Y: bar.Y, W: 2, H: bar.H}
		c.Box(divider, draw.Box{Color: ui.Ink.Fade(0.45)})
	}
	h.art.DrawSymbol(c, m.symbol, symbol.Middle().Sub(mgl32.Vec2{2, 0}), 12+3*throb)
}

// fillBar fills a share of a bar, with one colour at its top and another at its bottom.
func fillBar(c *draw.Canvas, bar draw.Rect, share float32, top, bottom draw.Color) {
	if share > 0 {
		bar.W = max(bar.W*share, bar.H)
		c.Box(bar, draw.Box{Color: top, Slope: draw.Down, To: bottom, Radius: bar.H})
	}
}
