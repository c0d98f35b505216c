package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
	"strconv"
)

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	in.Scan()
	var values []int
	sum := 0
	for in.Scan() {
		value, _ := strconv.Atoi(in.Text())
		values = append(values, value)
		sum += value
	}
	sort.Ints(values)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	fmt.Fprintln(out, sum, values[len(values)-1])
	for i, value := range values {
		if i == 0 || value != values[i-1] {
			out.WriteString(strconv.Itoa(value) + " ")
		}
	}
}
