package settings

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"voxelcade/games/kit/input"
)

const maxNameBytes = 100

// normalise spells a key or an option as the program does: in lower case, and with underscores for hyphens.
func normalise(word string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(word)), "-", "_")
}

// FormatNumber spells a number as a setting holds it, to nine decimal places, which hides the errors of arithmetic.
func FormatNumber(number float64) string {
	rounded := math.Round(number*1e9) / 1e9
	// Adding zero turns a negative zero into a plain one.
	return strconv.FormatFloat(rounded+0, 'f', -1, 64)
}

// respell checks a value, and returns it in its plain spelling: the one way in which the program writes it.
// Its error says what is allowed, in words that can follow "use".
func (f *Field) respell(text string) (string, error) {
	if f.Kind == Line {
		return f.respellLine(text)
	}
	text = strings.ToLower(text)
	switch f.Kind {
	case Toggle:
		return respellToggle(text)
	case ColorKind:
		return respellColor(text)
	case FolderName:
		return respellName(text)
	case Keybinding:
		binding, err := input.ParseBinding(text)
		return binding.String(), err
	case Option:
		return f.respellOption(text)
	default:
		return f.respellNumber(text)
	}
}

func (f *Field) respellLine(text string) (string, error) {
	checker, ok := reflect.TypeAssert[LineChecker](f.Section.defaults)
	if !ok {
		panic("settings: the struct of " + f.Key + " has no CheckLine")
	}
	if text == "" {
		return "", nil
	}
	return checker.CheckLine(text)
}

func respellToggle(text string) (string, error) {
	switch text {
	case "true", "on", "yes", "1":
		return "true", nil
	case "false", "off", "no", "0":
		return "false", nil
	default:
		return "", errors.New("true or false")
	}
}

func respellColor(text string) (string, error) {
	color, ok := ParseColor(text)
	if !ok {
		return "", errors.New(`a colour such as "#4caf50"`)
	}
	return color.String(), nil
}

func respellName(text string) (string, error) {
	forbidden := func(r rune) bool {
		return !unicode.IsPrint(r) || r == unicode.ReplacementChar || strings.ContainsRune(`/\"`, r)
	}
	if text == "" || len(text) > maxNameBytes || strings.ContainsFunc(text, forbidden) {
		return "", fmt.Errorf("a name of 1 to %d bytes, with no slashes or quotes", maxNameBytes)
	}
	return collapseSpaces(text), nil
}

func collapseSpaces(text string) string { return strings.Join(strings.Fields(text), " ") }

// parseNumber allows the field's unit after the number.
func (f *Field) parseNumber(text string) (float64, error) {
	withoutUnit := strings.TrimSuffix(text, strings.TrimSpace(f.Unit))
	return strconv.ParseFloat(strings.TrimSpace(withoutUnit), 64)
}

func (f *Field) optionWord(text string) string {
	if number, err := f.parseNumber(text); err == nil {
		text = FormatNumber(number)
	}
	return normalise(strings.ReplaceAll(text, " ", "_"))
}

func (f *Field) respellOption(text string) (string, error) {
	option := f.optionWord(text)
	if !slices.Contains(f.Options, option) {
		return "", errors.New("one of " + strings.Join(f.Options, ", "))
	}
	return option, nil
}

func (f *Field) respellNumber(text string) (string, error) {
	number, err := f.parseNumber(text)
	inRange := err == nil && number >= f.Min && number <= f.Max
	if f.goKind == reflect.Int && (!inRange || number != math.Trunc(number)) {
		return "", fmt.Errorf("a whole number from %v to %v", f.Min, f.Max)
	}
	if !inRange {
		return "", fmt.Errorf("a number from %v to %v", f.Min, f.Max)
	}
	return FormatNumber(number), nil
}
