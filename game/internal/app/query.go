package app

import (
	"time"

	"github.com/eightqueens/queens/game/internal/job"
	"github.com/eightqueens/queens/game/internal/scene"
	"github.com/eightqueens/queens/game/internal/words"
)

const (
	// quietFor is how long a search runs before its progress is shown, so that quick ones cause no flicker.
	quietFor = 300 * time.Millisecond
	// patience is how long a search that can be done without may take.
	patience = time.Minute
	// stopSuffix ends the id of every Stop button.
	stopSuffix = "-stop"
)

// query is one question to the solver, with the latest word on it. The zero value has not been asked.
type query struct {
	job.Reply
	question string // the request without its id
	started  time.Time
	then     func() // runs when the answer comes
}

func (q *query) is(status job.Status) bool { return q.ID != 0 && q.Status == status }

func (q *query) running() bool { return q.is(job.Working) }

// number returns the count or rank that was asked for, and whether it is known.
func (q *query) number() (uint64, bool) { return q.Number, q.is(job.Done) }

// want makes sure that q holds, or will hold, the answer to a request.
func (a *App) want(q *query, request job.Request) {
	if q.question != string(request.Encode()) {
		a.ask(q, request, nil)
	}
}

// ask replaces q's question with a new one.
func (a *App) ask(q *query, request job.Request, then func()) {
	a.drop(q)
	question := request
	question.Text = "" // too long to keep, and never compared
	*q = query{question: string(question.Encode()), started: a.now, then: then}
	a.lastID++
	q.ID, request.ID = a.lastID, a.lastID
	a.queries[q.ID] = q
	a.emit(request)
}

// drop forgets questions and their answers.
func (a *App) drop(queries ...*query) {
	a.halt(queries...)
	for _, q := range queries {
		*q = query{}
	}
}

// dropUnanswered forgets the questions that might get an answer if they were asked again.
func (a *App) dropUnanswered(queries ...*query) {
	for _, q := range queries {
		if q.running() || q.is(job.Stopped) || q.is(job.Failed) {
			a.drop(q)
		}
	}
}

// halt stops the queries that are running, and reports whether any were.
func (a *App) halt(queries ...*query) (halted bool) {
	for _, q := range queries {
		if q.running() {
			q.Status, halted = job.Stopped, true
			delete(a.queries, q.ID)
			a.emit(job.Request{ID: q.ID, Kind: job.Cancel})
		}
	}
	return halted
}

// receive takes a reply, unless its question has been dropped since.
func (a *App) receive(reply job.Reply) bool {
	q, ok := a.queries[reply.ID]
	if !ok {
		return false
	}
	if q.Reply = reply; reply.Status != job.Working {
		delete(a.queries, reply.ID)
		if q.then != nil {
			q.then()
		}
	}
	return true
}

// slow returns the first of the queries that has been running long enough to mention.
func (a *App) slow(queries ...*query) *query {
	for _, q := range queries {
		if q.running() && a.reached(q.started.Add(quietFor)) {
			return q
		}
	}
	return nil
}

// progressRow shows how a slow query is getting on, with a button that stops it.
func (a *App) progressRow(c *scene.Column, id string, q *query) {
	const beat = 250 * time.Millisecond
	elapsed := a.now.Sub(q.started)
	text, fraction := a.say(words.Counting, int(q.Progress*100)), q.Progress
	if q.Progress == 0 {
		text, fraction = a.say(words.Searching, int(elapsed/time.Second)), -1
		a.wake(q.started.Add(elapsed.Truncate(beat) + beat))
	}
	stop := a.button(id+stopSuffix, words.Stop, func() { a.mode.stop() })
	c.Row(c.Progress(id, text, fraction, int(elapsed/beat)), c.Button(stop).Fixed())
}

// unanswered explains a query that ended without an answer, which is never the same as "no solution".
func (a *App) unanswered(q *query) (message, bool) {
	switch {
	case q.is(job.Stopped):
		return message{advice, a.say(words.NotDecided), a.say(words.SearchStopped)}, true
	case q.is(job.Undecided):
		return message{advice, a.say(words.NotDecided), a.say(words.SearchTooLong)}, true
	case q.is(job.Failed):
		return message{warning, a.say(words.SolverFailed), a.say(words.SolverCause, q.Error)}, true
	}
	return message{}, false
}

// countingRow shows the progress of counts, or a way to take them up again if they were stopped.
func (a *App) countingRow(c *scene.Column, id string, counts ...*query) {
	if q := a.slow(counts...); q != nil {
		a.progressRow(c, id, q)
		return
	}
	for _, q := range counts {
		if !q.is(job.Stopped) && !q.is(job.Failed) {
			continue
		}
		text := a.say(words.CountStopped)
		if m, _ := a.unanswered(q); q.is(job.Failed) {
			text = a.spoken(m)
		}
		c.Note(id+"-note", text)
		c.Row(c.Button(a.button(id+"-again", words.CountAgain, func() { a.dropUnanswered(counts...) })))
		return
	}
}
