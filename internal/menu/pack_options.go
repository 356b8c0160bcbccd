package menu

import (
	"slices"

	"voxelcade/games/kit/message"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// The options of the shader pack come at the end of the tab that chooses it, so that no other row moves.

// packOptions is those of the pack that is chosen.
type packOptions struct {
	// pack is the setting for which they were read, or empty if they must be read again.
	pack   string
	fields []*settings.Field
}

// ForgetPackOptions has the settings read them again, after the pack's files have changed.
func (m *Menus) ForgetPackOptions() { m.packOptions = packOptions{} }

// packOptionsAfter returns the options that follow the fields of a tab.
func (m *Menus) packOptionsAfter(fields []*settings.Field) []*settings.Field {
	choosesPack := slices.ContainsFunc(fields, func(field *settings.Field) bool { return field.Key == settings.ShadersKey })
	if !choosesPack || m.PackOptions == nil {
		return nil
	}
	if chosen := m.live.Graphics.Shaders; chosen != m.packOptions.pack {
		m.packOptions = packOptions{pack: chosen, fields: m.PackOptions(chosen)}
	}
	return m.packOptions.fields
}

func packOptionsHeight(options []*settings.Field) float32 {
	if len(options) == 0 {
		return 0
	}
	return float32(1+len(options)) * fieldRowHeight
}

func (m *Menus) layOutPackOptions(u *ui.Context, list draw.Rect, options []*settings.Field) {
	if len(options) == 0 {
		return
	}
	heading := list.CutTop(fieldRowHeight)
	u.Text(heading.X, heading.Middle().Y()+4, message.Base().Word(message.New("pack.heading")), ui.Strong(17, 0, u.Accent))
	for _, field := range options {
		m.layOutField(u, list.CutTop(fieldRowHeight), field)
	}
}

// layOutPackOptionsButton leads from the row that chooses a pack to its options. It takes the room between the label and the list.
func (m *Menus) layOutPackOptionsButton(u *ui.Context, list draw.Rect) {
	const width, gap = 110, 10
	options := m.packOptions.fields
	if len(options) == 0 {
		return
	}
	place := draw.Rect{X: list.X - gap - width, Y: list.Y, W: width, H: list.H}
	if u.Button(place, ui.Button{Label: message.Base().Word(message.New("pack.options"))}) {
		u.Reveal(ui.ID{Name: options[len(options)-1].Key})
		u.Reveal(ui.ID{Name: options[0].Key})
	}
}
