package window

import (
	"errors"
	"io/fs"
	"os"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Gamepad is a connected joystick.
type Gamepad struct {
	Name   string
	GUID   string // as gamecontrollerdb.txt writes it
	Mapped bool   // its buttons are known, so it plays
}

// Gamepads lists the connected joysticks. A window must be open.
func Gamepads() []Gamepad {
	var all []Gamepad
	for j := glfw.Joystick1; j <= glfw.JoystickLast; j++ {
		if j.Present() {
			all = append(all, Gamepad{Name: j.GetName(), GUID: j.GetGUID(), Mapped: j.IsGamepad()})
		}
	}
	return all
}

// LoadMappings reads the gamepad mappings in a file, which need not exist. A window must be open.
// It returns a complaint for whatever it had to skip.
func LoadMappings(path string) (complaints []error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return []error{err}
	}
	glfw.UpdateGamepadMappings(string(text))
	return nil
}
