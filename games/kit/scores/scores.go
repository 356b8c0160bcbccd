// Package scores is what the games remember of a player: best results, and what has been won.
//
// A running game sees the scores that it started with and its own play, and nothing that another window
// has saved since, so its journal replays. What it saves is each change, which is merged into the file as that is by then.
package scores

import (
	"bytes"
	"encoding/json"
	"maps"
)

// Pages is the record of each game, as JSON, by the game's name.
type Pages map[string]json.RawMessage

// Page is the record of one game.
type Page[T any] interface {
	// Merge returns this page, which is the one in the file, with what one window has done to get
	// from before to after. It runs off the main thread, on copies that it may change.
	Merge(before, after T) T
}

// Changes is what has been written, oldest first.
type Changes []change

type change struct {
	game string
	// apply returns the page in the file, or nil if there is none, with the change made.
	apply func(saved json.RawMessage) json.RawMessage
}

// Onto returns some pages with the changes made.
func (c Changes) Onto(saved Pages) Pages {
	merged := Pages{}
	maps.Copy(merged, saved)
	for _, change := range c {
		merged[change.game] = change.apply(merged[change.game])
	}
	return merged
}

// Book is the pages of a running game. The zero value is empty.
type Book struct {
	// Today is the date to put on new entries, if the shell knows it.
	Today   string
	pages   Pages
	unsaved Changes
}

// NewBook returns a book that starts with some pages.
func NewBook(p Pages) *Book { return &Book{pages: maps.Clone(p)} }

// Read returns a game's page. Whatever is missing, or of the wrong type, is left at zero.
func Read[T any](b *Book, game string) T { return decode[T](b.pages[game]) }

// Write replaces a game's page, and notes the change for the next save.
func Write[T Page[T]](b *Book, game string, page T) {
	before := b.pages[game]
	after := encode(page)
	if bytes.Equal(before, after) {
		return
	}
	if b.pages == nil {
		b.pages = Pages{}
	}
	b.pages[game] = after
	apply := func(saved json.RawMessage) json.RawMessage {
		if saved == nil {
			// If the file has lost the page, this window has the only copy.
			return after
		}
		return encode(decode[T](saved).Merge(decode[T](before), decode[T](after)))
	}
	b.unsaved = append(b.unsaved, change{game: game, apply: apply})
}

// TakeUnsaved hands over what has been written since the last call, or nil.
func (b *Book) TakeUnsaved() Changes {
	changes := b.unsaved
	b.unsaved = nil
	return changes
}

// Latest merges a value of which there can only be one, such as a name: the window that changed it last has its way.
func Latest[T comparable](saved, before, after T) T {
	if after == before {
		return saved
	}
	return after
}

func decode[T any](encoded json.RawMessage) (page T) {
	// Even when this fails, it fills in all that it can.
	_ = json.Unmarshal(encoded, &page)
	return page
}

func encode[T any](page T) json.RawMessage {
	encoded, err := json.Marshal(page)
	if err != nil {
		// A page is plain data, so this is a programmer's mistake.
		panic(err)
	}
	return encoded
}
