package gamepad

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"voxelcade/games/kit/text"
)

// Variable is the environment variable in which Steam and other launchers pass mappings.
const Variable = "SDL_GAMECONTROLLERCONFIG"

// maxFileBytes is many times the size of the community's whole list.
const maxFileBytes = 16 << 20

// platforms is SDL's name for each system.
var platforms = map[string]string{"linux": "Linux", "windows": "Windows", "darwin": "Mac OS X"}

// Database is the mappings for one system.
type Database struct {
	platform string
	mappings []*Mapping // Of two for one joystick, the later counts.
}

// NewDatabase returns the database of a system, named as in runtime.GOOS, with some lines of mappings in it.
func NewDatabase(system string, builtIn []string) *Database {
	d := &Database{platform: platforms[system]}
	for _, line := range builtIn {
		_ = d.addLine(line) // A player can do nothing about a bad one.
	}
	return d
}

// Load adds the mappings in a file, which need not exist, and then those that Variable holds.
// It returns at most one complaint for each, and keeps every line that it can read.
func (d *Database) Load(path, variable string) (complaints []error) {
	// Windows hides a name's ending, so people type it a second time.
	for _, path := range []string{path + ".txt", path} {
		content, err := text.ReadFile(path, maxFileBytes)
		if err == nil {
			err = d.addText(path, content)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			complaints = append(complaints, err)
		}
	}
	if err := d.addText(Variable, variable); err != nil {
		complaints = append(complaints, err)
	}
	return complaints
}

func (d *Database) addText(origin, content string) error {
	var firstErr error
	skipped := 0
	for number, line := range text.Lines(content) {
		err := d.addLine(line)
		if err == nil {
			continue
		}
		skipped++
		if firstErr == nil {
			firstErr = fmt.Errorf("%s: line %d is not a gamepad mapping, as %w", origin, number, err)
		}
	}
	if firstErr == nil {
		return nil
	}
	start := strings.TrimSpace(content)
	if strings.HasPrefix(start, "<") || strings.HasPrefix(start, `{\rtf`) {
		return fmt.Errorf("%s is a web page or rich text; save the gamepad mappings as plain text", origin)
	}
	if skipped > 1 {
		return fmt.Errorf("%w; %d such lines are skipped", firstErr, skipped)
	}
	return fmt.Errorf("%w; it is skipped", firstErr)
}

// addLine also takes a line that was copied with the shell command around it.
func (d *Database) addLine(line string) error {
	line = strings.TrimSpace(strings.ReplaceAll(line, "\ufeff", "")) // Joining two files leaves a byte-order mark inside.
	if strings.HasPrefix(line, "#") {
		return nil
	}
	if _, value, found := strings.Cut(line, Variable+"="); found {
		line = value
	}
	line = strings.Trim(line, `"'“” `)
	first, _, _ := strings.Cut(line, ",")
	if line == "" || slices.Contains([]string{"xinput", "hidapi", "default"}, first) { // These are for SDL's own drivers.
		return nil
	}
	m, err := parseMapping(line)
	if err != nil {
		if d.forAnotherSystem(line) {
			return nil
		}
		return err
	}
	if m.platform == "" || d.isPlatform(m.platform) {
		m.guid = modernGUID(m.guid, d.platform)
		d.mappings = append(d.mappings, m)
	}
	return nil
}

func (d *Database) isPlatform(name string) bool {
	if strings.EqualFold(name, "macOS") { // SDL 3 calls it that.
		name = platforms["darwin"]
	}
	return strings.EqualFold(name, d.platform)
}

func (d *Database) forAnotherSystem(line string) bool {
	_, rest, found := strings.Cut(line, "platform:")
	name, _, _ := strings.Cut(rest, ",")
	return found && !d.isPlatform(strings.TrimSpace(name))
}

// Save adds a mapping that the player has made, and appends it to a file. It is in use even if that fails.
func (d *Database) Save(path string, m *Mapping) error {
	m.platform = d.platform
	d.mappings = append(d.mappings, m)

	content, err := text.ReadFile(path, maxFileBytes)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	lineEnd := "\n"
	if strings.Contains(content, "\r\n") {
		lineEnd = "\r\n"
	}
	if content != "" && !strings.HasSuffix(content, "\n") {
		content += lineEnd
	}
	return text.WriteFile(path, []byte(content+m.String()+lineEnd))
}

// Find returns the mapping for a joystick, or nil. One that the player made comes first,
// then one for its exact GUID, and then one for the same model with the nearest firmware.
func (d *Database) Find(j Joystick) *Mapping {
	guid := modernGUID(j.GUID, d.platform)
	var best *Mapping
	bestDistance := 0
	for _, m := range d.mappings {
		distance, related := guidDistance(guid, m.guid)
		// A guess must fit. So must the motion sensors that share a gamepad's GUID, or they would push its sticks.
		trusted := distance == 0 && j.LooksLikeGamepad()
		if !related || (!trusted && !m.fits(j)) {
			continue
		}
		if distance == 0 && strings.HasSuffix(m.name, learntMark) {
			distance = -1
		}
		if best == nil || distance <= bestDistance {
			best = m
			bestDistance = distance
		}
	}
	return best
}
