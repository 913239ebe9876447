// Calls the function of solution.go that QUEENS_CALL stands for. ../session.rs describes the
// exchange. The imports are renamed, out of the way of the solution's own names.
package main

import (
	queensJson "encoding/json"
	queensOs "os"
	queensReflect "reflect"
	queensStrconv "strconv"
	queensTime "time"
)

func queens_nothing(n int) int { return n }

// A nil slice is an empty list, and a slice of bytes or runes is a row.
func queensPlain(value queensReflect.Value) interface{} {
	switch row := value.Interface().(type) {
	case []byte:
		return string(row)
	case []rune:
		return string(row)
	}
	if value.Kind() != queensReflect.Slice {
		return value.Interface()
	}
	items := make([]interface{}, value.Len())
	for index := range items {
		items[index] = queensPlain(value.Index(index))
	}
	return items
}

func queensSend(name string, text string) {
	if queensOs.WriteFile("part", []byte(text), 0o600) != nil || queensOs.Rename("part", name) != nil {
		panic("cannot write the answer")
	}
}

func main() {
	queensSend("ready", "")
	for _, queensWord := range queensOs.Args[2:] {
		queensSize, _ := queensStrconv.Atoi(queensWord)
		queensStart := queensTime.Now()
		queensValue := QUEENS_CALL(queensSize)
		taken := queensTime.Since(queensStart).Nanoseconds()
		text, _ := queensJson.Marshal(queensPlain(queensReflect.ValueOf(queensValue)))
		queensSend(queensWord, queensStrconv.FormatInt(taken, 10)+" "+string(text))
	}
}
