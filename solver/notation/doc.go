// Package notation reads, writes and checks boards as people and programs print them.
package notation
