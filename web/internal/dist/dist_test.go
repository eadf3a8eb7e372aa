package main

import (
	"flag"
	"os"
	"strings"
	"testing"
)

const moduleRoot = "../../.."

var update = flag.Bool("update", false, "rewrite web/site/licenses.txt")

func TestSiteLicensesAreThoseOfWhatIsLinked(t *testing.T) {
	const path = "web/site/licenses.txt"
	t.Chdir(moduleRoot)
	want, err := licensesOf(t.Context(), browserPrograms)
	if err == nil && *update {
		err = os.WriteFile(path, []byte(want), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(path); err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Errorf("%s is out of date (%v): run go test ./web/internal/dist -update", path, err)
	}
}

func TestModuleWithoutLicenseIsRefused(t *testing.T) {
	if files, err := legalFiles(t.TempDir()); err == nil {
		t.Errorf("got %v and no error", files)
	}
}

func TestUnknownTargetIsRefused(t *testing.T) {
	if err := run(t.Context(), []string{t.TempDir(), "macos/arm64"}); err == nil || !strings.Contains(err.Error(), "darwin/arm64") {
		t.Errorf("got %v, want the list of targets", err)
	}
}

func TestOnlyTheWindowsGameHasNoConsole(t *testing.T) {
	for p, want := range map[program]bool{
		{"windows/amd64", "./cmd/queens-game"}: true,
		{"windows/arm64", "./cmd/queens-game"}: true,
		{"windows/amd64", "./cmd/queens"}:      false,
		{"linux/amd64", "./cmd/queens-game"}:   false,
	} {
		if got := p.linkerFlags(); strings.Contains(got, "-H=windowsgui") != want {
			t.Errorf("%v is linked with %q", p, got)
		}
	}
}
