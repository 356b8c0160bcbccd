package worldscreen

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"voxelcade/games"
	"voxelcade/world/store"
)

const day = 24 * time.Hour

// formatError fits a message for the command line to the screen, where the data folder goes without saying.
func formatError(err error, dataFolder string) string {
	const separator = string(filepath.Separator)
	message := err.Error()
	if dataFolder != "" {
		prefix := filepath.Clean(dataFolder) + separator
		message = strings.ReplaceAll(message, " "+prefix, " ")
		message = strings.TrimPrefix(message, prefix)
	}
	if strings.HasPrefix(message, "worlds"+separator) {
		message = "the file " + message
	}
	if cause, _, namesCommand := strings.Cut(message, "; `voxelcade world restore"); namesCommand {
		message = cause + "; Restore, on the worlds screen, goes back to the latest backup"
	}
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + message[size:] + "."
}

func formatPlayTime(ticks int64) string {
	minutes := ticks / games.TickRate / 60
	switch {
	case minutes < 1:
		return "Under a minute played"
	case minutes < 60:
		return fmt.Sprintf("%d min played", minutes)
	default:
		return fmt.Sprintf("%d h %02d min played", minutes/60, minutes%60)
	}
}

// formatDuration rounds to seconds, or from two minutes on to minutes.
func formatDuration(ticks int) string {
	seconds := (ticks + games.TickRate/2) / games.TickRate
	switch {
	case seconds <= 1:
		return "1 second"
	case seconds < 120:
		return fmt.Sprintf("%d seconds", seconds)
	default:
		return fmt.Sprintf("%d minutes", (seconds+30)/60)
	}
}

// formatAge returns nothing in a replay, which knows no dates.
func formatAge(then, now time.Time) string {
	if then.IsZero() {
		return ""
	}
	age := now.Sub(then)
	switch {
	case age < time.Minute:
		return "just now"
	case age < time.Hour:
		return fmt.Sprintf("%d min ago", age/time.Minute)
	case age < 2*day:
		return fmt.Sprintf("%d h ago", age/time.Hour)
	case age < 30*day:
		return fmt.Sprintf("%d days ago", age/day)
	default:
		return then.Format("2 Jan 2006")
	}
}

// formatTimeInTrash says how much longer a deleted world is kept. It too returns nothing in a replay.
func formatTimeInTrash(deletedAt, now time.Time) string {
	if deletedAt.IsZero() {
		return ""
	}
	left := deletedAt.Add(store.TrashTime).Sub(now)
	days := math.Ceil(left.Hours() / day.Hours())
	if days <= 1 {
		return "Kept until tomorrow"
	}
	return fmt.Sprintf("Kept for %.0f more days", days)
}
