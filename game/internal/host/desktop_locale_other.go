//go:build !js && !windows && !darwin

package host

// systemLocale returns "", since these systems keep the language in the environment.
func systemLocale() string { return "" }
