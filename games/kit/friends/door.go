package friends

import (
	"slices"

	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	// quietTicks is the least time between two rings, however many ask.
	quietTicks = 5 * 60
	// settleTicks is how long a new question takes no answer, so that a click meant for something else gives none.
	settleTicks = 30
)

var (
	bell     = &audio.Patch{Gain: 0.16, Decay: 0.7, FM: 0.18, Ratio: 3.5, FMDecay: 0.2, Reverb: 0.25}
	doorbell = audio.Arpeggio(bell, 0, 0.22, 79, 75)
)

// Door tells a host of those who come by the friend code, and asks whether to let each in.
type Door struct {
	sound *audio.Mixer
	// waiting is those who ask, as of the last tick.
	waiting []link.Request
	// postponed is those whom the host will answer later.
	postponed      []link.Request
	quietTicksLeft int

	asking bool
	// asked is the one on show. An answer counts for these very words, and for no later request by the same key.
	asked      link.Request
	ticksAsked int
	// noticed is the one whom the notice names. It outlasts the request while the notice fades.
	noticed link.Request
}

// NewDoor returns a door at which nobody waits.
func NewDoor(sound *audio.Mixer) *Door { return &Door{sound: sound} }

// Asking reports whether its dialog is open.
func (d *Door) Asking() bool { return d.asking }

// AskAgain brings up once more those whom the host has put off.
func (d *Door) AskAgain() { d.postponed = nil }

// LayOut shows a notice while anybody waits, which takes no input. When mayAsk is set, as in a menu, it asks instead.
// The host is nil while nobody is invited.
func (d *Door) LayOut(u *ui.Context, host link.Host, mayAsk bool) {
	d.paintNotice(u, mayAsk)
	u.Modal("friends.door", d.asking, func() { d.layOutQuestion(u, host) })
	if u.InInputPass() {
		d.follow(host, mayAsk)
	}
}

func (d *Door) follow(host link.Host, mayAsk bool) {
	var waiting []link.Request
	if host != nil {
		waiting = host.Requests()
	}
	isNew := func(request link.Request) bool { return !slices.Contains(d.waiting, request) }
	d.quietTicksLeft = max(d.quietTicksLeft-1, 0)
	if slices.ContainsFunc(waiting, isNew) && d.quietTicksLeft == 0 {
		d.sound.Play(doorbell, audio.Placement{})
		d.quietTicksLeft = quietTicks
	}
	d.waiting = waiting
	d.postponed = slices.DeleteFunc(d.postponed, func(request link.Request) bool { return !slices.Contains(waiting, request) })
	if len(waiting) > 0 {
		d.noticed = waiting[0]
	}

	d.ticksAsked++
	if d.asking {
		d.asking = mayAsk && slices.Contains(waiting, d.asked)
		return
	}
	// The dialog stays closed for a tick between two guests, which puts its focus back on the default.
	next := slices.IndexFunc(waiting, func(request link.Request) bool { return !slices.Contains(d.postponed, request) })
	if mayAsk && next >= 0 && d.ticksAsked > 1 {
		d.asking = true
		d.asked = waiting[next]
		d.ticksAsked = 0
	}
}

func (d *Door) paintNotice(u *ui.Context, inMenu bool) {
	// It stands at the right, and under the line that a game keeps for its score or its compass.
	const height, top, iconWidth, padding = 44, 76, 44, 14
	shown := u.EaseOn(ui.ID{Name: "friends.notice"}, len(d.waiting) > 0 && !d.asking && !inMenu)
	if shown == 0 || !u.Visible() {
		return
	}
	text := say("door.notice", named(link.CleanName(d.noticed.Name)), message.Number(message.Count, max(len(d.waiting), 1)))
	textStyle := ui.Fitted(ui.Strong(17, 0, ui.Paper), text, u.Width/2)
	key := u.KeyHint(input.Pause)
	answer := say("door.answer")
	width := iconWidth + textStyle.Width(text) + 2*padding + ui.KeyWidth(key) + 8 + noteStyle.Width(answer)
	card := draw.Rect{X: u.Width - width - padding, Y: top, W: width, H: height}

	outerPen := u.Pen
	u.Fade(shown)
	u.Box(card, draw.Box{Color: ui.Night.Fade(0.94), Radius: height / 2})
	u.Box(card, draw.Box{Color: ui.Gold.Fade(0.8), Radius: height / 2, Border: 1.5})
	y := card.Middle().Y()
	ui.Friends.Draw(u.Canvas, card.CutLeft(iconWidth).Moved(2, 0).Middle(), 11, ui.Gold)
	u.Text(card.X, y, text, textStyle)
	x := u.KeyCapFrom(card.X+textStyle.Width(text)+padding, y-1, key)
	u.Text(x+8, y, answer, noteStyle)
	u.Pen = outerPen
}

func (d *Door) layOutQuestion(u *ui.Context, host link.Host) {
	const width, innerWidth = 580, 580 - 2*cardPadding
	advice := newProse(say("door.advice"), ui.Body(16, ui.Muted), innerWidth)
	room := u.Card(width, 2*cardPadding+2*headingHeight+wordsHeight+2*gap+advice.height()+buttonHeight).Grow(-cardPadding)
	paintTitle(u, room.CutTop(headingHeight-8), say("door.title"))
	paintNameAndKey(u, room.CutTop(headingHeight), d.asked.Name, d.asked.Key, 25)
	room.CutTop(8)
	paintWords(u, room.CutTop(wordsHeight), d.asked.Words)
	room.CutTop(gap)
	advice.paint(u, &room)

	footer := room.CutBottom(buttonHeight)
	letIn := u.Button(footer.Column(0, 3, gap), button("door.let-in"))
	refuse := u.Button(footer.Column(1, 3, gap), button("door.refuse"))
	later := u.Button(footer.Column(2, 3, gap), primaryButton("door.later")) || u.Back()
	u.FocusByDefault()
	if d.ticksAsked < settleTicks || (!letIn && !refuse && !later) {
		return
	}
	d.asking = false
	d.ticksAsked = 0
	// An answer may take a tick to show, and the guest is not asked about again meanwhile.
	d.postponed = append(d.postponed, d.asked)
	if !later && host != nil && slices.Contains(host.Requests(), d.asked) {
		// It fails only for a guest who has just gone, and that needs no telling.
		_ = host.Answer(d.asked.Key, letIn)
	}
}
