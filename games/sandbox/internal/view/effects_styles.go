package view

import "voxelcade/render/draw"

// The kinds of wisp.
var (
	sparkStyle = &wispStyle{
		form: draw.Spot, lifeSeconds: 0.35, lift: -14, growth: 0.5, glows: true,
		startColor: scaledHex(0xffe8a0, 6), endColor: scaledHex(0xff6020, 2),
	}
	emberStyle = &wispStyle{
		form: draw.Spot, lifeSeconds: 1.3, lift: 1.4, growth: 0.4, glows: true,
		startColor: scaledHex(0xffb040, 5), endColor: scaledHex(0xff4010, 2),
	}
	sealEmberStyle = &wispStyle{
		form: draw.Spot, lifeSeconds: 0.7, lift: 0.5, growth: 0.6, glows: true,
		startColor: scaledHex(0xff7018, 1.6), endColor: scaledHex(0xff2004, 1),
	}
	glitterStyle = &wispStyle{
		form: draw.Glare, lifeSeconds: 1.3, lift: 0.6, growth: 0.3, glows: true,
		startColor: scaledHex(0xfff0b0, 3), endColor: scaledHex(0xffc050, 2),
	}
	flameStyle = &wispStyle{
		form: draw.Puff, lifeSeconds: 0.55, lift: 17, growth: 2.2, glows: true,
		startColor: scaledHex(0xffc050, 3), endColor: scaledHex(0xe03008, 1.2),
	}
	smokeStyle = &wispStyle{
		form: draw.Puff, lifeSeconds: 3, lift: 0.9, growth: 4.5,
		startColor: scaledHex(0xa09890, 1).Fade(0.5), endColor: scaledHex(0xc0c0c8, 1).Fade(0.22),
	}
	steamStyle = &wispStyle{
		form: draw.Puff, lifeSeconds: 1.2, lift: 2.5, growth: 3,
		startColor: scaledHex(0xe8f0f8, 0.8).Fade(0.5), endColor: scaledHex(0xe8f0f8, 0.8).Fade(0.2),
	}
	bubbleStyle = &wispStyle{
		form: draw.Bubble, lifeSeconds: 0.9, lift: 2.5, growth: 1.5,
		startColor: scaledHex(0xc0f0ff, 0.8).Fade(0.7), endColor: scaledHex(0xc0f0ff, 0.8).Fade(0.5),
	}
	idolFireStyle = &wispStyle{
		form: draw.Spot, lifeSeconds: 2.4, lift: 2.2, growth: 0.5, glows: true,
		startColor: scaledHex(0xb8ff70, 4), endColor: scaledHex(0x30c080, 2),
	}
)

// The bursts that effects are made of.
var (
	strikeCrumbs      = burst{count: 6, spread: 0.08, speed: 1.6, size: 0.06}
	brokenSolidCrumbs = burst{count: 22, spread: 0.38, speed: 2.2, size: 0.13}
	brokenPlantCrumbs = burst{count: 10, spread: 0.25, speed: 1.5, size: 0.06}
	placingCrumbs     = burst{count: 10, spread: 0.62, speed: 1.2, size: 0.05}
	landingCrumbs     = burst{count: 14, spread: 0.3, speed: 2, size: 0.07}
	trapCrumbs        = burst{count: 10, spread: 0.2, speed: 1.4, size: 0.05}
	flowCrumbs        = burst{count: 6, spread: 0.6, speed: 1.3, size: 0.07}
	foodCrumbs        = burst{count: 5, spread: 0.06, speed: 0.8, size: 0.025}
	brokenItemCrumbs  = burst{count: 16, spread: 0.12, speed: 1.8, size: 0.045}

	metalSparks     = burst{count: 4, spread: 0.03, speed: 4, size: 0.015}
	tooHardSparks   = burst{count: 12, spread: 0.03, speed: 5, size: 0.015}
	guardSparks     = burst{count: 10, spread: 0.08, speed: 4, size: 0.008}
	parrySparks     = burst{count: 26, spread: 0.08, speed: 4, size: 0.008}
	treasureGlitter = burst{count: 36, spread: 0.8, speed: 1.6, size: 0.12}
	quenchSteam     = burst{count: 5, spread: 0.4, speed: 0.6, size: 0.25}
	idolBlaze       = burst{count: 70, spread: 0.5, speed: 6, size: 0.08}
	idolFlicker     = burst{count: 1, spread: 0.45, speed: 0.3, size: 0.07}
	sealEmbers      = burst{count: 1, spread: 0.02, speed: 0.05, size: 0.035}
	campfireEmbers  = burst{count: 1, spread: 0.2, speed: 0.6, size: 0.02}
	chimneySmoke    = burst{count: 1, spread: 0.1, speed: 0.2, size: 0.18}
	trapFlames      = burst{count: 2, spread: 0.25, speed: 1.4, size: 0.22}
	burningFlames   = burst{count: 1, spread: 0.45, speed: 0.3, size: 0.07}
	bodyFlames      = burst{count: 1, spread: 0.28, speed: 0.3, size: 0.15}
	breathBubbles   = burst{count: 5, spread: 0.15, speed: 0.4, size: 0.025}
)
