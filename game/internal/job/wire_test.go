package job

import (
	"bytes"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/eightqueens/queens/game/internal/position"
	"github.com/eightqueens/queens/solver"
)

// emptyToNil drops the one difference that the wire does not carry.
func emptyToNil(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			emptyToNil(field)
		}
	case reflect.Slice:
		if v.Len() == 0 {
			v.SetZero()
		}
		for i := range v.Len() {
			emptyToNil(v.Index(i))
		}
	}
}

// checkWire fills every field by reflection, so one that is left off the wire fails it.
func checkWire[T interface{ Encode() []byte }](t *testing.T, decode func([]byte) (T, error)) {
	rapid.Check(t, func(t *rapid.T) {
		sent := rapid.Make[T]().Draw(t, "message")
		emptyToNil(reflect.ValueOf(&sent).Elem())
		data := sent.Encode()
		if got, err := decode(data); err != nil || !reflect.DeepEqual(got, sent) {
			t.Fatalf("got %+v, %v", got, err)
		}
		if _, err := decode(data[:rapid.IntRange(0, len(data)-1).Draw(t, "cut")]); err == nil {
			t.Fatal("a message that was cut short was read")
		}
		if _, err := decode(append(data, 0)); err == nil {
			t.Fatal("a message with a byte too many was read")
		}
	})
}

func TestRequestsCrossTheWire(t *testing.T) { checkWire(t, DecodeRequest) }

func TestRepliesCrossTheWire(t *testing.T) { checkWire(t, DecodeReply) }

func TestANumberTooLargeForItsFieldIsGarbled(t *testing.T) {
	rest := Request{}.Encode()[2:]
	for name, head := range map[string][]byte{
		"a kind of 257":    {0, 0x81, 0x02},
		"an id of 65 bits": append(bytes.Repeat([]byte{0x80}, 9), 0x02, 0),
	} {
		if got, err := DecodeRequest(append(head, rest...)); err == nil {
			t.Errorf("%s was read as id %d, kind %d", name, got.ID, got.Kind)
		}
	}
}

func FuzzWire(f *testing.F) {
	f.Add(Request{ID: 300, Kind: Next, Position: position.Empty(4), Solution: solver.Solution{1, 3, 0, 2}}.Encode())
	f.Add(Reply{Progress: 0.5, Solutions: []solver.Solution{{0}}, Counts: []uint64{1 << 40}, Error: "错"}.Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		checkStable(t, data, DecodeRequest)
		checkStable(t, data, DecodeReply)
	})
}

func checkStable[T interface{ Encode() []byte }](t *testing.T, data []byte, decode func([]byte) (T, error)) {
	if first, err := decode(data); err == nil {
		if second, err := decode(first.Encode()); err != nil || !bytes.Equal(first.Encode(), second.Encode()) {
			t.Fatalf("%+v reads back as %+v, %v", first, second, err)
		}
	}
}
