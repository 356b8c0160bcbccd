package features

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/sculpt"
)

// skeleton is what is left of a dragon. The path runs up its tail and along its back, to the shoulders.
// The body is its bones, the trim its horns and claws, and the glow its eyes and heart.
func (b *wonderBuilder) skeleton() {
	const joint, joints, hips, shoulders = 28, 39, 17, 29
	b.body.Rough = sculpt.Roughness{sculpt.Pitted: 0.7}
	// Each frame has its origin on the top of the spine, and its +X towards the head.
	var spine [joints]sculpt.Frame
	at := vec{60, 0, 0}
	heading := float32(0.5)
	b.path = []vec{{gateRadius, 0, 0}}
	for i := range joints {
		spine[i] = b.frame.At(at).Turned(heading)
		if i <= shoulders {
			b.walkTo(at)
		}
		rise := exact.Mul(sculpt.Gradient*joint, exact.Smoothstep(shoulders+1, hips+2, float32(i)))
		drop := exact.Mul(36, exact.Smoothstep(shoulders-1, shoulders+4, float32(i)))
		at = at.Add(sculpt.Polar(heading, joint, rise-drop))
		if i == shoulders-1 {
			at[sculpt.Y] = float32(exact.Floor(at[sculpt.Y]))
		}
		heading += exact.Mul(0.024, exact.Smoothstep(hips+2, hips-6, float32(i))) - 0.003
	}
	summit := b.path[len(b.path)-1]
	b.path = b.path[:len(b.path)-3]
	b.arriveAt(summit)

	for i, frame := range spine {
		girth := exact.Lerp(5, 19, exact.Smoothstep(0, hips, float32(i)))
		if i+1 < joints {
			b.vertebra(frame, spine[i+1], girth)
		}
		if i > hips+1 && i <= shoulders && i%2 == 1 {
			b.ribs(frame, exact.Lerp(0.72, 1, exact.Smoothstep(hips, shoulders-4, float32(i))))
		}
	}
	b.hindLegs(spine[hips])
	b.wings(spine[shoulders-1])
	b.Add(spine[shoulders-3].At(sculpt.Up(-130)), sculpt.Lump(b.Dice, vec{28, 40, 28}, 14), b.glow)
	b.skull(spine[joints-1])
}

func (b *wonderBuilder) vertebra(frame, next sculpt.Frame, girth float32) {
	sunk := sculpt.Up(-girth)
	cord := sculpt.Limb{From: frame.Point(sunk), To: next.Point(sunk), FromRadius: exact.Mul(girth, 0.7), ToRadius: exact.Mul(girth, 0.7)}
	b.Add(sculpt.Upright, cord, b.body)
	bone := frame.At(sunk).Scaled(girth)
	b.Add(bone, sculpt.Ellipsoid{Radii: vec{0.62, 1, 1.15}}, b.body.Faint())
	for _, side := range bothSides {
		spike := sculpt.Limb{From: onSide(side, vec{0, 0.2, 0.7}), To: onSide(side, vec{-0.6, 2.3, 1.7})}
		spike.FromRadius, spike.ToRadius = 0.42, 0.08
		b.Add(bone, spike, b.body.Faint())
	}
}

var bothSides = [2]float32{-1, 1}

// onSide returns a point on the left of a skeleton, or its mirror image on the right.
func onSide(side float32, p vec) vec {
	return vec{p[sculpt.X], p[sculpt.Y], exact.Mul(side, p[sculpt.Z])}
}

// heightOf returns how far a frame's origin lies above the ground under a point of it.
func (b *wonderBuilder) heightOf(frame sculpt.Frame, over vec) float32 {
	at := b.Block(frame.Point(over))
	return frame.Point(vec{})[sculpt.Y] + float32(b.Origin.Y) - b.features.relief.At(at.X, at.Z).Height
}

func (b *wonderBuilder) ribs(frame sculpt.Frame, width float32) {
	for _, side := range bothSides {
		widest := onSide(side, vec{-12, -130, exact.Mul(width, 150)})
		foot := onSide(side, vec{-30, 0, exact.Mul(width, 70)})
		foot[sculpt.Y] = -b.heightOf(frame, foot) - 6
		shoulder := vec{0, -5, widest[sculpt.Z]}
		flank := vec{-20, exact.Mul(foot[sculpt.Y], 0.8), widest[sculpt.Z]}
		upper := sculpt.Curve{From: sculpt.Up(-22), Via: shoulder, To: widest, FromRadius: 9, ToRadius: 12}
		lower := sculpt.Curve{From: widest, Via: flank, To: foot, FromRadius: 12, ToRadius: 5}
		b.AddCurve(frame, upper, 6, b.body)
		b.AddCurve(frame, lower, 5, b.body)
	}
}

// longBone adds a shaft with a knob at each end.
func (b *wonderBuilder) longBone(frame sculpt.Frame, from, to vec, girth float32) {
	shaft := sculpt.Curve{From: from, Via: sculpt.Lerp(from, to, 0.5), To: to, FromRadius: girth, ToRadius: exact.Mul(girth, 0.8)}
	b.AddCurve(frame, shaft, 3, b.body)
	b.Add(frame, sculpt.Ball(from, exact.Mul(girth, 1.6)), b.body.Faint())
	b.Add(frame, sculpt.Ball(to, exact.Mul(girth, 1.45)), b.body.Faint())
}

func (b *wonderBuilder) hindLegs(frame sculpt.Frame) {
	for _, side := range bothSides {
		hip := onSide(side, vec{0, -38, 48})
		knee := onSide(side, vec{75, -70, 150})
		heel := onSide(side, vec{-35, 0, 175})
		heel[sculpt.Y] = 8 - b.heightOf(frame, heel)
		b.Add(frame, sculpt.Ellipsoid{Centre: onSide(side, vec{0, -30, 30}), Radii: vec{52, 20, 30}}, b.body)
		b.longBone(frame, hip, knee, 13)
		b.longBone(frame, knee, heel, 10)
		for toe := range 3 {
			tip := heel.Add(onSide(side, sculpt.Polar(share(toe, 11), 90, -18)))
			knuckle := sculpt.Lerp(heel, tip, 0.6).Add(sculpt.Up(34))
			b.AddCurve(frame, sculpt.Curve{From: heel, Via: knuckle, To: tip, FromRadius: 8, ToRadius: 2}, 4, b.trim.Faint())
		}
	}
}

func (b *wonderBuilder) wings(frame sculpt.Frame) {
	const fingers = 4
	for _, side := range bothSides {
		elbow := onSide(side, vec{-70, b.Between(70, 110), 130})
		wrist := onSide(side, vec{50, b.Between(230, 290), b.Between(180, 240)})
		b.longBone(frame, onSide(side, vec{0, -20, 36}), elbow, 14)
		b.longBone(frame, elbow, wrist, 11)
		b.Add(frame, sculpt.Limb{From: wrist, To: wrist.Add(vec{45, 40, 0}), FromRadius: 9, ToRadius: 1}, b.trim.Faint())
		for i := range fingers {
			droop := share(i, fingers)
			tip := wrist.Add(onSide(side, vec{exact.Lerp(-400, -80, droop), exact.Lerp(-10, -420, droop), exact.Lerp(110, 190, droop)}))
			arch := sculpt.Lerp(wrist, tip, 0.5).Add(onSide(side, vec{-10, 60, 50}))
			finger := b.body
			finger.Bold = i%2 == 0
			b.AddCurve(frame, sculpt.Curve{From: wrist, Via: arch, To: tip, FromRadius: 9, ToRadius: 3}, 7, finger)
		}
	}
}

// skull lies with its jaw on the ground, at the end of the neck.
func (b *wonderBuilder) skull(neck sculpt.Frame) {
	const teeth = 7
	frame := neck.At(vec{70, 62 - b.heightOf(neck, vec{110, 0, 0}), 0})
	nape := sculpt.Limb{From: neck.Point(sculpt.Up(-19)), To: frame.Point(vec{-40, 10, 0}), FromRadius: 14, ToRadius: 18}
	b.Add(sculpt.Upright, nape, b.body)
	var holes []sculpt.Shape
	for _, side := range bothSides {
		socket := sculpt.Ellipsoid{Centre: onSide(side, vec{32, 16, 38}), Radii: vec{24, 17, 26}}
		holes = append(holes, socket, sculpt.Ball(onSide(side, vec{150, 6, 12}), 8))
	}
	b.Add(frame, sculpt.Without{Shape: sculpt.Ellipsoid{Radii: vec{68, 50, 54}}, Holes: holes}, b.body)
	snout := sculpt.Limb{From: vec{30, -4, 0}, To: vec{145, -8, 0}, FromRadius: 42, ToRadius: 24}
	b.Add(frame, sculpt.Without{Shape: sculpt.Within{Shape: snout, Box: above(-16)}, Holes: holes}, b.body)
	for _, side := range bothSides {
		b.Add(frame, sculpt.Ball(onSide(side, vec{30, 14, 22}), 10), b.glow)
		horn := sculpt.Curve{From: onSide(side, vec{-15, 30, 28}), Via: onSide(side, vec{-90, 60, 95}), To: onSide(side, vec{-95, 170, 70})}
		horn.FromRadius, horn.ToRadius = 18, 2
		b.AddCurve(frame, horn, 6, b.trim.Faint())
		hinge, chin := onSide(side, vec{-15, -38, 44}), onSide(side, vec{150, -60, 10})
		b.Add(frame, sculpt.Limb{From: hinge, To: chin, FromRadius: 17, ToRadius: 9}, b.body.Faint())
		for i := range teeth {
			root := sculpt.Lerp(onSide(side, vec{60, -14, 30}), onSide(side, vec{172, -14, 10}), share(i, teeth))
			b.tooth(frame, root, -b.Between(14, 26))
			root = sculpt.Lerp(hinge, chin, exact.Lerp(0.45, 1.05, share(i, teeth)))
			b.tooth(frame, root, b.Between(18, 26))
		}
	}
}

func (b *wonderBuilder) tooth(frame sculpt.Frame, root vec, height float32) {
	b.Add(frame, sculpt.Limb{From: root, To: root.Add(sculpt.Up(height)), FromRadius: 4.5, ToRadius: 0.8}, b.body.Faint())
}
