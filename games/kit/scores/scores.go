// Package scores is what the games remember of a player: best results, and what has been won.
package scores

import (
	"encoding/json"
	"maps"
)

// Pages is the record of each game, as JSON, by the game's name.
type Pages map[string]json.RawMessage

// Book is the pages of a running game. The zero value is empty.
type Book struct {
	// Today is the date to put on new entries, if the shell knows it.
	Today          string
	pages, unsaved Pages
}

// NewBook returns a book that starts with some pages.
func NewBook(p Pages) *Book { return &Book{pages: maps.Clone(p)} }

// Read returns a game's page. Whatever is missing, or of the wrong type, is left at zero.
func Read[T any](b *Book, game string) (page T) {
	_ = json.Unmarshal(b.pages[game], &page) // it fills in all that it can
	return page
}

// Write replaces a game's page.
func Write[T any](b *Book, game string, page T) {
	encoded, err := json.Marshal(page)
	if err != nil {
		panic(err) // a page is plain data
	}
	for _, pages := range []*Pages{&b.pages, &b.unsaved} {
		if *pages == nil {
			*pages = Pages{}
		}
		(*pages)[game] = encoded
	}
}

// Unsaved hands over the pages that have been written since the last call, or nil.
func (b *Book) Unsaved() (p Pages) {
	p, b.unsaved = b.unsaved, nil
	return p
}
