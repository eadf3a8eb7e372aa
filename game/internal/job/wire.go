package job

import (
	"errors"
	"math"

	"github.com/eightqueens/queens/game/internal/position"
	"github.com/eightqueens/queens/solver"
)

var errGarbled = errors.New("a message between the game and its solver was garbled")

// Encode returns the request as bytes for the worker.
func (r Request) Encode() []byte { return encode(r.transfer) }

// Encode returns the reply as bytes for the game.
func (r Reply) Encode() []byte { return encode(r.transfer) }

// DecodeRequest reads what Request.Encode wrote.
func DecodeRequest(data []byte) (r Request, err error) {
	err = decode(data, r.transfer)
	return r, err
}

// DecodeReply reads what Reply.Encode wrote.
func DecodeReply(data []byte) (r Reply, err error) {
	err = decode(data, r.transfer)
	return r, err
}

func (r *Request) transfer(w *wire) {
	number(w, &r.ID)
	number(w, &r.Kind)
	layers(w, &r.Position)
	boolean(w, &r.Unique)
	solution(w, &r.Solution)
	number(w, &r.Number)
	number(w, &r.Limit)
	text(w, &r.Text)
	number(w, &r.Reading.Base)
	boolean(w, &r.Reading.ByColumn)
	number(w, &r.Reading.Size)
	boolean(w, &r.All)
	number(w, &r.Patience)
}

func (r *Reply) transfer(w *wire) {
	number(w, &r.ID)
	number(w, &r.Status)
	fraction(w, &r.Progress)
	number(w, &r.Number)
	boolean(w, &r.Wrapped)
	list(w, &r.Solutions, solution)
	list(w, &r.Counts, number)
	number(w, &r.Advice.Reason)
	boolean(w, &r.Advice.Column)
	number(w, &r.Advice.Line)
	set(w, &r.Advice.Safe)
	number(w, &r.Advice.Good)
	set(w, &r.Advice.Target)
	list(w, &r.Advice.Lines, number)
	list(w, &r.Advice.Within, number)
	list(w, &r.Advice.Forced, func(w *wire, s *solver.Square) {
		number(w, &s.Row)
		number(w, &s.Col)
	})
	layers(w, &r.Puzzle)
	number(w, &r.Level)
	measurement(w, &r.Measurement)
	r.Verdict.transfer(w)
	text(w, &r.Error)
}

// wire either writes fields or reads them, so that one list of fields serves both and they cannot differ.
// A number is written in groups of seven bits, and a list or a text after its length.
type wire struct {
	data    []byte
	reading bool
	garbled bool
}

func encode(transfer func(*wire)) []byte {
	var w wire
	transfer(&w)
	return w.data
}

func decode(data []byte, transfer func(*wire)) error {
	w := wire{data: data, reading: true}
	if transfer(&w); w.garbled || len(w.data) > 0 {
		return errGarbled
	}
	return nil
}

func number[T ~int | ~int64 | ~uint8 | ~uint32 | ~uint64](w *wire, field *T) {
	const more = 0x80
	if !w.reading {
		value := uint64(*field)
		for ; value >= more; value >>= 7 {
			w.data = append(w.data, byte(value)|more)
		}
		w.data = append(w.data, byte(value))
		return
	}
	var value uint64
	for i, b := range w.data {
		group := uint64(b &^ more)
		if value |= group << (7 * i); value>>(7*i) != group {
			break // more than 64 bits
		}
		if b < more {
			*field, w.data = T(value), w.data[i+1:]
			w.garbled = w.garbled || uint64(*field) != value
			return
		}
	}
	w.garbled = true
}

func boolean(w *wire, field *bool) {
	var bit uint8
	if *field {
		bit = 1
	}
	number(w, &bit)
	*field = bit != 0
}

func fraction(w *wire, field *float64) {
	bits := math.Float64bits(*field)
	number(w, &bits)
	*field = math.Float64frombits(bits)
}

func list[S ~[]T, T any](w *wire, field *S, each func(*wire, *T)) {
	length := uint64(len(*field))
	if number(w, &length); w.reading && length > 0 {
		if length > uint64(len(w.data)) {
			w.garbled = true
			return
		}
		*field = make(S, length)
	}
	for i := 0; i < len(*field) && !w.garbled; i++ {
		each(w, &(*field)[i])
	}
}

func text(w *wire, field *string) {
	length := uint64(len(*field))
	switch number(w, &length); {
	case !w.reading:
		w.data = append(w.data, *field...)
	case length > uint64(len(w.data)):
		w.garbled = true
	default:
		*field, w.data = string(w.data[:length]), w.data[length:]
	}
}

func solution(w *wire, field *solver.Solution) { list(w, field, number) }

func set(w *wire, field *position.Set) {
	for row := range field {
		number(w, &field[row])
	}
}

func layers(w *wire, p *position.Position) {
	number(w, &p.Size)
	for _, layer := range []*position.Set{&p.Queens, &p.Marks, &p.Given, &p.Blocked} {
		set(w, layer)
	}
}

func measurement(w *wire, m *Measurement) {
	number(w, &m.Size)
	for _, count := range []*uint64{&m.Tried, &m.Placed, &m.Solutions} {
		number(w, count)
	}
	number(w, &m.Time)
	boolean(w, &m.CutOff)
	boolean(w, &m.GaveUp)
}
