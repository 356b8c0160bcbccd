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
	"voxelcade/games/kit/text"
	"voxelcade/internal/packs"
	"voxelcade/shaders"
)

// Trying the variants that are not in use takes at most one part in this many of the time.
const variantCheckTimeDivisor = 4

// reloader keeps the renderer on the pack that is chosen, as its files and its knobs change.
type reloader struct {
	*Options
	// chosenName is the setting, as it was last obeyed.
	chosenName string
	source     packs.Source
	changes    <-chan packs.Change
	stop       context.CancelFunc
	nextSurvey time.Time
	// turned has, by name, the knobs to which the panel has given a value.
	turned map[string]turnedKnob

	// changeNoticed is the time of a change that no frame has shown in full, and firstShownAfter is how soon one showed part of it.
	changeNoticed   time.Time
	firstShownAfter time.Duration
	// reloadNote says how long the last reload took.
	reloadNote string
	reloadedAt time.Time

	loggedProblems int
	// saidWarnings is those that have been said of this state of the pack, and formerWarnings those of the one before.
	saidWarnings, formerWarnings []string
	// rendererWarnings is how many of the renderer's are among them.
	rendererWarnings int
	// brokenSince is zero while there are no problems.
	brokenSince time.Time
}

type turnedKnob struct {
	// knob is as its file had it when it was turned.
	knob  shaders.Knob
	value shaders.Value
}

func (r *reloader) start(o *Options) {
	r.Options = o
	r.turned = map[string]turnedKnob{}
	r.chosenName = o.Settings.Graphics.Shaders
	r.loadChosenPack()
}

func (r *reloader) stopWatching() {
	if r.stop != nil {
		r.stop()
	}
	r.stop = nil
	r.changes = nil
}

// loadChosenPack loads the pack that was given or chosen, and watches it.
func (r *reloader) loadChosenPack() {
	r.source = r.Given
	if !r.hasGivenPack() {
		var err error
		r.source, err = r.Library.Find(r.chosenName)
		if err != nil {
			r.Say(err.Error() + "; the built-in shaders are used")
		}
	}
	pack := r.source.Load()
	r.stopWatching()
	if r.source.Dir != "" {
		ctx, stop := context.WithCancel(context.Background())
		r.changes = r.source.Watch(ctx, pack)
		r.stop = stop
	}
	r.offer(pack)
}

// update follows the setting and the files. In a frame in which neither has changed, it may try an unused variant.
func (r *reloader) update() {
	if name := r.Settings.Graphics.Shaders; name != r.chosenName {
		r.chosenName = name
		if r.hasGivenPack() {
			r.Say("That pack will be used once the game runs without --shaders.")
		} else {
			r.loadChosenPack()
		}
	}
	select {
	case change := <-r.changes:
		if r.offer(change.Pack) {
			r.changeNoticed = change.Noticed
			r.firstShownAfter = 0
		}
	default:
		r.survey()
	}
}

// survey keeps to a share of the time, so that the game stays smooth.
func (r *reloader) survey() {
	start := time.Now()
	if start.After(r.nextSurvey) && r.Renderer.Survey() {
		r.nextSurvey = start.Add(variantCheckTimeDivisor * time.Since(start))
	}
}

func (r *reloader) offer(pack *shaders.Pack) (taken bool) {
	r.formerWarnings = r.saidWarnings
	r.saidWarnings = nil
	r.rendererWarnings = 0
	for _, warning := range r.source.Warnings(pack, r.MaterialNames) {
		r.warn(warning)
	}
	r.loggedProblems = 0
	r.reloadNote = ""
	if !r.Renderer.Offer(pack) {
		return false
	}
	r.Reloaded()
	// A knob whose line has been edited takes its value from there again.
	for name, turned := range r.turned {
		if now := pack.Knob(name); now == nil || now.Type != turned.knob.Type || now.Value != turned.knob.Value {
			r.resetKnob(name)
		}
	}
	return true
}

// warn says a warning, unless the last save had it too.
func (r *reloader) warn(warning string) {
	if !slices.Contains(r.formerWarnings, warning) {
		r.Say(warning)
	}
	r.saidWarnings = append(r.saidWarnings, warning)
}

func (r *reloader) turnKnob(k *shaders.Knob, value shaders.Value) {
	if value == k.Value {
		r.resetKnob(k.Uniform)
		return
	}
	r.turned[k.Uniform] = turnedKnob{knob: *k, value: value}
	r.Renderer.Turn(k.Uniform, &value)
}

func (r *reloader) resetKnob(name string) {
	delete(r.turned, name)
	r.Renderer.Turn(name, nil)
}

// keepKnobs writes the knobs that have been turned into the pack's files. The built-in shaders get a new pack for that.
func (r *reloader) keepKnobs() {
	values := map[string]shaders.Value{}
	for name, turned := range r.turned {
		values[name] = turned.value
	}
	packName := r.chosenName
	source := r.source
	if source.Dir == "" {
		packName, source = r.Library.UnusedName()
	}
	paths, err := source.Keep(values)
	if err != nil {
		r.Say(err.Error())
		return
	}
	r.Say("Kept in " + strings.Join(paths, " and "))
	if packName != r.chosenName {
		r.Settings.Choose(settings.ShadersKey, packName)
	}
}

// reportProblems logs those that are new.
func (r *reloader) reportProblems(now time.Time) {
	warnings := r.Renderer.Warnings()
	for _, warning := range warnings[r.rendererWarnings:] {
		r.warn(packs.Warning(warning))
	}
	r.rendererWarnings = len(warnings)

	problems := r.Renderer.Problems()
	WriteProblems(r.Log, problems[r.loggedProblems:])
	r.loggedProblems = len(problems)
	if len(problems) == 0 {
		r.brokenSince = time.Time{}
	} else if r.brokenSince.IsZero() {
		r.brokenSince = now
	}
}

// reportReload says how long a reload took, once a frame has shown all of it.
func (r *reloader) reportReload(now time.Time) {
	if r.changeNoticed.IsZero() {
		return
	}
	took := now.Sub(r.changeNoticed)
	r.firstShownAfter = cmp.Or(r.firstShownAfter, took)
	if r.Renderer.Swapping() {
		return
	}
	r.changeNoticed = time.Time{}
	if r.loggedProblems > 0 {
		return
	}
	r.reloadNote = fmt.Sprintf("Shaders reloaded in %d ms", r.firstShownAfter.Milliseconds())
	if took > r.firstShownAfter {
		r.reloadNote += fmt.Sprintf(", and the last of them in %d ms", took.Milliseconds())
	}
	r.reloadedAt = now
	fmt.Fprintln(r.Log, "voxelcade:", r.reloadNote)
}

// WriteProblems writes each as file:line: message, with the line's text indented below it.
func WriteProblems(w io.Writer, problems []shaders.Problem) {
	for _, p := range problems {
		fmt.Fprintln(w, text.EscapeControls(p.String()))
		if p.Text != "" {
			fmt.Fprintf(w, "    %s\n", p.Text)
		}
	}
}
