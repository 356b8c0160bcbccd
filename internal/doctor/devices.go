package doctor

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"time"

	"voxelcade/games/kit/audio"
	"voxelcade/internal/machine"
	"voxelcade/internal/speaker"
	"voxelcade/internal/window"
	"voxelcade/render"
)

// Driver describes the graphics driver.
func Driver(info render.Info) []machine.Fact {
	list := func(items []string) string { return cmp.Or(strings.Join(items, ", "), "none") }
	return []machine.Fact{
		{Name: "gpu", Value: info.Renderer},
		{Name: "driver", Value: info.Vendor + ", OpenGL " + info.Version},
		{Name: "extensions", Value: list(info.Extensions)},
		{Name: "workarounds", Value: list(info.Workarounds())},
	}
}

// Gamepads describes each one that is connected, given the path of the player's mappings. A window must be open.
func Gamepads(mappings string) []machine.Fact {
	complaints := window.LoadMappings(mappings)
	facts := describeGamepads(window.Gamepads())
	for _, complaint := range complaints {
		facts = append(facts, machine.Fact{Name: "problem", Value: "a gamepad mapping was skipped", Private: ": " + complaint.Error()})
	}
	return facts
}

// modelGUID matches a GUID that is made of a bus, a vendor, a product and a version. Any other spells out the pad's name.
var modelGUID = regexp.MustCompile(`^([[:xdigit:]]{4}0000){4}$|^78696e707574[[:xdigit:]]{2}0{18}$`)

// describeGamepads keeps names private, because an owner can give a wireless pad their own.
func describeGamepads(pads []window.Gamepad) (facts []machine.Fact) {
	if len(pads) == 0 {
		return []machine.Fact{{Name: "gamepad", Value: "none"}}
	}
	for _, pad := range pads {
		state := "has no mapping, so it does not play"
		if pad.Mapped {
			state = "plays"
		}
		fact := machine.Fact{Name: "gamepad", Value: pad.GUID + " " + state, Private: " (" + pad.Name + ")"}
		if !modelGUID.MatchString(pad.GUID) {
			fact.Value = "one with no model number " + state
			fact.Private = " (" + pad.Name + ", " + pad.GUID + ")"
		}
		facts = append(facts, fact)
	}
	return facts
}

// The tone is one note on the left and then a higher one on the right.
const (
	leftMIDINote, rightMIDINote = 69, 76
	noteTime                    = 600 * time.Millisecond
)

// Sound describes the sound device, and plays a tone on it if asked to.
func Sound(mute, tone bool) machine.Fact {
	if mute {
		return machine.Fact{Name: "audio", Value: "muted"}
	}
	mixer := audio.NewMixer()
	device := speaker.Open(mixer)
	defer device.Close()
	const patience = 4 * time.Second
	select {
	case err := <-device.Status():
		if err != nil {
			return machine.Fact{Name: "audio", Value: "none: " + err.Error()}
		}
	case <-time.After(patience):
		return machine.Fact{Name: "audio", Value: "none: the default device does not answer"}
	}
	fact := machine.Fact{Name: "audio", Value: fmt.Sprintf("the default device, in stereo at %d Hz", audio.SampleRate)}
	if !tone {
		return fact
	}
	if err := playTone(mixer, device); err != nil {
		fact.Value += "; the tone broke off: " + err.Error()
	} else {
		fact.Value += "; a note was played on the left, then a higher one on the right"
	}
	return fact
}

func playTone(mixer *audio.Mixer, device *speaker.Speaker) error {
	for _, note := range []struct{ pitch, pan float64 }{{leftMIDINote, -1}, {rightMIDINote, 1}} {
		mixer.Play(audio.Arpeggio(audio.Bell, 0, 0, note.pitch), audio.Placement{Pan: note.pan})
		select {
		case err := <-device.Status():
			if err != nil {
				return err
			}
		case <-time.After(noteTime):
		}
	}
	return nil
}

func (e *examination) describeMachine() {
	info := e.display.Info()
	e.report.printFacts(machine.Program(e.Version)...)
	e.report.printFacts(Driver(info)...)
	debug := "on"
	if !info.HasDebugOutput() {
		debug = "this driver has none, so only OpenGL's error codes are checked"
	}
	e.report.printFacts(machine.Fact{Name: "debug", Value: debug})
	e.report.printFacts(Gamepads(e.GamepadMappingsPath)...)
	e.report.printFacts(Sound(e.Mute, true))

	width, height := e.display.Pixels()
	pictures := fmt.Sprintf("%s, at %v; frames are timed at %dx%d", e.scale().name, e.scale().size, width, height)
	e.report.printFacts(machine.Fact{Name: "pictures", Value: pictures})
	if e.Shaders != nil {
		e.report.printFacts(machine.Fact{Name: "shaders", Value: "a pack, in place of the built-in ones"})
	}
}
