package gamepad

import (
	"strconv"
	"strings"
)

// A GUID is eight little-endian numbers of four digits each: bus, checksum of the name, vendor, 0, product, 0,
// version and driver. A device that gives no vendor has its name in place of the last six.
const (
	checksumAt = 4
	vendorAt   = 8
	productAt  = 16
	versionAt  = 24
	driverAt   = 28

	guidDigits = 32
	zero       = "0000"
)

func field(guid string, at int) string { return guid[at : at+len(zero)] }

func hasModel(guid string) bool {
	if len(guid) != guidDigits {
		return false
	}
	holdsNumbers := field(guid, vendorAt+4) == zero && field(guid, productAt+4) == zero
	return holdsNumbers && field(guid, vendorAt) != zero
}

// modernGUID rewrites the GUIDs of SDL before 2.0.5, and drops the checksum that 2.26 added and GLFW leaves out.
func modernGUID(guid, platform string) string {
	const usb, twelveZeros = "03000000", zero + zero + zero
	switch {
	case len(guid) != guidDigits:
		return guid
	case strings.HasSuffix(guid, "504944564944"): // This spells PIDVID.
		return usb + guid[:4] + zero + guid[4:8] + twelveZeros
	case platform == platforms["darwin"] && guid[4:16] == twelveZeros && guid[20:] == twelveZeros:
		return usb + guid[:4] + zero + guid[16:20] + twelveZeros
	}
	return guid[:checksumAt] + zero + guid[vendorAt:]
}

// twins gives, for a vendor and product, another that its drivers lay out the same way.
var twins = map[string]string{
	// The DualSense Edge is laid out as the DualSense is.
	"4c05f20d": "4c05e60c",
}

// guidDistance says how far a mapping's firmware is from a joystick's, if it is for the same model, bus and driver.
// The nearest is the best guess, because Linux sets the version's top bit where its own driver renumbers the buttons.
func guidDistance(joystick, mapping string) (distance int, related bool) {
	// A twin is further away than any version of the same model.
	const twinDistance = 1 << 16
	if joystick == mapping {
		return 0, true
	}
	if !hasModel(joystick) || !hasModel(mapping) {
		return 0, false
	}
	if joystick[:checksumAt] != mapping[:checksumAt] || joystick[driverAt:] != mapping[driverAt:] {
		return 0, false
	}
	gap := version(joystick) - version(mapping)
	distance = max(gap, -gap)
	switch model(mapping) {
	case model(joystick):
		return distance, true
	case twins[model(joystick)]:
		return twinDistance + distance, true
	}
	return 0, false
}

func model(guid string) string { return field(guid, vendorAt) + field(guid, productAt) }

func version(guid string) int {
	digits := field(guid, versionAt)
	number, _ := strconv.ParseUint(digits[2:]+digits[:2], 16, 16) // A GUID is hexadecimal.
	return int(number)
}
