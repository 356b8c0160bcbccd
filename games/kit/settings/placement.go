package settings

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// editsToSet lists the edits that might set a key, with the one that best fits how the file is written first.
func (d *document) editsToSet(key, value string) []edit {
	if old := d.lastEntry(key); old != nil {
		oldValue := span{start: old.valueStart, end: old.pair.end}
		replacement := splice{span: oldValue, text: d.literal(key, value, old.kind == unstable.Array)}
		return []edit{{d.moveCommentsAbove(old), replacement}}
	}

	assignment := " = " + d.literal(key, value, false)
	var preferred, lastResorts []edit
	if mend := d.mendBadLine(key, assignment); mend != nil {
		preferred = append(preferred, mend)
	}
	// A table that is further out takes a dotted key. That is preferred only where the player writes that way.
	for _, t := range d.tablesAround(key) {
		name := strings.TrimPrefix(key, t.name+".")
		addition := edit{d.addToTable(t, name+assignment)}
		if t.inline || !strings.Contains(name, ".") || d.hasDottedNeighbour(t, name) {
			preferred = append(preferred, addition)
		} else {
			lastResorts = append(lastResorts, addition)
		}
	}
	if tableName, name := splitKey(key); tableName != "" {
		newTable := d.insertLines(len(d.source), "", "["+tableName+"]", name+assignment)
		preferred = append(preferred, edit{newTable})
	}
	return append(preferred, lastResorts...)
}

// splitKey cuts a key at its last dot. One with no dot is in the root, whose name is empty.
func splitKey(key string) (tableName, name string) {
	dot := strings.LastIndex(key, ".")
	if dot < 0 {
		return "", key
	}
	return key[:dot], key[dot+1:]
}

// mendBadLine turns the last bad line that was meant to set the key into a comment, and writes a sound one under it.
// It returns nil if there is no such line.
func (d *document) mendBadLine(key, assignment string) edit {
	for _, bad := range slices.Backward(d.badLines) {
		if bad.intendedKey == key {
			writtenKey, _, _ := bytes.Cut(bad.lines.of(d.source), []byte("="))
			soundLine := strings.TrimRight(string(writtenKey), " \t") + assignment
			return edit{insertion(bad.lines.start, "# "), d.insertLines(bad.lines.end, soundLine)}
		}
	}
	return nil
}

// tablesAround returns the tables in which a key could be written, from the nearest to the root.
func (d *document) tablesAround(key string) []*table {
	byName := map[string]*table{}
	for _, t := range d.tables {
		byName[t.name] = t
	}
	// A header may be empty too, and is not the root.
	byName[""] = d.root()

	var around []*table
	for name := key; name != ""; {
		name, _ = splitKey(name)
		if t := byName[name]; t != nil {
			around = append(around, t)
		}
	}
	return around
}

// hasDottedNeighbour reports whether a table has a dotted key that starts as another does.
func (d *document) hasDottedNeighbour(t *table, name string) bool {
	firstPart, _, _ := strings.Cut(name, ".")
	prefix := fullKey(t.name, firstPart) + "."
	return slices.ContainsFunc(d.entries, func(e entry) bool { return e.table == t && strings.HasPrefix(e.key, prefix) })
}

// addToTable writes a key and its value as the last of a table.
func (d *document) addToTable(t *table, pair string) splice {
	switch {
	case !t.inline:
		return d.insertLines(t.insertAt, pair)
	case t.keyCount == 0:
		return insertion(t.insertAt, " "+pair+" ")
	default:
		return insertion(t.insertAt, ", "+pair)
	}
}

// insertLines inserts whole lines at the start of a line, or at the end of the file.
func (d *document) insertLines(offset int, lines ...string) splice {
	newline := d.newline()
	text := strings.Join(lines, newline) + newline
	if offset > 0 && d.cleaned[offset-1] != '\n' {
		text = newline + text
	}
	return insertion(offset, text)
}

// literal spells a value in TOML. A binding that was an array stays one.
func (d *document) literal(key, value string, wasArray bool) string {
	field := findField(key)
	if field == nil || !field.isQuoted() || IsPackOption(key) && isBareValue(value) {
		return value
	}
	if field.Kind != Keybinding || !wasArray {
		return d.quote(value)
	}
	var items []string
	for name := range strings.FieldsSeq(value) {
		items = append(items, d.quote(name))
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func (d *document) quote(text string) string {
	// The player's editor reads such a file in some other code page, with which only ASCII agrees.
	if d.firstNonUTF8 >= 0 {
		return strconv.QuoteToASCII(text)
	}
	return strconv.Quote(text)
}
