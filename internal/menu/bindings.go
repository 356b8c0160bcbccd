package menu

import (
	"iter"
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	keyRow, keyHeading, deviceRow, mapperRow = 42, 46, 58, 56
	// slots is how many keys of each device do one thing.
	slots = input.MaxBinding / 2
	// listenTicks is how long a key is waited for, since a gamepad has no other way out.
	listenTicks = 6 * games.TickRate
)

var devices = []string{"Keyboard and mouse", "Gamepad"}

// gamepadDevice is the gamepad's place in devices.
const gamepadDevice = 1

// rebinding is the wait for a key.
type rebinding struct {
	device int // whose keys are on show
	open   bool
	field  *settings.Field
	old    input.Key // the one to replace, or none
	left   int       // ticks
}

// groups yields the title and section of each set of keys, starting with the game in play.
func (m *Menus) groups() iter.Seq2[string, *settings.Section] {
	return func(yield func(string, *settings.Section) bool) {
		if m.game.Settings != nil && !yield(m.game.Title, m.game.Settings) {
			return
		}
		for _, g := range m.all {
			if g.Settings != nil && g != m.game && !yield(g.Title, g.Settings) {
				return
			}
		}
		yield("Everywhere", everywhere)
	}
}

func (m *Menus) allBindings() (all []*settings.Field) {
	for _, s := range m.groups() {
		all = slices.AppendSeq(all, bindings(s))
	}
	return all
}

func (m *Menus) keysHeight() float32 {
	height := float32(deviceRow)
	if m.rebinding.device == gamepadDevice {
		height += mapperRow
	}
	for _, s := range m.groups() {
		height += keyHeading
		for range bindings(s) {
			height += keyRow
		}
	}
	return height
}

func (m *Menus) keys(u *ui.Context, list draw.Rect) {
	row := list.CutTop(deviceRow)
	u.Tabs(ui.ID{Name: "device"}, row.CutBottom(40), devices, &m.rebinding.device)
	for title, s := range m.groups() {
		u.Text(list.X, list.CutTop(keyHeading).Y+30, title, ui.Strong(17, 0, u.Accent))
		for f := range bindings(s) {
			m.keyRow(u, list.CutTop(keyRow), f)
		}
	}
	// This comes last, so that a recorded journal finds every binding where it was.
	if m.rebinding.device == gamepadDevice {
		m.mapperRow(u, list.CutTop(mapperRow))
	}
}

func (m *Menus) mapperRow(u *ui.Context, row draw.Rect) {
	const question = "Is a gamepad ignored, or are its buttons mixed up?"
	row = row.CutBottom(keyRow)
	if u.Button(row.CutRight(row.W*0.3).Grow(-3), ui.Button{Label: "Map a gamepad"}) {
		m.openMapper()
	}
	u.Text(row.X, row.Middle()[1], question, ui.Fitted(ui.Body(16, ui.Paper), question, row.W-10))
}

// keyRow has a button for each key of a binding on one device, and one more while there is room.
func (m *Menus) keyRow(u *ui.Context, row draw.Rect, f *settings.Field) {
	label := row.CutLeft(row.W * 0.34)
	u.Text(label.X, label.Middle()[1], f.Label, ui.Fitted(ui.Body(16, ui.Paper), f.Label, label.W-10))
	slot := 0
	button := func(k input.Key, b ui.Button) {
		b.Name, b.N = f.Key, slot
		if slot < slots && u.Button(row.Column(slot, slots, 0).Grow(-3), b) {
			m.rebinding = rebinding{m.rebinding.device, true, f, k, listenTicks}
		}
		slot++
	}
	for _, k := range f.Binding(&m.live.Settings) {
		if k.OnPad() == (m.rebinding.device == gamepadDevice) {
			button(k, ui.Button{Label: u.Label(k)})
		}
	}
	button(0, ui.Button{Icon: ui.Plus})
}

var clearKeys = input.Bind("backspace", "delete", "pad-back")

func (m *Menus) listen(u *ui.Context) {
	r := &m.rebinding
	u.Layer("listen", r.open, func() {
		card := u.Card(480, 190)
		x := card.Middle()[0]
		prompt := [2][2]string{
			{"Press a key or a mouse button", "Backspace clears it, and Esc leaves it as it is."},
			{"Press a button on the gamepad", "Back clears it, and Start leaves it as it is."},
		}[r.device]
		u.Text(x, card.Y+42, r.field.Label, ui.Strong(25, 0.5, u.Accent))
		u.Text(x, card.Y+88, prompt[0], ui.Strong(19, 0.5, ui.Paper))
		u.Text(x, card.Y+120, prompt[1], draw.Text{Size: 15, Align: 0.5, Color: ui.Muted})
		u.Box(draw.Rect{X: card.X + 40, Y: card.Y + 152, W: (card.W - 80) * float32(r.left) / listenTicks, H: 6}, draw.Box{Color: u.Accent, Radius: 3})

		k, pressed := u.NextKey()
		switch {
		case !u.Acting() || !r.open:
		case !pressed:
			r.left--
			r.open = r.left > 0
		case clearKeys.Has(k):
			m.bind(r.field, r.old, 0)
			r.open = false
		case input.Pause.Has(k):
			r.open = false
		case !k.Reserved() && k.OnPad() == (r.device == gamepadDevice):
			m.bind(r.field, r.old, k)
			r.open = false
		}
	})
}

// bind puts a key in the place of another; either may be none. Whatever else
// had the key, and could be wanted at the same time, takes the old one in exchange.
func (m *Menus) bind(f *settings.Field, old, k input.Key) {
	swap := func(f *settings.Field, from, to input.Key) {
		b := slices.Clone(f.Binding(&m.live.Settings))
		if i := slices.Index(b, from); i >= 0 {
			b[i] = to
		} else {
			b = append(b[:min(len(b), input.MaxBinding-1)], to)
		}
		m.live.Set(f.Key, b.String())
	}
	for _, other := range m.allBindings() {
		rivals := other.Section == f.Section || other.Section == everywhere || f.Section == everywhere
		if other != f && rivals && other.Binding(&m.live.Settings).Has(k) {
			if other.Section == f.Section {
				swap(other, k, old)
			} else {
				swap(other, k, 0)
			}
		}
	}
	swap(f, old, k)
}
