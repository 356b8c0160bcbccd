package app

import (
	"testing"
	"time"
)

func TestAToastOfProgressStaysUntilItIsRemoved(t *testing.T) {
	var shown toasts
	now := time.Now()
	shown.renew("", "10%", now)
	shown.add("something else", now)
	now = now.Add(10 * toastLife)
	shown.renew("10%", "20%", now)
	if len(shown) != 2 || shown[0].text != "20%" || shown[0].opacity(now) != 1 {
		t.Errorf("the toasts are %v", shown)
	}
	shown.remove("20%")
	if len(shown) != 1 || shown[0].text != "something else" {
		t.Errorf("the toasts are %v", shown)
	}
}
