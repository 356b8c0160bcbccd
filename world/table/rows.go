package table

import (
	"fmt"
	"regexp"
	"strings"
)

// Row is one row of a table, with the place where it was written.
type Row[T any] struct {
	Source
	Value T
}

// Rows returns the rows under a key from every file, in the order of the layers.
func Rows[F, T any](files []File[F], key string, list func(*F) []T) []Row[T] {
	var rows []Row[T]
	for i := range files {
		file := &files[i]
		for n, value := range list(&file.Value) {
			rows = append(rows, Row[T]{Source: file.SourceOf(key, n), Value: value})
		}
	}
	return rows
}

// Overlay lets each row of a later layer take the place of the earlier row with the same ID.
// Two rows of one layer may not share an ID.
func Overlay[T any](check *Checker, rows []Row[T], idOf func(*T) string) []Row[T] {
	var merged []Row[T]
	places := map[string]int{}
	for _, row := range rows {
		id := idOf(&row.Value)
		check.At(row.Source, id)
		place, seen := places[id]
		if !seen {
			places[id] = len(merged)
			merged = append(merged, row)
			continue
		}
		earlier := merged[place]
		check.Require(earlier.Layer < row.Layer, fmt.Sprintf("line %d has a row for it already", earlier.Line))
		merged[place] = row
	}
	return merged
}

// idForm matches a bare name or mod:name. IDs are saved in worlds, and name files and messages.
var idForm = regexp.MustCompile(`^([a-z][a-z0-9_-]{0,31}:)?[a-z][a-z0-9 '_-]{0,63}$`)

// CheckIDs checks the IDs of rows that may bring things into being. A bare name is the base game's, so what
// any other layer adds is named mod:name. Exists reports the IDs that another table has defined.
func CheckIDs[T any](check *Checker, rows []Row[T], idOf func(*T) string, exists func(id string) bool) {
	defined := map[string]bool{}
	for _, row := range rows {
		id := idOf(&row.Value)
		check.At(row.Source, id)
		if !check.Require(idForm.MatchString(id), `a name is small letters, digits and spaces, as in "marble" or "quarry:marble"`) {
			continue
		}
		addedByMod := row.Layer > 0 && !defined[id] && !exists(id)
		if addedByMod && ModOf(id) == "" {
			check.Fail(fmt.Sprintf(`the base game has no such row; to add one, name it "MOD:%s"`, id))
		}
		defined[id] = true
	}
}

// Define is CheckIDs and then Overlay, for a table that alone defines its kind of thing.
func Define[T any](check *Checker, rows []Row[T], idOf func(*T) string) []Row[T] {
	CheckIDs(check, rows, idOf, func(string) bool { return false })
	return Overlay(check, rows, idOf)
}

// Last returns the last of some files that sets something which a layer replaces whole, or else the first file.
func Last[F any](files []File[F], sets func(*F) bool) *File[F] {
	for i := len(files) - 1; i > 0; i-- {
		if sets(&files[i].Value) {
			return &files[i]
		}
	}
	return &files[0]
}

// ModOf returns the mod that an ID belongs to, or "" for the base game.
func ModOf(id string) string {
	mod, _, namespaced := strings.Cut(id, ":")
	if !namespaced {
		return ""
	}
	return mod
}

// NameOf returns an ID without its mod.
func NameOf(id string) string {
	return id[strings.IndexByte(id, ':')+1:]
}
