// Package notation reads, writes and checks boards as people and programs
// print them.
//
// [Decode] turns a file into text, [Read] finds the boards in it, and [Check]
// marks them. A [Writer] writes boards that Read gives back the same.
//
// # How a text is read
//
// Normalise. Full-width characters, CJK brackets and box drawing become ASCII.
// Colours, invisible characters and JSON's escapes go. A list in square brackets
// is taken as one line, however it is wrapped or indented.
//
// Grids. Without its label, coordinates and borders, a row of a grid has two
// symbols, or three on a chequered or framed board; one may be a space. The
// symbols that most such lines share are the text's. The queen is the one that
// depicts a queen, such as Q or q, or else the rarer.
//
// Rows belong together until words or a wider gap than usual divide them, and
// are cut into squares. Where the count of queens shows that rows were wrapped,
// or that boards stand side by side, they are put back first. Lists that use only
// two numbers between them look like a grid. A square of 0s and 1s is read as one,
// unless it is among other lists; other numbers need one queen in each row and no
// [Options.Base].
//
// Runs. In what is left, FEN, r2c5 and e4 speak for themselves. Numbers with
// only separators between them are a run; dates, times and fractions are not
// numbers. A run with two kinds of separator is cut where that gives like
// pieces, which takes off a label and parts pairs or several boards. A piece of
// four numbers or more is a list, one of two is a pair, and a long number is a
// digit string. Numbers called a row and a column, an x and a y, or a subscript and
// its value are pairs too. Pairs make a board by the line, by the bracket, or one
// to a line. Anything smaller is a board only among its like, or when there is
// nothing else.
//
// The whole text. A column that counts the lists is an index, and a line that
// counts the columns is a header. A 0 at the start of every list is an array's
// unused element if [Options.Size] says so, or if several lists are all solutions
// only without it. Each board with a 0, or with a number as great as its size,
// votes on the base. A permutation of an unusual size is a board of that size; any
// other list of an unusual length is at fault, as is a line with the lists' label
// and too few numbers. A list of nothing but -1 is an empty board.
//
// A board given twice running in two forms counts once, and lists that match their
// drawings only by column are read so. The total is the last number that words
// call one, or else a number alone on a line after or before the boards. A count of
// "more" or "expected" solutions is none, and one of "distinct" solutions gives
// way to any other.
//
// Whatever starts as a board and cannot be read is in [Reading.Unreadable].
// Other lines are counted in [Reading.PassedOver]. Time and memory grow in
// proportion to the text. A text may have 3,000,000 boards, 12,000,000 rows of
// grids, squares or lone numbers, and 72,000,000 numbers in lists; for GOOS=js,
// a sixth of each. Past that the fault is [TooMany].
//
// # Digit strings
//
// From size 10, digit strings need [Options.Size]. From size 11 they can often
// be cut in several ways. Read takes the only cut that is a solution or, if none
// is, the only permutation, or the only cut. Otherwise the line is [Ambiguous],
// and a Writer refuses to write it.
package notation
