package web

import (
	"encoding/json"
	"io/fs"
	"strings"

	"github.com/eightqueens/queens/web/internal/script"
)

const (
	// serviceWorker is named so as not to clash with a worker of the host's own.
	serviceWorker = "queens-service-worker.js"
	// filesMark stands in the service worker for an object of the files to keep and their hashes.
	filesMark = `"{{files}}"`
)

// addServiceWorker publishes the script that keeps the site's other files for use offline.
func (s *Site) addServiceWorker(fsys fs.FS) error {
	source, err := script.Join(fsys, "src/service-worker.js", "")
	if err != nil {
		return err
	}
	kept := map[string]string{}
	for name, f := range s.files {
		// A page that has a service worker can fetch, so it needs no program as a script.
		if name != elementTypes && !strings.HasSuffix(name, programScriptSuffix) {
			kept[name] = f.hash
		}
	}
	list, err := json.Marshal(kept)
	if err != nil {
		return err
	}
	s.add(serviceWorker, strings.Replace(script.Compact(source), filesMark, string(list), 1))
	return nil
}
