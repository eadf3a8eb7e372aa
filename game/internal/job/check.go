package job

import (
	"context"
	"errors"
	"slices"

	"github.com/eightqueens/queens/game/internal/position"
	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/notation"
)

// mostListed bounds each sort of Finding in a Verdict: the unreadable, the faulty and the missing.
const mostListed = 300

// Verdict is how a text was read and what is wrong with it, without the boards that nothing is said of.
type Verdict struct {
	Refused bool // nothing could be read, and the one Finding says why
	OK      bool

	Form       notation.Form
	Base       notation.Base
	ByColumn   bool
	Queen      string
	PassedOver int

	Size, Boards, Valid, Invalid, Duplicates, Unreadable int

	Counted, Uncountable bool // Uncountable: every solution was required, but there are too many to count
	Solutions, Missing   uint64
	Sorted               bool
	Total                notation.TotalKind
	Stated               uint64
	TotalLine            int
	Bugs                 []notation.Bug

	Findings []Finding
	Unlisted uint64 // how many more there are
}

// FindingKind says what a Finding is about. Each comment names the fields that say more.
type FindingKind uint8

// The kinds of finding.
const (
	Unreadable FindingKind = iota // Fault, Excerpt, Got and Want
	Conflicted                    // Conflict is the first of Pairs
	WrongCount                    // Got queens
	Duplicate                     // of the board on line Got
	WrongSize
	OutOfOrder
	Absent  // a solution that is missing; Excerpt is its list
	Correct // the first board, when there is nothing else to show
)

// Finding is one thing to say, with the board that it is about.
type Finding struct {
	Kind      FindingKind
	Line      int
	Size      int
	Queens    position.Set // if the game can draw a board of that size
	Fault     notation.Fault
	Excerpt   string
	Got, Want int
	Conflict  solver.Conflict
	Pairs     uint64
}

func check(ctx context.Context, request Request) (Verdict, error) {
	reading, err := notation.Read(ctx, request.Text, request.Reading)
	if refusal, ok := errors.AsType[*notation.Error](err); ok {
		return Verdict{Refused: true, Findings: []Finding{unreadable(refusal)}}, nil
	} else if err != nil {
		return Verdict{}, err
	}
	report, err := notation.Check(ctx, reading, notation.CheckOptions{All: request.All, ListMissing: mostListed})
	uncountable := errors.Is(err, solver.ErrTooLarge) || errors.Is(err, solver.ErrSize)
	if uncountable {
		report, err = notation.Check(ctx, reading, notation.CheckOptions{})
	}
	if err != nil {
		return Verdict{}, err
	}
	v := Verdict{
		OK: report.OK() && !uncountable, Form: reading.Form, Base: reading.Base, ByColumn: reading.ByColumn, Queen: reading.Queen,
		PassedOver: reading.PassedOver, Size: report.Size, Boards: report.Boards, Valid: report.Valid,
		Invalid: report.Invalid, Duplicates: report.Duplicates, Unreadable: report.Unreadable,
		Counted: report.Counted, Uncountable: uncountable, Solutions: report.Solutions, Missing: report.Missing,
		Sorted: report.Sorted, Total: report.Total, Stated: reading.Total, TotalLine: reading.TotalLine, Bugs: report.Bugs,
	}
	v.listFindings(reading, report)
	return v, nil
}

func (v *Verdict) listFindings(reading *notation.Reading, report *notation.Report) {
	kinds := [...]FindingKind{
		notation.Conflicted: Conflicted, notation.WrongCount: WrongCount, notation.Duplicate: Duplicate, notation.WrongSize: WrongSize,
	}
	for _, fault := range report.Findings[:min(mostListed, len(report.Findings))] {
		f := about(kinds[fault.Kind], reading.Boards[fault.Board])
		if f.Conflict, f.Pairs, f.Got = fault.Conflict, fault.Conflicts, fault.Queens; f.Kind == Duplicate {
			f.Got = reading.Boards[fault.Earlier].Line()
		}
		v.Findings = append(v.Findings, f)
	}
	at := 0
	for _, e := range reading.Unreadable[:min(mostListed, len(reading.Unreadable))] {
		for at < len(v.Findings) && v.Findings[at].Line <= e.Line {
			at++
		}
		v.Findings = slices.Insert(v.Findings, at, unreadable(e))
	}
	v.Unlisted = uint64(len(report.Findings)+len(reading.Unreadable)-len(v.Findings)) + report.Missing - uint64(len(report.Absent))

	if len(v.Findings) == 0 && len(reading.Boards) > 0 {
		v.Findings = append(v.Findings, about(Correct, reading.Boards[0]))
	}
	if !report.Sorted && len(reading.Boards) > 0 {
		v.Findings = append(v.Findings, about(OutOfOrder, reading.Boards[report.Unsorted]))
	}
	for _, solution := range report.Absent {
		f := about(Absent, notation.FromSolution(solution))
		if reading.ByColumn {
			solution = solution.Transpose()
		}
		if reading.Base == notation.FromZero {
			solution = slices.Clone(solution)
			for i := range solution {
				solution[i]-- // since String counts from 1
			}
		}
		f.Excerpt = solution.String()
		v.Findings = append(v.Findings, f)
	}
}

func unreadable(e *notation.Error) Finding {
	return Finding{Kind: Unreadable, Line: e.Line, Fault: e.Fault, Excerpt: e.Text, Got: e.Got, Want: e.Want}
}

func about(kind FindingKind, board notation.Board) Finding {
	f := Finding{Kind: kind, Line: board.Line(), Size: board.Size()}
	if f.Size <= solver.MaxSize {
		for s := range board.Queens() {
			f.Queens[s.Row] |= 1 << s.Col
		}
	}
	return f
}

func (v *Verdict) transfer(w *wire) {
	for _, field := range []*bool{&v.Refused, &v.OK, &v.ByColumn, &v.Counted, &v.Uncountable, &v.Sorted} {
		boolean(w, field)
	}
	for _, field := range []*int{
		(*int)(&v.Form), (*int)(&v.Base), (*int)(&v.Total), &v.PassedOver, &v.TotalLine,
		&v.Size, &v.Boards, &v.Valid, &v.Invalid, &v.Duplicates, &v.Unreadable,
	} {
		number(w, field)
	}
	for _, field := range []*uint64{&v.Solutions, &v.Missing, &v.Stated, &v.Unlisted} {
		number(w, field)
	}
	text(w, &v.Queen)
	list(w, &v.Bugs, number)
	list(w, &v.Findings, func(w *wire, f *Finding) {
		number(w, &f.Kind)
		number(w, &f.Conflict.Line)
		for _, field := range []*int{
			&f.Line, &f.Size, (*int)(&f.Fault), &f.Got, &f.Want, &f.Conflict.A.Row, &f.Conflict.A.Col, &f.Conflict.B.Row, &f.Conflict.B.Col,
		} {
			number(w, field)
		}
		set(w, &f.Queens)
		text(w, &f.Excerpt)
		number(w, &f.Pairs)
	})
}
