// Package files knows where a player's files go, writes pictures, and words the failures to read or write a file.
package files

import (
	"path/filepath"

	"github.com/adrg/xdg"
)

// Folders is where a player's files go.
type Folders struct{ Config, Data string }

// FoldersIn returns the folders inside dir, or the system's usual ones if dir is empty.
func FoldersIn(dir string) Folders {
	if dir != "" {
		return Folders{Config: dir, Data: dir}
	}
	return Folders{
		Config: filepath.Join(xdg.ConfigHome, "voxelcade"),
		Data:   filepath.Join(xdg.DataHome, "voxelcade"),
	}
}

// Settings returns the path of the settings file.
func (f Folders) Settings() string { return filepath.Join(f.Config, "settings.toml") }

// Screenshots returns the folder that screenshots are saved in.
func (f Folders) Screenshots() string { return filepath.Join(f.Data, "screenshots") }

// Crashes returns the folder of crash reports.
func (f Folders) Crashes() string { return filepath.Join(f.Data, "crashes") }

// Scores returns the path of the file of best results.
func (f Folders) Scores() string { return filepath.Join(f.Data, "scores.json") }

// Gamepads returns the path of the player's gamepad mappings.
func (f Folders) Gamepads() string { return filepath.Join(f.Data, "gamecontrollerdb.txt") }
