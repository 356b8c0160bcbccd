package content

import (
	"strconv"
	"unicode"
	"unicode/utf8"

	"voxelcade/games/kit/message"
	"voxelcade/world/table"
)

// Capital returns a name as it starts a line.
func Capital(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + name[size:]
}

// Label returns the item's name as a message.
func (it *Item) Label() message.Message {
	if it.Placeholder {
		return message.New("item-unknown")
	}
	return itemLabel(it.ID)
}

// Label returns the name of the item or the group as a message.
func (a *Amount) Label() message.Message { return itemLabel(a.ID) }

func itemLabel(id string) message.Message { return message.New("item." + id) }

// Label returns the material's name as a message.
func (p *Part) Label() message.Message { return message.New("part." + p.ID) }

// Label returns the stack's name as a message. That of a tool starts with its head.
func (s Stack) Label() message.Message {
	if !s.IsTool() {
		return s.Item.Label()
	}
	return message.New("item-tool", message.Phrase("Head", s.Parts[Head].Label()), message.Phrase("Form", s.Item.Label()))
}

// Label returns the species' name as a message.
func (s *Species) Label() message.Message { return message.New("species." + s.ID) }

// TitleLabel returns its title as a message.
func (s *Species) TitleLabel() message.Message { return message.New("species-title." + s.ID) }

// AgeLabel returns the name of an age as a message.
func AgeLabel(age int) message.Message { return message.New("age." + strconv.Itoa(age)) }

// names returns the English wording of every label. A layer's messages may overrule them.
func (l *loader) names() map[string]string {
	names := map[string]string{}
	for _, item := range l.Items {
		names[item.Label().Key] = item.Name
	}
	for id := range l.groups {
		names[itemLabel(id).Key] = table.NameOf(id)
	}
	for _, parts := range l.Parts {
		for _, part := range parts {
			names[part.Label().Key] = part.Name
		}
	}
	for _, species := range l.Species {
		names[species.Label().Key] = species.Name
		names[species.TitleLabel().Key] = species.Title
	}
	for n, age := range l.Ages {
		names[AgeLabel(n).Key] = age.Name
	}
	return names
}
