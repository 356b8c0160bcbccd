package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"voxelcade/games/kit/text"
)

const (
	fileVersion = 1
	maxFileSize = 1 << 20
)

// Load reads a settings file. It keeps every good value and returns one
// complaint for each line that it cannot use. No file means no choices.
func Load(path string) (Choices, []error) {
	choices := Choices{}
	content, err := text.ReadFile(path, maxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return choices, nil
	} else if err != nil {
		return choices, []error{fmt.Errorf("%w; using the default settings", err)}
	}
	var complaints []error
	var section string
	// No setting spans lines, so each is parsed alone and a broken one spoils no other.
	for number, line := range text.Lines(content) {
		if err := choices.readLine(line, &section); err != nil {
			complaints = append(complaints, fmt.Errorf("%s:%d: %w", path, number, err))
		}
	}
	return choices, complaints
}

func (c Choices) readLine(line string, section *string) error {
	var p unstable.Parser
	p.Reset([]byte(line))
	if !p.NextExpression() {
		if p.Error() != nil {
			return errors.New(`this line is ignored; write KEY = VALUE, with words in "quotes"`)
		}
		return nil
	}
	node := p.Expression()
	var parts []string
	for key := node.Key(); key.Next(); {
		parts = append(parts, string(key.Node().Data))
	}
	key := strings.ToLower(strings.Join(parts, "."))
	if node.Kind != unstable.KeyValue {
		*section = key + "."
		return nil
	}
	value := string(node.Value().Data)
	if node.Value().Kind == unstable.Integer {
		value = strings.ReplaceAll(value, "_", "")
	}
	if *section+key == "version" {
		if version, err := strconv.Atoi(value); err != nil || version > fileVersion {
			return fmt.Errorf("version %s is not one that this release wrote; the settings that it knows are used", value)
		}
		return nil
	}
	err := c.Set(*section+key, value)
	if unknown, ok := errors.AsType[UnknownKeyError](err); ok {
		return fmt.Errorf("there is no setting %q, so it is ignored", string(unknown))
	}
	return err
}

// Create writes the choices as a new settings file, whole or not at all. It leaves an existing file alone.
func (c Choices) Create(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return nil
	}
	quoted := map[string]bool{}
	for _, f := range fieldsOf(new(Settings)) {
		quoted[f.key] = f.value.Kind() == reflect.String
	}
	var out strings.Builder
	fmt.Fprintf(&out, "version = %d\n", fileVersion)
	last := ""
	for _, key := range slices.Sorted(maps.Keys(c)) {
		section, name, _ := strings.Cut(key, ".")
		if section != last {
			fmt.Fprintf(&out, "\n[%s]\n", section)
		}
		value := c[key]
		if last = section; quoted[key] {
			value = strconv.Quote(value)
		}
		fmt.Fprintf(&out, "%s = %s\n", name, value)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return text.WriteFile(path, []byte(out.String()))
}
