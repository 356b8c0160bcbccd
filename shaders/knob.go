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

// The controls. A vector has a slider for each component.
const (
	Slider Control = iota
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
	// Uniform is its name in a linked program, which no other knob has.
	Uniform string
	// File is the name in the pack of the file that declares it.
	File           string
	Control        Control
	Min, Max, Step float64
	// Value is the one in that file.
	Value Value
}

var componentsOfType = map[string]int{"bool": 1, "int": 1, "float": 1, "vec2": 2, "vec3": 3, "vec4": 4}

// Size returns how many components it has.
func (k *Knob) Size() int { return componentsOfType[k.Type] }

var (
	annotationPattern = regexp.MustCompile(`^\s*@(slider|colou?r|toggle)\b(.*)`)
	uniformPattern    = regexp.MustCompile(`^\s*uniform\s+(\w+)\s+(\w+)\s*(?:=\s*([^;]*?))?\s*;$`)
)

// readKnob adds the knob that a line's comment asks for, if it asks for one.
func (f *file) readKnob(fileName string, line int, comment string) {
	annotation := annotationPattern.FindStringSubmatch(comment)
	if annotation == nil || f.code[line] == "" {
		return
	}
	control := annotation[1]
	uniform := uniformPattern.FindStringSubmatch(f.code[line])
	if uniform == nil || componentsOfType[uniform[1]] == 0 {
		f.refuse(line, fmt.Sprintf("@%s goes after one uniform of type bool, int, float, vec2, vec3 or vec4, on its line", control))
		return
	}
	k := Knob{Name: uniform[2], Uniform: uniform[2], Type: uniform[1], File: fileName}
	if err := k.readControl(control, strings.Fields(annotation[2])); err != nil {
		f.refuse(line, err.Error())
		return
	}
	if literal := uniform[3]; literal != "" && !k.readValue(literal) {
		f.refuse(line, fmt.Sprintf("give %s plain numbers, as in: = %s", k.Name, k.literal(Value{1, 0.5, 0, 1})))
		return
	}
	f.knobs = append(f.knobs, k)
}

// readControl takes the word after the @, and the words after that.
func (k *Knob) readControl(control string, words []string) error {
	switch control {
	case "slider":
		var ok bool
		words, ok = k.readRange(words)
		if !ok || k.Type == "bool" {
			return fmt.Errorf("@%s needs a number or a vector, and the least and the most, as in: @slider 0 2", control)
		}
	case "toggle":
		k.Control = Toggle
		if k.Type != "bool" {
			return fmt.Errorf("@%s needs a bool", control)
		}
	default:
		k.Control = Color
		if k.Size() < 3 {
			return fmt.Errorf("@%s needs a vec3 or a vec4", control)
		}
	}
	k.Hint = printable(strings.Join(words, " "))
	return nil
}

// parseNumber reads a GLSL number, or true or false as 1 or 0.
func parseNumber(word string) (v float64, ok bool) {
	const largest = 1e9
	word = strings.TrimSpace(word)
	switch word {
	case "false":
		return 0, true
	case "true":
		return 1, true
	}
	v, err := strconv.ParseFloat(strings.TrimRight(word, "fF"), 64)
	return v, err == nil && math.Abs(v) <= largest
}

// readRange takes the least, the most and perhaps the step, and returns the other words.
func (k *Knob) readRange(words []string) (rest []string, ok bool) {
	var numbers []float64
	for _, word := range words[:min(len(words), 3)] {
		v, isNumber := parseNumber(strings.TrimSuffix(word, ","))
		if !isNumber {
			break
		}
		numbers = append(numbers, v)
	}
	if len(numbers) < 2 {
		return nil, false
	}
	k.Min, k.Max = numbers[0], numbers[1]
	if len(numbers) == 3 {
		k.Step = numbers[2]
	} else {
		// The step is the power of ten that gives from 100 to 1,000 of them.
		k.Step = math.Pow(10, math.Floor(math.Log10((k.Max-k.Min)/100)))
	}
	if k.Type == "int" {
		k.Step = math.Ceil(k.Step)
	}
	return words[len(numbers):], k.Min < k.Max && k.Step > 0
}

// readValue takes a literal such as 0.5, vec3(0.5) or vec2(1, 2), and reports whether it is one.
func (k *Knob) readValue(literal string) bool {
	if arguments, isConstructor := strings.CutPrefix(literal, k.Type); isConstructor {
		literal = strings.TrimPrefix(strings.TrimSpace(arguments), "(")
		literal = strings.TrimSuffix(literal, ")")
	}
	components := strings.Split(literal, ",")
	if len(components) == 1 {
		components = slices.Repeat(components, k.Size())
	}
	if len(components) != k.Size() {
		return false
	}
	for i, component := range components {
		v, isNumber := parseNumber(component)
		if !isNumber {
			return false
		}
		k.Value[i] = v
	}
	return true
}

// literal writes a value as GLSL.
func (k *Knob) literal(v Value) string {
	switch k.Type {
	case "bool":
		return strconv.FormatBool(v[0] != 0)
	case "int":
		return strconv.Itoa(int(math.Round(v[0])))
	case "float":
		return floatLiteral(v[0])
	}
	var components []string
	for _, component := range v[:k.Size()] {
		components = append(components, floatLiteral(component))
	}
	return k.Type + "(" + strings.Join(components, ", ") + ")"
}

// floatLiteral writes a number to six figures, with a point and no exponent.
func floatLiteral(v float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'g', 6, 64), 64)
	literal := strconv.FormatFloat(rounded, 'f', -1, 64)
	if !strings.Contains(literal, ".") {
		literal += ".0"
	}
	return literal
}

var utf16Marks = map[string]encoding.Endianness{"\xff\xfe": encoding.LittleEndian, "\xfe\xff": encoding.BigEndian}

// Keep returns a file with a new value for the knob. Every other byte stays as it is.
func (k *Knob) Keep(saved []byte, v Value) ([]byte, error) {
	for mark, order := range utf16Marks {
		if !bytes.HasPrefix(saved, []byte(mark)) {
			continue
		}
		kept, err := k.Keep([]byte(decode(saved)), v)
		if err != nil {
			return nil, err
		}
		return encoding.UTF16(order, encoding.UseBOM).NewEncoder().Bytes(kept)
	}
	const (
		space     = `[ \t\x{a0}\x{feff}]`
		lineStart = `(?:^|[\r\n])`
		oldValue  = `(?:=[^;\r\n]*)?`
		upToMark  = `;[^\r\n]*@`
	)
	upToName := lineStart + space + "*uniform" + space + "+" + k.Type + space + "+" + k.Name
	declared := regexp.MustCompile("(" + upToName + ")" + space + "*" + oldValue + "(" + upToMark + ")")
	if !declared.Match(saved) {
		return nil, fmt.Errorf("%s no longer declares %s on a line of its own", k.File, k.Name)
	}
	return declared.ReplaceAll(saved, []byte("${1} = "+k.literal(v)+"${2}")), nil
}
