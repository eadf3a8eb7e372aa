//go:build !js

package main

import (
	"testing"
	"time"
)

func TestForecast(t *testing.T) {
	for done, want := range map[float64]string{
		0:    "",
		0.5:  "",
		0.01: "Counted 1.0% in 10s, about 17 minutes left.",
		2e-5: "Counted 0.0020% in 10s, about 6 days left.",
	} {
		if got := forecast(10*time.Second, done); got != want {
			t.Errorf("at %g: got %q, want %q", done, got, want)
		}
	}
}
