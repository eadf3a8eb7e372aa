package learn

import (
	"math"
	"slices"
	"time"

	"github.com/eightqueens/queens/game/internal/app/effect"
	"github.com/eightqueens/queens/game/internal/app/save"
	"github.com/eightqueens/queens/game/internal/mode"
	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/steps"
)

// gradedQuestions is the most that a graded quiz asks, unless it has the questions setting.
const gradedQuestions = 20

// quiz asks the student what a search does next. Its questions are the search's moves from one step on, and each has
// one first try, which nothing gives back. The score is in the save, which windows share.
type quiz struct {
	examiner // nil if the algorithm has no quiz
	key      save.Quiz
	name     string // of the key
	shown    bool

	from    uint64  // the step at which the first question is asked
	before  uint64  // how many moves come before that
	length  uint64  // how many moves come after it, or unknown
	models  []model // of its search, which a replay may since have taken the place of
	counted bool    // before, length and models have been worked out

	asked question // its answer's Index is 0 until it is known
	last  response
}

// unknown is the length of a search whose end is too far off to find within a frame.
const unknown = math.MaxUint64

// response is what the student last did with a question.
type response struct {
	outcome outcome
	to      question
	guess   *solver.Square // nil for the button
	step    uint64         // the step that it led to
	at      time.Time
}

type outcome int

const (
	unanswered outcome = iota
	right
	wrong
	revealed
	unclear // a queen was chosen, and not where it goes
)

// restoreScores makes the saved scores ready for a game that is being opened.
func (m *Mode) restoreScores(game save.Game) {
	saved := &m.env.Saved
	if !m.env.Embedded {
		saved.AdoptOldScores("")
		return
	}
	saved.AdoptOldScores(m.env.Link.By)
	if game.Board == "" { // the lesson has started its board again
		for name, score := range saved.Quizzes {
			saved.Quizzes = saved.Quizzes.With(name, score.Rewound(m.env.Link.Step))
		}
	}
}

func (m *Mode) score() save.Score { return m.env.Saved.Quizzes[m.quiz.name] }

func (m *Mode) keepScore(name string, score save.Score) {
	if old, kept := m.env.Saved.Quizzes[name]; !kept || score != old {
		m.env.Saved.Quizzes = m.env.Saved.Quizzes.With(name, score)
		m.env.Unsaved = true
	}
}

// quizOf returns what decides the moves of a search.
func quizOf(key searchKey) save.Quiz {
	q := save.Quiz{Algorithm: string(key.algorithm), Start: key.start, ByColumn: key.options.ByColumn}
	if key.algorithm == steps.HillClimb {
		q.Seed, q.Sideways, q.Restarts = key.options.Seed, key.options.Tuning.Sideways, key.options.Tuning.Restarts
	}
	return q
}

// models returns those of a search that has a quiz.
func (s *search) models() []model {
	if s.modelled == nil {
		s.modelled = examinerOf(s.key.algorithm).models(s.key)
	}
	return s.modelled
}

// see notes that the first moves of a search have been asked about or shown.
func (m *Mode) see(s *search, moves uint64) {
	for _, model := range s.models() {
		score := m.env.Saved.Quizzes[model.name]
		score.Seen = max(score.Seen, min(moves, model.shared))
		m.keepScore(model.name, score)
	}
}

// chooseQuiz takes up the quiz of the main search, and returns to the place reached whenever that comes into view.
func (m *Mode) chooseQuiz() {
	q := &m.quiz
	search := m.main.key
	key := quizOf(search)
	key.First = search.options.First && !search.algorithm.Traits().Repairs // those always stop at the first
	key.Questions = m.choice.questions
	shown := m.choice.view == viewQuiz
	if key != q.key || shown && !q.shown {
		*q = quiz{examiner: examinerOf(search.algorithm), key: key, name: key.Name(), length: unknown}
	}
	if shown && !q.shown {
		score := m.score()
		q.from = m.target
		if score.Begun() {
			q.from = score.From
		}
		m.goTo(max(m.target, score.At, q.from))
		delete(m.env.UI.Offsets, mode.PanelID) // the board is at the top
	}
	q.shown = shown
}

// quizzing reports whether there is a question, or the quiz's end, on the screen.
func (m *Mode) quizzing() bool { return m.quiz.shown && m.quiz.asked.answer.Index > 0 }

// followQuiz works out the next question, or outside a quiz notes which answers are being watched.
func (m *Mode) followQuiz() {
	q := &m.quiz
	if !q.shown {
		m.noteWatched(&m.main)
		m.noteWatched(&m.rival)
		return
	}
	now := m.main.step
	if q.examiner == nil || m.moving() || m.quizzing() && q.asked.now.Index == now.Index {
		return
	}
	if !q.counted {
		m.countQuestions()
	}
	if now.Event == steps.Stuck { // any next question is about another board
		m.goTo(m.stepAfter(now))
		m.catchUp()
		m.standStill()
		now = m.main.step
	}
	q.asked = question{search: m.shownSearch(), tuning: m.main.key.options.Tuning, now: now, answer: m.peek(now.Index, q.moves()...)}
	if q.last.step != now.Index {
		q.last = response{}
	}
	if m.searchOver() {
		q.length = m.passed()
	}
	begun := now.Index > q.from || m.score().Begun()
	if begun {
		m.keepPlace()
	}
	if begun || m.env.Full() { // where there is a way to watch, that is peeking from now on
		m.see(&m.main, q.movesMade(now))
	}
}

// noteWatched counts a search's moves as seen, if a quiz on them has been opened.
func (m *Mode) noteWatched(s *search) {
	e := examinerOf(s.key.algorithm)
	if s.stepper == nil || e == nil {
		return
	}
	opened := slices.ContainsFunc(s.models(), func(model model) bool {
		_, kept := m.env.Saved.Quizzes[model.name]
		return kept
	})
	if !opened && !m.score().Begun() {
		return
	}
	moves := e.movesMade(s.step)
	if e.givesAway(s.step) {
		moves++
	}
	m.see(s, moves)
}

// peek returns a step that the search has been at, or the first after it with one of the events. The search stays put.
func (m *Mode) peek(index uint64, events ...steps.Event) steps.Step {
	defer m.main.Seek(m.main.step.Index, math.MaxInt)
	m.main.Seek(index, math.MaxInt)
	if len(events) > 0 {
		m.main.Advance(m.effort(), events...)
	}
	return m.main.Step()
}

func (m *Mode) countQuestions() {
	q := &m.quiz
	q.from = min(q.from, m.main.step.Index) // the search may have ended sooner
	q.before = q.movesMade(m.peek(q.from))
	if last := m.peek(m.main.step.Index, steps.Done); isLast(last) {
		q.length = q.movesMade(last) - q.before
	}
	q.models = m.main.models()
	q.counted = true
}

// questions returns how many the quiz has, or unknown.
func (m *Mode) questions() uint64 {
	most := m.choice.questions
	switch {
	case most > 0:
	case m.env.Link.Graded != "":
		most = gradedQuestions
	default:
		most = unknown
	}
	return max(min(most, m.quiz.length), uint64(m.score().Asked))
}

// passed returns how many questions come before the one that is shown.
func (m *Mode) passed() uint64 { return m.quiz.movesMade(m.quiz.asked.now) - m.quiz.before }

func (m *Mode) seenMoves() (seen uint64) {
	for _, model := range m.quiz.models {
		seen = max(seen, min(m.env.Saved.Quizzes[model.name].Seen, model.shared))
	}
	return seen
}

// isRepeat reports whether the question that is shown has had its first try.
func (m *Mode) isRepeat() bool { return m.hasSeen(m.quiz.asked.answer) || m.scoreIsFinal() }

func (m *Mode) hasSeen(move steps.Step) bool {
	return move.Index <= m.score().Through || m.quiz.movesMade(move) <= m.seenMoves()
}

// scoreIsFinal reports whether no question is left that could score.
func (m *Mode) scoreIsFinal() bool {
	q := &m.quiz
	used := uint64(m.score().Asked)
	if q.counted {
		used = max(used, max(m.seenMoves(), q.before)-q.before)
	}
	return used >= m.questions()
}

func (m *Mode) searchOver() bool { return isLast(m.quiz.asked.answer) }

// quizOver reports whether there is nothing to answer.
func (m *Mode) quizOver() bool {
	return !m.quizzing() || m.searchOver() || m.passed() >= m.questions()
}

func (m *Mode) quizFacts() effect.Quiz {
	score := m.score()
	facts := effect.Quiz{Asked: score.Asked, Correct: score.Correct}
	if questions := m.questions(); questions != unknown {
		facts.Questions, facts.Finished = questions, effect.Some(m.scoreIsFinal())
	}
	return facts
}

func (m *Mode) keepPlace() {
	score := m.score()
	score.From, score.At = m.quiz.from, m.main.step.Index
	m.keepScore(m.quiz.name, score)
}

// predict takes the student's answer: a square, or nil for the button.
func (m *Mode) predict(guess *solver.Square) {
	q := &m.quiz
	switch {
	case m.quizOver() || m.moving() || m.doubled(guess):
	case guess != nil && m.main.key.algorithm.Traits().MovesStart && slices.Contains(m.main.step.Queens, *guess):
		q.last = response{outcome: unclear, step: m.target}
	case q.accepts(q.asked, guess):
		m.env.Announcement = q.spoken(&m.env.Kit, q.asked)
		m.respond(right, guess)
	case !m.slipped(guess):
		m.respond(wrong, guess)
	}
}

// doubled reports whether a guess is the second half of a double click, which must not answer the next question.
func (m *Mode) doubled(guess *solver.Square) bool {
	const doubleClick = 500 * time.Millisecond
	last := m.quiz.last
	return last.outcome == right && guess != nil && last.guess != nil && *guess == *last.guess && m.env.Now.Sub(last.at) < doubleClick
}

// slipped reports whether a wrong answer is only the queen that has just been placed.
func (m *Mode) slipped(guess *solver.Square) bool {
	placing := m.main.step
	if placing.Event == steps.Found {
		placing = m.peek(placing.Index - 1)
	}
	return guess != nil && placing.Event == steps.Place && *guess == placing.Square
}

func (m *Mode) showAnswer() {
	if !m.quizOver() && !m.moving() {
		m.respond(revealed, nil)
	}
}

// respond scores a first try, and makes the move unless the answer was wrong.
func (m *Mode) respond(how outcome, guess *solver.Square) {
	q := &m.quiz
	if !m.isRepeat() {
		m.keepPlace()
		score := m.score()
		score.Through = q.asked.answer.Index
		score.Asked++
		if how == right {
			score.Correct++
		}
		m.keepScore(q.name, score)
		m.see(&m.main, q.movesMade(q.asked.answer))
	}
	if how != wrong {
		m.goTo(m.stepAfter(q.asked.answer))
	}
	q.last = response{outcome: how, to: q.asked, guess: guess, step: m.target, at: m.env.Now}
}

// stepAfter returns where the quiz stands after a move: at the move, or at the restart or solution that it leads to.
func (m *Mode) stepAfter(move steps.Step) uint64 {
	if next := m.peek(move.Index + 1); next.Event == steps.Restart || next.Event == steps.Found {
		return m.stepAfter(next)
	}
	return move.Index
}

// stepBackInQuiz goes back a step, or to the board before a restart, but not beyond the first question.
func (m *Mode) stepBackInQuiz() {
	back := uint64(1)
	if m.main.step.Event == steps.Restart {
		back++ // past being stuck, where nothing is asked
	}
	m.goTo(max(m.main.step.Index, m.quiz.from+back) - back)
}

// skipRepeats goes on to the first question that can score, or as far towards it as a frame allows.
func (m *Mode) skipRepeats() {
	const most = 5000
	move := m.quiz.asked.answer
	for range most {
		m.main.Seek(move.Index, math.MaxInt)
		m.main.Advance(m.effort(), m.quiz.moves()...)
		next := m.main.Step()
		if isLast(next) || !m.hasSeen(next) {
			break
		}
		move = next
	}
	m.goTo(m.stepAfter(move))
}
