//go:build !amd64 || purego

package quadrant

func quickestLoops() *loops { return &portableLoops }
