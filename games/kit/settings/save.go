package settings

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"voxelcade/games/kit/text"
)

// ObstructedError is the error of a save that has written all that it can, and has no place
// for the rest until the player edits the file. Trying again is of no use.
type ObstructedError string

func (o ObstructedError) Error() string { return string(o) }

// Save writes changes into a settings file as it is now, whole or not at all, while other copies of the program wait.
// Only the values that change are touched. Lines that are not TOML stay where they are, and are still passed over.
func (c Changes) Save(path string) error {
	unlock, err := text.Lock(path)
	if err != nil {
		return err
	}
	defer unlock()

	oldFile, d, err := readFile(path)
	if unfit, ok := errors.AsType[text.UnfitFileError](err); ok {
		return ObstructedError(unfit + "; until it is moved away, changes to the settings last only for this run")
	}
	if err != nil {
		return err
	}
	// A power cut can leave a file of zeros, in which there is nothing to keep.
	if len(bytes.Trim(d.source, "\x00")) == 0 {
		d = parse(nil)
	}

	edited, refusedKeys := c.applyTo(d)
	if err := replaceFile(path, oldFile, edited); err != nil {
		return err
	}
	if len(refusedKeys) == 0 {
		return nil
	}
	const message = "%s:%d: this line leaves no place for %s; until it is mended, that change lasts only for this run"
	line := edited.lineNumber(edited.obstacleTo(refusedKeys[0]))
	return ObstructedError(fmt.Sprintf(message, path, line, strings.Join(refusedKeys, ", ")))
}

// applyTo returns the document with the changes made, and the keys for which it has no place.
func (c Changes) applyTo(d *document) (_ *document, refusedKeys []string) {
	if d.lastEntry(versionKey) == nil {
		// A file that has no place for its version does without one.
		d, _ = d.withValue(versionKey, strconv.Itoa(fileVersion))
	}
	for _, key := range slices.Sorted(maps.Keys(c)) {
		var ok bool
		if c[key] == "" {
			d, ok = d.withoutKey(key)
		} else {
			d, ok = d.withValue(key, c[key])
		}
		if !ok {
			refusedKeys = append(refusedKeys, key)
		}
	}
	return d, refusedKeys
}

// obstacleTo returns the offset of a value where a key needs a table, or of a table where it needs a value.
// Failing those, it is bad lines that would swallow whatever was written after them.
func (d *document) obstacleTo(key string) int {
	for _, e := range d.entries {
		if isWithin(key, e.key) || isWithin(e.key, key) {
			return e.pair.start
		}
	}
	for _, t := range d.tables {
		if isWithin(t.name, key) {
			return t.start
		}
	}
	if len(d.badLines) > 0 {
		return d.badLines[len(d.badLines)-1].lines.start
	}
	return 0
}

// isWithin reports whether a dotted key is another, or lies below it.
func isWithin(key, outer string) bool { return key == outer || strings.HasPrefix(key, outer+".") }

// replaceFile writes a document over a file, in the file's own encoding.
func replaceFile(path string, oldFile []byte, d *document) error {
	charset := charsetOf(oldFile)
	newFile, err := charset.encode(d.source)
	if err != nil {
		return err
	}
	if bytes.Equal(newFile, oldFile) {
		return nil
	}
	if len(newFile) > maxFileBytes {
		const reason = " has no room within its limit; until it is shortened, changes to the settings last only for this run"
		return ObstructedError(path + reason)
	}
	if !charset.roundTrips(oldFile) {
		if _, err := text.SetAside(path, maxFileBytes); err != nil {
			return err
		}
	}
	return text.WriteFile(path, newFile)
}
