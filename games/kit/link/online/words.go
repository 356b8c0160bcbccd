package online

import (
	"slices"
	"strings"

	"github.com/quic-go/quic-go"
)

// wordCount words of eight bits each leave somebody in the middle one chance in 16 million for each request.
const wordCount = 3

// confirmationWords returns what both ends of one connection see. Somebody in the middle has two connections, with a
// secret each. They cannot steer the words of either, because each end is bound to its nonce before it sees the other's.
func confirmationWords(conn *quic.Conn, guestNonce, hostNonce []byte) (string, error) {
	state := conn.ConnectionState().TLS
	choices, err := state.ExportKeyingMaterial("EXPORTER-voxelcade-words", slices.Concat(guestNonce, hostNonce), wordCount)
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = wordList[choice]
	}
	return strings.Join(words, " "), err
}

// wordList has one word for each value of a byte.
var wordList = strings.Fields(`
	acorn almond amber anchor anvil apple apron arrow attic badger bagel bamboo banana banjo barrel basket beacon beaver beetle bell
	bench berry bicycle biscuit blanket blossom boat bonnet boot bottle boulder bramble brick bridge broom bubble bucket buffalo
	butter button cabbage cabin cactus camel candle canoe canyon carpet carrot castle cellar chalk cheese cherry chimney cinnamon
	circus cliff clock cloud clover cobweb coconut comet compass copper coral cotton cradle crayon cricket crown crystal cushion
	daisy desert diamond dolphin donkey dragon drum duck eagle elbow elephant emerald engine falcon feather fence fiddle flag
	flamingo flute forest fossil fountain fox frog galaxy garden garlic giraffe glacier glove goat goblin goose granite grape guitar
	hammer hammock harvest hazel hedgehog helmet hippo honey horizon iceberg igloo island jacket jaguar jelly jigsaw jungle kangaroo
	kettle kitten koala ladder lagoon lantern lemon leopard lettuce lighthouse lion lizard lobster magnet mango maple marble meadow
	melon mirror monkey moon mosquito mountain muffin mushroom napkin needle noodle nutmeg ocean octopus olive onion orange orchard
	ostrich otter owl oyster paddle pancake panda parrot peach peanut pebble pelican pencil penguin pepper piano pickle pillow pirate
	planet pocket potato pretzel pudding pumpkin puzzle pyramid quilt rabbit radish rainbow raven ribbon river robot rocket saddle
	salmon sandal scarf shadow shark sheep shovel silver snail snow sparrow spider sponge spoon squirrel statue sugar summer swan
	teapot temple thimble thunder tiger toast tomato torch tower tractor trumpet tulip tunnel turnip turtle umbrella unicorn valley
	vanilla velvet village violin volcano waffle wagon walnut walrus whistle willow window winter wizard wolf zebra zipper
`)
