package record

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"deskwall.example/deskwall/internal/base/lazy"
	"deskwall.example/deskwall/internal/usererr"
)

// The values of [Options.DateOrder].
const (
	DayFirst   = "dmy"
	MonthFirst = "mdy"
)

func checkDateOrder(order string) error {
	if order != "" && order != DayFirst && order != MonthFirst {
		return fmt.Errorf("unknown --date-order %s: use %s or %s", usererr.Quote(order), DayFirst, MonthFirst)
	}
	return nil
}

// Layouts of a day whose separators have become single spaces.
var (
	plainDays = []string{
		"2006 1 2", "20060102", "2 Jan 2006", "2 January 2006",
		"Jan 2 2006", "January 2 2006", "2006 Jan 2", "2 Jan 06",
	}
	dayFirstDays   = []string{"2 1 2006", "2 1 06"}
	monthFirstDays = []string{"1 2 2006", "1 2 06"}
)

// Layouts of a time of day with its spaces removed.
var clocks = []string{"15:04:05", "15:04", "3:04:05PM", "3:04PM"}

var (
	dayClockZone = lazy.Regexp(`^(.+?)(?:T|,? ` +
		`| AT )(\d\d?:[\d:.,]+ ?(?:[AP]M)?) ?(?:Z|UTC|GMT)?(?:([+-][\d:]+)(?: [A-Z]{3,5}| \([A-Z ]+\))?)?$`)
	yearLast = lazy.Regexp(`^(.+)( \d\d:\d\d:\d\d.*)( \d{4})$`) // as the date command writes it
	weekday  = lazy.Regexp(`^(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*`)
	ordinal  = lazy.Regexp(`(\d)(?:ST|ND|RD|TH)\b`)
	unixTime = lazy.Regexp(`^\d{10}(?:\d{3}|\.\d+)?$`)
)

// SerialDay matches a date as a spreadsheet counts it.
var SerialDay = regexp.MustCompile(`^\d{5}(?:\.\d+)?$`)

// parseDate reads a date, in UTC if it names no offset. It never guesses: not
// the order of day and month, nor which of the zones called CST or IST is meant.
func parseDate(at usererr.Position, value, order string) (time.Time, *usererr.Problem) {
	if t, err := time.Parse(time.RFC3339, value); err == nil {
		return t.UTC(), nil
	}
	if t, ok := parseCount(value); ok {
		return t, nil
	}
	day, sinceMidnight := splitDate(value)
	if t, ok := parseAny(plainDays, day); ok {
		return t.Add(sinceMidnight), nil
	}
	dmy, isDMY := parseAny(dayFirstDays, day)
	mdy, isMDY := parseAny(monthFirstDays, day)
	switch {
	case isDMY && isMDY && order == "" && !dmy.Equal(mdy):
		return time.Time{}, at.Errorf("the date %s could be %s or %s",
			usererr.Quote(value), dmy.Format("2 January"), mdy.Format("2 January")).
			WithHint("use --date-order dmy if the day comes first, or --date-order mdy if the month does")
	case isDMY && order != MonthFirst:
		return dmy.Add(sinceMidnight), nil
	case isMDY && order != DayFirst:
		return mdy.Add(sinceMidnight), nil
	case isDMY || isMDY:
		return time.Time{}, at.Errorf("the date %s does not fit --date-order %s", usererr.Quote(value), order)
	default:
		return time.Time{}, at.Errorf("%s is not a date", usererr.Quote(value)).
			WithHint("write it as 2026-12-31 09:30, with any time zone as an offset such as +01:00")
	}
}

// parseCount reads Unix time in seconds or milliseconds, and a spreadsheet's
// count of days. For any ticket's date, the number of digits tells them apart.
func parseCount(value string) (time.Time, bool) {
	const unixEpochSerial, secondsPerDay = 25569, 24 * 60 * 60
	n, err := strconv.ParseFloat(value, 64)
	switch {
	case err != nil:
		return time.Time{}, false
	case SerialDay.MatchString(value):
		return time.Unix(int64(math.Round((n-unixEpochSerial)*secondsPerDay)), 0).UTC(), true
	case !unixTime().MatchString(value):
		return time.Time{}, false
	case n < 1e10:
		return time.Unix(int64(n), 0).UTC(), true
	default:
		return time.UnixMilli(int64(n)).UTC(), true
	}
}

// splitDate returns the day in the form that the layouts expect, and how long
// after that day's midnight in UTC the moment is. The day is empty if the rest
// of the value makes no sense.
func splitDate(value string) (day string, sinceMidnight time.Duration) {
	const longest = 96
	if len(value) > longest {
		return "", 0
	}
	day = yearLast().ReplaceAllString(strings.ToUpper(strings.Join(strings.Fields(englishDate(value)), " ")), "$1$3$2")
	if match := dayClockZone().FindStringSubmatch(day); match != nil {
		clock, isClock := parseAny(clocks, strings.ReplaceAll(match[2], " ", ""))
		zone, isZone := parseAny([]string{"", "-07:00", "-0700", "-07"}, match[3])
		if !isClock || !isZone {
			return "", 0
		}
		_, offset := zone.Zone()
		day = match[1]
		sinceMidnight = clock.Sub(clock.Truncate(24*time.Hour)) - time.Duration(offset)*time.Second
	}
	day = ordinal().ReplaceAllString(weekday().ReplaceAllString(day, ""), "$1")
	words := strings.FieldsFunc(day, func(r rune) bool { return strings.ContainsRune("-/., ", r) })
	if i := slices.Index(words, "SEPT"); i >= 0 {
		words[i] = "SEP"
	}
	return strings.Join(words, " "), sinceMidnight
}

func parseAny(layouts []string, value string) (time.Time, bool) {
	for _, layout := range layouts {
		if t, err := time.Parse(layout, value); err == nil {
			return t, true
		}
	}
	return time.Time{}, false
}

// ParseDate reads the value of a flag as it would a date in a ticket file.
func ParseDate(flag, value, order string) (time.Time, error) {
	if err := checkDateOrder(order); err != nil {
		return time.Time{}, err
	}
	t, problem := parseDate(usererr.Position{File: flag}, value, order)
	if problem != nil {
		return t, problem
	}
	return t, nil
}

// IsAmbiguous reports whether a value is a date only once its order is known.
func IsAmbiguous(value string) bool {
	_, alone := parseDate(usererr.Position{}, value, "")
	_, ordered := parseDate(usererr.Position{}, value, DayFirst)
	return alone != nil && ordered == nil
}

// OrderShownBy returns the only order in which a value is a date, or "".
func OrderShownBy(value string) string {
	day, _ := splitDate(value)
	_, isDMY := parseAny(dayFirstDays, day)
	_, isMDY := parseAny(monthFirstDays, day)
	switch {
	case isDMY == isMDY:
		return ""
	case isDMY:
		return DayFirst
	default:
		return MonthFirst
	}
}
