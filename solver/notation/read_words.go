package notation

import "strings"

// sense is what a word says about the numbers near it.
type sense uint8

const (
	noWord       sense = iota
	plainWord          // says nothing
	ordinalWord        // the next number is not a total: "No. 3"
	solutionWord       // an ordinal follows it, and a total comes before it
	answersWord        // a total follows it or comes before it: "solutions"
	totalWord          // a total follows it
	sizeWord           // the number beside it is the board's size
	unitWord           // the number before it is a time
	measureWord        // the numbers around it count something else: "nodes"
	topicWord          // the numbers after it are about something else: "time"
	partWord           // the number beside it is not of all the solutions found: "more", "expected"
	distinctWord       // a total beside it may be of families
	rowWord
	columnWord
)

// senses lists words in lower case. Chinese is looked up a character at a time.
var senses = [...]string{
	ordinalWord:  " no in first last top case id index rank showing 第 前 示 ",
	solutionWord: " solution sol answer way result 解 法 案 种 種 组 組 ",
	answersWord:  " solutions answers ways results arrangements placements configurations boards ",
	totalWord:    " total count found sum ans cnt 共 总 總 数 數 计 計 ",
	sizeWord:     " n size queen queens x board 皇 后 × 阶 ",
	unitWord:     " s ms us ns sec secs second seconds milliseconds microseconds min minutes 秒 毫 µ μ ",
	measureWord: " nodes steps calls conflicts branches backtracks tries attempts iterations checks inferences " +
		"unique fundamental families failures 次 步 ",
	topicWord: " time times elapsed took date version seed sizes counts shape memory pid code student 学 學 时 時 耗 质 ",
	partWord: " more other others remaining expected invalid wrong duplicate duplicates missing per symmetry " +
		"还 還 余 餘 剩 预 預 ",
	distinctWord: " distinct different 同 ",
	rowWord:      " row r 行 ",
	columnWord:   " column col c 列 ",
}

func lexicon() map[string]sense {
	words := map[string]sense{}
	for meaning, list := range senses {
		for word := range strings.SplitSeq(strings.Trim(list, " "), " ") {
			words[word] = sense(meaning)
		}
	}
	return words
}

func (s *scanner) senseOf(word string) sense {
	var lower [16]byte
	if len(word) > len(lower) {
		return plainWord
	}
	for i := range len(word) {
		if lower[i] = word[i]; isLetter(word[i]) {
			lower[i] |= 0x20
		}
	}
	return max(s.words[string(lower[:len(word)])], plainWord)
}
