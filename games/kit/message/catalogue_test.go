package message

import (
	"encoding/json"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

func layersOf(texts ...string) (layers []fs.FS) {
	for _, text := range texts {
		layers = append(layers, fstest.MapFS{englishPath: {Data: []byte(text)}})
	}
	return layers
}

func TestAMessageIsWordedFromItsKeyAndArguments(t *testing.T) {
	base := `
broke = "Your {{.Item}} broke"
greeting = "Hello"
[waves]
one = "{{.Count}} wave"
other = "{{.Count}} waves"
`
	catalogue, err := Load(layersOf(base, `greeting = "Well met"`), map[string]string{"item.odd": "{{odd}} <stick>"})
	if err != nil {
		t.Fatal(err)
	}
	for want, m := range map[string]Message{
		"Your {{odd}} <stick> broke": New("broke", Phrase("Item", New("item.odd"))),
		"Your {{.Item}} broke":       New("broke", Text("Item", "{{.Item}}")),
		"1 wave":                     New("waves", Number(Count, 1)),
		"3 waves":                    New("waves", Number(Count, 3)),
		"Well met":                   New("greeting"),
		"no.such.key":                New("no.such.key"),
		"":                           {},
	} {
		var saved Message
		data, err := json.Marshal(m)
		if err == nil {
			err = json.Unmarshal(data, &saved)
		}
		if got := catalogue.Word(saved); err != nil || got != want {
			t.Errorf("%s reads %q (%v), want %q", data, got, err, want)
		}
	}
}

func TestABrokenWordingIsRefusedWhenItIsLoaded(t *testing.T) {
	for _, bad := range []string{`broke = "Your {{.Item broke"`, `broke = `} {
		_, err := Load(layersOf(`a = "b"`, bad), nil)
		if err == nil || !strings.HasPrefix(err.Error(), "layer 2: "+englishPath) {
			t.Errorf("%s gave %v", bad, err)
		}
	}
}

func TestTheBaseCatalogueNeedsNoWorld(t *testing.T) {
	if got := Base().Word(New("compass.north")); got != "north" {
		t.Errorf("it reads %q", got)
	}
}
