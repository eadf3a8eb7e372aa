package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"iter"

	"github.com/eightqueens/queens/solver/notation"
)

// jsonReport is the output of check --json. What is not known is null.
// The findings follow its fields, one at a time, since there may be millions.
type jsonReport struct {
	OK         bool              `json:"ok"`
	Read       string            `json:"read"`
	Size       int               `json:"size"`
	Boards     int               `json:"boards"`
	Valid      int               `json:"valid"`
	Invalid    int               `json:"invalid"`
	Duplicates int               `json:"duplicates"`
	Solutions  *uint64           `json:"solutions"`
	Missing    *uint64           `json:"missing"`
	Sorted     bool              `json:"sorted"`
	Total      *jsonTotal        `json:"total"`
	Bugs       []string          `json:"bugs"`
	Absent     []json.RawMessage `json:"absent"`
}

type jsonTotal struct {
	Line    int    `json:"line"`
	Stated  uint64 `json:"stated"`
	Verdict string `json:"verdict"`
}

type jsonFinding struct {
	Line      int      `json:"line"`
	Board     int      `json:"board,omitzero"`
	Kind      string   `json:"kind"`
	Message   string   `json:"message"`
	Conflicts uint64   `json:"conflicts,omitzero"`
	Pair      []string `json:"pair,omitzero"`
	Along     string   `json:"along,omitzero"`
	Repeats   int      `json:"repeats,omitzero"`
}

var (
	findingNames = map[notation.Kind]string{
		notation.Conflicted: "conflict",
		notation.WrongCount: "too-few-queens",
		notation.Duplicate:  "duplicate",
		notation.WrongSize:  "wrong-size",
	}
	totalNames = map[notation.TotalKind]string{
		notation.TotalOfSolutions: "solutions",
		notation.TotalOfFamilies:  "families",
		notation.TotalOfOne:       "one-board",
		notation.TotalUnjudged:    "unchecked",
		notation.TotalWrong:       "wrong",
	}
)

func (c checked) writeJSON(ctx context.Context, w io.Writer) error {
	report := jsonReport{
		OK: c.OK(), Read: c.reading.String(), Size: c.Size, Boards: c.Boards,
		Valid: c.Valid, Invalid: c.Invalid, Duplicates: c.Duplicates, Sorted: c.Sorted,
		Bugs: []string{}, Absent: []json.RawMessage{},
	}
	if c.Counted {
		report.Solutions, report.Missing = &c.Solutions, &c.Missing
	}
	if c.Total != notation.NoTotal {
		report.Total = &jsonTotal{c.reading.TotalLine, c.reading.Total, totalNames[c.Total]}
	}
	for _, bug := range c.Bugs {
		report.Bugs = append(report.Bugs, bugs[bug].name)
	}
	for _, s := range c.Absent {
		report.Absent = append(report.Absent, json.RawMessage(c.asList(notation.FromSolution(s))))
	}
	head, err := json.Marshal(report)
	if err != nil {
		return err
	}
	piece := bytes.NewBuffer(head[:len(head)-len("}")])
	piece.WriteString(`,"findings":[`)
	encoder, separator := json.NewEncoder(piece), ""
	for finding := range c.jsonFindings() {
		piece.WriteString(separator)
		if err := cmp.Or(ctx.Err(), encoder.Encode(finding)); err != nil {
			return err
		}
		piece.Truncate(piece.Len() - len("\n"))
		if _, err := piece.WriteTo(w); err != nil {
			return err
		}
		separator = ","
	}
	piece.WriteString("]}\n")
	_, err = piece.WriteTo(w)
	return err
}

// jsonFindings yields the faulty boards and the unreadable lines together, in line order.
func (c checked) jsonFindings() iter.Seq[jsonFinding] {
	return func(yield func(jsonFinding) bool) {
		faults, failures := c.Findings, c.reading.Unreadable
		for len(faults)+len(failures) > 0 {
			var next jsonFinding
			if len(failures) == 0 || len(faults) > 0 && c.line(faults[0].Board) <= failures[0].Line {
				next, faults = c.jsonFault(faults[0]), faults[1:]
			} else {
				next = jsonFinding{Line: failures[0].Line, Kind: "unreadable", Message: failures[0].Error()}
				failures = failures[1:]
			}
			if !yield(next) {
				return
			}
		}
	}
}

func (c checked) jsonFault(f notation.Finding) jsonFinding {
	finding := jsonFinding{
		Line: c.line(f.Board), Board: f.Board + 1, Kind: findingNames[f.Kind], Message: "the board " + c.describe(f),
	}
	switch f.Kind {
	case notation.Conflicted:
		finding.Conflicts, finding.Along = f.Conflicts, f.Conflict.Line.String()
		finding.Pair = []string{f.Conflict.A.String(), f.Conflict.B.String()}
	case notation.Duplicate:
		finding.Repeats = c.line(f.Earlier)
	}
	return finding
}
