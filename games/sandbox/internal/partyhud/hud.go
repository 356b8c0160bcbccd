// Package partyhud shows a player the others in their world: chat, the list of who is there, name tags, pointing,
// the compass, and what it is to be downed or to wait for sleepers. It reads the replica and sends actions.
//
// Until the owner of a world has had company it draws nothing and takes no key, so a game alone is as it is without it.
package partyhud

import (
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// HUD is the party's part of the display, for one game.
type HUD struct {
	replica  *client.Replica
	do       func(sim.Action)
	settings *settings.Settings

	// ticks counts from when the player first had company, and is 0 until then.
	ticks   int
	muted   map[sim.PlayerID]bool
	palette palette

	log    chatLog
	chat   chatBox
	tags   nameTags
	marks  []mark
	finder placeFinder

	// listHeld says that the key for the list of players is down.
	listHeld bool
	// covered says that a shared menu or the loading screen hid the world in the last tick.
	covered bool
	giveUp  heldKey
	// toldOfFriendlyFire is how that rule stood when the player was last told of it. It is off until they hear otherwise.
	toldOfFriendlyFire bool
}

// New returns the display of a client.
func New(c *client.Client, chosen *settings.Settings) *HUD {
	return &HUD{
		replica:  c.Replica,
		do:       c.Do,
		settings: chosen,
		muted:    map[sim.PlayerID]bool{},
		palette:  palette{},
		tags:     nameTags{},
		finder:   newPlaceFinder(),
	}
}

// Chatting reports whether the chat is open. It then has the pointer and the keys, and what is typed is private.
func (h *HUD) Chatting() bool { return h.chat.open }

// HasHadCompany reports whether the display is in use, and so whether a key can open the chat.
func (h *HUD) HasHadCompany() bool { return h.ticks > 0 }

func (h *HUD) keys() *options.Keys { return &options.Group.Of(h.settings).Keys }

func (h *HUD) word(key string, args ...message.Arg) string {
	return h.replica.Content.Messages.Word(message.New(key, args...))
}

// TakeInput acts on the party's keys, and returns the input that is left for the game. Call it before the game's tick.
func (h *HUD) TakeInput(in *input.State) *input.State {
	if !h.HasHadCompany() {
		return in
	}
	player := &h.replica.Player
	keys := h.keys()
	if !h.chat.open && player.Screen == sim.NoScreen && in.Pressed(keys.Chat) {
		h.openChat(in)
	}
	if h.chat.open {
		in = &input.State{Size: in.Size}
	}
	h.listHeld = in.Held(keys.Players)
	if !player.Busy() && in.Pressed(keys.Point) {
		h.point()
	}
	if done := h.giveUp.tick(in, keys.Jump, player.Vitals.Downed()); done {
		h.do(sim.GiveUp{})
	}
	return in
}

// Tick follows the replica by one tick. It takes what muted players have said out of the replica's events,
// so call it before their sounds are played.
func (h *HUD) Tick() {
	r := h.replica
	if !h.HasHadCompany() && len(r.Party) < 2 && r.Player.ID == sim.Owner {
		return
	}
	h.ticks++
	r.Events = slices.DeleteFunc(r.Events, func(e sim.Event) bool { return isTalk(e) && h.muted[e.Player] })
	// What nobody can read does not age.
	if !h.covered && r.Player.Screen == sim.NoScreen {
		h.log.tick()
	}
	h.ageMarks()
	for i := range r.Events {
		h.noteEvent(&r.Events[i])
	}
	h.noteFriendlyFire()
	h.collectPlace()
	h.tags.follow(r)
}

func isTalk(e sim.Event) bool { return e.Kind == sim.Said || e.Kind == sim.Pointed }

// Draw adds to a frame what stands in the world, as the frame's camera sees it.
func (h *HUD) Draw(f *draw.Frame, m games.Moment) {
	player := &h.replica.Player
	if !h.HasHadCompany() || !h.settings.Graphics.HUD || player.Busy() {
		return
	}
	view := newProjection(&f.Camera, &f.Canvas)
	if player.Vitals.Downed() {
		h.drawDownedVignette(&f.Canvas)
	}
	var chatPlates crowding
	if !h.chat.open {
		chatPlates = h.drawRecentLines(&f.Canvas, float32(m.Blend))
	}
	taken := crowding{h.compassRect(&f.Canvas)}
	markers := h.markers(&view, m.Blend)
	keepArrowsOutOf(chatPlates, markers)
	taken.claimForMarkers(&f.Canvas, markers)
	taken = append(taken, chatPlates...)
	h.drawTags(f, &view, m, &taken)
	h.drawMarkers(&f.Canvas, markers)
	h.drawCompass(&f.Canvas, &f.Camera)
}

// Menu lays out the chat, and paints what names a key. Call it after the game's own screens, which it lies over.
// Covered says that a shared menu or the loading screen hides the world.
func (h *HUD) Menu(u *ui.Context, covered bool) {
	if !h.HasHadCompany() {
		return
	}
	h.covered = covered
	painting := u.Visible() && !covered
	if painting && !h.chat.open {
		h.paintPlight(u)
		if player := &h.replica.Player; h.settings.Graphics.HUD && !player.Busy() {
			h.paintWelcome(u)
		} else if h.settings.Graphics.HUD && player.Screen == sim.NoScreen {
			// The dead and the sleeping read the chat over the dark.
			h.drawRecentLines(u.Canvas, u.Blend())
		}
	}
	u.Modal("chat", h.chat.open, func() { h.layOutChat(u) })
	if shown := u.EaseOn(ui.ID{Name: "players"}, h.listHeld); shown > 0 && painting {
		h.paintList(u, shown)
	}
}
