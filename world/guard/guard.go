// Package guard keeps a command from destroying a saved world, or a file that it was not told to write.
//
// Ask Replaceable before writing a path that the player gave, and Vacant before making a database.
// FreeName gives a path for a file that the program names itself.
//
// An error gives the cause and the cure, and reads on from "cannot write PATH: ".
package guard

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Refusal is the type of this package's errors.
type Refusal string

func (r Refusal) Error() string { return string(r) + "; choose another name" }

const (
	errWorld     Refusal = "it is a saved world, part of one, or another database"
	errWorldName Refusal = "that name is for a saved world or part of one"
	errUnread    Refusal = "it cannot be read, so it may be a saved world"
	errTaken     Refusal = "it is there already"
	errLeftovers Refusal = "the log of an earlier database of that name is still there"
)

const databaseSuffix = ".db"

// companions end the names of the files that SQLite keeps beside a database.
var companions = []string{"-wal", "-shm", "-journal"}

// signatures start a database, a write-ahead log of either byte order, and a rollback journal.
var signatures = []string{"SQLite format 3\x00", "\x37\x7f\x06\x82", "\x37\x7f\x06\x83", "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7"}

// Replaceable returns an error if writing a file that is not a world to path could harm a world.
// It goes by the name, which protects a damaged world too, and by the content, which protects a backup of any name.
func Replaceable(path string) error {
	// Names come first: closing a database that this process has open would drop SQLite's locks on it.
	for _, name := range links(path) {
		if hasDatabaseSuffix(name) || isCompanion(name) {
			return errWorldName
		}
	}
	return checkContent(path)
}

// Vacant returns an error unless a new database can be made at path without touching anything that is there.
func Vacant(path string) error {
	if exists(path) {
		return errTaken
	}
	if isCompanion(path) {
		return errWorldName
	}
	for _, suffix := range companions {
		if exists(path + suffix) {
			return errLeftovers
		}
	}
	return nil
}

// FreeName returns the first of NAME.EXT, NAME-2.EXT and so on that nothing has.
// If ours is not nil, a file whose content it accepts counts as free, so that running a command again replaces its own output.
func FreeName(path string, ours func(content []byte) bool) string {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	for n := 2; exists(path) && !holds(path, ours); n++ {
		path = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
	return path
}

// maxOwnBytes is more than any file that FreeName is asked to recognise.
const maxOwnBytes = 80 << 20

func holds(path string, accept func(content []byte) bool) bool {
	if accept == nil || Replaceable(path) != nil {
		return false
	}
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() > maxOwnBytes {
		return false
	}
	content, err := os.ReadFile(path)
	return err == nil && accept(content)
}

// Target returns the path that writing to path would make or change, after any symbolic links. It need not exist.
func Target(path string) string {
	chain := links(path)
	return chain[len(chain)-1]
}

// maxLinks ends a loop of links. It is the number that Linux follows.
const maxLinks = 40

// links returns path and each path that it leads to.
func links(path string) []string {
	chain := []string{path}
	for range maxLinks {
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			// Joining would cancel a ".." against a folder that may itself be a link.
			folder, _ := filepath.Split(path)
			next = folder + next
		}
		path = next
		chain = append(chain, path)
	}
	return chain
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func hasDatabaseSuffix(path string) bool {
	return strings.EqualFold(filepath.Ext(path), databaseSuffix)
}

// isCompanion reports whether SQLite would take path for one of a database's own files.
func isCompanion(path string) bool {
	for _, suffix := range companions {
		cut := len(path) - len(suffix)
		if cut <= 0 || !strings.EqualFold(path[cut:], suffix) {
			continue
		}
		database := path[:cut]
		return hasDatabaseSuffix(database) || errors.Is(checkContent(database), errWorld)
	}
	return false
}

// checkContent opens only a plain file, since opening a pipe waits for a writer.
func checkContent(path string) error {
	info, err := os.Stat(path)
	hasContent := err == nil && info.Mode().IsRegular() && info.Size() > 0
	if !hasContent {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return errUnread
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, int64(len(signatures[0]))))
	if err != nil {
		return errUnread
	}
	if slices.ContainsFunc(signatures, func(s string) bool { return strings.HasPrefix(string(head), s) }) {
		return errWorld
	}
	return nil
}
