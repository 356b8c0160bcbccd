package view

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/physics"
	"voxelcade/render/draw"
)

// These are the rates per second at which the banner eases.
const (
	bannerFadeRate  = 5
	bannerTrailRate = 2.5
)

var (
	invasionColor = draw.Hex(0x9cf060)
	bossColor     = draw.Hex(0xff7830)
)

// fight is what the banner says of a boss or an invasion.
type fight struct {
	title, status string
	// health is the share that the boss or the idol has left.
	health float64
	stages int
	color  draw.Color
}

// currentFight returns the fight with a boss, or else the invasion, if there is either.
func currentFight(r *client.Replica) (current fight, found bool) {
	if boss := r.Creatures.Crowd.FightingBoss(); boss != nil {
		return fight{
			title:  boss.Species.Title,
			health: boss.Health / boss.FullHealth(),
			stages: len(boss.Species.DamageFactors),
			color:  bossColor,
		}, true
	}
	if invasion := &r.Creatures.Invasion; invasion.Active() {
		return fight{title: "The idol", status: invasionStatus(r), health: invasion.IdolHealth, stages: 1, color: invasionColor}, true
	}
	return fight{}, false
}

func invasionStatus(r *client.Replica) string {
	invasion := &r.Creatures.Invasion
	waves := len(r.Content.Invasion.Waves)
	left := invasion.InvadersLeft
	seconds := (invasion.WaitTicks + games.TickRate - 1) / games.TickRate
	defends := func(m protocol.Member) bool {
		return m.ID != r.Player.ID && !m.Visitor && !m.Away && invasion.Besieges(physics.FloorOf(m.At))
	}
	switch {
	case !r.Besieged() && slices.ContainsFunc(r.Party, defends):
		return r.Content.Messages.Word(message.New("party.defending"))
	case !r.Besieged():
		return "The husks wait for you to return"
	case invasion.Wave < waves && left == 0:
		return fmt.Sprintf("Wave %d of %d in %d s", invasion.Wave+1, waves, seconds)
	case invasion.Wave < waves:
		return fmt.Sprintf("Wave %d of %d · %d left · next in %d s", invasion.Wave, waves, left, seconds)
	case left == 0:
		return "The last husk has fallen"
	case invasion.Withering(&r.Content.Invasion):
		return fmt.Sprintf("The idol is withering · slay the last %d", left)
	default:
		return fmt.Sprintf("Last wave · %d left · the idol withers in %d s", left, seconds)
	}
}

// banner shows the health of a boss or of an idol across the top of the picture.
type banner struct {
	// fight stays as it last was while the banner fades.
	fight          fight
	trailingHealth float64
	opacity        interpolated
}

// refresh brings what the banner says up to date, and reports whether there is a fight.
func (b *banner) refresh(r *client.Replica) bool {
	current, found := currentFight(r)
	if found {
		b.fight = current
	}
	return found
}

func (b *banner) settle(r *client.Replica) {
	if isFighting := b.refresh(r); isFighting {
		b.opacity.jumpTo(1)
	} else {
		b.opacity.jumpTo(0)
	}
	b.trailingHealth = b.fight.health
}

func (b *banner) tick(r *client.Replica) {
	isFighting := b.refresh(r)
	approachOn(&b.opacity.now, isFighting, bannerFadeRate)
	approach(&b.trailingHealth, b.fight.health, bannerTrailRate)
	b.trailingHealth = max(b.trailingHealth, b.fight.health)
}

func (b *banner) draw(c *draw.Canvas, blend float64) {
	opacity := float32(b.opacity.at(blend))
	if opacity < 0.01 {
		return
	}
	// It slides down as it fades in.
	middle := mgl32.Vec2{c.Width / 2, 56 - 30*(1-opacity)}
	bar := draw.Around(middle, min(460, c.Width-360), 13)
	plate := draw.Rect{X: bar.X - 18, Y: bar.Y - 36, W: bar.W + 36, H: 64}
	if b.fight.status != "" {
		plate.H += 22
	}
	art.Faded(c, opacity, func() {
		c.Box(plate, draw.Box{Color: ui.Ink.Fade(0.55), Radius: 16})
		c.Text(middle[0], bar.Y-17, b.fight.title, art.HaloText(draw.Bold, 21, art.AlignCentre))
		b.drawHealth(c, bar)
		c.Text(middle[0], bar.Y+31, b.fight.status, art.HaloText(draw.Bold, 16, art.AlignCentre))
	})
}

// drawHealth draws the bar, with a notch where each stage of the fight gives way to the next.
func (b *banner) drawHealth(c *draw.Canvas, bar draw.Rect) {
	color := b.fight.color
	art.DrawBar(c, bar, float32(b.trailingHealth), color.Mix(draw.White, 0.7))
	fillBar(c, bar, float32(b.fight.health), color, color.Scale(0.5))
	for stage := 1; stage < b.fight.stages; stage++ {
		x := bar.X + bar.W*float32(stage)/float32(b.fight.stages)
		c.Box(draw.Rect{X: x - 1.5, Y: bar.Y - 3, W: 3, H: bar.H + 6}, draw.Box{Color: ui.Paper, Radius: 1.5})
	}
}
