package partyhud

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// giveUpTicks is how long the key for giving up is held.
const giveUpTicks = 3 * games.TickRate / 2

// heldKey is one that acts only after it has been held for giveUpTicks. A hold that began before it was offered does not count.
type heldKey struct{ ticks int }

func (k *heldKey) tick(in *input.State, keys input.Binding, offered bool) (done bool) {
	if offered && (in.Pressed(keys) || k.ticks > 0 && in.Held(keys)) {
		k.ticks++
	} else {
		k.ticks = 0
	}
	return k.ticks == giveUpTicks
}

// paintPlight paints what the player is waiting for or is needed for: help, a downed friend, or the others' sleep.
func (h *HUD) paintPlight(u *ui.Context) {
	player := &h.replica.Player
	switch {
	case player.Vitals.Downed():
		h.paintDowned(u)
	case player.WaitsForSleepers():
		h.paintWaitingForSleep(u)
	case player.Busy() || !h.settings.Graphics.HUD:
	case player.Hands.FallenFriend != sim.Nobody:
		h.paintHelping(u)
	default:
		h.paintSleepers(u)
	}
}

// drawDownedVignette closes in as the player's time runs out.
func (h *HUD) drawDownedVignette(c *draw.Canvas) {
	lost := 1 - float32(h.replica.Player.Vitals.DownedShare())
	whole := wholeOf(c)
	c.Box(whole.Grow(2), draw.Box{Color: draw.Hex(0x30060c).Fade(0.25 + 0.4*lost)})
	c.Box(whole.Grow(90), draw.Box{Color: draw.Hex(0x30060c).Fade(0.8), Radius: 260, Border: 150 + 90*lost, Blur: 110})
}

func (h *HUD) paintDowned(u *ui.Context) {
	const width, height = 400, 150
	vitals := &h.replica.Player.Vitals
	card := draw.Rect{X: (u.Width - width) / 2, Y: u.Height - height - 112, W: width, H: height}
	u.Box(card, draw.Box{Color: ui.Ink.Fade(0.9), Radius: 16})
	room := card.Grow(-18)
	title := room.CutTop(30)
	u.Text(title.X, title.Y+12, h.word("party.down.title"), draw.Text{Font: draw.Blocks, Size: 26, Color: art.Bad})
	seconds := message.Number("Seconds", (vitals.DownedTicks+games.TickRate-1)/games.TickRate)
	u.Text(title.X+title.W, title.Y+13, h.word("party.down.time", seconds), ui.Strong(20, art.AlignRight, ui.Paper))

	room.CutTop(4)
	if bar := room.CutTop(10); vitals.HelpProgress > 0 {
		art.DrawBar(u.Canvas, bar, float32(vitals.HelpProgress), art.Good)
	} else {
		u.Box(bar, draw.Box{Color: ui.Slate, Radius: bar.H})
		bar.W = max(bar.W*float32(vitals.DownedShare()), bar.H)
		u.Box(bar, draw.Box{Color: downedColor, Radius: bar.H})
	}
	news := h.wordRescue()
	line := room.CutTop(44)
	u.Text(line.X, line.Middle().Y(), news, ui.Fitted(ui.Body(17, ui.Paper), news, line.W))

	if h.giveUp.ticks > 0 {
		progress := room.Grow(2)
		progress.W = max(progress.W*ease.Clamp(float32(h.giveUp.ticks)/giveUpTicks), 16)
		u.Box(progress, draw.Box{Color: downedColor.Fade(0.6), Radius: 8})
	}
	if key := u.KeyHint(h.keys().Jump); key != "" {
		art.DrawLabelledKey(u, room.X+4, room.Middle().Y(), key, h.word("party.down.give-up"), ui.Strong(15, art.AlignLeft, ui.Paper))
	}
}

// wordRescue says who is helping the player up, or else who is the nearest that could.
func (h *HUD) wordRescue() string {
	const helperMetres = 4
	player := &h.replica.Player
	var nearest *protocol.Member
	leastMetres := math.Inf(1)
	for _, friend := range h.friends() {
		metres := h.feetOf(friend, 1).Sub(player.Body.Feet).Len()
		seen := h.replica.Other(friend.ID)
		if seen != nil && seen.Hands.Helping && metres < helperMetres && player.Vitals.HelpProgress > 0 {
			return h.word("party.down.being-helped", message.Text("Name", nameOf(friend)))
		}
		if !friend.Dead && !friend.Downed && !friend.Visitor && metres < leastMetres {
			nearest = friend
			leastMetres = metres
		}
	}
	if nearest == nil {
		return ""
	}
	named := message.Text("Name", nameOf(nearest))
	return h.word("party.down.nearest", named, message.Number("Distance", int(math.Round(leastMetres))))
}

// paintHelping paints a ring about the crosshair that fills as a friend is helped up, and the key that does it.
func (h *HUD) paintHelping(u *ui.Context) {
	const radius, segments = 30, 32
	hands := &h.replica.Player.Hands
	friend := h.replica.Member(hands.FallenFriend)
	seen := h.replica.Other(hands.FallenFriend)
	if friend == nil || seen == nil {
		return
	}
	middle := u.Bounds().Middle()
	u.Box(draw.Around(middle, 2*radius+10, 2*radius+10), draw.Box{Color: ui.Ink.Fade(0.6), Radius: 2 * radius, Border: 10})
	onRing := func(share float64) mgl32.Vec2 {
		sin, cos := math.Sincos(2 * math.Pi * share)
		return middle.Add(mgl32.Vec2{float32(sin), float32(-cos)}.Mul(radius))
	}
	progress := ease.Clamp(seen.HelpProgress)
	for from := 0.0; from < progress; from += 1.0 / segments {
		u.Line(onRing(from), onRing(min(from+1.0/segments, progress)), 6, art.Good)
	}

	key := "party.help.offer"
	if hands.Helping {
		key = "party.help.under-way"
	}
	action := h.word(key, message.Text("Name", nameOf(friend)))
	drawLegend(u, middle.X(), middle.Y()+radius+32, art.AlignCentre, legendEntry{key: u.KeyHint(h.keys().Use), action: action})
}

// sleepers counts those who are asleep, and returns those for whom the night still waits.
func (h *HUD) sleepers() (asleep int, awake []*protocol.Member) {
	for i := range h.replica.Party {
		switch member := &h.replica.Party[i]; {
		case member.Dead || member.Visitor || member.Away:
		case member.Asleep:
			asleep++
		default:
			awake = append(awake, member)
		}
	}
	return asleep, awake
}

func (h *HUD) wordSleepers(asleep, awake int) string {
	return h.word("party.sleep.count", message.Number(message.Count, asleep), message.Number("All", asleep+awake))
}

// paintSleepers tells a player who is awake that others have gone to bed.
func (h *HUD) paintSleepers(u *ui.Context) {
	asleep, awake := h.sleepers()
	if asleep == 0 || !h.replica.Clock.Night() {
		return
	}
	strip := h.compassRect(u.Canvas)
	style := art.HaloText(draw.Bold, 16, art.AlignCentre)
	style.Color = sleepColor
	u.Text(strip.Middle().X(), strip.Y+strip.H+48, h.wordSleepers(asleep, len(awake)), style)
}

// paintWaitingForSleep shows a sleeper who is still awake, over the dark.
func (h *HUD) paintWaitingForSleep(u *ui.Context) {
	const mostNamed = 6
	asleep, awake := h.sleepers()
	awake = slices.DeleteFunc(awake, func(member *protocol.Member) bool { return member.ID == h.replica.Player.ID })
	if len(awake) == 0 {
		return
	}
	x := u.Width / 2
	y := 0.26 * u.Height
	u.Text(x, y, h.wordSleepers(max(asleep, 1), len(awake)), ui.Strong(30, art.AlignCentre, sleepColor))
	y += 44
	u.Text(x, y, h.word("party.sleep.waiting"), ui.Strong(17, art.AlignCentre, ui.Muted))
	y += 6
	for _, member := range awake[:min(len(awake), mostNamed)] {
		y += 28
		u.Text(x, y, nameOf(member), ui.Strong(19, art.AlignCentre, h.palette.of(&member.Profile)))
	}
	if more := len(awake) - mostNamed; more > 0 {
		y += 28
		u.Text(x, y, h.word("party.sleep.more", message.Number(message.Count, more)), ui.Strong(17, art.AlignCentre, ui.Muted))
	}
	keys := h.keys()
	drawLegend(u, x, y+52, art.AlignCentre,
		legendEntry{key: u.KeyHint(keys.Jump), action: h.word("party.sleep.get-up")},
		legendEntry{key: u.KeyHint(keys.Chat), action: h.word("party.key.chat")})
}
