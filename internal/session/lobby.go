package session

import (
	"encoding/json"

	"voxelcade/games"
	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// lobbyGame describes the lobby, which cannot be opened by name.
var lobbyGame = &games.Game{Name: "lobby", Title: Scenes[0].Title, Accent: Scenes[0].Accent}

// lobby is where a run that begins by joining waits, until the host has said yes and so its game is known.
type lobby struct {
	visit link.Visit
	shell games.Shell
	// handedOn is set once the visit belongs to the guest's scene.
	handedOn bool
}

var _ games.Guest = (*lobby)(nil)

func (l *lobby) Tick(*input.State) {
	stage := l.visit.Status().Stage
	if stage == link.Connected || stage == link.Resuming {
		l.handedOn = true
		l.shell.VisitAsGuest(l.visit)
	}
}

func (l *lobby) TickPaused() {}

func (l *lobby) Menu(u *ui.Context) {
	status := l.visit.Status()
	cancelled := friends.ShowJoining(u, status.Failure == nil, lobbyGame.Title, status)
	if friends.ShowEnded(u, status.Failure, false) || cancelled {
		l.shell.Visit(games.HubName)
	}
}

func (l *lobby) Demo(*input.Queue) {}

func (l *lobby) Draw(f *draw.Frame, _ games.Moment) { friends.DrawWaitingBackdrop(f) }

func (l *lobby) Status() games.Status {
	return games.Status{Lobby: true, Shared: true, Guest: true, Joining: true}
}

func (l *lobby) State() (uint64, json.RawMessage) {
	return games.Digest(l.visit.Status().Stage, map[string]bool{"joining": l.Failure() == nil})
}

func (l *lobby) Close() {
	if !l.handedOn {
		l.visit.Close()
	}
}

func (l *lobby) Failure() *link.Failure { return l.visit.Status().Failure }

// Receipt has nothing to wait for, since the player can do nothing here.
func (l *lobby) Receipt() func() bool { return func() bool { return true } }
