package crash

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const hidden = "[hidden]"

var (
	// stacksStart matches the first line of the first goroutine's stack.
	stacksStart = regexp.MustCompile(`(?m)^goroutine \d+`)
	// sourceLine matches a line of a stack that gives a file by its full path, as a program built from source does.
	sourceLine = regexp.MustCompile(`(?m)^\t(?:[A-Za-z]:)?/.*/([^/\n]+/[^/\n]+:\d+)`)
	// runtimeLine matches a line that the Go runtime words, of which no part comes from a text of the program's.
	runtimeLine = regexp.MustCompile(`^(\s*panic: runtime error: |fatal error: |` +
		`\[signal SIG|SIG[A-Z]+: |PC=0x|Exception 0x|signal arrived|\n)`)
	// callArguments matches the words that a function of a stack was called with, which may be the bytes of a key.
	callArguments = regexp.MustCompile(`(?m)\([^()\n]*0x[^()\n]*\)$`)
	// registerLine matches one of those that follow the stacks after a signal.
	registerLine = regexp.MustCompile(`(?m)^[a-z][a-z0-9]* +0x[0-9a-f]+\n`)
)

// withoutValues leaves of a program's crash output the runtime's own words, and the functions and lines of its stacks.
func withoutValues(output string) string {
	message, stacks := splitAtStacks(output)
	var kept []string
	for line := range strings.Lines(message) {
		if !runtimeLine.MatchString(line) {
			line = "panic: " + hidden + "\n"
		}
		kept = append(kept, line)
	}
	stacks = callArguments.ReplaceAllString(stacks, "(...)")
	return strings.Join(slices.Compact(kept), "") + registerLine.ReplaceAllString(stacks, "")
}

func splitAtStacks(output string) (message, stacks string) {
	at := stacksStart.FindStringIndex(output)
	if at == nil {
		return output, ""
	}
	return output[:at[0]], output[at[0]:]
}

// redact takes names and paths out of a program's crash output. The names are looked
// for only in the message, since a world may well be called "main" or "runtime".
func redact(output string, secrets []string) string {
	message, stacks := splitAtStacks(output)
	if home, err := os.UserHomeDir(); err == nil {
		secrets = append(slices.Clip(secrets), home)
	}
	return hideAll(message, secrets) + sourceLine.ReplaceAllString(stacks, "\t$1")
}

// hideAll replaces each secret wherever it stands as a whole word, also in the forms that %q and a path give it.
func hideAll(message string, secrets []string) string {
	var forms []string
	for _, secret := range secrets {
		// A path such as "." or "/" gives nothing away, and hiding it would spoil the message.
		if strings.Trim(secret, `/\. `) == "" {
			continue
		}
		quoted := strconv.Quote(secret)
		escaped := quoted[1 : len(quoted)-1]
		forms = append(forms, secret, escaped, filepath.ToSlash(secret))
	}
	// A path must go before a name that is part of it.
	slices.SortFunc(forms, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	for _, form := range forms {
		word, err := regexp.Compile(`(^|[^\pL\pN])` + regexp.QuoteMeta(form) + `($|[^\pL\pN])`)
		if err != nil {
			// A file's name need not be text.
			message = strings.ReplaceAll(message, form, hidden)
			continue
		}
		message = word.ReplaceAllString(message, "${1}"+hidden+"${2}")
	}
	return message
}

// DescribeCommand adds the command and the names of its flags to the report. What they were given is hidden.
func (w *Watcher) DescribeCommand(command string, args []string) {
	shown := []string{command}
	for _, arg := range args {
		value := arg
		if strings.HasPrefix(arg, "--") {
			var flag string
			flag, value, _ = strings.Cut(arg, "=")
			shown = append(shown, flag)
		}
		_, err := strconv.ParseFloat(value, 64)
		isNumber := err == nil
		if value == "" || isNumber || slices.Contains(strings.Fields(command), value) {
			continue
		}
		w.Hide(value)
		w.Hide(filepath.Base(value))
		if full, err := filepath.Abs(value); err == nil {
			w.Hide(full)
		}
	}
	w.Describe("command", strings.Join(shown, " "))
}
