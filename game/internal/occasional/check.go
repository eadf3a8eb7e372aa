package occasional

import (
	"context"
	"errors"
	"slices"

	"github.com/eightqueens/queens/game/internal/job"
	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/notation"
)

// mostListed bounds each sort of Finding in a Verdict: the unreadable, the faulty and the missing.
const mostListed = 300

func check(ctx context.Context, request job.Request) (job.Verdict, error) {
	reading, err := notation.Read(ctx, request.Text, request.Reading)
	if refusal, ok := errors.AsType[*notation.Error](err); ok {
		return job.Verdict{Refused: true, Findings: []job.Finding{unreadable(refusal)}}, nil
	} else if err != nil {
		return job.Verdict{}, err
	}
	report, err := notation.Check(ctx, reading, notation.CheckOptions{All: request.All, ListMissing: mostListed})
	uncountable := errors.Is(err, solver.ErrTooLarge) || errors.Is(err, solver.ErrSize)
	if uncountable {
		report, err = notation.Check(ctx, reading, notation.CheckOptions{})
	}
	if err != nil {
		return job.Verdict{}, err
	}
	v := job.Verdict{
		OK: report.OK() && !uncountable, Form: reading.Form, Base: reading.Base, ByColumn: reading.ByColumn, Queen: reading.Queen,
		PassedOver: reading.PassedOver, Size: report.Size, Boards: report.Boards, Valid: report.Valid,
		Invalid: report.Invalid, Duplicates: report.Duplicates, Unreadable: report.Unreadable,
		Counted: report.Counted, Uncountable: uncountable, Solutions: report.Solutions, Missing: report.Missing,
		Sorted: report.Sorted, Total: report.Total, Stated: reading.Total, TotalLine: reading.TotalLine, Bugs: report.Bugs,
	}
	listFindings(&v, reading, report)
	return v, nil
}

func listFindings(v *job.Verdict, reading *notation.Reading, report *notation.Report) {
	kinds := [...]job.FindingKind{
		notation.Conflicted: job.Conflicted, notation.WrongCount: job.WrongCount, notation.Duplicate: job.Duplicate, notation.WrongSize: job.WrongSize,
	}
	for _, fault := range report.Findings[:min(mostListed, len(report.Findings))] {
		f := about(kinds[fault.Kind], reading.Boards[fault.Board])
		if f.Conflict, f.Pairs, f.Got = fault.Conflict, fault.Conflicts, fault.Queens; f.Kind == job.Duplicate {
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
		v.Findings = append(v.Findings, about(job.Correct, reading.Boards[0]))
	}
	if !report.Sorted && len(reading.Boards) > 0 {
		v.Findings = append(v.Findings, about(job.OutOfOrder, reading.Boards[report.Unsorted]))
	}
	for _, solution := range report.Absent {
		f := about(job.Absent, notation.FromSolution(solution))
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

func unreadable(e *notation.Error) job.Finding {
	return job.Finding{Kind: job.Unreadable, Line: e.Line, Fault: e.Fault, Excerpt: e.Text, Got: e.Got, Want: e.Want}
}

func about(kind job.FindingKind, board notation.Board) job.Finding {
	f := job.Finding{Kind: kind, Line: board.Line(), Size: board.Size()}
	if f.Size <= solver.MaxSize {
		for s := range board.Queens() {
			f.Queens[s.Row] |= 1 << s.Col
		}
	}
	return f
}
