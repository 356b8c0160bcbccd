package friends

import (
	"strings"

	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	relayRowHeight = 44
	// maxRelayCharacters is more than any address has, so that one which is too long is refused and not cut.
	maxRelayCharacters = 2 * invite.MaxNameBytes
)

// layOutRelayRow says whether a relay is set, and reports a wish to change that. It does not show the address to onlookers.
func layOutRelayRow(u *ui.Context, row draw.Rect, address string) (pressed bool) {
	state, change := say("relay.none"), button("relay.set")
	if address != "" {
		state, change.Label = say("relay.in-use"), say("relay.change")
	}
	pressed = u.Button(row.CutRight(170), change)
	row.CutRight(gap)
	paintLine(u, row.CutLeft(formLabelWidth), say("relay.title"), ui.Body(16, ui.Paper))
	paintLine(u, row, state, noteStyle)
	return pressed
}

// relayDialog asks for the address of a relay.
type relayDialog struct {
	live *settings.Live
	open bool
	// keep is given an address that has been checked, or none.
	keep func(address string)

	typed         string
	wantsKeyboard bool
	refused       bool
	keys          *ui.PadKeys
}

func (d *relayDialog) show(keep func(address string)) {
	*d = relayDialog{
		live:          d.live,
		open:          true,
		keep:          keep,
		typed:         NetworkSettings.Of(&d.live.Settings).Relay,
		wantsKeyboard: true,
		keys:          padKeys("abcdefghijk", "lmnopqrstuv", "wxyz.:-_[]", "1234567890"),
	}
}

func (d *relayDialog) layOut(u *ui.Context) {
	const width, innerWidth = 560, 560 - 2*cardPadding
	about := newProse(say("relay.about"), ui.Body(16, ui.Muted), innerWidth)
	refusal := newProse(say("relay.refused"), problemStyle, innerWidth)
	card := u.Card(width, 2*cardPadding+headingHeight+about.height()+2*(buttonHeight+gap)+refusal.height())
	room := card.Grow(-cardPadding)
	paintTitle(u, room.CutTop(headingHeight), say("relay.title"))
	about.paint(u, &room)

	prompt := ui.Prompt{
		Name:         "relay",
		Placeholder:  say("relay.placeholder"),
		Limit:        maxRelayCharacters,
		TakeKeyboard: &d.wantsKeyboard,
		PadKeys:      d.keys,
	}
	before := d.typed
	entered := u.Prompt(room.CutTop(buttonHeight), prompt, &d.typed)
	d.refused = d.refused && d.typed == before
	room.CutTop(gap / 2)
	if d.refused {
		refusal.paint(u, &room)
	}

	footer := room.CutBottom(buttonHeight)
	if u.Button(footer.CutRight(140), primaryButton("done")) || entered {
		d.finish()
	}
	footer.CutRight(gap)
	if u.Button(footer.CutRight(140), button("cancel")) || u.Back() {
		d.open = false
	}
	if u.Button(footer.CutLeft(140), button("relay.use-none")) {
		d.typed = ""
		d.finish()
	}
}

func (d *relayDialog) finish() {
	checked := settings.Choices{}
	if err := checked.Set(RelayKey, strings.TrimSpace(d.typed)); err != nil {
		d.refused = true
		d.wantsKeyboard = true
		return
	}
	d.open = false
	d.keep(checked[RelayKey])
}
