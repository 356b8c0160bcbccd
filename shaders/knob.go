package shaders

import (
	"bytes"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	encoding "golang.org/x/text/encoding/unicode"
)

// Control is what turns a knob.
type Control uint8

// The controls.
const (
	Slider Control = iota // one for each component
	Color
	Toggle
)

// Value is a knob's components.
type Value [4]float64

// Knob is a uniform whose comment asks for a control:
//
//	uniform float uBands = 4.0;     // @slider 2 8 1 How many steps the light has.
//	uniform vec3 uInk = vec3(0.02); // @color
//	uniform bool uCurved = true;    // @toggle
type Knob struct {
	Name, Type, Hint string
	File             string // its name in the pack
	Control          Control
	Min, Max, Step   float64
	Value            Value // as the file has it
}

var components = map[string]int{"bool": 1, "int": 1, "float": 1, "vec2": 2, "vec3": 3, "vec4": 4}

// Size returns how many components it has.
func (k *Knob) Size() int { return components[k.Type] }

// Knobs lists them file by file, with the built-in files last.
func (p *Pack) Knobs() []Knob { return p.knobs }

var (
	annotation  = regexp.MustCompile(`^\s*@(slider|colou?r|toggle)\b(.*)`)
	declaration = regexp.MustCompile(`^\s*uniform\s+(\w+)\s+(\w+)\s*(?:=\s*([^;]*?))?\s*;$`)
)

func (f *file) readKnob(name string, at int, remark string) {
	a := annotation.FindStringSubmatch(remark)
	if a == nil || f.code[at] == "" {
		return
	}
	d := declaration.FindStringSubmatch(f.code[at])
	if d == nil || components[d[1]] == 0 {
		f.refuse(at, "@%s goes after one uniform of type bool, int, float, vec2, vec3 or vec4, on its line", a[1])
		return
	}
	k := Knob{Name: d[2], Type: d[1], File: name}
	words := strings.Fields(a[2])
	var fits bool
	var example string
	switch a[1] {
	case "slider":
		words, fits = k.readRange(words)
		example = "a number or a vector, and the least and the most, as in: @slider 0 2"
	case "toggle":
		k.Control = Toggle
		fits = k.Type == "bool"
		example = "a bool"
	default:
		k.Control, fits, example = Color, k.Size() >= 3, "a vec3 or a vec4"
	}
	k.Hint = printable(strings.Join(words, " "))
	if !fits {
		f.refuse(at, "@%s needs %s", a[1], example)
	} else if d[3] != "" && !k.readValue(d[3]) {
		f.refuse(at, "give %s plain numbers, as in: = %s", k.Name, k.literal(Value{1, 0.5, 0, 1}))
	} else {
		f.knobs = append(f.knobs, k)
	}
}

func number(word string) (float64, bool) {
	word = strings.TrimSpace(word)
	if truth := slices.Index([]string{"false", "true"}, word); truth >= 0 {
		return float64(truth), true
	}
	v, err := strconv.ParseFloat(strings.TrimRight(word, "fF"), 64)
	return v, err == nil && math.Abs(v) <= 1e9
}

// readRange takes the least, the most and perhaps the step, and returns the other words.
func (k *Knob) readRange(words []string) (rest []string, ok bool) {
	taken := 0
	for _, part := range []*float64{&k.Min, &k.Max, &k.Step} {
		if taken == len(words) {
			break
		}
		v, ok := number(strings.TrimSuffix(words[taken], ","))
		if !ok {
			break
		}
		*part, taken = v, taken+1
	}
	if taken < 3 {
		k.Step = math.Pow(10, math.Floor(math.Log10((k.Max-k.Min)/100)))
	}
	if k.Type == "int" {
		k.Step = math.Ceil(k.Step)
	}
	return words[taken:], taken >= 2 && k.Min < k.Max && k.Step > 0 && k.Type != "bool"
}

func (k *Knob) readValue(literal string) bool {
	if inner, ok := strings.CutPrefix(literal, k.Type); ok {
		literal = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(inner), "("), ")")
	}
	parts := strings.Split(literal, ",")
	if len(parts) == 1 {
		parts = slices.Repeat(parts, k.Size())
	}
	ok := len(parts) == k.Size()
	for i := 0; i < len(parts) && ok; i++ {
		k.Value[i], ok = number(parts[i])
	}
	return ok
}

func (k *Knob) literal(v Value) string {
	switch k.Type {
	case "bool":
		return strconv.FormatBool(v[0] != 0)
	case "int":
		return strconv.Itoa(int(math.Round(v[0])))
	}
	var parts []string
	for _, c := range v[:k.Size()] {
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(c, 'g', 6, 64), 64)
		part := strconv.FormatFloat(rounded, 'f', -1, 64)
		if !strings.Contains(part, ".") {
			part += ".0"
		}
		parts = append(parts, part)
	}
	if k.Size() == 1 {
		return parts[0]
	}
	return k.Type + "(" + strings.Join(parts, ", ") + ")"
}

// Keep returns a file with a new value for the knob. Every other byte stays as it is.
func (k *Knob) Keep(saved []byte, v Value) ([]byte, error) {
	for mark, order := range map[string]encoding.Endianness{"\xff\xfe": encoding.LittleEndian, "\xfe\xff": encoding.BigEndian} {
		if bytes.HasPrefix(saved, []byte(mark)) {
			kept, err := k.Keep([]byte(decode(saved)), v)
			if err != nil {
				return nil, err
			}
			return encoding.UTF16(order, encoding.UseBOM).NewEncoder().Bytes(kept)
		}
	}
	const space = `[ \t\x{a0}\x{feff}]`
	declared := regexp.MustCompile(fmt.Sprintf(`((?:^|[\r\n])%[1]s*uniform%[1]s+%[2]s%[1]s+%[3]s)%[1]s*(?:=[^;\r\n]*)?(;[^\r\n]*@)`, space, k.Type, k.Name))
	if !declared.Match(saved) {
		return nil, fmt.Errorf("%s no longer declares %s on a line of its own", k.File, k.Name)
	}
	return declared.ReplaceAll(saved, []byte("${1} = "+k.literal(v)+"${2}")), nil
}
