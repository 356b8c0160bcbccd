package art

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/render/draw"
)

func TestEveryItemHasAnIconOfItsOwnAndAModel(t *testing.T) {
	var models Models
	f, seen := new(draw.Frame), map[content.Icon]string{}
	for _, item := range contenttest.Base().Items {
		s := contenttest.Base().One(item)
		if icon := s.Icon(); icon.Sprite != "" {
			sheet := painted().sheets[icon.Sprite]
			if sheet == nil || seen[icon] != "" {
				t.Fatalf("%s has no sprite, or looks like %q", s.Name(), seen[icon])
			}
			for mask, used := range sheet.used {
				if used && tintOf(&icon, mask).A == 0 {
					t.Errorf("%s needs a colour for ink %d", s.Name(), mask+1)
				}
			}
			seen[icon] = s.Name()
		}
		f.Reset(960, 720)
		DrawIcon(&f.Canvas, s, mgl32.Vec2{50, 50}, 16)
		models.Draw(f, s, Place{})
		if len(f.Canvas.Vertices) == 0 || len(f.Instances) == 0 && len(f.Volumes[0].Parts) == 0 {
			t.Errorf("%s is not drawn", s.Name())
		}
	}
}
