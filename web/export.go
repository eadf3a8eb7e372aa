package web

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Export writes the site into dir, creating it if need be. Any static host can serve the result,
// under any path.
//
// Export deletes nothing, and replaces a page only if it is as an earlier export left it; otherwise
// it fails before writing anything. Files appear whole and index.html last, so a folder that is
// being served stays playable throughout.
func (s *Site) Export(dir string) error {
	if dir == "" {
		return errors.New("the folder's name is empty")
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file, not a folder", dir)
	}
	var releaseFiles, pages []string
	for _, name := range slices.Sorted(maps.Keys(s.files)) {
		if !isPage(name) {
			releaseFiles = append(releaseFiles, name)
			continue
		}
		if err := checkReplaceable(filepath.Join(dir, name)); err != nil {
			return err
		}
		if name != homePage {
			pages = append(pages, name)
		}
	}
	for _, name := range slices.Concat(releaseFiles, pages, []string{homePage}) {
		if err := writeWhole(filepath.Join(dir, name), s.files[name].content); err != nil {
			return err
		}
	}
	return nil
}

const sealStart = "<!-- queens "

// seal ends a page with its own checksum, by which a later export tells it from somebody's work.
func seal(page string) string {
	page = strings.ReplaceAll(page, "\r\n", "\n")
	return page + sealStart + digest(page) + " -->\n"
}

func checkReplaceable(path string) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	// Git may change the line endings of an export that is kept in a repository.
	page := strings.ReplaceAll(string(data), "\r\n", "\n")
	if end := strings.LastIndex(page, sealStart); end < 0 || seal(page[:end]) != page {
		return fmt.Errorf("%s is not from an earlier export, or has been edited since: "+
			"move it away or choose another folder", path)
	}
	return nil
}

// writeWhole writes a file so that no reader sees a part of it.
func writeWhole(path, content string) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	draft := filepath.Join(dir, ".queens-"+rand.Text())
	err := os.WriteFile(draft, []byte(content), 0o644)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // it may never have been created
		return fmt.Errorf("writing %s: %w", path, errors.Unwrap(err))
	}
	return nil
}
