package friends

import (
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// The tabs of the panel.
const (
	inviteTab = iota
	guestsTab
)

// HouseRules is a game's settings for playing together, such as whether players can hurt each other. It may be empty.
type HouseRules struct {
	Height float32
	LayOut func(u *ui.Context, room draw.Rect)
}

// Invite is the panel on which a host lets friends in and keeps order.
type Invite struct {
	you   *You
	party Party
	rules HouseRules

	open bool
	tab  int
	// failure is why the party could not be opened, and problem what has gone wrong since, in words.
	failure, problem string

	// These are the party as of the last tick.
	status link.HostStatus
	guests []Guest

	copied    copyState
	guestCard guestCard
	question  question
}

// NewInvite returns the panel, closed.
func NewInvite(you *You) *Invite { return &Invite{you: you} }

// Open starts to let friends in from the local network, and shows the panel. A player with no name is asked for one first.
func (p *Invite) Open(party Party, rules HouseRules) {
	p.you.withName(func() {
		*p = Invite{you: p.you, party: party, rules: rules, open: true}
		p.openParty()
	})
}

func (p *Invite) openParty() {
	p.failure = ""
	if p.party.Host() == nil {
		if err := p.party.Open(); err != nil {
			p.failure = explain(err)
			return
		}
	}
	p.followParty()
}

// Close hides the panel. Friends can still come.
func (p *Invite) Close() {
	p.open = false
	p.guestCard.open = false
	p.question.open = false
}

// IsOpen reports whether the panel shows.
func (p *Invite) IsOpen() bool { return p.open }

// DialogOpen reports whether the panel has a question or a guest's card over it.
func (p *Invite) DialogOpen() bool { return p.guestCard.open || p.question.open }

// LayOut lays out the panel and its dialogs, apart from those of You.
func (p *Invite) LayOut(u *ui.Context) {
	u.Modal("friends.invite", p.open, func() {
		if p.failure != "" {
			p.layOutFailure(u)
		} else {
			p.layOutPanel(u)
		}
	})
	u.Modal("friends.guest", p.guestCard.open, func() { p.layOutGuestCard(u) })
	p.question.layOut(u)
	if p.open && p.failure == "" && u.InInputPass() {
		p.followParty()
	}
}

// followParty closes the panel once the party is shut.
func (p *Invite) followParty() {
	host := p.party.Host()
	if host == nil {
		p.Close()
		return
	}
	p.status = host.Status()
	p.guests = p.party.Guests()
	p.copied.follow(p.status.Invite)
	p.followGuest()
}

// withHost carries out a command unless the party has been shut, and shows any error.
func (p *Invite) withHost(command func(link.Host) error) {
	p.problem = ""
	host := p.party.Host()
	if host == nil {
		return
	}
	if err := command(host); err != nil {
		p.problem = explain(err)
	}
}

func (p *Invite) presentCount() (count int) {
	for _, guest := range p.guests {
		if guest.Present {
			count++
		}
	}
	return count
}

func (p *Invite) layOutFailure(u *ui.Context) {
	why := newProse(p.failure, ui.Body(16, ui.Paper), attemptWidth-2*cardPadding)
	room, footer := attemptCard(u, say("invite.failed"), why.height())
	why.paint(u, &room)
	if u.Button(footer.CutRight(150), primaryButton("back")) || u.Back() {
		p.Close()
	}
	footer.CutRight(gap)
	if u.Button(footer.CutRight(150), button("attempt.again")) {
		p.openParty()
	}
}

func (p *Invite) layOutPanel(u *ui.Context) {
	card := u.Centred(780, 660)
	u.Slide(0, 24)
	u.Panel(card)
	room := card.Grow(-cardPadding)

	heading := room.CutTop(42)
	tabNames := []string{
		inviteTab: say("invite.tab"),
		guestsTab: say("guests.tab", message.Number("Here", p.presentCount())),
	}
	u.Tabs(ui.ID{Name: "tabs"}, heading.CutRight(heading.W*0.42), tabNames, &p.tab)
	heading.CutRight(gap)
	paintTitle(u, heading.Moved(0, 6), say("invite.title"))
	room.CutTop(14)
	newProse(p.problem, problemStyle, room.W).paint(u, &room)

	footer := room.CutBottom(buttonHeight)
	room.CutBottom(16)
	if p.tab == inviteTab {
		p.layOutInviteTab(u, room)
	} else {
		p.layOutGuestsTab(u, room)
	}
	p.layOutFooter(u, footer)
}

func (p *Invite) layOutFooter(u *ui.Context, footer draw.Rect) {
	const buttons = 4
	p.you.layOutButton(u, footer.Column(0, buttons, gap))
	if u.Button(footer.Column(1, buttons, gap), button("invite.renew")) {
		p.question.ask("ask-renew", func() { p.withHost(link.Host.Renew) })
	}
	u.Tooltip(say("invite.renew-tip"))
	if u.Button(footer.Column(2, buttons, gap), button("invite.stop")) {
		p.stop()
	}
	if u.Button(footer.Column(3, buttons, gap), primaryButton("done")) || u.Back() {
		p.Close()
	}
}

// stop asks first if anybody would be sent away.
func (p *Invite) stop() {
	if present := p.presentCount(); present > 0 {
		p.question.ask("ask-stop", p.party.Shut, message.Number(message.Count, present))
		return
	}
	p.party.Shut()
}
