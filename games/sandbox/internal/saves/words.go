package saves

import (
	"fmt"
	"hash/fnv"
	"path/filepath"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"voxelcade/games"
	"voxelcade/world/noise"
)

var (
	moods  = strings.Fields("Amber Misty Quiet Windy Mossy Silver Golden Hidden Distant Sunlit Wild Hollow Starry Ember Fern Cedar")
	places = strings.Fields("Vale Reach Ridge Shore Hills Meadow Heights Glade Cove Marches Downs Springs Isles Pines Falls Frontier")
)

// suggestName returns a name, drawn from a seed, that none of some worlds has.
func suggestName(seed int64, taken []entry) string {
	for try := int64(0); ; try++ {
		luck := noise.Hash(uint64(seed), try, 0, 0)
		name := moods[luck>>8%uint64(len(moods))] + " " + places[luck>>24%uint64(len(places))]
		if try >= int64(len(moods)) {
			name += " " + strconv.FormatInt(try, 10)
		}
		if find(taken, name) < 0 {
			return name
		}
	}
}

// seedOf returns a whole number as it is, and makes one of any other words.
func seedOf(words string) int64 {
	words = strings.TrimSpace(words)
	if seed, err := strconv.ParseInt(strings.Replace(words, "−", "-", 1), 10, 64); err == nil {
		return seed
	}
	sum := fnv.New32a()
	sum.Write([]byte(strings.ToLower(words)))
	return int64(sum.Sum32())
}

func modeOf(creative bool) string {
	if creative {
		return "creative"
	}
	return "survival"
}

// sentence fits a message for the command line to the screen, where the data folder goes without saying.
func sentence(message, folder string) string {
	if folder != "" {
		message = strings.ReplaceAll(message, " "+filepath.Clean(folder)+string(filepath.Separator), " ")
		message = strings.TrimPrefix(message, filepath.Clean(folder)+string(filepath.Separator))
	}
	if strings.HasPrefix(message, "worlds"+string(filepath.Separator)) {
		message = "the file " + message
	}
	if said, _, advises := strings.Cut(message, "; `voxelcade world restore"); advises {
		message = said + "; Restore, on the worlds screen, goes back to the latest backup"
	}
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + message[size:] + "."
}

func playTime(ticks int64) string {
	switch minutes := ticks / games.TickRate / 60; {
	case minutes < 1:
		return "Under a minute played"
	case minutes < 60:
		return fmt.Sprintf("%d min played", minutes)
	default:
		return fmt.Sprintf("%d h %02d min played", minutes/60, minutes%60)
	}
}

// span words a length of play that is measured in ticks.
func span(ticks int) string {
	seconds := max((ticks+games.TickRate/2)/games.TickRate, 1)
	switch {
	case seconds == 1:
		return "1 second"
	case seconds < 120:
		return fmt.Sprintf("%d seconds", seconds)
	}
	return fmt.Sprintf("%d minutes", (seconds+30)/60)
}

func ago(then, now time.Time) string {
	const day = 24 * time.Hour
	switch since := now.Sub(then); {
	case then.IsZero():
		return ""
	case since < time.Minute:
		return "just now"
	case since < time.Hour:
		return fmt.Sprintf("%d min ago", since/time.Minute)
	case since < 2*day:
		return fmt.Sprintf("%d h ago", since/time.Hour)
	case since < 30*day:
		return fmt.Sprintf("%d days ago", since/day)
	}
	return then.Format("2 Jan 2006")
}
