package shaders

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Each of these finds the line and the message in one driver's error.
var (
	mesaError   = regexp.MustCompile(`^\d+:(\d+)\(\d+\): (?:preprocessor )?error: (.*)`)
	nvidiaError = regexp.MustCompile(`^\d*\((\d+)\) ?: (?:fatal )?error \w+: (.*)`)
	// referenceError is the form of AMD, Apple, Intel and glslang.
	referenceError = regexp.MustCompile(`^ERROR: \d+:(\d+): (?:error\(#\d+\) )?(.*)`)
)

// notAnError matches the lines of a log that say nothing new: warnings, totals, headings and rules.
var notAnError = regexp.MustCompile(`(?i)` + strings.Join([]string{
	`^[\d:() ]*(preprocessor )?warning`,
	`compilation (errors|terminated)`,
	`^\w+ shader(\(s\))? (failed|was not|were not)`,
	`^\w+ info$`,
	`^[-.\s]*$`,
}, "|"))

var errorPrefix = regexp.MustCompile(`(?i)^(error: |error\(#\d+\) )+`)

// ReadLog turns a driver's log of a failed compile into problems.
// For a failed link, give it the fragment shader and then the vertex shader.
func ReadLog(log string, sources ...Source) (problems []Problem) {
	fragment, vertex := sources[0], sources[len(sources)-1]
	// NVIDIA's log has a heading for each stage.
	subject := fragment
	for entry := range strings.Lines(log) {
		entry = strings.TrimSpace(strings.Trim(entry, "\x00"))
		switch entry {
		case "Vertex info":
			subject = vertex
		case "Fragment info":
			subject = fragment
		}
		if notAnError.MatchString(entry) {
			continue
		}
		line, message := splitLogEntry(entry)
		var problem Problem
		switch {
		case line > 0:
			at := subject.origins[min(line, len(subject.origins))-1]
			// The rest of the log would only follow from this.
			if outdated, isOutdated := subject.blameStandIn(at, message); isOutdated {
				return Merge(unclosedBraceIn(subject), append(problems, outdated))
			}
			problem = at.problem(message)
		case strings.HasPrefix(strings.ToLower(message), "vertex"):
			problem = Locate(message, vertex, fragment)
		default:
			problem = Locate(message, subject, fragment, vertex)
		}
		problems = Merge(problems, []Problem{problem})
	}
	if len(problems) == 0 {
		return []Problem{Locate("the driver refuses this shader, and gives no reason", sources...)}
	}
	return Merge(unclosedBraceIn(subject), problems)
}

// splitLogEntry returns the line that an error is on, counting from 1, or 0 if it does not say.
func splitLogEntry(entry string) (line int, message string) {
	for _, form := range []*regexp.Regexp{mesaError, nvidiaError, referenceError} {
		if match := form.FindStringSubmatch(entry); match != nil {
			line, _ = strconv.Atoi(match[1])
			return line, match[2]
		}
	}
	return 0, errorPrefix.ReplaceAllString(entry, "")
}

// unclosedBraceIn returns a problem for the first file of a shader that lacks a }. A driver notices
// that only later, often in another file.
func unclosedBraceIn(source Source) []Problem {
	i := slices.IndexFunc(source.origins, func(o origin) bool { return o.file.unclosedBrace != noLine })
	if i < 0 {
		return nil
	}
	f := source.origins[i].file
	return []Problem{f.problem(f.unclosedBrace, "a { from here on is never closed")}
}
