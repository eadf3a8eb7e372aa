package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/eightqueens/queens/solver"
	"github.com/eightqueens/queens/solver/steps"
)

func listItems(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '，' || unicode.IsSpace(r) })
}

// parseSizes reads sizes and ranges, such as "4-8,12", and returns each size once, in ascending order.
func parseSizes(text string) ([]int, error) {
	var sizes []int
	for _, item := range listItems(text) {
		first, last, isRange := strings.Cut(item, "-")
		if !isRange {
			last = first
		}
		if first == "" || last == "" {
			return nil, errors.New("a range needs a size at each end, as in 4-12")
		}
		from, err := parseSize(first, solver.MaxSize, "comparing")
		if err != nil {
			return nil, err
		}
		to, err := parseSize(last, solver.MaxSize, "comparing")
		if err != nil {
			return nil, err
		}
		if to < from {
			return nil, fmt.Errorf("write the smaller size first, as in %d-%d", to, from)
		}
		for size := from; size <= to; size++ {
			sizes = append(sizes, size)
		}
	}
	if len(sizes) == 0 {
		return nil, errors.New("give a size or a range, such as 4-12")
	}
	slices.Sort(sizes)
	return slices.Compact(sizes), nil
}

// parseAlgorithms reads names, and returns each algorithm once, in the order given.
func parseAlgorithms(text string) ([]steps.Algorithm, error) {
	name := choice{allowed: algorithmNames()}
	var algorithms []steps.Algorithm
	for _, item := range listItems(text) {
		if err := name.Set(strings.ToLower(item)); err != nil {
			return nil, fmt.Errorf("there is no algorithm %q: %w", item, err)
		}
		if a := steps.Algorithm(name.value); !slices.Contains(algorithms, a) {
			algorithms = append(algorithms, a)
		}
	}
	if len(algorithms) == 0 {
		return nil, errors.New("give one or more of " + strings.Join(name.allowed, ", "))
	}
	return algorithms, nil
}

func algorithmNames() []string {
	var names []string
	for _, a := range steps.Algorithms() {
		names = append(names, string(a))
	}
	return names
}

// completeAlgorithms completes the last name of a list with those that are not in it yet.
func completeAlgorithms(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	before := typed[:strings.LastIndex(typed, ",")+1]
	var lists []cobra.Completion
	for _, name := range algorithmNames() {
		if strings.HasPrefix(before+name, typed) && !slices.Contains(listItems(before), name) {
			lists = append(lists, before+name)
		}
	}
	return lists, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}
