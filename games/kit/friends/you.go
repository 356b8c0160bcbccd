package friends

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// Portrait fills a small frame with a player's figure. Its gaze runs from -1 to 1, to the right and down.
type Portrait func(f *draw.Frame, player *Player, seconds float64, gaze mgl32.Vec2)

// bodyPart is one colour of the figure, and the swatches that suit it.
type bodyPart struct {
	settingKey, labelKey string
	colorOf              func(*Player) settings.Color
	swatches             [8]settings.Color
}

var bodyParts = [...]bodyPart{
	{
		"player.skin_color", "you.skin", func(p *Player) settings.Color { return p.Skin },
		[...]settings.Color{0xffe0c4, 0xffc08c, 0xe8a878, 0xcc9060, 0xb0764a, 0x8d5a38, 0x6b4229, 0x4a2e20},
	},
	{
		"player.hair_color", "you.hair", func(p *Player) settings.Color { return p.Hair },
		[...]settings.Color{0x221c1c, 0x5a3a22, 0x96612e, 0xc8562a, 0xe8c468, 0xd8d8dc, 0xe878a8, 0x4a9ad8},
	},
	{
		"player.shirt_color", "you.shirt", func(p *Player) settings.Color { return p.Shirt },
		[...]settings.Color{0xd0483e, 0xe8883a, 0xecc84a, 0x4f9e58, 0x36b0a8, 0x4a78b0, 0x8a5cc0, 0xece6d8},
	},
	{
		"player.trousers_color", "you.trousers", func(p *Player) settings.Color { return p.Trousers },
		[...]settings.Color{0x26262e, 0x4a4660, 0x34528a, 0x3e5e3c, 0x6a4a30, 0x7e3038, 0xb8a078, 0x9098a4},
	},
}

const (
	formRowHeight = 50
	// formHeight is that of the name and the colours, beside which the portrait stands.
	formHeight     = (1 + float32(len(bodyParts))) * formRowHeight
	formLabelWidth = 76
)

// You edits how the player shows to friends and reaches them: as a tab of the settings, or in dialogs of its own.
type You struct {
	// Portrait is nil where no game has a figure.
	Portrait Portrait

	live     *settings.Live
	nameKeys *ui.PadKeys
	// typedName may end in a space, which the setting does not.
	typedName         string
	nameWantsKeyboard bool
	relay             relayDialog

	open             bool
	choicesAtOpening settings.Choices
	// onceNamed is set while a name is asked for, and is what the player was about to do.
	onceNamed func()
}

// NewYou returns an editor that is closed.
func NewYou(live *settings.Live) *You { return &You{live: live, relay: relayDialog{live: live}} }

// Fields returns the settings that it edits.
func (y *You) Fields() []*settings.Field {
	return slices.Concat(PlayerSettings.Fields, NetworkSettings.Fields)
}

func (y *You) player() *Player { return PlayerSettings.Of(&y.live.Settings) }

func (y *You) relayAddress() string { return NetworkSettings.Of(&y.live.Settings).Relay }

// DialogOpen reports whether one of its dialogs is open.
func (y *You) DialogOpen() bool { return y.open || y.relay.open }

// CloseDialogs drops whatever has been changed in them.
func (y *You) CloseDialogs() {
	if y.open {
		y.live.Restore(y.choicesAtOpening)
	}
	y.open = false
	y.relay.open = false
}

func (y *You) openDialog() {
	y.open = true
	y.choicesAtOpening = y.live.Choices()
	y.onceNamed = nil
	y.nameWantsKeyboard = y.player().Name == ""
}

// withName takes a step at once if the player has a name, and otherwise once they have given one.
func (y *You) withName(step func()) {
	if y.player().Name != "" {
		step()
		return
	}
	y.openDialog()
	y.onceNamed = step
}

// LayOutDialogs lays out those that are open. Call it after whatever opens them.
func (y *You) LayOutDialogs(u *ui.Context) {
	u.Modal("friends.you", y.open, func() { y.layOutDialog(u) })
	u.Modal("friends.relay", y.relay.open, func() { y.relay.layOut(u) })
}

func (y *You) layOutDialog(u *ui.Context) {
	const width, hintHeight = 680, 30
	card := u.Card(width, 2*cardPadding+headingHeight+hintHeight+formHeight+gap+buttonHeight)
	room := card.Grow(-cardPadding)
	paintTitle(u, room.CutTop(headingHeight-gap), say("you.title"))
	hint := "you.hint"
	if y.onceNamed != nil {
		hint = "you.needs-name"
	}
	paintLine(u, room.CutTop(hintHeight), say(hint), ui.Body(16, ui.Muted))
	room.CutTop(gap)
	entered := y.layOutForm(u, room.CutTop(formHeight))

	footer := room.CutBottom(buttonHeight)
	if u.Button(footer.CutRight(150), primaryButton("done")) || entered {
		y.finish()
	}
	footer.CutRight(gap)
	if u.Button(footer.CutRight(150), button("cancel")) || u.Back() {
		y.CloseDialogs()
	}
}

// finish keeps the changes, unless the name that was asked for is still missing.
func (y *You) finish() {
	if y.onceNamed != nil && y.player().Name == "" {
		y.nameWantsKeyboard = true
		return
	}
	y.live.MarkForSaving(y.choicesAtOpening)
	y.open = false
	if y.onceNamed != nil {
		y.onceNamed()
	}
}

// LayOutTab lays out the Friends tab of the settings, whose own buttons keep or drop the changes.
func (y *You) LayOutTab(u *ui.Context, room draw.Rect) {
	u.Scroll(ui.ID{Name: "friends"}, room, formHeight+gap+relayRowHeight, func(list draw.Rect) {
		y.layOutForm(u, list.CutTop(formHeight))
		list.CutTop(gap)
		if layOutRelayRow(u, list.CutTop(relayRowHeight), y.relayAddress()) {
			y.relay.show(func(address string) { y.live.Set(RelayKey, address) })
		}
	})
}

// layOutForm reports whether the player has ended the name with Enter.
func (y *You) layOutForm(u *ui.Context, room draw.Rect) (entered bool) {
	if y.Portrait != nil {
		y.paintPortrait(u, room.CutLeft(room.W*0.28))
		room.CutLeft(16)
	}
	entered = y.layOutName(u, room.CutTop(formRowHeight))
	for i := range bodyParts {
		y.layOutColors(u, room.CutTop(formRowHeight), &bodyParts[i])
	}
	return entered
}

func (y *You) paintPortrait(u *ui.Context, r draw.Rect) {
	// At this distance from the picture, the pointer turns the head as far as it goes.
	const gazeReach = 400
	frame := u.Picture(r, boxRadius)
	if frame == nil {
		return
	}
	var seconds float64
	if !u.ReducedMotion() {
		seconds = u.Seconds()
	}
	// With no pointer to watch, the figure looks about.
	gaze := mgl32.Vec2{0.6 * float32(math.Sin(seconds/2)), 0}
	if pointer, _ := u.Pointer(); !u.UsingKeys() {
		offset := pointer.Sub(r.Middle()).Mul(1.0 / gazeReach)
		gaze = mgl32.Vec2{mgl32.Clamp(offset.X(), -1, 1), mgl32.Clamp(offset.Y(), -1, 1)}
	}
	y.Portrait(frame, y.player(), seconds, gaze)
}

func (y *You) layOutName(u *ui.Context, row draw.Rect) (entered bool) {
	if y.nameKeys == nil {
		y.nameKeys = padKeys("ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ -_.", "1234567890")
		y.nameKeys.Cased = true
		y.nameKeys.Capitalised = true
	}
	name := y.player().Name
	if cleanName(y.typedName) != name {
		y.typedName = name
	}
	row.H -= 6
	paintLine(u, row.CutLeft(formLabelWidth), say("you.name"), ui.Body(16, ui.Paper))
	prompt := ui.Prompt{
		Name:         "name",
		Placeholder:  say("you.name-placeholder"),
		Limit:        link.MaxNameLength,
		TakeKeyboard: &y.nameWantsKeyboard,
		PadKeys:      y.nameKeys,
	}
	entered = u.Prompt(row, prompt, &y.typedName)
	if typed := cleanName(y.typedName); typed != name {
		y.live.Set(NameKey, typed)
	}
	return entered
}

func (y *You) layOutColors(u *ui.Context, row draw.Rect, part *bodyPart) {
	const pickerWidth, swatchGap = 64, 6
	paintLine(u, row.CutLeft(formLabelWidth), say(part.labelKey), ui.Body(16, ui.Paper))
	picker := draw.Around(row.CutRight(pickerWidth).Middle(), pickerWidth, 36)
	row.CutRight(10)

	color := part.colorOf(y.player())
	chosen := color
	for i, swatch := range part.swatches {
		cell := row.Column(i, len(part.swatches), swatchGap)
		side := min(cell.W, picker.H)
		if layOutSwatch(u, ui.ID{Name: part.settingKey, N: i}, draw.Around(cell.Middle(), side, side), swatch, swatch == color) {
			chosen = swatch
		}
	}
	u.ColorPicker(ui.ID{Name: part.settingKey + ".picker"}, picker, &chosen)
	u.Tooltip(say("you.any-colour"))
	if chosen != color {
		y.live.Set(part.settingKey, chosen.String())
	}
}

func layOutSwatch(u *ui.Context, id ui.ID, r draw.Rect, color settings.Color, chosen bool) (clicked bool) {
	const radius = 8
	const white, black settings.Color = 0xffffff, 0
	t := u.Zone(id, r)
	face := r.Grow(2*t.Hover - 2*t.Press)
	u.Box(face, draw.Box{Color: color.Linear(), Radius: radius})
	u.Box(face, draw.Box{Color: ui.Paper.Fade(0.2), Radius: radius, Border: 1})
	u.FocusRing(r.Grow(-1), radius-1, &t)
	if chosen {
		mark := ui.Paper
		if color.Contrast(black) > color.Contrast(white) {
			mark = ui.Ink
		}
		ui.Check.Draw(u.Canvas, r.Middle(), 9, mark)
	}
	return t.Clicked
}

// layOutButton lays out the button that opens the dialog, which shows the player's name.
func (y *You) layOutButton(u *ui.Context, r draw.Rect) {
	b := button("you.title")
	if name := y.player().Name; name != "" {
		b.Label = say("you.named", named(name))
	}
	if u.Button(r, b) {
		y.openDialog()
	}
	u.Tooltip(say("you.hint"))
}
