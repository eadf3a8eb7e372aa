package quadrant

import "iter"

// piles gathers halves into blocks that have many diagonals in common, since
// each of those rules out nearly half of the other side.
//
// Each class has a pile of halves that use all of its diagonals. A pile gives
// as many full blocks as it can. What is left gives up one diagonal, and joins
// whichever pile that brings nearest to a full block.
type piles struct {
	of    []pile // by class
	block [blockSize]key
}

// pile is a chain of classes, each of which has some of its halves left.
type pile struct {
	size        uint32 // of the whole pile
	first, last uint32 // the ends of the chain
	next        uint32 // the class after this one, in whichever chain holds it
	left        uint32 // of this class's own halves
}

// blocks yields each of the halves once, in blocks that last until the next.
func (p *piles) blocks(h *halves) iter.Seq[[]key] {
	return func(yield func([]key) bool) {
		if len(h.keys) <= blockSize {
			if len(h.keys) > 0 {
				yield(h.keys)
			}
			return
		}
		p.of = resized(p.of, len(h.starts)-1)
		for class := range uint32(len(p.of)) {
			size := h.starts[class+1] - h.starts[class]
			p.of[class] = pile{size: size, first: class, last: class, left: size}
		}
		for class := len(p.of) - 1; class >= 0; class-- {
			from := &p.of[class]
			for from.size >= blockSize || class == 0 && from.size > 0 {
				if !yield(p.take(from, h)) {
					return
				}
			}
			if from.size > 0 {
				p.handDown(uint32(class))
			}
		}
	}
}

// take removes a block from the start of a pile.
func (p *piles) take(from *pile, h *halves) []key {
	block := p.block[:min(from.size, blockSize)]
	from.size -= uint32(len(block))
	for room := block; ; from.first = p.of[from.first].next {
		class, end := &p.of[from.first], h.starts[from.first+1]
		taken := copy(room, h.keys[end-class.left:end])
		class.left -= uint32(taken)
		if room = room[taken:]; len(room) == 0 {
			return block
		}
	}
}

// handDown moves what is left of a class's pile to the end of another.
func (p *piles) handDown(class uint32) {
	from, to := &p.of[class], &p.of[class&(class-1)]
	for rest := class & (class - 1); rest != 0; rest &= rest - 1 {
		if other := &p.of[class^(rest&-rest)]; other.size%blockSize > to.size%blockSize {
			to = other
		}
	}
	p.of[to.last].next, to.last = from.first, from.last
	to.size += from.size
}
