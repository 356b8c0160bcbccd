package app

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// probeBytes is what a folder must take to be suggested for a world.
const probeBytes = 4 << 20

// rescuePlaces lists the folders that may be on another disk than the player's data, the likeliest to be found again first.
func rescuePlaces() (places []string) {
	if home, err := os.UserHomeDir(); err == nil {
		places = append(places, home)
	}
	user := os.Getenv("USER")
	for _, pattern := range []string{"/media/" + user + "/*", "/run/media/" + user + "/*", "/Volumes/*"} {
		drives, _ := filepath.Glob(pattern) // A pattern that a name has spoilt finds nothing.
		places = append(places, drives...)
	}
	if runtime.GOOS == "windows" {
		for letter := 'D'; letter <= 'Z'; letter++ {
			places = append(places, string(letter)+`:\`)
		}
	}
	return append(places, os.TempDir())
}

// roomyFolder returns the first of some folders that can be written and has room, or "".
func roomyFolder(places []string) string {
	for _, place := range places {
		probe, err := os.CreateTemp(place, ".voxelcade-probe-")
		if err != nil {
			continue
		}
		_, err = probe.Write(make([]byte, probeBytes))
		err = errors.Join(err, probe.Close(), os.Remove(probe.Name()))
		if err == nil {
			return place
		}
	}
	return ""
}

// typedFolder reads a folder as people type or paste it: with spaces or quotes around it, or with ~ for their home.
func typedFolder(typed string) (string, error) {
	folder := strings.Trim(strings.TrimSpace(typed), `"'`)
	if folder == "" {
		return "", errors.New("type the path of a folder")
	}
	if rest, ok := strings.CutPrefix(filepath.ToSlash(folder)+"/", "~/"); ok {
		home, err := os.UserHomeDir()
		return filepath.Join(home, rest), err
	}
	return filepath.Abs(folder)
}

// rescue writes all that the data folder has refused into a new folder inside a place. It returns how to bring that back.
func (l *loop) rescue(place string) (string, error) {
	place, err := typedFolder(place)
	if err != nil {
		return "", err
	}
	folder, err := os.MkdirTemp(place, time.Now().Format("Voxelcade-rescue-2006-01-02-"))
	if err != nil {
		return "", WriteError(place, err)
	}
	defer os.Remove(folder) // That works only if nothing could be written.
	var advice []string
	for _, saver := range l.savers() {
		if saver.Flush() == nil {
			continue
		}
		sentence, err := saver.SaveElsewhere(folder)
		if err != nil {
			return "", err
		}
		advice = append(advice, sentence)
	}
	if l.flushKeeper() != nil {
		if err := l.keeper.saveElsewhere(folder); err != nil {
			return "", err
		}
		advice = append(advice, fmt.Sprintf("Your settings and scores are in %s, to be copied over the old files; `voxelcade doctor` says where those are.", folder))
	}
	if len(advice) == 0 {
		return "Everything has been saved in its usual place after all.", nil
	}
	return strings.Join(advice, " "), nil
}
