package stream

import "github.com/ebitengine/purego"

func threadYields() bool {
	var class func() uint32
	purego.RegisterLibFunc(&class, purego.RTLD_DEFAULT, "qos_class_self")
	return class() == qosUtility
}
