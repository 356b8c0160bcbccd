package doctor

import (
	"errors"
	"flag"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"testing"

	"voxelcade/internal/app"
	"voxelcade/internal/files"
	"voxelcade/internal/xvfb"
)

var accept = flag.Bool("accept", false, "make what is drawn now the signature, wherever it differs")

// renewAbove is how far a level may move before its signature is written again. Less would be rounding, and churn the repository.
const renewAbove = 3

func (s *signature) encode() *image.RGBA {
	stored := image.NewRGBA(image.Rect(0, 0, columns, 2*rows))
	eachCell(func(x, y int) {
		stored.SetRGBA(x, y, s[y][x].mean)
		stored.SetRGBA(x, rows+y, color.RGBA{R: s[y][x].darkest, G: s[y][x].palest, A: 255})
	})
	return stored
}

// stillFits reports whether a signature is as good as a new one for a picture.
func (s *signature) stillFits(picture *image.RGBA) bool {
	now := signatureOf(picture)
	furthest := 0
	eachCell(func(x, y int) { furthest = max(furthest, distance(s[y][x].mean, now[y][x].mean)) })
	return furthest <= renewAbove && s.compare(picture).specks == 0
}

func everyShot(t *testing.T) (all []shot) {
	for _, o := range []Options{{Quick: true}, {Quick: true, Quality: ultra}, {}} {
		shots, err := o.shots()
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, shots...)
	}
	return all
}

func take(t *testing.T, d *app.Display, s shot) *image.RGBA {
	sample, err := s.open(d)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := sample.Picture(s.scale.size)
	err = errors.Join(err, sample.Close())
	if err != nil || d.NotFinite() > 0 {
		t.Fatalf("%v has %d pixels that are not finite: %v", s, d.NotFinite(), err)
	}
	return picture
}

func TestEveryPictureHasASignature(t *testing.T) {
	if *accept {
		renewSignatures(t)
		return
	}
	for _, s := range everyShot(t) {
		if _, err := s.signature(); err != nil {
			t.Error(err)
		}
	}
}

func renewSignatures(t *testing.T) {
	xvfb.Start(t)
	d, err := app.OpenDisplay(app.Hidden)
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	for _, s := range everyShot(t) {
		picture := take(t, d, s)
		if old, err := s.signature(); err == nil && old.stillFits(picture) {
			continue
		}
		if err := os.MkdirAll(filepath.Dir(s.signaturePath()), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := files.SavePicture(s.signaturePath(), signatureOf(picture).encode()); err != nil {
			t.Fatal(err)
		}
		t.Logf("renewed %s", s.signaturePath())
	}
}
