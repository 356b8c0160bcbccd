package app

import (
	"flag"
	"fmt"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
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
	"voxelcade/games/viewer"
	"voxelcade/internal/journal"
	"voxelcade/internal/xvfb"
	"voxelcade/render"
)

var (
	monkeyTime = flag.Duration("monkey", 0, "how long random input goes on; without it, one short round")
	monkeySeed = flag.Uint64("seed", 1, "of that input")
)

// monkey plays the loop that a person does, in a real window and with real files. Its clock is its own.
type monkey struct {
	*testing.T
	*rand.Rand
	l      *loop
	now    time.Time
	window string
	file   string // to drop
	long   bool
	held   []input.Key
	frames int
}

// cheap keeps frames quick, so that there are many.
var cheap = settings.Choices{"graphics.horizon": "256", "graphics.detail": "32", "graphics.coarse": "1", "planet.detail": "32"}

var (
	everyKey = func() (all []input.Key) {
		for k, last := input.Key(1), input.Named("keypad-9"); k <= last; k++ {
			all = append(all, k)
		}
		return all
	}()
	menuKeys = input.Bind(strings.Fields("escape tab enter enter enter space up down down down left right right page-down backspace mouse-left mouse-left mouse-left pad-a pad-b pad-start")...)
	playKeys = input.Bind(strings.Fields("w w a s d space space left-shift mouse-left mouse-left mouse-right enter 1 2 3 4 5 6 7 8 9")...)
)

func pick[T any](m *monkey, from ...T) T { return from[m.IntN(len(from))] }

// frame sends some events and runs the loop once.
func (m *monkey) frame(events ...input.Event) {
	l := m.l
	l.route(append(l.Poll(0), events...))
	m.now = m.now.Add(pick(m, 4*time.Millisecond, 17*time.Millisecond, 100*time.Millisecond, 250*time.Millisecond, 250*time.Millisecond))
	if _, err := l.turn(m.now); err != nil || l.Err() != nil || len(l.Problems()) > 0 {
		m.Fatalf("%v, %v, %v", err, l.Err(), l.Problems())
	}
	expectFinite(m.T, &l.frame)
	m.frames++
	if m.frames%16 == 0 {
		l.report() // which panics at a NaN in the rules
	}
}

// fidget returns what a hand might do in one frame.
func (m *monkey) fidget(keys []input.Key) (events []input.Event) {
	width, height := m.l.Size()
	for range m.IntN(5) {
		var e input.Event
		switch m.IntN(12) {
		case 0, 1, 2:
			e = input.Event{Kind: input.Press, Key: pick(m, keys...)}
			m.held = append(m.held, e.Key)
		case 3, 4, 5, 6:
			if len(m.held) == 0 {
				continue
			}
			i := m.IntN(len(m.held))
			e, m.held = input.Event{Kind: input.Release, Key: m.held[i]}, slices.Delete(m.held, i, i+1)
		case 7, 8, 9:
			e = (input.Event{Kind: input.Move, X: (m.Float64()*1.1 - 0.05) * float64(width), Y: (m.Float64()*1.1 - 0.05) * float64(height)})
			if m.l.captures() {
				e = input.Event{Kind: input.Look, X: m.NormFloat64() * 90, Y: m.NormFloat64() * 40}
			}
		case 10:
			e = pick(m, input.Event{Kind: input.Scroll, Y: float64(m.IntN(7) - 3)}, input.Event{Kind: input.Text, Text: pick(m, "a", "7", "-", "#", "é", "世", "/", " ")})
		default:
			e = input.Event{Kind: input.Pad, Axis: input.Axis(m.IntN(int(input.Axes))), X: pick(m, 0, 0, 0, -1, 1, m.Float64())}
		}
		events = append(events, e)
	}
	return events
}

func (m *monkey) letGo() {
	for _, k := range m.held {
		m.l.route([]input.Event{{Kind: input.Release, Key: k}})
	}
	m.held = nil
}

func (m *monkey) tap(key string) {
	m.frame(input.Event{Kind: input.Press, Key: input.Named(key)}, input.Event{Kind: input.Release, Key: input.Named(key)})
}

// resume leaves the workbench and the shared menus, where chance alone would stay for most of the time.
func (m *monkey) resume() {
	m.letGo()
	m.l.bench.Resume()
	m.l.bench.Land()
	m.l.Renderer.View = render.Normal
	for i := 0; i < 8 && (m.l.menus.Open() || m.l.bench.Showing()); i++ {
		m.tap("escape")
	}
}

func (m *monkey) resize(width, height int) {
	if out, err := exec.Command("xdotool", "windowsize", m.window, strconv.Itoa(width), strconv.Itoa(height)).CombinedOutput(); err != nil {
		m.Fatalf("%v: %s", err, out)
	}
}

// twiddle gives a setting any value that it allows, and most often one at the end of its range.
func (m *monkey) twiddle(f *settings.Field) {
	var value string
	switch f.Kind {
	case settings.Toggle:
		value = pick(m, "true", "false")
	case settings.Number:
		value = settings.FormatNumber(pick(m, f.Min, f.Max, f.Min+f.Step*math.Floor(m.Float64()*(f.Max-f.Min)/f.Step)))
	case settings.Option:
		value = pick(m, f.Options...)
	case settings.Paint:
		value = settings.Color(pick(m, 0, 0xffffff, m.Uint32N(1<<24))).String()
	default:
		return
	}
	m.l.settings.Set(f.Key, value)
}

// spell is a few seconds of one kind of behaviour.
func (m *monkey) spell(kind, frames int) {
	l, keys := m.l, slices.Clone(playKeys)
	var own []*settings.Field
	if l.game.Settings != nil {
		own = l.game.Settings.Fields
	}
	for _, f := range own {
		if f.Kind == settings.Keybinding {
			keys = append(keys, f.Binding(&l.settings.Settings)...)
		}
	}
	switch kind {
	case 0: // the demo gets further than chance does
		m.resume()
		for range frames {
			l.playDemo(20)
			m.frame()
		}
		return
	case 1:
		keys = menuKeys
	case 2:
		keys = everyKey
		m.frame(input.Event{Kind: input.Focus})
		m.frame(input.Event{Kind: input.Focus, X: 1})
	case 3:
		for _, f := range slices.Concat(own, settings.Shared()[1+m.IntN(3)].Fields) {
			if m.IntN(3) == 0 && (m.long || cheap[f.Key] == "") {
				m.twiddle(f)
			}
		}
		m.resume()
	case 4:
		size := pick(m, [2]int{1, 1}, [2]int{800, 600}, [2]int{60, 700}, [2]int{1000, 40}, [2]int{320, 180}, [2]int{1 + m.IntN(500), 1 + m.IntN(400)})
		m.resize(size[0], size[1])
		defer m.resize(320, 200)
		frames /= 3
	default:
		m.resume()
	}
	for range frames {
		m.frame(m.fidget(keys)...)
		if g := &l.settings.Graphics; g.Horizon > 256 || g.PixelLight || g.Detail > 32 { // chance has found the dear settings
			m.economise(!m.long || m.IntN(8) == 0)
		}
	}
}

// economise undoes the choices that slow frames or scramble the keys.
func (m *monkey) economise(now bool) {
	if now {
		choices := maps.Clone(m.l.settings.Choices())
		maps.DeleteFunc(choices, func(key, _ string) bool {
			return strings.HasPrefix(key, "graphics.") || strings.Contains(key, ".keys.")
		})
		m.l.settings.Restore(choices.With(cheap))
	}
}

func (m *monkey) visit(g *games.Game) {
	m.resume()
	m.l.leaveFor(g)
	for i := 0; m.l.leaving(); i++ {
		m.frame()
		if i > 1000 {
			m.Fatal("the scene does not change")
		}
	}
}

// round plays every scene, and a dropped file, and ends in the hub.
func (m *monkey) round(spells, frames int) {
	file, err := viewer.Load(m.file)
	if err != nil {
		m.Fatal(err)
	}
	all := append(slices.Clone(scenes), file)
	for _, i := range m.Perm(len(all)) {
		m.economise(true)
		if m.long && m.IntN(8) == 0 { // the full pipeline, for a few frames
			m.l.settings.Restore(m.l.settings.Choices().With(settings.Choices{
				settings.QualityKey: pick(m, "medium", "high"), "graphics.shadow_size": "1024", settings.ShadersKey: pick(m, "none", "none", "toon", "crt")}))
		}
		for spell := range spells {
			if m.l.game != all[i] {
				m.visit(all[i])
			}
			for range 3 {
				if m.l.scene.Status().Lobby && all[i] != scenes[0] && m.IntN(4) > 0 { // most often, go in
					m.tap("enter")
				}
			}
			m.spell((spell+i+m.IntN(2))%8, frames)
		}
	}
	m.l.settings.Restore(cheap)
	m.visit(scenes[0])
}

// usage is what a run holds.
type usage struct{ heapMB, processMB, goroutines, objects int }

// usage first closes the open world, whose caches are slow to reach their bounds and would look like a leak.
func (m *monkey) usage() usage {
	for game, scene := range m.l.kept {
		if saver, ok := scene.(games.Saver); ok {
			if err := saver.Finish(); err != nil {
				m.Error(err)
			}
			delete(m.l.kept, game)
		}
	}
	for range 250 { // what is no longer drawn is freed 240 frames later
		m.frame()
	}
	var heap runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&heap)
	var size, resident int
	statm, _ := os.ReadFile("/proc/self/statm")
	if _, err := fmt.Sscan(string(statm), &size, &resident); err != nil {
		m.Fatal(err)
	}
	return usage{int(heap.HeapAlloc >> 20), resident * os.Getpagesize() >> 20, runtime.NumGoroutine(), m.l.Stats().Objects}
}

// listen takes the mix as a sound device would, until the test ends.
func listen(t *testing.T, mixer *audio.Mixer) {
	var device sync.WaitGroup
	t.Cleanup(device.Wait)
	device.Go(func() {
		for samples := make([][2]float64, 1024); t.Context().Err() == nil; time.Sleep(20 * time.Millisecond) {
			mixer.Stream(samples)
			if slices.ContainsFunc(samples, func(s [2]float64) bool { return !(max(math.Abs(s[0]), math.Abs(s[1])) <= 1) }) {
				t.Error("the sound clips or is not a number")
				return
			}
		}
	})
}

func TestRandomInputInEveryScene(t *testing.T) {
	home := xvfb.Start(t)
	setup := journal.Setup{Scene: "hub", Seed: int64(*monkeySeed), Size: journal.Size{W: 320, H: 200}, Choices: cheap}
	l, err := openLoop(&setup, Options{Folders: FoldersIn(home), Mute: true, Log: io.Discard})
	if err != nil {
		t.Fatal(err)
	}
	defer l.Close()
	l.begin()
	defer l.bench.Close()
	l.SetVSync(false)
	listen(t, l.sound)
	window, err := exec.Command("xdotool", "search", "--sync", "--name", "^Voxelcade$").Output()
	if err != nil {
		t.Fatal(err)
	}
	m := &monkey{T: t, Rand: rand.New(rand.NewPCG(*monkeySeed, 0)), l: l, now: time.Now(), window: strings.Fields(string(window))[0], file: paneFile(t, "_glass"), long: *monkeyTime > 0}
	if !m.long {
		m.round(5, 6)
	}
	var rounds []usage
	for end := time.Now().Add(*monkeyTime); time.Now().Before(end); {
		m.round(12, 30)
		rounds = append(rounds, m.usage())
		t.Logf("%d frames, %d ticks: %+v", m.frames, l.ticks, rounds[len(rounds)-1])
	}
	if err := l.end(); err != nil {
		t.Error(err)
	}
	if _, complaints := settings.Load(l.Folders.Settings()); len(complaints) > 0 || len(l.count) != len(scenes) {
		t.Errorf("after %d scenes, the settings have %v", len(l.count), complaints)
	}
	expectLevel(t, rounds)
}

// expectLevel compares the least that the last third of the rounds held with the most that the first third did.
func expectLevel(t *testing.T, rounds []usage) {
	third := len(rounds) / 3
	for name, of := range map[string]func(usage) int{
		"MB of heap": func(u usage) int { return u.heapMB }, "goroutines": func(u usage) int { return u.goroutines }, "GL objects": func(u usage) int { return u.objects },
	} {
		early, late := 0, math.MaxInt
		for i := range third {
			early, late = max(early, of(rounds[i])), min(late, of(rounds[len(rounds)-1-i]))
		}
		if third >= 3 && late > early+early/10 {
			t.Errorf("from at most %d %s to at least %d", early, name, late)
		}
	}
}
