package main

import (
	"encoding/json"
	"io"
	"slices"

	"github.com/eightqueens/queens/solver/notation"
)

// jsonReport is the output of check --json. What is not known is null.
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
	Findings   []jsonFinding     `json:"findings"`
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

func (c checked) writeJSON(w io.Writer) error {
	report := jsonReport{
		OK: c.OK(), Read: c.reading.String(), Size: c.Size, Boards: c.Boards,
		Valid: c.Valid, Invalid: c.Invalid, Duplicates: c.Duplicates, Sorted: c.Sorted,
		Bugs: []string{}, Findings: c.jsonFindings(), Absent: []json.RawMessage{},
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
	return json.NewEncoder(w).Encode(report)
}

// jsonFindings gives the faulty boards and the unreadable lines together, in line order.
func (c checked) jsonFindings() []jsonFinding {
	findings := make([]jsonFinding, 0, len(c.Findings)+c.Unreadable)
	for _, f := range c.Findings {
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
		findings = append(findings, finding)
	}
	for _, failure := range c.reading.Unreadable {
		findings = append(findings, jsonFinding{Line: failure.Line, Kind: "unreadable", Message: failure.Error()})
	}
	slices.SortStableFunc(findings, func(a, b jsonFinding) int { return a.Line - b.Line })
	return findings
}
