package chart

import "strconv"

// Count labels a tick with a number: 1, 100, 10k, 1M, 1G, 1T.
func Count(value float64) string {
	return scaled(value, "", "k", "M", "G", "T", "P", "E")
}

// Seconds labels a tick with a time: 10 ns, 1 us, 100 ms, 1 s.
func Seconds(value float64) string {
	return scaled(value*1e9, " ns", " us", " ms", " s")
}

// scaled writes three digits of a value, in the largest that fits of units that each are 1,000 of the one before.
func scaled(value float64, units ...string) string {
	for value >= 999.5 && len(units) > 1 {
		value, units = value/1000, units[1:]
	}
	if value >= 999.5 {
		return strconv.FormatFloat(value, 'f', 0, 64) + units[0]
	}
	return strconv.FormatFloat(value, 'g', 3, 64) + units[0]
}
