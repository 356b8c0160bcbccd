package menu

import (
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	noKey input.Key = 0
	// keyPromptTicks is how long a key is waited for, since a gamepad has no other way out.
	keyPromptTicks = 6 * games.TickRate
)

var clearKeys = input.Bind("backspace", "delete", "pad-back")

// keyPrompt is the wait for a key that is to be bound.
type keyPrompt struct {
	open  bool
	field *settings.Field
	// oldKey is the one to replace, or noKey.
	oldKey    input.Key
	ticksLeft int
}

var keyPromptTexts = [...]struct{ request, hint string }{
	keyboardDevice: {"Press a key or a mouse button", "Backspace clears it, and Esc leaves it as it is."},
	gamepadDevice:  {"Press a button on the gamepad", "Back clears it, and Start leaves it as it is."},
}

func (m *Menus) layOutKeyPrompt(u *ui.Context) {
	m.keyPrompt.paint(u, m.bindingDevice)
	if !u.InInputPass() || !m.keyPrompt.open {
		return
	}
	if key, pressed := u.NextKey(); pressed {
		m.answerKeyPrompt(key)
		return
	}
	m.keyPrompt.ticksLeft--
	m.keyPrompt.open = m.keyPrompt.ticksLeft > 0
}

func (p *keyPrompt) paint(u *ui.Context, device int) {
	const margin = 40
	card := u.Card(480, 190)
	x := card.Middle().X()
	texts := keyPromptTexts[device]
	u.Text(x, card.Y+42, p.field.Label, ui.Strong(25, 0.5, u.Accent))
	u.Text(x, card.Y+88, texts.request, ui.Strong(19, 0.5, ui.Paper))
	u.Text(x, card.Y+120, texts.hint, draw.Text{Size: 15, Align: 0.5, Color: ui.Muted})

	timeBar := draw.Rect{X: card.X + margin, Y: card.Y + 152, H: 6}
	timeBar.W = (card.W - 2*margin) * float32(p.ticksLeft) / keyPromptTicks
	u.Box(timeBar, draw.Box{Color: u.Accent, Radius: 3})
}

// answerKeyPrompt goes on waiting after a key that cannot be bound, or is on the other device.
func (m *Menus) answerKeyPrompt(key input.Key) {
	p := &m.keyPrompt
	switch {
	case clearKeys.Has(key):
		m.rebind(p.field, p.oldKey, noKey)
		p.open = false
	case input.Pause.Has(key):
		p.open = false
	case !key.Reserved() && key.OnPad() == m.showingGamepad():
		m.rebind(p.field, p.oldKey, key)
		p.open = false
	}
}

// rebind puts a key in the place of another; either may be noKey. Whatever else had the new key, and could be
// wanted at the same time, loses it. A binding of the same section takes the old key in exchange.
func (m *Menus) rebind(field *settings.Field, oldKey, newKey input.Key) {
	for _, other := range m.allBindings() {
		if other == field || !other.Binding(&m.live.Settings).Has(newKey) {
			continue
		}
		switch {
		case other.Section == field.Section:
			m.replaceKey(other, newKey, oldKey)
		case other.Section == globalControls || field.Section == globalControls:
			m.replaceKey(other, newKey, noKey)
		}
	}
	m.replaceKey(field, oldKey, newKey)
}

// replaceKey adds the new key if the binding lacks the old one, in the last place if it is full.
func (m *Menus) replaceKey(field *settings.Field, oldKey, newKey input.Key) {
	keys := slices.Clone(field.Binding(&m.live.Settings))
	if i := slices.Index(keys, oldKey); i >= 0 {
		keys[i] = newKey
	} else {
		keys = append(keys[:min(len(keys), input.MaxBinding-1)], newKey)
	}
	// A noKey among them is spelled "none", which a setting drops.
	m.live.Set(field.Key, keys.String())
}
