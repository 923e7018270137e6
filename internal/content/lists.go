package content

import (
	"regexp"
	"strings"
)

// Material that is written on the page comes as plain lists.

// Items splits a list, and drops its empty entries.
func Items(list, separator string) (found []string) {
	for item := range strings.SplitSeq(list, separator) {
		if item = strings.TrimSpace(item); item != "" {
			found = append(found, item)
		}
	}
	return found
}

var nameAndRest = regexp.MustCompile(`(?s)^(.+?)\s*(?:[,:]|\s[-–—]\s)\s*(.*)$`)

// Split parts "Port Orghai, a rich and lawless harbour" into a name and the words about it.
func Split(line string) (name, about string) {
	if parts := nameAndRest.FindStringSubmatch(line); parts != nil {
		return parts[1], parts[2]
	}
	return line, ""
}

// People reads a list of names, each perhaps with a title.
func People(list, separator string) (people []Person) {
	for _, item := range Items(list, separator) {
		name, title := Split(item)
		people = append(people, Person{Name: name, Title: title})
	}
	return people
}
