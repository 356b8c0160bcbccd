package friends

import (
	"errors"
	"slices"
	"strings"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	// maxCodeCharacters has room for the longest invite, and a message round it.
	maxCodeCharacters = 4096
	// pasteWaitTicks is how long the clipboard may take to answer before it counts as empty.
	pasteWaitTicks = 45
)

var codeField = ui.ID{Name: "code"}

// Joinable is a game in which the player can be a guest.
type Joinable struct {
	Title    string
	Protocol link.Protocol
}

// Join is the screen on which a player finds a friend's game.
type Join struct {
	you *You
	// network may be nil.
	network link.Network
	games   []Joinable
	// enter takes a visit that has connected.
	enter func(link.Visit)

	open bool
	// code may hold a secret, of which a replay has only the length. So only the network may refuse it.
	code              string
	codeWantsKeyboard bool
	codeKeys          *ui.PadKeys
	pasteTicksLeft    int
	// problem is what has gone wrong, in words.
	problem string

	// browser is nil while the screen is closed.
	browser            link.Browser
	nearby, remembered []link.Server
	attempt            attempt
	question           question
}

// NewJoin returns the screen, closed. It calls enter with each visit that connects, and has no more to do with that visit.
func NewJoin(you *You, network link.Network, games []Joinable, enter func(link.Visit)) *Join {
	return &Join{you: you, network: network, games: games, enter: enter}
}

// Open shows the screen, and starts to look for games on the local network.
func (j *Join) Open() {
	j.Close()
	*j = Join{you: j.you, network: j.network, games: j.games, enter: j.enter, open: true, codeWantsKeyboard: true}
	j.codeKeys = padKeys("0123456789A", "BCDEFGHJKMN", "PQRSTVWXYZ-")
	if j.network == nil {
		j.problem = say("no-network")
		return
	}
	j.browser = j.network.Browse()
	j.readRemembered()
}

// Close hides the screen, and stops all that it does on the network.
func (j *Join) Close() {
	j.open = false
	j.question.open = false
	j.attempt.abandon()
	j.you.CloseDialogs()
	if j.browser != nil {
		j.browser.Close()
		j.browser = nil
	}
}

// IsOpen reports whether the screen shows.
func (j *Join) IsOpen() bool { return j.open }

// TakesSecrets reports whether what is typed now may be an invite.
func (j *Join) TakesSecrets() bool { return j.open && !j.you.DialogOpen() }

// LayOut lays out the screen and its dialogs.
func (j *Join) LayOut(u *ui.Context) {
	u.Modal("friends.join", j.open, func() { j.layOutCard(u) })
	u.Modal("friends.attempt", j.attempt.open, func() { j.layOutAttempt(u) })
	j.you.LayOutDialogs(u)
	j.question.layOut(u)
	if j.open && u.InInputPass() {
		j.followNetwork()
	}
}

func (j *Join) followNetwork() {
	if j.browser != nil {
		j.nearby = j.playable(j.browser.Games())
	}
	if visit, connected := j.attempt.follow(j.plays); connected {
		j.Close()
		j.enter(visit)
	}
}

func (j *Join) plays(game string) bool { return j.titleOf(game) != "" }

// titleOf returns "" for a game that this program cannot be a guest in.
func (j *Join) titleOf(game string) string {
	for _, joinable := range j.games {
		if joinable.Protocol.Game == game {
			return joinable.Title
		}
	}
	return ""
}

func (j *Join) playable(servers []link.Server) []link.Server {
	return slices.DeleteFunc(slices.Clone(servers), func(server link.Server) bool { return !j.plays(server.Game) })
}

func (j *Join) layOutCard(u *ui.Context) {
	card := u.Card(720, 560)
	room := card.Grow(-cardPadding)
	paintTitle(u, room.CutTop(headingHeight-gap), say("join.title"))
	paintLine(u, room.CutTop(30), say("join.hint"), ui.Body(16, ui.Muted))
	room.CutTop(4)
	j.layOutCodeRow(u, room.CutTop(buttonHeight))
	room.CutTop(8)
	newProse(j.problem, problemStyle, room.W).paint(u, &room)

	footer := room.CutBottom(buttonHeight)
	room.CutBottom(16)
	j.layOutLists(u, room)
	j.layOutFooter(u, footer)
}

func (j *Join) layOutCodeRow(u *ui.Context, row draw.Rect) {
	joinPlace := row.CutRight(110)
	row.CutRight(8)
	pastePlace := row.CutRight(100)
	row.CutRight(8)

	before := j.code
	prompt := ui.Prompt{
		Name:         codeField.Name,
		Placeholder:  say("join.placeholder"),
		Limit:        maxCodeCharacters,
		TakeKeyboard: &j.codeWantsKeyboard,
		PadKeys:      j.codeKeys,
		Code:         true,
	}
	entered := u.Prompt(row, prompt, &j.code)
	if u.Button(pastePlace, button("join.paste")) || u.PressedPaste() {
		u.Paste()
		j.pasteTicksLeft = pasteWaitTicks
	}
	j.takeStrayText(u)
	if j.code != before {
		j.problem = ""
		j.pasteTicksLeft = 0
		j.code = withoutOlderCode(before, j.code)
	}
	if u.Button(joinPlace, primaryButton("join.go")) || entered {
		j.you.withName(j.connectByField)
	}
}

// withoutOlderCode lets a whole code that is pasted replace what the field held, which may be hidden. A piece of one is added.
// A replay cannot tell the two apart, and need not: only the crosses in its field differ.
func withoutOlderCode(before, after string) string {
	added := strings.TrimPrefix(after, before)
	if _, err := invite.Parse(added); err == nil {
		return added
	}
	return after
}

// takeStrayText puts in the field what was pasted or typed while that did not have the keyboard.
func (j *Join) takeStrayText(u *ui.Context) {
	text := u.StrayText()
	awaitingPaste := j.pasteTicksLeft > 0
	switch {
	case text != "" && awaitingPaste:
		j.code = text
		j.problem = ""
		j.pasteTicksLeft = 0
		u.Focus(ui.ID{Name: "join.go"})
	case text != "":
		j.code += text
		j.codeWantsKeyboard = true
	case awaitingPaste && u.InInputPass():
		j.pasteTicksLeft--
		if j.pasteTicksLeft == 0 {
			j.problem = say("join.empty-clipboard")
		}
	}
}

func (j *Join) layOutFooter(u *ui.Context, footer draw.Rect) {
	j.you.layOutButton(u, footer.CutLeft(220))
	footer.CutLeft(gap)
	if u.Button(footer.CutLeft(120), button("relay.title")) {
		j.you.relay.show(func(address string) { j.you.live.Choose(RelayKey, address) })
	}
	u.Tooltip(say("join.relay-tip"))
	if u.Button(footer.CutRight(150), button("back")) || u.Back() {
		j.Close()
	}
}

// connectByField empties the field of a long text that is no code, since the player cannot see it to mend it.
func (j *Join) connectByField() {
	if j.connect(j.code) {
		return
	}
	j.codeWantsKeyboard = true
	if ui.HidesCode(j.code) {
		j.code = ""
	}
}

// connect reports whether the network has taken the code.
func (j *Join) connect(code string) bool {
	j.attempt.abandon()
	visit, err := j.startVisit(code)
	if err != nil {
		j.problem = explain(err)
		return false
	}
	j.problem = ""
	j.attempt = attempt{open: true, code: code, visit: visit, status: visit.Status()}
	return true
}

var errNoNetwork = &link.Failure{Cause: errors.New("no network is in use"), Lines: []message.Message{message.New("friends.no-network")}}

func (j *Join) startVisit(code string) (link.Visit, error) {
	if j.network == nil {
		return nil, errNoNetwork
	}
	config := link.JoinConfig{Name: j.you.player().Name, Relay: j.you.relayAddress()}
	for _, game := range j.games {
		config.Protocols = append(config.Protocols, game.Protocol)
	}
	return j.network.Join(code, config)
}
