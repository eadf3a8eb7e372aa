package puzzle

import (
	"context"
	"math"

	"github.com/eightqueens/queens/solver"
)

const (
	mostAttacked = 3 // squares of a line that a queen outside it attacks
	mostConfined = 3 // lines
	mostForced   = 3 // queens in a chain
)

// A step is a Deduction in a form that needs no allocation.
type step struct {
	rule          Rule
	way           way
	lines, within set
	targets       area
	forced        [mostForced]solver.Square
	length        int // of forced
}

func (g *grid) apply(s *step) {
	for line, places := range s.targets[:g.size] {
		for ; places != 0; places = places.rest() {
			if at := s.way.square(line, places.first()); s.rule == OnlySquare {
				g.place(at)
			} else {
				g.cross(at)
			}
		}
	}
}

// A reasoner finds steps. Once its context has given an error it finds none.
//
// Every rule is monotonic: knowing more never loses a conclusion. So whether the rules
// finish a grid does not depend on the order of the steps, and no player can go astray.
type reasoner struct {
	ctx  context.Context
	err  error
	work int // a measure of time that is the same on every machine

	// choosy asks for the best of the easiest steps. Otherwise the first will do.
	choosy bool
	best   step
	top    int // the merit of best; 0 if there is none yet
	row    int // where the search for a chain starts
	pollAt int
}

// spend counts work and reports whether to go on.
func (r *reasoner) spend(work int) bool {
	const pollEvery = 1500
	if r.work += work; r.work >= r.pollAt && r.err == nil {
		r.pollAt, r.err = r.work+pollEvery, r.ctx.Err()
	}
	return r.err == nil
}

// finish applies the rules of a level for as long as it can, and reports whether they solved g.
func (r *reasoner) finish(g *grid, level Level) bool {
	for r.next(g, level) {
		g.apply(&r.best)
	}
	return g.solved()
}

// next puts the easiest step of a level in r.best, and reports whether there is one.
func (r *reasoner) next(g *grid, level Level) bool {
	if r.top = 0; r.choosy {
		r.row = 0 // so that the choice depends on the grid alone
	}
	if _, _, empty := g.emptyLine(); !r.spend(1) || empty || g.solved() {
		return false
	}
	r.onlySquares(g)
	if r.top == 0 && level >= Medium {
		r.smothers(g)
	}
	if r.top == 0 && level >= Hard {
		for n := 2; n <= mostConfined; n++ {
			r.confine(g, rows, g.narrow(rows, n), 0, 0, n)
			r.confine(g, columns, g.narrow(columns, n), 0, 0, n)
		}
		if r.top == 0 || r.choosy {
			r.chains(g)
		}
	}
	return r.top != 0 && r.err == nil
}

// offer considers a step, and reports whether to look for more.
func (r *reasoner) offer(g *grid, s *step) bool {
	merit := 1
	if r.choosy {
		merit = r.merit(g, s)
	}
	if merit > r.top {
		r.best, r.top = *s, merit
	}
	return r.choosy
}

// merit is positive, and greater for a step that is simple to see and brings the next queen nearer.
func (r *reasoner) merit(g *grid, s *step) int {
	after := *g
	after.apply(s)
	merit, tightest := 2000, g.size
	for w := rows; w <= columns; w++ {
		for line, places := range after.open[w][:g.size] {
			if places != g.open[w][line] {
				tightest = min(tightest, places.count())
				merit += max(1, 5-places.count())
			}
		}
	}
	merit -= 45*tightest + 30*s.length + 20*s.lines.count() + 4*g.open[s.way][s.lines.first()].count()
	if s.lines.count() > 2 {
		merit -= 30
	}
	// A hard step is worth more if easier ones then lead to a queen.
	easier := reasoner{pollAt: math.MaxInt}
	for s.rule >= Confined && easier.next(&after, Medium) {
		if easier.best.rule == OnlySquare {
			merit += 45*tightest - 20
			break
		}
		after.apply(&easier.best)
	}
	r.spend(2 + easier.work)
	return merit
}

func (r *reasoner) onlySquares(g *grid) {
	for w := rows; w <= columns; w++ {
		if lines := g.narrow(w, 1); lines != 0 {
			line := lines.first()
			r.best, r.top = step{rule: OnlySquare, way: w, lines: 1 << line}, 1
			r.best.targets[line] = g.open[w][line]
			return
		}
	}
}

func (r *reasoner) smothers(g *grid) {
	for w := rows; w <= columns; w++ {
		for lines := g.narrow(w, mostAttacked); lines != 0 && r.spend(1); lines = lines.rest() {
			line := lines.first()
			s := step{rule: Smothers, way: w, lines: 1 << line}
			var found set
			for others := g.vacant[w] &^ s.lines; others != 0; others = others.rest() {
				other := others.first()
				targets := g.open[w][other]
				for places := g.open[w][line]; places != 0; places = places.rest() {
					targets &= attacked(places.first(), other-line)
				}
				s.targets[other] = targets
				found |= targets
			}
			if found != 0 && !r.offer(g, &s) {
				return
			}
		}
	}
}

// confine adds some of the candidates to lines, whose squares lie within some crossing lines, until each number n.
func (r *reasoner) confine(g *grid, w way, candidates, lines, within set, n int) {
	if within.count() > n {
		return
	}
	if lines.count() < n {
		for ; candidates != 0; candidates = candidates.rest() {
			line := candidates.first()
			r.confine(g, w, candidates.rest(), lines|1<<line, within|g.open[w][line], n)
		}
		return
	}
	s := step{rule: Confined, way: w, lines: lines, within: within}
	var found set
	for others := g.vacant[w] &^ lines; others != 0; others = others.rest() {
		s.targets[others.first()] = g.open[w][others.first()] & within
		found |= s.targets[others.first()]
	}
	if r.spend(1) && found != 0 && within.count() == n {
		r.offer(g, &s)
	}
}

// chains looks for squares whose queen would force a few others and so empty a line.
func (r *reasoner) chains(g *grid) {
	// Only a line this narrow can be left with one square by one queen.
	if g.narrow(rows, mostAttacked+1)|g.narrow(columns, mostAttacked+1) == 0 {
		return
	}
	for range g.size {
		for places := g.open[rows][r.row]; places != 0; places = places.rest() {
			target := rows.square(r.row, places.first())
			s := step{rule: Chain, length: mostForced}
			if !r.follow(*g, target, &s, 0) {
				continue
			}
			for r.choosy && s.length > 1 {
				shorter := step{rule: Chain, length: s.length - 1}
				if !r.follow(*g, target, &shorter, 0) {
					break
				}
				s = shorter
			}
			at := s.way.square(target.Row, target.Col) // as a line and a place
			s.targets[at.Row] = 1 << at.Col
			if !r.offer(g, &s) {
				return
			}
		}
		r.row = (r.row + 1) % g.size
	}
}

// follow supposes a queen on q, which depth forced queens have led to. If that empties a line by the
// end of the chain, it fills in the rest of s.
func (r *reasoner) follow(g grid, q solver.Square, s *step, depth int) bool {
	g.place(q)
	if w, line, empty := g.emptyLine(); empty {
		s.way, s.lines, s.length = w, 1<<line, depth
		return true
	}
	if !r.spend(1) || depth == s.length {
		return false
	}
	for w := rows; w <= columns; w++ {
		for lines := g.narrow(w, 1); lines != 0; lines = lines.rest() {
			next := w.square(lines.first(), g.open[w][lines.first()].first())
			if w == columns && g.open[rows][next.Row].rest() == 0 {
				continue // tried for its row
			}
			if s.forced[depth] = next; r.follow(g, next, s, depth+1) {
				return true
			}
		}
	}
	return false
}
