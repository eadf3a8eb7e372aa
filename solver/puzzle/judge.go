package puzzle

const (
	unfit     = 1 << 20 // the flaws of a puzzle that is easier than its level
	tolerance = 12      // the flaws that are accepted by the end of the budget
)

func (r Rule) level() Level { return min(Easy+Level(r), Hard) }

// A playthrough is what happens to a player who takes every hint.
type playthrough struct {
	keySteps  int // steps of the puzzle's own level
	stalls    int // queens that took at least one key step
	opening   int // queens before the first key step
	crossings int // steps that place no queen
	slog      int // crossings beyond the fourth for one queen
	strain    int // forced queens to keep in mind, beyond the first of each chain
	ways      [2]int
}

// tedium is the flaws that further play cannot make up for.
func (p *playthrough) tedium(size int) int {
	return 2*p.slog + max(0, p.crossings-size) + max(0, p.strain-size/4)
}

// play gives up once the tedium is above a limit.
func (m *maker) play(g grid, limit int) (p playthrough) {
	m.choosy = true
	for run, stalled := 0, false; p.tedium(m.size) <= limit && m.next(&g, m.level); g.apply(&m.best) {
		s := &m.best
		if s.rule == OnlySquare {
			p.ways[s.way]++
			if p.keySteps == 0 {
				p.opening++
			}
			run, stalled = 0, false
			continue
		}
		p.crossings++
		p.strain += max(0, s.length-1)
		if run++; run > 4 {
			p.slog++
		}
		if s.rule.level() == m.level {
			p.keySteps++
			if !stalled {
				p.stalls++
			}
			stalled = true
		}
	}
	m.choosy = false
	return p
}

// judge counts the flaws of a puzzle. A good one mixes queens with reasoning, and calls for the
// rules of its level several times and at several stages. Above limit the count is not exact.
func (m *maker) judge(g grid, limit int) (flaws int) {
	p := m.play(g, limit)
	if m.level == Easy {
		// The player should have to look down the columns as well as along the rows.
		return 2 * max(0, m.size/4-p.ways[columns])
	}
	if p.keySteps == 0 {
		return unfit
	}
	stalls, keySteps := 1+m.size/4, m.size/2
	if m.level == Hard {
		stalls, keySteps = 2+m.size/12, 1+m.size/4
	}
	flaws += 3*max(0, stalls-p.stalls) + 3*max(0, keySteps-p.keySteps)
	flaws += p.tedium(m.size)
	if p.keySteps == 1 {
		flaws += tolerance
	}
	if m.gentle && p.opening == 0 {
		flaws += 2
	}
	return flaws
}
