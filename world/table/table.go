// Package table reads and checks the TOML tables that content is written in.
//
// Content comes in layers. The base game is the first layer and a mod is another. A later layer
// adds rows to a table, or replaces the rows that have the same ID. Every fault is reported with
// its file and line.
package table

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Source is the place where something was written.
type Source struct {
	// Layer is 0 for the base game.
	Layer int
	Path  string
	// Line counts from 1, and is 0 for the file as a whole.
	Line int
}

// String returns the place as an editor understands it, such as "blocks.toml:12".
func (s Source) String() string {
	place := s.Path
	if s.Line > 0 {
		place = fmt.Sprintf("%s:%d", place, s.Line)
	}
	if s.Layer > 0 {
		place = fmt.Sprintf("layer %d: %s", s.Layer+1, place)
	}
	return place
}

// Text is one layer's copy of a file, in UTF-8.
type Text struct {
	Source
	Data []byte
}

// ReadTexts returns the copy of a file from each layer that has one, the base game's first.
// It is an error if no layer has the file.
func ReadTexts(layers []fs.FS, path string) ([]Text, error) {
	var texts []Text
	for i, layer := range layers {
		source := Source{Layer: i, Path: path}
		data, err := fs.ReadFile(layer, path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err == nil {
			data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
		}
		if err != nil {
			return nil, fmt.Errorf("%v: %w", source, err)
		}
		texts = append(texts, Text{Source: source, Data: data})
	}
	if len(texts) == 0 {
		return nil, fmt.Errorf("%s: %w", path, fs.ErrNotExist)
	}
	return texts, nil
}

// File is one layer's copy of a table, decoded.
type File[T any] struct {
	Source
	Value T

	lines map[string][]int
}

// Read decodes the copy of a table from each layer that has one, the base game's first.
func Read[T any](layers []fs.FS, path string) ([]File[T], error) {
	texts, err := ReadTexts(layers, path)
	if err != nil {
		return nil, err
	}
	files := make([]File[T], len(texts))
	for i, text := range texts {
		files[i].Source = text.Source
		if err := Decode(text, &files[i].Value); err != nil {
			return nil, err
		}
		files[i].lines = rowLines(text.Data)
	}
	return files, nil
}

// SourceOf returns the place of one row of the list under a key. For a key that holds no list of rows, row 0 is the key itself.
// The key of something inside a section is written with dots, as in "voices.deer".
func (f *File[T]) SourceOf(key string, row int) Source {
	source := f.Source
	if lines := f.lines[key]; row < len(lines) {
		source.Line = lines[row]
	}
	return source
}

// Decode reads a table strictly, so that a misspelt key is an error with its line.
func Decode[T any](text Text, into *T) error {
	err := toml.NewDecoder(bytes.NewReader(text.Data)).DisallowUnknownFields().Decode(into)
	if err == nil {
		return nil
	}
	source := text.Source
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := unknown.Errors[0]
		source.Line, _ = first.Position()
		return fmt.Errorf("%v: there is no key %q", source, strings.Join(first.Key(), "."))
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		source.Line, _ = bad.Position()
	}
	return fmt.Errorf("%v: %s", source, strings.TrimPrefix(err.Error(), "toml: "))
}

// Choose reads one of a list of words as its place in the list. It is for UnmarshalText methods.
func Choose[T ~uint8](into *T, text []byte, words ...string) error {
	place := slices.Index(words, string(text))
	if place < 0 {
		return fmt.Errorf("%q is not one of %q", text, words)
	}
	*into = T(place)
	return nil
}
