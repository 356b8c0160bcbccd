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
	"voxelcade/internal/files"
	"voxelcade/world/store"
)

const (
	// probeBytes is what a folder must take to be suggested for a world.
	probeBytes = 4 << 20
	// rescuePrefix starts the name of a folder of play that the data folder refused.
	rescuePrefix = "Voxelcade-rescue-"
	// originFile lies in such a folder, and holds the path of that data folder.
	originFile = "origin.txt"
)

// searchedPlaces lists where every start looks for rescued worlds. It has no other drive,
// since one that is asleep would hold up the start.
func searchedPlaces() []string {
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

// firstFolderWithRoom returns "" if none of the folders can be written and has room.
func firstFolderWithRoom(folders []string) string {
	for _, folder := range folders {
		if hasRoom(folder) {
			return folder
		}
	}
	return ""
}

func hasRoom(folder string) bool {
	probe, err := os.CreateTemp(folder, ".voxelcade-probe-")
	if err != nil {
		return false
	}
	_, err = probe.Write(make([]byte, probeBytes))
	return errors.Join(err, probe.Close(), os.Remove(probe.Name())) == nil
}

// parseTypedFolder reads a folder as people type or paste it: with spaces or quotes around it, or with ~ for their home.
func parseTypedFolder(typed string) (string, error) {
	folder := strings.Trim(strings.TrimSpace(typed), `"'`)
	if folder == "" {
		return "", errors.New("type the path of a folder")
	}
	if rest, inHome := strings.CutPrefix(filepath.ToSlash(folder)+"/", "~/"); inHome {
		home, err := os.UserHomeDir()
		return filepath.Join(home, rest), err
	}
	return filepath.Abs(folder)
}

// rescue writes all that the data folder has refused into a new folder inside a place. It returns how to bring that back.
func (l *loop) rescue(typedPlace string) (advice string, err error) {
	place, err := parseTypedFolder(typedPlace)
	if err != nil {
		return "", err
	}
	folder, err := os.MkdirTemp(place, rescuePrefix+time.Now().Format("2006-01-02-"))
	if err != nil {
		return "", files.WriteError(place, err)
	}
	// Only an empty folder can be removed, so this one stays if anything has been written.
	defer os.Remove(folder)

	sentences, err := l.rescueWorlds(folder)
	if err != nil {
		return "", err
	}
	if err := l.flushSettings(); err != nil {
		if err := l.settingsSaver.saveElsewhere(folder); err != nil {
			return "", err
		}
		sentences = append(sentences, "Your settings and scores are in "+folder+
			", to be copied over the old files; `voxelcade doctor` says where those are.")
	}
	if len(sentences) == 0 {
		return "Everything has been saved in its usual place after all.", nil
	}
	return strings.Join(sentences, " "), nil
}

// rescueWorlds writes into a folder each world that its own disk still refuses, and returns what to tell the player.
func (l *loop) rescueWorlds(folder string) (sentences []string, err error) {
	for _, saver := range l.session.Savers() {
		if unsaved := saver.Flush(); unsaved == nil {
			continue
		}
		name, path, err := saver.SaveElsewhere(folder)
		if err != nil {
			return nil, err
		}
		sentences = append(sentences, "The world is saved as "+path+".")
		if marked := markForNextStart(folder, l.options.Folders.Data); marked {
			sentences = append(sentences, "Make room, and the next start brings it back.")
		} else {
			const byHand = `Make room, and bring it back with: voxelcade world restore "%s" "%s"`
			sentences = append(sentences, fmt.Sprintf(byHand, name, path))
		}
	}
	return sentences, nil
}

// markForNextStart reports whether the next start will find a folder of rescued play, and know that it is its own.
func markForNextStart(folder, dataFolder string) bool {
	if !slices.Contains(searchedPlaces(), filepath.Dir(folder)) {
		return false
	}
	err := os.WriteFile(filepath.Join(folder, originFile), originContent(dataFolder), 0o644)
	return err == nil
}

func originContent(dataFolder string) []byte {
	path, _ := filepath.Abs(dataFolder) // That fails only with no working folder, where a relative path is useless too.
	return []byte(path + "\n")
}

// restoreRescuedWorlds puts worlds back in the data folder that they were rescued from, and returns what to tell the player.
func restoreRescuedWorlds(dataFolder string) (news []string) {
	for _, place := range searchedPlaces() {
		entries, _ := os.ReadDir(place) // Nothing was saved in a place that cannot be read.
		for _, entry := range entries {
			folder := filepath.Join(place, entry.Name())
			if strings.HasPrefix(entry.Name(), rescuePrefix) && rescuedFrom(folder, dataFolder) {
				news = append(news, restoreRescueFolder(folder, dataFolder)...)
			}
		}
	}
	return news
}

func rescuedFrom(folder, dataFolder string) bool {
	origin, err := text.ReadBytes(filepath.Join(folder, originFile), maxPlayerFileBytes)
	return err == nil && bytes.Equal(origin, originContent(dataFolder))
}

func restoreRescueFolder(folder, dataFolder string) (news []string) {
	worlds := store.Folder{Dir: dataFolder, Blocks: assets.BaseBlocks().Table}
	names, err := worlds.Import(folder)
	for _, name := range names {
		news = append(news, fmt.Sprintf("The play in %q that could not be saved last time is back.", name))
	}
	if err != nil {
		return append(news, fmt.Sprintf("Later play is waiting in %s, and cannot be brought back yet: %v", folder, err))
	}
	if len(names) == 0 {
		news = append(news, "The world that was saved in "+folder+
			" has changed since, so that copy is left there; `voxelcade world restore` opens it.")
	}
	os.Remove(filepath.Join(folder, originFile))
	os.Remove(folder) // That works only if it is empty.
	return news
}
