// Package quadrant counts the solutions of an empty board by meeting in the
// middle. The idea is Evgeny Kluev's.
//
// Cut the board into four corners of h = size/2 rows and columns. A solution is
// four placements, one in each corner, that share out the rows and columns and
// have no diagonal in common. Only the middle diagonals run through more than
// one corner, so a placement is reduced to a key with a bit for each of those
// that it uses (key.go), and two placements agree if their keys are disjoint.
//
//  1. A task fixes which columns have their queen in the north. Tasks are
//     independent, so they are what threads and parts share (plan.go).
//  2. List each corner's placements on its columns, grouped by the rows that
//     they use (corner.go).
//  3. Pair the two northern corners, over every way to split the rows between
//     them, to make all northern halves. Do the same in the south (half.go).
//  4. Sort both lists by class: the few most central diagonals, which are the
//     most often used.
//  5. Gather the longer list into blocks of 256 halves that have some of those
//     diagonals in common (pile.go). Transpose a block into one bit vector for
//     each diagonal, and tabulate for each value of each byte of a key the
//     vector of halves that agree with it (block.go).
//  6. One half from the other list against the whole block is then four
//     look-ups and a population count. Every class that uses one of the block's
//     common diagonals is skipped unread (worker.go).
//
// Solutions are never visited one by one, and only an eighth of them is counted
// at all: symmetry.go argues the weights.
package quadrant
