package hopper

// character is someone to play as. Its figure, its wing and the colour of its coat all go by its name.
type character struct {
	name, title string
	priceCoins  int
	// voiceSemitones is how much higher than the hen it sounds.
	voiceSemitones float64
}

var characters = [...]character{
	{name: "hen", title: "Hen"},
	{name: "duck", title: "Duckling", priceCoins: 10, voiceSemitones: 3},
	{name: "frog", title: "Frog", priceCoins: 20, voiceSemitones: -12},
	{name: "pig", title: "Piglet", priceCoins: 30, voiceSemitones: -7},
	{name: "fox", title: "Fox", priceCoins: 45, voiceSemitones: 5},
	{name: "penguin", title: "Penguin", priceCoins: 60, voiceSemitones: -2},
	{name: "robot", title: "Robot", priceCoins: 80, voiceSemitones: -17},
	{name: "unicorn", title: "Unicorn", priceCoins: 120, voiceSemitones: 9},
}

var hen = &characters[0]

// characterNamed returns the hen for a name that it does not know.
func characterNamed(name string) *character {
	for i := range characters {
		if characters[i].name == name {
			return &characters[i]
		}
	}
	return hen
}
