package app

import (
	"image"
	"os"
	"path/filepath"
	"time"

	"voxelcade/internal/files"
	"voxelcade/world/guard"
)

// takeScreenshot saves the frame that has just been composed, and tells the player how that went.
func (l *loop) takeScreenshot(width, height int) {
	path := l.screenshotPath()
	picture, err := l.display.NextPicture(&l.frame, width, height)
	if err == nil {
		err = saveInNewFolder(path, picture)
	}
	if err != nil {
		l.say(err.Error())
		return
	}
	l.say("Saved " + path)
}

func (l *loop) screenshotPath() string {
	name := time.Now().Format("2006-01-02_15-04-05.000") + ".png"
	return guard.FreeName(filepath.Join(l.options.Folders.Screenshots(), name), nil)
}

// saveInNewFolder saves a picture, and first makes its folder if that is missing.
func saveInNewFolder(path string, picture image.Image) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return files.WriteError(path, err)
	}
	return files.SavePicture(path, picture)
}
