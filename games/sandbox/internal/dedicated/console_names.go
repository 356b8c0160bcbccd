package dedicated

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/hosting"
)

const (
	// A key may be typed by its first shortKeyDigits or more. No name has as many characters as longKeyDigits,
	// and nobody can make a key that starts with that many of another's.
	shortKeyDigits = 8
	longKeyDigits  = 32
)

// person is somebody whom a command can name.
type person struct {
	name string
	key  link.Key
}

func (p person) String() string { return hosting.Describe(p.name, p.key) }

// answersTo reports whether some typed text is the person's name, with or without quotes, their key, or both as the log has them.
func (p person) answersTo(typed string) bool {
	isName := func(name string) bool {
		return strings.EqualFold(p.name, link.CleanLine(name, maxCommandBytes, maxCommandBytes))
	}
	unquoted, err := strconv.Unquote(typed)
	isKey := len(typed) >= shortKeyDigits && strings.HasPrefix(hex.EncodeToString(p.key[:]), strings.ToLower(typed))
	return isKey || isName(typed) || err == nil && isName(unquoted) || typed == p.String()
}

func allWhoAnswerTo(typed string, people []person) []person {
	return slices.DeleteFunc(slices.Clone(people), func(p person) bool { return !p.answersTo(typed) })
}

// choose returns the one of some people that was meant. It never guesses, since a guest may take another's name or key for a name.
// Nobody is how the error starts if none fits, such as "nobody here".
func choose(typed string, people []person, nobody string) (person, error) {
	fitting := allWhoAnswerTo(typed, people)
	switch len(fitting) {
	case 0:
		return person{}, fmt.Errorf("%s is called %.60q", nobody, typed)
	case 1:
		return fitting[0], nil
	}
	var choices []string
	for _, p := range fitting {
		key := p.key.String()
		if len(allWhoAnswerTo(key, people)) > 1 {
			key = hex.EncodeToString(p.key[:])[:longKeyDigits]
		}
		choices = append(choices, fmt.Sprintf("%s for %q", key, p.name))
	}
	return person{}, fmt.Errorf("%.60q could be any of %d players, so type a key: %s", typed, len(fitting), strings.Join(choices, ", "))
}
