package journal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"voxelcade/games/kit/input"
)

// formatArguments returns what follows an event's verb.
func formatArguments(event input.Event) string {
	switch event.Kind {
	case input.Press, input.Release:
		return event.Key.String()
	case input.Focus:
		return formatNumber(event.X)
	case input.Text:
		return strconv.Quote(event.Text)
	case input.Pad:
		return event.Axis.String() + " " + formatNumber(event.X)
	}
	if event.Kind == input.Scroll && event.X == 0 {
		return formatNumber(event.Y)
	}
	return formatNumber(event.X) + " " + formatNumber(event.Y)
}

// argumentReader fills in an event from the text that follows its verb, and reports whether that made sense.
type argumentReader func(event *input.Event, arguments string) bool

// readerFor also says what the arguments should be, for an error message.
func readerFor(kind input.Kind) (read argumentReader, wanted string) {
	switch kind {
	case input.Press, input.Release:
		return readKey, "a key such as w, space, left-shift or mouse-left"
	case input.Resize:
		return readWindowSize, "a width and a height"
	case input.Focus:
		return readFocus, "1 or 0"
	case input.Text:
		return readText, "text"
	case input.Pad:
		return readPadAxis, "an axis such as left-x and a number from -1 to 1"
	default:
		return readMotion, "two numbers"
	}
}

func parseEvent(verb, arguments string) (input.Event, error) {
	kind := slices.Index(verbs, verb)
	if kind < 0 {
		return input.Event{}, fmt.Errorf("%.40q is not an event; use one of %s, end", verb, strings.Join(verbs, ", "))
	}
	event := input.Event{Kind: input.Kind(kind)}
	read, wanted := readerFor(event.Kind)
	if ok := read(&event, arguments); !ok {
		return input.Event{}, fmt.Errorf("%s needs %s, not %.40q", verb, wanted, arguments)
	}
	return event, nil
}

func wordsOf(arguments string) []string { return strings.Fields(withoutComment(arguments)) }

func readKey(event *input.Event, arguments string) (ok bool) {
	event.Key, ok = input.ParseKey(strings.Join(wordsOf(arguments), " "))
	return ok
}

// readMotion is for the pointer and the wheel. The wheel may leave its sideways motion out.
func readMotion(event *input.Event, arguments string) bool {
	values := parseNumbers(wordsOf(arguments), maxMotion)
	if event.Kind == input.Scroll && len(values) == 1 {
		event.Y = values[0]
		return true
	}
	if len(values) != 2 {
		return false
	}
	event.X, event.Y = values[0], values[1]
	return true
}

// readWindowSize takes "W H" or "WxH".
func readWindowSize(event *input.Event, arguments string) bool {
	spaced := strings.ReplaceAll(withoutComment(arguments), "x", " ")
	values := parseNumbers(strings.Fields(spaced), MaxSize)
	if len(values) != 2 || slices.Min(values) < 0 {
		return false
	}
	event.X, event.Y = values[0], values[1]
	return true
}

func readFocus(event *input.Event, arguments string) bool {
	focused, err := strconv.ParseBool(withoutComment(arguments))
	if focused {
		event.X = 1
	}
	return err == nil
}

// readText takes the whole rest of the line, comment and all, if the text has no quotes.
func readText(event *input.Event, arguments string) bool {
	event.Text = arguments
	if unquoted, found := leadingQuoted(arguments); found {
		event.Text = unquoted
	}
	return true
}

func readPadAxis(event *input.Event, arguments string) (ok bool) {
	words := wordsOf(arguments)
	if len(words) != 2 {
		return false
	}
	values := parseNumbers(words[1:], 1)
	if values == nil {
		return false
	}
	event.X = values[0]
	event.Axis, ok = input.ParseAxis(words[0])
	return ok
}
