package app

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"voxelcade/assets"
	"voxelcade/games/kit/text"
	"voxelcade/world/store"
)

const (
	// probeBytes is what a folder must take to be suggested for a world.
	probeBytes = 4 << 20
	// rescuePrefix starts the name of a folder of play that the data folder refused. Its originFile says which that was.
	rescuePrefix, originFile = "Voxelcade-rescue-", "origin.txt"
)

// watchedPlaces lists where every start looks for such folders. It has no other drive, since one that is asleep would hold up the start.
func watchedPlaces() []string {
	places := []string{filepath.Clean(os.TempDir())}
	if home, err := os.UserHomeDir(); err == nil {
		places = append(places, filepath.Clean(home))
	}
	return places
}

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
	folder, err := os.MkdirTemp(place, rescuePrefix+time.Now().Format("2006-01-02-"))
	if err != nil {
		return "", WriteError(place, err)
	}
	defer os.Remove(folder) // That works only if nothing could be written.
	var advice []string
	for _, saver := range l.savers() {
		if saver.Flush() == nil {
			continue
		}
		name, path, err := saver.SaveElsewhere(folder)
		if err != nil {
			return "", err
		}
		advice = append(advice, "The world is saved as "+path+".")
		if slices.Contains(watchedPlaces(), place) && os.WriteFile(filepath.Join(folder, originFile), l.origin(), 0o644) == nil {
			advice = append(advice, "Make room, and the next start brings it back.")
		} else {
			advice = append(advice, fmt.Sprintf(`Make room, and bring it back with: voxelcade world restore "%s" "%s"`, name, path))
		}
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

// origin returns what the originFile of this data folder's rescues holds.
func (o *Options) origin() []byte {
	path, _ := filepath.Abs(o.Folders.Data) // That fails only with no working folder, where a relative path is useless too.
	return []byte(path + "\n")
}

// takeBackRescued puts rescued worlds back in the data folder that they came from, and returns what to tell the player.
func (o *Options) takeBackRescued() (news []string) {
	for _, place := range watchedPlaces() {
		entries, _ := os.ReadDir(place) // Nothing was saved in a place that cannot be read.
		for _, entry := range entries {
			if strings.HasPrefix(entry.Name(), rescuePrefix) {
				news = append(news, o.takeBack(filepath.Join(place, entry.Name()))...)
			}
		}
	}
	return news
}

func (o *Options) takeBack(folder string) (news []string) {
	marker := filepath.Join(folder, originFile)
	if origin, err := text.ReadBytes(marker, maxPlayerFile); err != nil || !bytes.Equal(origin, o.origin()) {
		return nil
	}
	worlds := store.Folder{Dir: o.Folders.Data, Palette: assets.Endless().Palette}
	names, err := worlds.Import(folder)
	for _, name := range names {
		news = append(news, fmt.Sprintf("The play in %q that could not be saved last time is back.", name))
	}
	if err != nil {
		return append(news, fmt.Sprintf("Later play is waiting in %s, and cannot be brought back yet: %v", folder, err))
	}
	if len(names) == 0 {
		news = append(news, fmt.Sprintf("The world that was saved in %s has changed since, so that copy is left there; `voxelcade world restore` opens it.", folder))
	}
	os.Remove(marker)
	os.Remove(folder) // That works only if it is empty.
	return news
}
