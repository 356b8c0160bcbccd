package app

import (
	"errors"
	"flag"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/session"
	"voxelcade/render"
)

var (
	monkeyTime = flag.Duration("monkey", 0, "how long random input goes on; without it, one short round")
	monkeySeed = flag.Uint64("seed", 1, "of that input")
)

var monkeyWindowSize = journal.Size{W: 320, H: 200}

// A key that is listed more often is pressed more often.
var (
	menuKeys = input.Bind(strings.Fields(`escape tab enter enter enter space up down down down left right right page-down backspace
		mouse-left mouse-left mouse-left pad-a pad-b pad-start`)...)
	playKeys = input.Bind(strings.Fields("w w a s d space space left-shift mouse-left mouse-left mouse-right enter 1 2 3 4 5 6 7 8 9")...)
)

func everyKey() (keys []input.Key) {
	last := input.Named("keypad-9")
	for key := input.Key(1); key <= last; key++ {
		keys = append(keys, key)
	}
	return keys
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// monkey plays the loop that a person does, in a real window and with real files, but at random.
type monkey struct {
	*testLoop
	random   *rand.Rand
	windowID string
	// longRun allows the settings that make frames slow.
	longRun  bool
	heldKeys []input.Key
	frames   int
	visited  map[*games.Game]bool
}

func TestRandomInputInEveryScene(t *testing.T) {
	setup := journal.Setup{Scene: "hub", Seed: int64(*monkeySeed), Size: monkeyWindowSize, Choices: smallWorlds}
	l := openTestLoop(t, setup, Options{Log: io.Discard})
	l.beginByHand()
	l.display.SetVSync(false)
	playSoundAndCheckIt(t, l.session.Sound)
	m := &monkey{
		testLoop: l,
		random:   rand.New(rand.NewPCG(*monkeySeed, 0)),
		windowID: findGameWindow(t),
		longRun:  *monkeyTime > 0,
		visited:  map[*games.Game]bool{},
	}
	if !m.longRun {
		m.playRound(5, 6)
	}
	var rounds []resourceUsage
	end := time.Now().Add(*monkeyTime)
	for time.Now().Before(end) {
		m.playRound(12, 30)
		usage := m.measureUsage()
		rounds = append(rounds, usage)
		t.Logf("%d frames, %d ticks: %+v", m.frames, l.session.Ticks, usage)
	}
	expectNoGrowth(t, rounds)

	for _, game := range session.Scenes {
		if !m.visited[game] {
			t.Errorf("%s was never played", game.Name)
		}
	}
	if unsaved := l.saveEverything(); len(unsaved) > 0 {
		t.Errorf("this could not be saved: %v", unsaved)
	}
	if _, complaints := settings.Load(l.options.Folders.Settings()); len(complaints) > 0 {
		t.Errorf("the settings have %v", complaints)
	}
}

// playSoundAndCheckIt takes the mix as a sound device would, until the test ends.
func playSoundAndCheckIt(t *testing.T, mixer *audio.Mixer) {
	outOfRange := func(sample [2]float64) bool {
		level := max(math.Abs(sample[0]), math.Abs(sample[1]))
		return level > 1 || math.IsNaN(level)
	}
	var device sync.WaitGroup
	t.Cleanup(device.Wait)
	device.Go(func() {
		samples := make([][2]float64, 1024)
		for t.Context().Err() == nil {
			mixer.Stream(samples)
			if slices.ContainsFunc(samples, outOfRange) {
				t.Error("the sound clips or is not a number")
				return
			}
			time.Sleep(20 * time.Millisecond)
		}
	})
}

func (m *monkey) oneIn(n int) bool { return m.random.IntN(n) == 0 }

// playRound plays every scene, and a dropped file, and ends in the hub.
func (m *monkey) playRound(activitiesPerScene, framesPerActivity int) {
	activities := []func(frames int){
		m.watchDemo, m.useMenus, m.pressAnyKey, m.changeSettings, m.resizeWindow,
		m.play, m.play, m.play,
	}
	scenes := append(slices.Clone(session.Scenes), paneViewer(m.t, "_glass"))
	for _, index := range m.random.Perm(len(scenes)) {
		game := scenes[index]
		m.resetGraphicsAndKeys()
		if m.longRun && m.oneIn(8) {
			m.chooseFullPipeline()
		}
		for i := range activitiesPerScene {
			if m.session.Game != game {
				m.visit(game)
			}
			if game.Name != games.HubName {
				m.mostlyLeaveLobby()
			}
			activity := activities[(i+index+m.random.IntN(2))%len(activities)]
			activity(framesPerActivity)
		}
	}
	m.session.Settings.Restore(smallWorlds)
	m.visit(session.Scenes[0])
}

func (m *monkey) mostlyLeaveLobby() {
	for range 3 {
		if m.session.Scene.Status().Lobby && !m.oneIn(4) {
			m.runFrameWith(tapEvents("enter")...)
		}
	}
}

func (m *monkey) visit(game *games.Game) {
	const maxFrames = 1000
	m.returnToPlay()
	m.session.LeaveFor(game)
	for frames := 0; m.session.Leaving(); frames++ {
		m.runFrameWith()
		if frames > maxFrames {
			m.t.Fatal("the scene does not change")
		}
	}
	m.visited[game] = true
}

// returnToPlay leaves the workbench and the shared menus, where chance alone would stay for most of the time.
func (m *monkey) returnToPlay() {
	for _, key := range m.heldKeys {
		m.routeEvents([]input.Event{{Kind: input.Release, Key: key}})
	}
	m.heldKeys = nil
	m.workbench.Resume()
	m.workbench.Land()
	m.display.View = render.Normal
	for range 8 {
		if m.session.Menus.Open() || m.workbench.Showing() {
			m.runFrameWith(tapEvents("escape")...)
		}
	}
}

// runFrameWith sends some events, lets a random time pass, and runs the loop once.
func (m *monkey) runFrameWith(events ...input.Event) {
	m.routeEvents(append(m.display.Poll(0), events...))
	m.now = m.now.Add(pick[time.Duration](m.random, 4, 17, 100, 250, 250) * time.Millisecond)
	_, err := m.runFrame(m.now)
	err = errors.Join(err, m.display.Err())
	if err != nil || len(m.display.Problems()) > 0 {
		m.t.Fatalf("%v, %v", err, m.display.Problems())
	}
	expectFinite(m.t, &m.frame)
	m.frames++
	if m.frames%16 == 0 {
		m.session.State() // This panics at a NaN in the rules.
	}
}

// watchDemo gets further into a game than chance does.
func (m *monkey) watchDemo(frames int) {
	m.returnToPlay()
	for range frames {
		m.session.PlayDemo(20)
		m.runFrameWith()
	}
}

func (m *monkey) useMenus(frames int) { m.fidget(frames, menuKeys) }

func (m *monkey) pressAnyKey(frames int) {
	m.runFrameWith(input.Event{Kind: input.Focus, X: 0})
	m.runFrameWith(input.Event{Kind: input.Focus, X: 1})
	m.fidget(frames, everyKey())
}

func (m *monkey) changeSettings(frames int) {
	keys := m.gameKeys()
	// The first shared section is the graphics, which would slow the frames.
	shared := settings.Shared()[1+m.random.IntN(3)]
	for _, field := range slices.Concat(m.gameSettings(), shared.Fields) {
		keepsFramesQuick := smallWorlds[field.Key] != ""
		if m.oneIn(3) && (m.longRun || !keepsFramesQuick) {
			m.setAtRandom(field)
		}
	}
	m.returnToPlay()
	m.fidget(frames, keys)
}

func (m *monkey) resizeWindow(frames int) {
	anySize := journal.Size{W: 1 + m.random.IntN(500), H: 1 + m.random.IntN(400)}
	sizes := []journal.Size{{W: 1, H: 1}, {W: 800, H: 600}, {W: 60, H: 700}, {W: 1000, H: 40}, {W: 320, H: 180}, anySize}
	m.setWindowSize(pick(m.random, sizes...))
	m.fidget(frames/3, m.gameKeys())
	m.setWindowSize(monkeyWindowSize)
}

func (m *monkey) play(frames int) {
	keys := m.gameKeys()
	m.returnToPlay()
	m.fidget(frames, keys)
}

func (m *monkey) setWindowSize(size journal.Size) {
	out, err := exec.Command("xdotool", "windowsize", m.windowID, strconv.Itoa(size.W), strconv.Itoa(size.H)).CombinedOutput()
	if err != nil {
		m.t.Fatalf("%v: %s", err, out)
	}
}

func (m *monkey) gameSettings() []*settings.Field {
	if m.session.Game.Settings == nil {
		return nil
	}
	return m.session.Game.Settings.Fields
}

// gameKeys returns the usual keys of play, and those that this game has bound.
func (m *monkey) gameKeys() []input.Key {
	keys := slices.Clone(playKeys)
	for _, field := range m.gameSettings() {
		if field.Kind == settings.Keybinding {
			keys = append(keys, field.Binding(&m.session.Settings.Settings)...)
		}
	}
	return keys
}

// fidget runs frames of random input.
func (m *monkey) fidget(frames int, keys []input.Key) {
	for range frames {
		var events []input.Event
		for range m.random.IntN(5) {
			if event, ok := m.randomEvent(keys); ok {
				events = append(events, event)
			}
		}
		m.runFrameWith(events...)

		graphics := &m.session.Settings.Graphics
		slowed := graphics.Horizon > 256 || !graphics.QuickPipeline() || graphics.Detail > 32
		if slowed && (!m.longRun || m.oneIn(8)) {
			m.resetGraphicsAndKeys()
		}
	}
}

func (m *monkey) randomEvent(keys []input.Key) (event input.Event, ok bool) {
	switch m.random.IntN(12) {
	case 0, 1, 2:
		key := pick(m.random, keys...)
		m.heldKeys = append(m.heldKeys, key)
		return input.Event{Kind: input.Press, Key: key}, true
	case 3, 4, 5, 6:
		return m.releaseAKey()
	case 7, 8, 9:
		return m.movePointer(), true
	case 10:
		scroll := input.Event{Kind: input.Scroll, Y: float64(m.random.IntN(7) - 3)}
		text := input.Event{Kind: input.Text, Text: pick(m.random, "a", "7", "-", "#", "é", "世", "/", " ")}
		return pick(m.random, scroll, text), true
	default:
		axis := input.Axis(m.random.IntN(int(input.AxisCount)))
		return input.Event{Kind: input.Pad, Axis: axis, X: pick(m.random, 0, 0, 0, -1, 1, m.random.Float64())}, true
	}
}

func (m *monkey) releaseAKey() (event input.Event, ok bool) {
	if len(m.heldKeys) == 0 {
		return input.Event{}, false
	}
	i := m.random.IntN(len(m.heldKeys))
	key := m.heldKeys[i]
	m.heldKeys = slices.Delete(m.heldKeys, i, i+1)
	return input.Event{Kind: input.Release, Key: key}, true
}

// movePointer sometimes goes a little outside the window.
func (m *monkey) movePointer() input.Event {
	width, height := m.display.Size()
	x := (m.random.Float64()*1.1 - 0.05) * float64(width)
	y := (m.random.Float64()*1.1 - 0.05) * float64(height)
	if m.session.CapturesPointer() {
		return input.Event{Kind: input.Look, X: m.random.NormFloat64() * 90, Y: m.random.NormFloat64() * 40}
	}
	return input.Event{Kind: input.Move, X: x, Y: y}
}

// setAtRandom gives a setting any value that it allows, and most often one at the end of its range.
func (m *monkey) setAtRandom(field *settings.Field) {
	var value string
	switch field.Kind {
	case settings.Toggle:
		value = pick(m.random, "true", "false")
	case settings.Number:
		steps := math.Floor(m.random.Float64() * (field.Max - field.Min) / field.Step)
		value = settings.FormatNumber(pick(m.random, field.Min, field.Max, field.Min+field.Step*steps))
	case settings.Option:
		value = pick(m.random, field.Options...)
	case settings.ColorKind:
		value = settings.Color(pick(m.random, 0, 0xffffff, m.random.Uint32N(1<<24))).String()
	default:
		return
	}
	m.session.Settings.Set(field.Key, value)
}

// chooseFullPipeline lasts until fidget next resets the graphics, which is for a few frames.
func (m *monkey) chooseFullPipeline() {
	live := m.session.Settings
	live.Restore(live.Choices().With(settings.Choices{
		settings.QualityKey:    pick(m.random, "medium", "high"),
		"graphics.shadow_size": "1024",
		settings.ShadersKey:    pick(m.random, "none", "none", "toon", "crt", "trails"),
	}))
}

// resetGraphicsAndKeys undoes the choices that slow frames or scramble the keys.
func (m *monkey) resetGraphicsAndKeys() {
	choices := maps.Clone(m.session.Settings.Choices())
	maps.DeleteFunc(choices, func(key, _ string) bool {
		return strings.HasPrefix(key, "graphics.") || strings.Contains(key, ".keys.")
	})
	m.session.Settings.Restore(choices.With(smallWorlds))
}
