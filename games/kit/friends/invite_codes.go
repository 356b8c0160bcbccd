package friends

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	codesHeight = 132
	reachHeight = 84
	// copiedTicks is how long a button says that it has copied.
	copiedTicks = 150
	// maskedInvite stands for the invite, no part of which is shown, since the screen may be streamed.
	maskedInvite = "••••••••••••••••"
)

// copyState is what the host has put on the clipboard.
type copyState struct {
	invite string
	// stale says that the invite has changed since.
	stale                          bool
	inviteTicksLeft, codeTicksLeft int
}

func (c *copyState) follow(invite string) {
	c.stale = c.invite != "" && c.invite != invite
	c.inviteTicksLeft = max(c.inviteTicksLeft-1, 0)
	c.codeTicksLeft = max(c.codeTicksLeft-1, 0)
}

func (p *Invite) layOutInviteTab(u *ui.Context, room draw.Rect) {
	const scrollBarWidth = 16
	adviceKey, bad := adviseHost(p.status)
	adviceStyle := noteStyle
	if bad {
		adviceStyle.Color = ui.Gold
	}
	advice := newProse(say(adviceKey), adviceStyle, room.W-scrollBarWidth)
	routesAndAdvice := routesHeight(p.status.Routes) + paragraphGap + advice.height()
	height := codesHeight + reachHeight + 2*(6+sectionHeight) + routesAndAdvice + relayRowHeight

	u.Scroll(ui.ID{Name: "invite"}, room, height, func(list draw.Rect) {
		codes := list.CutTop(codesHeight)
		p.layOutFriendCode(u, codes.Column(0, 2, gap))
		p.layOutInvite(u, codes.Column(1, 2, gap))

		list.CutTop(6)
		paintSection(u, list.CutTop(sectionHeight), say("reach.title"))
		choices := list.CutTop(reachHeight)
		p.layOutReach(u, choices.Column(0, 2, gap), link.LocalNetwork, "reach.local")
		p.layOutReach(u, choices.Column(1, 2, gap), link.Internet, "reach.internet")

		list.CutTop(6)
		paintSection(u, list.CutTop(sectionHeight), say("invite.routes"))
		paintRoutes(u, &list, p.status.Routes)
		list.CutTop(paragraphGap)
		advice.paint(u, &list)
		if layOutRelayRow(u, list.CutTop(relayRowHeight), p.you.relayAddress()) {
			p.you.relay.show(p.useRelay)
		}
	})
}

func (p *Invite) useRelay(address string) {
	p.you.live.Choose(RelayKey, address)
	p.setReach(p.status.Reach)
}

func (p *Invite) setReach(reach link.Reach) {
	if host := p.party.Host(); host != nil {
		host.SetReach(reach, p.you.relayAddress())
	}
}

// paintCodeBox draws a box with a name over a code and a note under it, and returns the room for the code.
func paintCodeBox(u *ui.Context, box draw.Rect, name, note string, noteColor draw.Color) draw.Rect {
	paintWell(u, box)
	room := box.Grow(-gap)
	paintLine(u, room.CutTop(18), name, ui.Strong(15, 0, ui.Paper))
	room.CutTop(4)
	code := room.CutTop(44)
	room.CutTop(4)
	newProse(note, ui.Body(14, noteColor), room.W).paint(u, &room)
	return code
}

func (p *Invite) layOutFriendCode(u *ui.Context, box draw.Rect) {
	note, color := say("invite.code-note"), ui.Muted
	if p.copied.codeTicksLeft > 0 {
		note, color = say("invite.code-copied"), green
	}
	t := u.Zone(ui.ID{Name: "friend-code"}, box)
	u.Tooltip(say("invite.code-tip"))
	code := paintCodeBox(u, box, say("invite.code"), note, color)
	paintLine(u, code, p.status.FriendCode, ui.Strong(42, 0, ui.Gold.Mix(ui.Paper, 0.4*t.Hover)))
	u.FocusRing(box, boxRadius, &t)
	if t.Clicked {
		u.Copy(p.status.FriendCode)
		p.copied.codeTicksLeft = copiedTicks
	}
}

func (p *Invite) layOutInvite(u *ui.Context, box draw.Rect) {
	note, color := say("invite.invite-note"), ui.Muted
	copyButton := primaryButton("invite.copy")
	switch {
	case p.copied.stale:
		note, color = say("invite.changed"), ui.Gold
	case p.copied.inviteTicksLeft > 0:
		copyButton.Label = say("invite.copied")
		copyButton.Icon = ui.Check
	}
	row := paintCodeBox(u, box, say("invite.invite"), note, color)
	if u.Button(row.CutRight(116), copyButton) {
		u.Copy(p.status.Invite)
		p.copied = copyState{invite: p.status.Invite, inviteTicksLeft: copiedTicks}
	}
	u.FocusByDefault()
	row.CutRight(gap)
	ui.Lock.Draw(u.Canvas, row.CutLeft(18).Middle(), 9, ui.Muted)
	row.CutLeft(8)
	paintLine(u, row, maskedInvite, ui.Strong(22, 0, ui.Muted))
}

// layOutReach lays out one choice of who can join. It takes a press, so that no stray arrow opens a port.
func (p *Invite) layOutReach(u *ui.Context, box draw.Rect, reach link.Reach, key string) {
	t := u.Zone(ui.ID{Name: key}, box)
	chosen := p.status.Reach == reach
	if t.Clicked && !chosen {
		p.setReach(reach)
	}
	paintRow(u, box, &t)
	room := box.Grow(-10)
	dot := room.CutLeft(30).Middle()
	dot = mgl32.Vec2{dot.X() - 3, room.Y + 11}
	ring := ui.Muted
	if chosen {
		ring = u.Accent
		u.Box(box, draw.Box{Color: u.Accent, Radius: boxRadius, Border: 2})
		u.Box(draw.Around(dot, 9, 9), draw.Box{Color: u.Accent, Radius: 9})
	}
	u.Box(draw.Around(dot, 19, 19), draw.Box{Color: ring, Radius: 19, Border: 2})
	paintLine(u, room.CutTop(22), say(key+".name"), ui.Strong(17, 0, ui.Paper))
	room.CutTop(2)
	newProse(say(key+".note"), ui.Body(14, ui.Muted.Mix(ui.Paper, 0.3)), room.W).paint(u, &room)
}
