package message

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"voxelcade/world/table"
)

// englishPath is the file of each layer that holds its English wordings.
const englishPath = "messages/en.toml"

// Catalogue words messages in English. It never changes, so any goroutine may use it.
type Catalogue struct {
	localizer *i18n.Localizer
	keys      map[string]bool
	names     map[string]string
}

// Load reads the wordings of some layers, of which a later one overrules an earlier.
// Names are further wordings by key, such as those of items. They are plain text and have no blanks.
func Load(layers []fs.FS, names map[string]string) (*Catalogue, error) {
	texts, err := table.ReadTexts(layers, englishPath)
	if err != nil {
		return nil, err
	}
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	c := &Catalogue{localizer: i18n.NewLocalizer(bundle), keys: map[string]bool{}, names: names}
	for _, text := range texts {
		file, err := bundle.ParseMessageFileBytes(text.Data, englishPath)
		if err != nil {
			return nil, fmt.Errorf("%v: %w", text.Source, err)
		}
		for _, wording := range file.Messages {
			if _, err := template.New(wording.ID).Parse(wording.One + wording.Other); err != nil {
				return nil, fmt.Errorf("%v: %w", text.Source, err)
			}
			c.keys[wording.ID] = true
		}
	}
	return c, nil
}

// Keys returns, in order, those that the layers' files have wordings for.
func (c *Catalogue) Keys() []string {
	return slices.Sorted(maps.Keys(c.keys))
}

// Word returns what a player reads. A message that cannot be worded reads as its key.
func (c *Catalogue) Word(m Message) string {
	if name, isName := c.names[m.Key]; isName && !c.keys[m.Key] {
		return name
	}
	blanks := map[string]string{}
	request := &i18n.LocalizeConfig{MessageID: m.Key, TemplateData: blanks}
	for _, arg := range m.Args {
		blanks[arg.Name] = c.wordArg(arg)
		if arg.Name == Count {
			request.PluralCount = arg.Number
		}
	}
	// A wording that lacks the wanted plural comes back in its general form, along with an error.
	text, _ := c.localizer.Localize(request)
	if text == "" {
		return m.Key
	}
	return text
}

func (c *Catalogue) wordArg(arg Arg) string {
	if arg.Message != nil {
		return c.Word(*arg.Message)
	}
	if arg.Text != "" {
		return arg.Text
	}
	return strconv.FormatInt(arg.Number, 10)
}

// WordLines words some messages, one to a line.
func (c *Catalogue) WordLines(messages []Message) string {
	lines := make([]string, len(messages))
	for i, m := range messages {
		lines[i] = c.Word(m)
	}
	return strings.Join(lines, "\n")
}
