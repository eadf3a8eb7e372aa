package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/eightqueens/queens/internal/check"
	"github.com/eightqueens/queens/internal/check/class"
	"github.com/eightqueens/queens/internal/check/local"
	"github.com/eightqueens/queens/internal/check/replay"
	"github.com/eightqueens/queens/solver/notation"
	"github.com/eightqueens/queens/solver/steps"
)

// jsonHead begins a line of check --json, with or without --trace.
type jsonHead struct {
	OK       bool          `json:"ok"`
	File     string        `json:"file"`
	Verdict  check.Verdict `json:"verdict"`
	Feedback string        `json:"feedback"`
	Read     string        `json:"read"`
	Task     jsonTask      `json:"task"`
}

type jsonTask struct {
	Size       *int         `json:"size"`
	SizeFrom   check.Source `json:"size_from,omitzero"`
	Amount     check.Amount `json:"amount,omitzero"`
	AmountFrom check.Source `json:"amount_from,omitzero"`
	Unique     bool         `json:"unique"`
}

func (r *checkRun) headOf(row class.Row, m *check.Marking) jsonHead {
	return jsonHead{
		OK: m.Verdict == check.Correct, File: m.File, Verdict: m.Verdict,
		Feedback: r.language.Say(row.Feedback()), Read: r.language.Say(m.HowRead),
		Task: jsonTask{orNull(m.Task.Size, m.Task.Size > 0), m.Task.SizeFrom, m.Task.Amount, m.Task.AmountFrom, m.Task.Unique},
	}
}

// jsonReport is a line of check --json. What is not known is null.
// The findings follow its fields, one at a time, since there may be millions.
type jsonReport struct {
	jsonHead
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
	Sizes      []jsonSize        `json:"sizes"`
	Totals     []jsonSizedTotal  `json:"totals"`
	Crash      *int              `json:"crash"`
}

type jsonTotal struct {
	Line    int    `json:"line"`
	Stated  uint64 `json:"stated"`
	Verdict string `json:"verdict"`
}

type jsonSizedTotal struct {
	jsonTotal
	Size      *int    `json:"size"`
	Solutions *uint64 `json:"solutions"`
	Published bool    `json:"published"`
}

type jsonSize struct {
	Size      int     `json:"size"`
	Boards    int     `json:"boards"`
	Solutions *uint64 `json:"solutions"`
	Missing   *uint64 `json:"missing"`
	Published bool    `json:"published"`
}

type jsonFinding struct {
	Line      int        `json:"line"`
	Board     int        `json:"board,omitzero"`
	Kind      check.Kind `json:"kind"`
	Message   string     `json:"message"`
	Conflicts uint64     `json:"conflicts,omitzero"`
	Pair      []string   `json:"pair,omitzero"`
	Along     string     `json:"along,omitzero"`
	Repeats   int        `json:"repeats,omitzero"`

	// Of a trace.
	Square   string  `json:"square,omitzero"`
	Attacker string  `json:"attacker,omitzero"`
	Step     *uint64 `json:"step,omitzero"`
}

// writeJSON writes the line of a file.
func (r *checkRun) writeJSON(w io.Writer, row class.Row, m *check.Marking) error {
	if r.options.Trace {
		return r.writeTraceJSON(w, row, m)
	}
	report := jsonReport{
		jsonHead: r.headOf(row, m), Size: m.Size, Boards: m.Boards, Valid: m.Valid, Invalid: m.Invalid, Duplicates: m.Duplicates,
		Bugs: append([]string{}, m.Bugs...), Absent: []json.RawMessage{}, Sizes: []jsonSize{}, Totals: []jsonSizedTotal{},
	}
	if m.Checked != nil {
		report.fill(m)
	}
	head, err := marshalPrintable(report)
	if err != nil {
		return err
	}
	fmt.Fprint(w, strings.TrimSuffix(head, "}"), `,"findings":[`)
	findings := jsonList{w: w}
	if m.Checked != nil {
		err = r.writeJSONFindings(m, &findings)
	} else {
		err = findings.add(r.jsonFinding(m.Findings[0]))
	}
	if err != nil {
		return err
	}
	fmt.Fprint(w, "]")
	return endLine(w, row)
}

// endLine writes the last fields of a line, which say whose it is.
func endLine(w io.Writer, row class.Row) error {
	fields, err := marshalPrintable(struct {
		Student string `json:"student"`
		ID      string `json:"id"`
	}{row.Student, row.ID})
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(w, ","+strings.TrimPrefix(fields, "{"))
	return err
}

func (report *jsonReport) fill(m *check.Marking) {
	c := m.Checked
	report.Sorted = c.Sorted
	report.Solutions = orNull(c.Solutions, c.Counted)
	report.Missing = orNull(c.Missing, c.Counted)
	report.Crash = orNull(m.Reading.CrashLine, m.Reading.CrashLine > 0)
	for _, s := range c.Absent {
		report.Absent = append(report.Absent, json.RawMessage(m.AsList(notation.FromSolution(s))))
	}
	for _, s := range c.Sizes {
		report.Sizes = append(report.Sizes, jsonSize{s.Size, s.Boards, orNull(s.Solutions, s.Known), orNull(s.Missing, s.Known), s.Published})
	}
	for _, t := range c.Totals {
		total := jsonTotal{t.Line, t.Total, t.Kind.String()}
		report.Totals = append(report.Totals, jsonSizedTotal{total, orNull(t.Size, t.Size > 0), orNull(t.Solutions, t.Known), t.Published})
		if t.Kind == c.Total && (report.Total == nil || t.Size == c.Size) {
			report.Total = &total
		}
	}
}

func orNull[T any](value T, known bool) *T {
	if !known {
		return nil
	}
	return &value
}

// marshalPrintable also escapes the characters that JSON allows but a terminal acts on.
func marshalPrintable(value any) (string, error) {
	data, err := json.Marshal(value)
	if !slices.ContainsFunc(data, func(b byte) bool { return b >= unicode.MaxASCII }) {
		return string(data), err
	}
	var text strings.Builder
	for _, r := range string(data) {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			fmt.Fprintf(&text, `\u%04x`, r)
		} else {
			text.WriteRune(r)
		}
	}
	return text.String(), err
}

// jsonList writes the elements of an array.
type jsonList struct {
	w         io.Writer
	separator string
}

func (l *jsonList) add(finding jsonFinding) error {
	text, err := marshalPrintable(finding)
	if err != nil {
		return err
	}
	_, err = io.WriteString(l.w, l.separator+text)
	l.separator = ","
	return err
}

// writeJSONFindings writes the faulty boards and the unreadable lines together, in line order.
func (r *checkRun) writeJSONFindings(m *check.Marking, list *jsonList) error {
	ctx := r.cmd.Context()
	failures := m.Reading.Unreadable
	addFailuresBefore := func(line int) (err error) {
		for ; err == nil && len(failures) > 0 && failures[0].Line < line; failures = failures[1:] {
			err = cmp.Or(ctx.Err(), list.add(r.jsonFinding(check.Explain(failures[0]))))
		}
		return err
	}
	for fault, err := range m.Checked.AllFindings(ctx, m.Reading) {
		if err != nil {
			return err
		}
		finding := r.jsonFault(m, fault)
		if err := cmp.Or(addFailuresBefore(finding.Line), list.add(finding)); err != nil {
			return err
		}
	}
	return addFailuresBefore(math.MaxInt)
}

func (r *checkRun) jsonFinding(f check.Finding) jsonFinding {
	return jsonFinding{Line: f.Line, Kind: f.Kind, Message: r.language.Say(f.Text)}
}

func (r *checkRun) jsonFault(m *check.Marking, f notation.Finding) jsonFinding {
	finding := r.jsonFinding(m.Fault(f))
	finding.Board = f.Board + 1
	switch f.Kind {
	case notation.Conflicted:
		finding.Conflicts = f.Conflicts
		finding.Along = f.Conflict.Line.String()
		finding.Pair = []string{f.Conflict.A.String(), f.Conflict.B.String()}
	case notation.Duplicate:
		finding.Repeats = m.Reading.Boards[f.Earlier].Line()
	}
	return finding
}

// jsonTrace is a line of check --trace --json.
type jsonTrace struct {
	jsonHead
	Size       int           `json:"size"`
	Placements int           `json:"placements"`
	Solutions  int           `json:"solutions"`
	Ending     replay.Ending `json:"ending"`
	Faults     int           `json:"faults"`
	Findings   []jsonFinding `json:"findings"`
	Log        *jsonLog      `json:"log,omitzero"`
}

// jsonLog is what the log of a local search adds.
type jsonLog struct {
	Algorithm   steps.Algorithm `json:"algorithm"`
	Convention  string          `json:"convention"`
	Boards      int             `json:"boards"`
	Costs       int             `json:"costs"`
	MovesJudged bool            `json:"moves_judged"`
	Moves       int             `json:"moves"`
	Restarts    int             `json:"restarts"`
	Sideways    int             `json:"sideways"`
}

var conventionNames = map[local.Convention]string{
	local.Pairs: "attacking-pairs", local.Twice: "pairs-twice", local.Peaceful: "non-attacking-pairs", local.Attacked: "queens-attacked",
}

func (r *checkRun) writeTraceJSON(w io.Writer, row class.Row, m *check.Marking) error {
	report := jsonTrace{jsonHead: r.headOf(row, m), Findings: []jsonFinding{}}
	if s := m.Search; s != nil {
		report.Size = s.Size
		report.Placements = s.Placements
		report.Solutions = s.Solutions
		report.Ending = s.Ending
		report.Faults = s.Faults
	}
	if l := m.Log; l != nil {
		report.Size, report.Faults = l.Size, l.Faults
		report.Solutions = len(l.Play().Solutions())
		report.Ending = replay.Finished
		if l.Unfinished != nil {
			report.Ending = replay.CutOff
		}
		report.Log = &jsonLog{l.Algorithm, conventionNames[l.Convention], len(l.Boards), l.Costs, l.IsClimb(), l.Moves, l.Restarts, l.Sideways}
	}
	for _, f := range m.Findings {
		finding := r.jsonFinding(f)
		if len(f.Moved) == 1 {
			finding.Square = f.Moved[0].String()
		}
		if step := f.Misstep; step.Kind != "" {
			finding.Square = step.Square.String()
			finding.Step = &step.Step
		}
		if f.Misstep.Kind == replay.Unsafe {
			finding.Attacker = f.Misstep.Attacker.String()
		}
		report.Findings = append(report.Findings, finding)
	}
	line, err := marshalPrintable(report)
	if err != nil {
		return err
	}
	fmt.Fprint(w, strings.TrimSuffix(line, "}"))
	return endLine(w, row)
}
