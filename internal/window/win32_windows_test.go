package window

import (
	"errors"
	"runtime"
	"testing"
	"time"
)

var (
	sendMessage   = user32.NewProc("SendMessageW")
	immGetContext = imm32.NewProc("ImmGetContext")
)

// openSmall opens a real window, or skips the test on a machine without OpenGL 4.1.
func openSmall(t *testing.T) *Window {
	runtime.LockOSThread()
	w, err := Open(Options{Width: 160, Height: 100})
	if err != nil {
		t.Skip(err)
	}
	t.Cleanup(w.Close)
	return w
}

func TestTheInputMethodIsOnOnlyInATextField(t *testing.T) {
	w := openSmall(t)
	for step, typing := range []bool{false, true, false} {
		w.SetTyping(typing)
		context, _, _ := immGetContext.Call(w.handle())
		if attached := context != 0; attached != typing {
			t.Errorf("step %d: with typing %t, an input method is attached: %t", step, typing, attached)
		}
	}
}

func TestLoggingOffSavesBeforeWindowsIsAnswered(t *testing.T) {
	w := openSmall(t)
	saves := 0
	w.OnSessionEnd(func() { saves++ })
	logOff := func(confirmed uintptr) {
		if agreed, _, _ := sendMessage.Call(w.handle(), wmQueryEndSession, 0, 0); agreed == 0 {
			t.Error("the window refused to log off")
		}
		_, _, _ = sendMessage.Call(w.handle(), wmEndSession, confirmed, 0)
	}

	logOff(0)
	if err := w.Guard(func() { w.Poll(0) }); err != nil || saves != 0 {
		t.Errorf("a cancelled log-off gave %v and %d saves", err, saves)
	}
	err := w.Guard(func() {
		logOff(1)
		if saves != 1 {
			t.Errorf("Windows was answered after %d saves", saves)
		}
		w.Poll(0)
		t.Error("the game played on after its last save")
	})
	if !errors.Is(err, ErrSessionEnded) {
		t.Errorf("the guard returned %v", err)
	}
}

func TestFullScreenLetsOtherWindowsAbove(t *testing.T) {
	w := openSmall(t)
	w.SetFullScreen(true)
	w.Poll(0)
	if style, _, _ := getWindowLong.Call(w.handle(), gwlExStyle); !w.fullScreen() || style&wsExTopmost != 0 {
		t.Errorf("full screen is %t, with the style %#x", w.fullScreen(), style)
	}
}

func TestTheTimerIsFinerThanAMillisecond(t *testing.T) {
	w := openSmall(t)
	finest := time.Hour
	for range 100 {
		start := w.Now()
		step := time.Duration(0)
		for step == 0 {
			step = w.Now().Sub(start)
		}
		finest = min(finest, step)
	}
	if finest <= 0 || finest > 100*time.Microsecond {
		t.Errorf("its finest step is %v", finest)
	}
}
