package friends_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/link"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

var testProtocol = link.Protocol{
	Game:      "test",
	Version:   1,
	FromGuest: link.Limits{FrameBytes: 1024},
	FromHost:  link.Limits{FrameBytes: 1024},
}

// device is the keys with which a player works the menus.
type device struct {
	name, accept, back string
	// arrows are up, down, left and right.
	arrows [4]string
}

var (
	keyboard = device{name: "keyboard", accept: "enter", back: "escape", arrows: [4]string{"up", "down", "left", "right"}}
	gamepad  = device{name: "gamepad", accept: "pad-a", back: "pad-b", arrows: [4]string{"pad-up", "pad-down", "pad-left", "pad-right"}}
)

func onEachDevice(t *testing.T, test func(*testing.T, device)) {
	for _, d := range []device{keyboard, gamepad} {
		t.Run(d.name, func(t *testing.T) {
			t.Parallel()
			test(t, d)
		})
	}
}

// screens is one player's screens, in the smallest room that they get: 800 by 600 pixels at the largest scale.
type screens struct {
	*testing.T
	device
	ui    *ui.Context
	live  *settings.Live
	input input.State

	you    *friends.You
	join   *friends.Join
	invite *friends.Invite
	door   *friends.Door

	// party may be nil, and inMenu says whether the door may ask.
	party  friends.Party
	inMenu bool

	clipboard string
	entered   link.Visit
}

const windowWidth, windowHeight = 800, 600

func newScreens(t *testing.T, d device, network link.Network, name string) *screens {
	s := &screens{T: t, device: d, live: settings.NewLive(settings.Choices{"interface.scale": "150", friends.NameKey: name}, true)}
	sound := audio.NewMixer()
	s.ui = ui.New(&s.live.Interface, sound)
	s.input.Size = [2]float64{windowWidth, windowHeight}
	s.you = friends.NewYou(s.live)
	games := []friends.Joinable{{Title: "Test", Protocol: testProtocol}}
	s.join = friends.NewJoin(s.you, network, games, func(visit link.Visit) {
		s.entered = visit
		t.Cleanup(visit.Close)
	})
	s.invite = friends.NewInvite(s.you)
	s.door = friends.NewDoor(sound)
	t.Cleanup(s.join.Close)
	// The menus go by the device that was used last.
	s.tap(d.arrows[0])
	return s
}

func (s *screens) layOut() {
	if s.party == nil {
		s.join.LayOut(s.ui)
		return
	}
	s.invite.LayOut(s.ui)
	s.you.LayOutDialogs(s.ui)
	s.door.LayOut(s.ui, s.party.Host(), s.inMenu)
}

// tick also stands in for the window's clipboard.
func (s *screens) tick(events ...input.Event) {
	request := s.ui.TakeClipboardRequest()
	if request.Copy != "" {
		s.clipboard = request.Copy
	}
	if request.Paste && s.clipboard != "" {
		events = append(events, input.Event{Kind: input.Text, Text: s.clipboard})
	}
	s.input.Advance(events)
	s.ui.Tick(&s.input, s.layOut)
}

func (s *screens) wait(ticks int) {
	for range ticks {
		s.tick()
	}
}

// until runs ticks while the network does its work.
func (s *screens) until(what string, holds func() bool) {
	s.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); s.tick() {
		if time.Now().After(deadline) {
			s.Fatalf("it never came about that %s; %s is on top", what, s.top())
		}
		time.Sleep(2 * time.Millisecond)
	}
}

func (s *screens) tap(names string) {
	for _, key := range input.Bind(strings.Fields(names)...) {
		s.tick(input.Event{Kind: input.Press, Key: key}, input.Event{Kind: input.Release, Key: key})
	}
}

func (s *screens) top() string {
	layer, _ := s.ui.Focused()
	return layer
}

func (s *screens) has(name string) bool {
	_, found := s.ui.Locate(ui.ID{Name: name})
	return found
}

// reach walks the focus to a widget by arrows alone, and expects all of that to show.
func (s *screens) reach(id ui.ID) {
	s.Helper()
	s.wait(2)
	random := rand.New(rand.NewPCG(1, 2))
	for steps := 0; ; steps++ {
		_, focused := s.ui.Focused()
		if focused == id {
			break
		}
		if steps == 2000 {
			s.Fatalf("no arrows lead to %v in %s", id, s.top())
		}
		arrows := s.arrows[:]
		if takesLeftAndRight := focused.Name == "tabs" || focused.Name == "visitor"; takesLeftAndRight {
			arrows = arrows[:2]
		}
		s.tap(arrows[random.IntN(len(arrows))])
	}
	s.wait(20)
	const smallestWidget = 24
	if place, _ := s.ui.Locate(id); place.Overlap(s.ui.Bounds()).H < max(place.H-0.01, smallestWidget) {
		s.Errorf("of %v only %+v shows", id, place)
	}
	s.expectLegible()
}

func (s *screens) press(name string) {
	s.Helper()
	s.pressID(ui.ID{Name: name})
}

func (s *screens) pressID(id ui.ID) {
	s.Helper()
	s.reach(id)
	s.tap(s.accept)
	s.wait(2)
}

// confirm checks that a question's default is no, and answers yes.
func (s *screens) confirm(yes string) {
	s.Helper()
	if layer, focused := s.ui.Focused(); focused.Name != "Cancel" {
		s.Errorf("%s starts on %v", layer, focused)
	}
	s.press(yes)
}

// The on-screen keyboards, row by row.
var (
	codeRows = []string{"0123456789A", "BCDEFGHJKMN", "PQRSTVWXYZ-"}
	nameRows = []string{"ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ -_.", "1234567890"}
)

// write types into a field, or spells with the on-screen keyboard, and leaves the field.
func (s *screens) write(field, text string, rows []string) {
	s.Helper()
	s.reach(ui.ID{Name: field})
	if !s.ui.Typing() {
		s.tap(s.accept)
	}
	if s.device == keyboard {
		s.tick(input.Event{Kind: input.Text, Text: text})
		s.tap("escape")
		return
	}
	s.expectLegible()
	var row, column int
	for _, letter := range strings.ToUpper(text) {
		for ; !strings.ContainsRune(rows[row], letter); row = (row + 1) % len(rows) {
			s.tap("pad-down")
		}
		for ; rune(rows[row][column]) != letter; column = (column + 1) % len(rows[row]) {
			s.tap("pad-right")
		}
		s.tap("pad-a")
	}
	s.tap("pad-b")
}

// paint returns the canvas once every animation has finished.
func (s *screens) paint() *draw.Canvas {
	var frame draw.Frame
	frame.Reset(windowWidth, windowHeight)
	frame.Canvas.Magnify(s.live.Interface.Zoom())
	s.ui.Paint(&frame.Canvas, 1, true, input.Key.Label, s.layOut)
	return &frame.Canvas
}

// expectLegible fails if any lettering lies off the canvas.
func (s *screens) expectLegible() {
	s.Helper()
	canvas := s.paint()
	whole := draw.Rect{W: canvas.Width, H: canvas.Height}
	letters := 0
	for _, vertex := range canvas.Vertices {
		if vertex.Kind != draw.KindGlyph {
			continue
		}
		letters++
		if !whole.Has(vertex.Position) {
			s.Fatalf("in %s, a letter lies at %v", s.top(), vertex.Position)
		}
	}
	if letters == 0 {
		s.Errorf("%s shows no text", s.top())
	}
}

// shows reports whether the canvas has the letters of a text one after another, in one of the typefaces.
func (s *screens) shows(text string) bool {
	glyphs := func(canvas *draw.Canvas) string {
		var places []rune
		for i := 0; i < len(canvas.Vertices); i += 4 {
			if vertex := canvas.Vertices[i]; vertex.Kind == draw.KindGlyph {
				// A glyph is known by its place in the atlas.
				places = append(places, rune(vertex.UV.X()*4096), rune(vertex.UV.Y()*4096))
			}
		}
		return string(places)
	}
	shown := glyphs(s.paint())
	for _, font := range []draw.Font{draw.Regular, draw.Bold, draw.Mono, draw.Blocks} {
		var frame draw.Frame
		frame.Reset(windowWidth, windowHeight)
		frame.Canvas.Text(10, 10, text, draw.Text{Font: font, Size: 2, Color: draw.White})
		if strings.Contains(shown, glyphs(&frame.Canvas)) {
			return true
		}
	}
	return false
}

func (s *screens) expectText(texts ...string) {
	s.Helper()
	for _, text := range texts {
		if !s.shows(text) {
			s.Errorf("%s does not say %q", s.top(), text)
		}
	}
}
