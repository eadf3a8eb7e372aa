//go:build !js

package main

import "github.com/eightqueens/queens/solver/notation"

var decode = notation.Decode
