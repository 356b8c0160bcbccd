package speaker

import "golang.org/x/sys/windows"

var waveOutGetNumDevs = windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")

// pluggedIn reports whether there is anything to play on. Without that, oto discards the sound and reports no error.
func pluggedIn() bool {
	devices, _, _ := waveOutGetNumDevs.Call()
	return uint32(devices) > 0
}
