package menu

import (
	"voxelcade/games"
	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// friendsTabKeys open the Friends tab. No arrow does, so that each leads where a recorded journal expects.
var friendsTabKeys = input.Bind("f", "pad-y")

const leaveAnswer = 0

// say words a message of the screens for playing together.
func say(key string, args ...message.Arg) string {
	return message.Base().Word(message.New("friends."+key, args...))
}

// Private reports whether what is typed now is a name or an address, which a crash report leaves out.
func (m *Menus) Private() bool {
	return m.you.DialogOpen() || (m.settingsPanel.open && m.settingsPanel.tab == ui.NoTab)
}

// party returns nil unless friends can be invited to the scene.
func (m *Menus) party() friends.Party {
	if inviter, ok := m.scene.(games.Inviter); ok {
		return inviter.Party()
	}
	return nil
}

// host returns nil unless friends are invited.
func (m *Menus) host() link.Host {
	if party := m.party(); party != nil {
		return party.Host()
	}
	return nil
}

func (m *Menus) layOutInviteButton(u *ui.Context, r draw.Rect, party friends.Party) {
	if u.Button(r, ui.Button{Name: "invite", Label: say("invite.button"), Icon: ui.Friends, Aside: true}) {
		m.invitePanel.Open(party, m.houseRules())
	}
}

// houseRules returns the game's settings for playing together. A change to one is kept at once.
func (m *Menus) houseRules() friends.HouseRules {
	if m.game.Settings == nil {
		return friends.HouseRules{}
	}
	var fields []*settings.Field
	for _, field := range m.game.Settings.Fields {
		if field.WithFriends {
			fields = append(fields, field)
		}
	}
	layOut := func(u *ui.Context, room draw.Rect) {
		before := m.live.Choices()
		for _, field := range fields {
			m.layOutField(u, room.CutTop(fieldRowHeight), field)
		}
		m.live.MarkForSaving(before)
	}
	return friends.HouseRules{Height: float32(len(fields)) * fieldRowHeight, LayOut: layOut}
}

// layOutFriends lays out the invite panel, the dialogs over it, and word of those who ask to join.
func (m *Menus) layOutFriends(u *ui.Context) {
	if u.InInputPass() && m.party() == nil {
		m.invitePanel.Close()
	}
	m.invitePanel.LayOut(u)
	m.you.LayOutDialogs(u)
	if u.Ask(&m.askingToLeave, &m.leaveQuestion) == leaveAnswer {
		m.shell.Visit(games.HubName)
	}

	// A question never comes over something that the player is in the middle of.
	busy := m.settingsPanel.open || m.editPanel.open || m.friendsDialogOpen()
	m.door.LayOut(u, m.host(), m.paused && !busy)
}

func (m *Menus) friendsDialogOpen() bool {
	return m.askingToLeave || m.you.DialogOpen() || m.invitePanel.DialogOpen()
}

// leaveForHub asks a host first, since that ends the game of any guests.
func (m *Menus) leaveForHub() {
	status := m.scene.Status()
	if status.Guest || status.Others == 0 {
		m.shell.Visit(games.HubName)
		return
	}
	m.askingToLeave = true
	m.leaveQuestion = ui.Dialog{
		Title:    say("ask-leave.title"),
		Text:     say("ask-leave.text", message.Number(message.Count, status.Others)),
		Answers:  []string{leaveAnswer: say("ask-leave.yes"), say("cancel")},
		Cautious: true,
	}
}

// layOutFriendsTab lays out the tab's own button, at the right of the settings' heading.
func (m *Menus) layOutFriendsTab(u *ui.Context, card draw.Rect) {
	const width = 150
	p := &m.settingsPanel
	place := draw.Rect{X: card.X + card.W - 22 - width, Y: card.Y + 18, W: width, H: 42}
	if u.SideTab(place, say("tab"), friendsTabKeys, p.tab == ui.NoTab) {
		p.tab = ui.NoTab
	}
}
