package worldscreen

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/saves"
	"voxelcade/render/draw"
	"voxelcade/world/noise"
	"voxelcade/world/store"
)

const (
	maxSeedCharacters = 32
	// drawnSeedLimit keeps a drawn seed short enough to pass on to a friend.
	drawnSeedLimit = 1e9

	// The name shakes from side to side when it is refused.
	shakeDistance = 9
	shakeTicks    = 24
	shakeSwings   = 3
)

// The modes, in the order of their tabs.
const (
	survivalMode = iota
	creativeMode
)

var (
	modeNames        = []string{survivalMode: "Survival", creativeMode: "Creative"}
	modeDescriptions = []string{
		survivalMode: "Gather, craft and stay alive. Everything has to be earned.",
		creativeMode: "Fly, and build with every block. Nothing can hurt you.",
	}
)

// form names a new world, or renames one.
type form struct {
	open bool
	// oldName is the world that is being renamed, and is empty for a new one.
	oldName string
	// nameWantsKeyboard is set until the name's field has taken the keyboard.
	nameWantsKeyboard bool

	name, seed string
	mode       int
	// An empty field stands for these.
	defaultName string
	defaultSeed int64

	refusal nameRefusal
}

// nameRefusal is why a name cannot be had. It shows for as long as that name is in the field.
type nameRefusal struct {
	name, reason string
	tick         int
}

func (f *form) renaming() bool { return f.oldName != "" }

func (s *screen) openCreateForm() {
	seed := s.scene.start.Seed
	for s.seedIsTaken(seed) {
		seed = nextSeed(seed)
	}
	s.form = form{
		open:              true,
		nameWantsKeyboard: true,
		defaultName:       saves.SuggestName(seed, s.worlds),
		defaultSeed:       seed,
	}
	if s.scene.start.Creative {
		s.form.mode = creativeMode
	}
}

func (s *screen) openRenameForm(name string) {
	s.form = form{open: true, nameWantsKeyboard: true, oldName: name, name: name, defaultName: name}
}

func (s *screen) seedIsTaken(seed int64) bool {
	return slices.ContainsFunc(s.worlds, func(entry saves.Entry) bool { return entry.Seed == seed })
}

// nextSeed draws a seed from the one before, so that a journal draws the same.
func nextSeed(seed int64) int64 { return int64(noise.Hash(uint64(seed), 1, 2, 3) % drawnSeedLimit) }

// parseSeed returns a whole number as it is, and makes one of any other words.
func parseSeed(typed string) int64 {
	typed = strings.TrimSpace(typed)
	withPlainMinus := strings.Replace(typed, "−", "-", 1)
	if seed, err := strconv.ParseInt(withPlainMinus, 10, 64); err == nil {
		return seed
	}
	hash := fnv.New32a()
	hash.Write([]byte(strings.ToLower(typed)))
	return int64(hash.Sum32())
}

func (s *screen) layOutForm(u *ui.Context) {
	u.Modal("form", s.form.open, func() {
		if s.form.renaming() {
			s.layOutFormCard(u, "Rename", "Rename", 268)
		} else {
			s.layOutFormCard(u, "New world", "Create", 484)
		}
	})
}

func (s *screen) layOutFormCard(u *ui.Context, title, submitLabel string, height float32) {
	card, room, buttons := dialogCard(u, title, height)
	nameEntered := s.layOutName(u, &room)
	seedEntered := false
	if !s.form.renaming() {
		seedEntered = s.layOutSeed(u, &room)
		s.layOutMode(u, room)
	}
	submitPressed := u.Button(buttons.Column(0, 2, dialogButtonGap), ui.Button{Label: submitLabel, Primary: true})
	if u.OnPad() {
		u.FocusByDefault()
	}
	cancelPressed := u.Button(buttons.Column(1, 2, dialogButtonGap), ui.Button{Label: "Cancel"})

	switch {
	case cancelPressed || u.Back() || u.ClickedOutside(card):
		s.form.open = false
	case nameEntered || seedEntered || submitPressed:
		s.submitForm()
	}
}

// cutLabelledRow draws a label at the top of the room, and cuts it and the row under it off.
func cutLabelledRow(u *ui.Context, room *draw.Rect, label string) draw.Rect {
	labelRow := room.CutTop(28)
	u.Text(labelRow.X+2, labelRow.Y+12, label, ui.Strong(15, 0, ui.Muted))
	return room.CutTop(46)
}

// splitOffButton returns the places of a text field and of the small button at its right.
func splitOffButton(row draw.Rect) (field, button draw.Rect) {
	button = row.CutRight(52)
	row.CutRight(10)
	return row, button
}

// layOutName reports whether the player has ended the name with Enter.
func (s *screen) layOutName(u *ui.Context, room *draw.Rect) (entered bool) {
	f := &s.form
	field, button := splitOffButton(cutLabelledRow(u, room, "Name"))
	refused := f.refusal.reason != "" && f.refusal.name == f.name

	outerPen := u.Pen
	if refused && !u.ReducedMotion() {
		ticksSince := float32(s.ticks-f.refusal.tick) + u.Blend()
		u.Move(shakeDistance*ease.Wobble(ticksSince/shakeTicks, shakeSwings), 0)
	}
	prompt := ui.Prompt{Name: "name", Placeholder: f.defaultName, Limit: store.MaxName, TakeKeyboard: &f.nameWantsKeyboard}
	entered = u.Prompt(field, prompt, &f.name)
	u.Pen = outerPen

	if u.Button(button, ui.Button{Name: "clear", Icon: ui.Cross}) {
		f.name = ""
		f.nameWantsKeyboard = true
	}
	u.Tooltip("Clear the name")

	reasonRow := room.CutTop(32)
	if refused {
		style := ui.Fitted(ui.Body(15, dangerColor), f.refusal.reason, reasonRow.W)
		u.Text(reasonRow.X+2, reasonRow.Y+15, f.refusal.reason, style)
	}
	return entered
}

// layOutSeed reports whether the player has ended the seed with Enter.
func (s *screen) layOutSeed(u *ui.Context, room *draw.Rect) (entered bool) {
	f := &s.form
	field, button := splitOffButton(cutLabelledRow(u, room, "Seed: a number, or any words"))
	prompt := ui.Prompt{Name: "seed", Placeholder: strconv.FormatInt(f.defaultSeed, 10), Limit: maxSeedCharacters}
	entered = u.Prompt(field, prompt, &f.seed)
	if u.Button(button, ui.Button{Name: "roll", Icon: dieIcon}) {
		f.seed = ""
		f.defaultSeed = nextSeed(f.defaultSeed)
		f.defaultName = saves.SuggestName(f.defaultSeed, s.worlds)
	}
	u.Tooltip("Another seed")
	room.CutTop(18)
	return entered
}

func (s *screen) layOutMode(u *ui.Context, room draw.Rect) {
	row := cutLabelledRow(u, &room, "Mode")
	u.Tabs(ui.ID{Name: "mode"}, row, modeNames, &s.form.mode)
	description := modeDescriptions[s.form.mode]
	style := ui.Fitted(draw.Text{Size: 15, Align: 0.5, Color: ui.Muted}, description, room.W)
	u.Text(room.Middle().X(), room.Y+22, description, style)
}

func (s *screen) submitForm() {
	f := &s.form
	typed := cmp.Or(strings.TrimSpace(f.name), f.defaultName)
	name, err := s.scene.library.AcceptName(typed, f.oldName, s.worlds)
	if err != nil {
		f.refusal = nameRefusal{name: f.name, reason: formatError(err, ""), tick: s.ticks}
		f.nameWantsKeyboard = true
		return
	}
	f.open = false
	if f.renaming() {
		s.renameWorld(f.oldName, name)
		return
	}
	seed := f.defaultSeed
	if strings.TrimSpace(f.seed) != "" {
		seed = parseSeed(f.seed)
	}
	s.createWorld(name, seed, f.mode == creativeMode)
}
