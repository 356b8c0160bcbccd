package workbench

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"voxelcade/games/kit/settings"
	"voxelcade/internal/packs"
	"voxelcade/shaders"
)

// Trying the variants that are not in use takes at most one part in this many of the time.
const surveyShare = 4

// library is the pack in use, and what is known of it.
type library struct {
	chosen  string // the setting, as it was last obeyed
	source  packs.Source
	changes <-chan packs.Change
	stop    context.CancelFunc

	noticed  time.Time     // of a change that no frame has shown in full
	glimpse  time.Duration // how soon one showed part of it
	surveyAt time.Time
	told     int       // how many of the renderer's problems are in the log
	strays   []string  // the warnings that are
	broken   time.Time // since when there have been problems
	news     string    // of the last reload
	newsAt   time.Time
}

func (l *library) stopWatching() {
	if l.stop != nil {
		l.stop()
	}
	l.changes, l.stop = nil, nil
}

// choose loads the pack that was given or chosen, and watches it.
func (b *Bench) choose() {
	var err error
	b.source = b.Given
	if b.Given.Dir == "" {
		b.source, err = b.Shelf.Find(b.chosen)
	}
	if err != nil {
		b.Say(err.Error() + "; the built-in shaders are used")
	}
	pack := b.source.Load()
	b.stopWatching()
	if b.source.Dir != "" {
		ctx, stop := context.WithCancel(context.Background())
		b.changes = b.source.Watch(ctx, pack)
		b.stop = stop
	}
	b.offer(pack)
}

func (b *Bench) offer(pack *shaders.Pack) (taken bool) {
	strays := b.source.Strays(pack)
	for _, warning := range strays {
		if !slices.Contains(b.strays, warning) {
			b.Say(warning)
		}
	}
	b.told = 0
	b.strays = strays
	b.news = ""
	taken = b.Renderer.Offer(pack)
	if !taken {
		return false
	}
	// A knob whose line has been edited takes its value from there again.
	for name, t := range b.turned {
		if !slices.ContainsFunc(pack.Knobs(), func(k shaders.Knob) bool { return k.Name == name && k.Type == t.knob.Type && k.Value == t.knob.Value }) {
			b.unturn(name)
		}
	}
	return true
}

func (b *Bench) turn(k *shaders.Knob, v shaders.Value) {
	b.turned[k.Name] = turn{*k, v}
	b.Renderer.Turn(k.Name, &v)
}

func (b *Bench) unturn(name string) {
	delete(b.turned, name)
	b.Renderer.Turn(name, nil)
}

// keep writes the knobs that have been turned into the pack's files. The built-in shaders get a new pack for that.
func (b *Bench) keep() {
	values := map[string]shaders.Value{}
	name := b.chosen
	source := b.source
	for name, t := range b.turned {
		values[name] = t.value
	}
	if source.Dir == "" {
		name, source = b.Shelf.Vacant()
	}
	paths, err := source.Keep(values)
	if err != nil {
		b.Say(err.Error())
		return
	}
	b.Say("Kept in " + strings.Join(paths, " and "))
	if name != b.chosen {
		b.Settings.Choose(settings.ShadersKey, name)
	}
}

// Reload takes the shaders that have changed since the last frame.
func (b *Bench) Reload() {
	if name := b.Settings.Graphics.Shaders; name != b.chosen {
		b.chosen = name
		if b.Given.Dir != "" {
			b.Say("That pack will be used once the game runs without --shaders.")
		} else {
			b.choose()
		}
	}
	select {
	case change := <-b.changes:
		if b.offer(change.Pack) {
			b.noticed, b.glimpse = change.Noticed, 0
		}
	default:
		// It keeps to a share of the time, so that the game stays smooth.
		if start := time.Now(); start.After(b.surveyAt) && b.Renderer.Survey() {
			b.surveyAt = start.Add(surveyShare * time.Since(start))
		}
	}
}

// Drawn reports on the shaders, once a frame has been shown.
func (b *Bench) Drawn(now time.Time) {
	problems := b.Renderer.Problems()
	WriteProblems(b.Log, problems[b.told:])
	b.told = len(problems)
	if b.told == 0 {
		b.broken = time.Time{}
	} else if b.broken.IsZero() {
		b.broken = now
	}
	if b.noticed.IsZero() {
		return
	}
	took := now.Sub(b.noticed)
	b.glimpse = cmp.Or(b.glimpse, took)
	if b.Renderer.Swapping() {
		return
	}
	b.noticed = (time.Time{})
	if b.told == 0 {
		b.news = fmt.Sprintf("Shaders reloaded in %d ms", b.glimpse.Milliseconds())
		b.newsAt = now
		if took > b.glimpse {
			b.news += fmt.Sprintf(", and the last of them in %d ms", took.Milliseconds())
		}
		fmt.Fprintln(b.Log, "voxelcade:", b.news)
	}
}

// WriteProblems writes each as file:line: message, with the line's text indented below it.
func WriteProblems(w io.Writer, problems []shaders.Problem) {
	for _, p := range problems {
		fmt.Fprintln(w, p)
		if p.Text != "" {
			fmt.Fprintf(w, "    %s\n", p.Text)
		}
	}
}
