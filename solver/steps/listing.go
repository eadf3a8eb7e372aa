package steps

// Language is a programming language.
type Language string

// The languages of the listings.
const (
	Python Language = "python"
	CPP    Language = "cpp"
	Go     Language = "go"
)

// Listing is a program that does the same search as a Trace.
type Listing struct {
	Program string
	Core    []string
}

// Listing returns the trace's program in a language.
func (t *Trace) Listing(Language) Listing { return Listing{} }

// Line returns the index in Core of the line that a step ran, or -1.
func (Listing) Line(Step) int { return none }
