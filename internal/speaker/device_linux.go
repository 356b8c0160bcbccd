package speaker

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

static snd_pcm_t *openDefault(int *code) {
	snd_pcm_t *pcm = NULL;
	snd_lib_error_set_handler(ignore); // ALSA would print a page about each card that it does not find.
	*code = snd_pcm_open(&pcm, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
	return pcm;
}
*/
import "C"

import (
	"errors"
	"time"
	"unsafe"
)

// bufferTime is how much sound the device is asked to hold. A sound server takes up to 23 ms of that
// at once, and the rest is how late the mixer may be.
const bufferTime = 70 * time.Millisecond

// alsaDevice is ALSA's default device, which leads to PipeWire or PulseAudio where one runs.
//
// Oto is not used on Linux. It never closes a device that has failed, and while a sound
// server restarts it would take the card from under it.
type alsaDevice struct {
	pcm          *C.snd_pcm_t
	bufferFrames C.snd_pcm_uframes_t
}

func alsaError(code C.int) error { return errors.New(C.GoString(C.snd_strerror(code))) }

func openDevice() (device, error) {
	const allowResampling = 1
	var code C.int
	d := &alsaDevice{pcm: C.openDefault(&code)}
	if code < 0 {
		return nil, alsaError(code)
	}
	code = C.snd_pcm_set_params(d.pcm, C.SND_PCM_FORMAT_S16_LE, C.SND_PCM_ACCESS_RW_INTERLEAVED,
		C.uint(format.NumChannels), C.uint(format.SampleRate), allowResampling, C.uint(bufferTime.Microseconds()))
	if code >= 0 {
		var periodFrames C.snd_pcm_uframes_t
		code = C.snd_pcm_get_params(d.pcm, &d.bufferFrames, &periodFrames)
	}
	if code < 0 {
		d.close()
		return nil, alsaError(code)
	}
	return d, nil
}

func (d *alsaDevice) write(frames []byte) error {
	const quietly = 1
	deadline := time.Now().Add(stallLimit)
	for len(frames) > 0 {
		count := C.snd_pcm_uframes_t(len(frames) / format.Width())
		// The result is how many frames were taken, or an error code below zero.
		result := C.int(C.snd_pcm_writei(d.pcm, unsafe.Pointer(&frames[0]), count))
		if result > 0 {
			frames = frames[int(result)*format.Width():]
			continue
		}
		if time.Now().After(deadline) {
			return errStalled
		}
		if result == 0 || result == -C.EAGAIN {
			result = C.snd_pcm_wait(d.pcm, C.int(bufferTime.Milliseconds()))
		}
		if result >= 0 {
			continue
		}
		// This mends an underrun, and a device that the machine's sleep has suspended.
		if code := C.snd_pcm_recover(d.pcm, result, quietly); code < 0 {
			return alsaError(code)
		}
	}
	return nil
}

func (d *alsaDevice) capacity() int { return int(d.bufferFrames) }

func (d *alsaDevice) close() { C.snd_pcm_close(d.pcm) }
