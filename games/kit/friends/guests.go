package friends

import (
	"slices"
	"time"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// undoHours are the spans that a host can undo.
var undoHours = [...]int{1, 6, 24}

// guestCard is the dialog in which the host deals with one guest.
type guestCard struct {
	open  bool
	guest Guest
	// undoing is set while blocks are being put back.
	undoing bool
	// news is how the last step went, in words, and failed says that it did not.
	news   string
	failed bool
}

// report shows an error, or else some good news.
func (c *guestCard) report(err error, news string) {
	c.news = news
	c.failed = err != nil
	if c.failed {
		c.news = explain(err)
	}
}

// followGuest keeps the card up to date.
func (p *Invite) followGuest() {
	card := &p.guestCard
	if i := slices.IndexFunc(p.guests, func(guest Guest) bool { return guest.Key == card.guest.Key }); i >= 0 {
		card.guest = p.guests[i]
	}
	moderator, moderates := p.party.(Moderator)
	if !moderates || !card.undoing {
		return
	}
	blocks, finished := moderator.Undone()
	card.undoing = !finished
	count := message.Number(message.Count, blocks)
	switch {
	case !finished:
		card.report(nil, say("guest.undoing", count))
	case blocks == 0:
		card.report(nil, say("guest.nothing-undone"))
	default:
		card.report(nil, say("guest.undone", count))
	}
}

func (p *Invite) layOutGuestsTab(u *ui.Context, room draw.Rect) {
	height := sectionHeight + float32(max(len(p.guests), 1))*serverRowPitch
	if p.rules.Height > 0 {
		height += sectionHeight + p.rules.Height
	}
	u.Scroll(ui.ID{Name: "guests"}, room, height, func(list draw.Rect) {
		if p.rules.Height > 0 {
			paintSection(u, list.CutTop(sectionHeight), say("guests.rules"))
			p.rules.LayOut(u, list.CutTop(p.rules.Height))
		}
		paintSection(u, list.CutTop(sectionHeight), say("guests.title"))
		if len(p.guests) == 0 {
			paintEmptyRow(u, list.CutTop(serverRowPitch-serverRowGap), say("guests.none"))
		}
		for _, guest := range p.guests {
			p.layOutGuestRow(u, list.CutTop(serverRowPitch-serverRowGap), guest)
			list.CutTop(serverRowGap)
		}
	})
}

// layOutGuestRow goes by the guest's key, so that the focus stays with them as the list is sorted again.
func (p *Invite) layOutGuestRow(u *ui.Context, row draw.Rect, guest Guest) {
	t := u.Zone(ui.ID{Name: string(guest.Key[:])}, row)
	if t.Clicked {
		p.guestCard = guestCard{open: true, guest: guest}
	}
	if !u.Visible() {
		return
	}
	paintRow(u, row, &t)
	standing, color := describeGuest(guest)
	dot := draw.Box{Color: color, Radius: 11}
	if !guest.Present {
		dot.Border = 2
	}
	u.Box(draw.Around(row.CutLeft(42).Middle(), 11, 11), dot)
	ui.Gear.Draw(u.Canvas, row.CutRight(44).Middle(), 10, ui.Muted.Mix(u.Accent, t.Lit()))
	paintLine(u, row.CutRight(row.W*0.4), standing, draw.Text{Size: 15, Align: 1, Color: color})
	row.CutRight(gap)
	paintNameAndKey(u, row, guest.Name, guest.Key, 18)
}

// paintNameAndKey follows a name with the start of its key, since two players may have one name.
func paintNameAndKey(u *ui.Context, row draw.Rect, name string, key link.Key, size float32) {
	keyStyle := draw.Text{Font: draw.Mono, Size: 13, Color: ui.Muted}
	name = link.CleanName(name)
	style := ui.Fitted(ui.Strong(size, 0, ui.Paper), name, row.W-keyStyle.Width(key.String())-gap)
	y := row.Middle().Y()
	u.Text(row.X, y, name, style)
	u.Text(row.X+style.Width(name)+gap, y+1, key.String(), keyStyle)
}

func describeGuest(guest Guest) (standing string, color draw.Color) {
	ping := message.Number("Ping", guest.Ping.Round(time.Millisecond).Milliseconds())
	switch {
	case guest.Banned:
		return say("guest.banned"), red
	case guest.Present && guest.Visitor:
		return say("guest.visiting", ping), green
	case guest.Present:
		return say("guest.here", ping), green
	case guest.Visitor:
		return say("guest.visitor-seen", message.Text("When", sayAgo(guest.LastSeen))), ui.Muted
	default:
		return say("guest.seen", message.Text("When", sayAgo(guest.LastSeen))), ui.Muted
	}
}

func (p *Invite) layOutGuestCard(u *ui.Context) {
	const width, newsHeight, moderationHeight = 580, 52, 140
	card := &p.guestCard
	moderator, moderates := p.party.(Moderator)
	var height float32 = 2*cardPadding + headingHeight + newsHeight + buttonHeight
	if moderates {
		height += moderationHeight
	}
	place := u.Card(width, height)
	room := place.Grow(-cardPadding)
	heading := room.CutTop(headingHeight - gap)
	standing, color := describeGuest(card.guest)
	paintLine(u, heading.CutRight(heading.W*0.36), standing, draw.Text{Size: 15, Align: 1, Color: color})
	heading.CutRight(gap)
	paintNameAndKey(u, heading, card.guest.Name, card.guest.Key, 25)
	room.CutTop(gap)

	footer := room.CutBottom(buttonHeight)
	if moderates {
		p.layOutVisitor(u, room.CutTop(56), moderator)
		p.layOutUndo(u, room.CutTop(moderationHeight-56), moderator)
	}
	newsStyle := ui.Body(15, green)
	if card.failed {
		newsStyle.Color = red
	}
	room.CutTop(6)
	news := newProse(card.news, newsStyle, room.W-16)
	u.Scroll(ui.ID{Name: "news"}, room, news.height(), func(text draw.Rect) { news.paint(u, &text) })

	p.layOutKickAndBan(u, footer)
	if u.Button(footer.CutRight(140), primaryButton("done")) || u.Back() || u.ClickedOutside(place) {
		card.open = false
	}
	u.FocusByDefault()
}

func (p *Invite) layOutVisitor(u *ui.Context, row draw.Rect, moderator Moderator) {
	card := &p.guestCard
	visitor := card.guest.Visitor
	if u.Toggle(ui.ID{Name: "visitor"}, row, &visitor) {
		card.report(moderator.SetVisitor(card.guest.Key, visitor), "")
	}
	row.CutRight(70)
	row.CutTop(6)
	paintLine(u, row.CutTop(22), say("guest.visitor"), ui.Strong(16, 0, ui.Paper))
	paintLine(u, row.CutTop(22), say("guest.visitor-note"), noteStyle)
}

func (p *Invite) layOutUndo(u *ui.Context, room draw.Rect, moderator Moderator) {
	card := &p.guestCard
	paintLine(u, room.CutTop(sectionHeight+4), say("guest.undo"), ui.Strong(16, 0, ui.Paper))
	row := room.CutTop(44)
	for i, hours := range undoHours {
		count := message.Number(message.Count, hours)
		if !u.Button(row.Column(i, len(undoHours), gap), ui.Button{Name: "undo", N: hours, Label: say("guest.undo-hours", count)}) {
			continue
		}
		undo := func() {
			err := moderator.Undo(card.guest.Key, float64(hours))
			card.undoing = err == nil
			card.report(err, "")
		}
		p.question.ask("ask-undo", undo, named(link.CleanName(card.guest.Name)), count)
	}
}

func (p *Invite) layOutKickAndBan(u *ui.Context, footer draw.Rect) {
	card := &p.guestCard
	key := card.guest.Key
	name := named(link.CleanName(card.guest.Name))
	// One button does both, so that the focus stays on it.
	ban := button("guest.ban")
	if card.guest.Banned {
		ban.Label = say("guest.unban")
	}
	pressed := u.Button(footer.CutLeft(130), ban)
	if host := p.party.Host(); pressed && card.guest.Banned && host != nil {
		card.report(host.Unban(key), say("guest.unbanned"))
	} else if pressed {
		p.question.ask("ask-ban", func() { card.report(p.party.Ban(key), say("guest.banned-news")) }, name)
	}

	footer.CutLeft(gap)
	if card.guest.Present && u.Button(footer.CutLeft(130), button("guest.kick")) {
		p.question.ask("ask-kick", func() { p.party.Kick(key) }, name)
	}
}
