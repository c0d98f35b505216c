# Go.

- name: "go: a sum, with a byte-order mark, CRLF and a test's name"
  verdict: AC
  files:
    "a_test.GO": "\ufeffpackage main\r\nimport (\"fmt\")\r\nfunc main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }"

- name: "go: a GBK comment"
  verdict: AC
  sourceCharset: "GBK"
  files:
    "a.go": |
      // 求和
      package main
      import ("fmt")
      func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }

- name: "go: two files and the library"
  verdict: AC
  files:
    "a.go": |
      package main
      import ("fmt")
      func main() { fmt.Println(five) }
    "b.go": |
      package main
      import ("math/big"; _ "container/heap"; _ "regexp"; _ "crypto/rand")
      var five = big.NewInt(5)

- name: "go: one thread on any machine"
  verdict: AC
  files:
    "a.go": |
      package main
      import ("fmt"; "runtime")
      func main() { fmt.Println(4 + runtime.GOMAXPROCS(0)) }

- name: "go: files"
  verdict: AC
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "a.go": |
      package main
      import ("fmt"; "os")
      func main() {
        in, _ := os.Open("sum.in")
        out, _ := os.Create("sum.out")
        var a, b int
        fmt.Fscan(in, &a, &b)
        fmt.Fprintln(out, a + b)
      }

- name: "go: deep recursion"
  verdict: AC
  files:
    "a.go": |
      package main
      import ("fmt")
      func f(n int) int { if n == 0 { return 5 }; return f(n - 1) ^ 1 }
      func main() { fmt.Println(f(1000000)) }

- name: "go: garbage beside live data near the limit"
  verdict: AC
  settings: "memory_limit: 128MB"
  files:
    "a.go": |
      package main
      import ("fmt")
      var live, junk []byte
      func fill(n int) []byte { b := make([]byte, n); for i := 0; i < n; i += 512 { b[i] = 5 }; return b }
      func main() { live = fill(90 << 20); for i := 0; i < 5000; i++ { junk = fill(1 << 16) }; fmt.Println(live[0]) }

- name: "go: wrong"
  verdict: WA
  files:
    "a.go": |
      package main
      import ("fmt")
      func main() { fmt.Println(6) }

- name: "go: a loop"
  verdict: TLE
  settings: "time_limit: 300ms"
  files:
    "a.go": |
      package main
      func main() { for {} }

- name: "go: a large static array"
  verdict: MLE
  settings: "memory_limit: 128MB"
  files:
    "a.go": |
      package main
      import ("fmt")
      var a [50000000]int32
      func main() { for i := range a { a[i] = 5 }; fmt.Println(a[1]) }

- name: "go: a refused allocation"
  verdict: MLE
  files:
    "a.go": |
      package main
      import ("fmt")
      func main() { n := 1 << 45; fmt.Println(make([]byte, n)[5]) }

- name: "go: an index out of range"
  verdict: RE
  message: "with length 0 at a.go:4"
  files:
    "a.go": |
      package main
      import ("fmt")
      func at(a []int) int {
        return a[3]
      }
      func main() { fmt.Println(at(nil)) }

- name: "go: a mistake"
  verdict: CE
  message: "undefined: x"
  files:
    "a.go": |
      package main
      import ("fmt")
      func main() { fmt.Println(x) }

- name: "go: not the main package"
  verdict: CE
  files:
    "a.go": |
      package sum
      func main() {}

- name: "go: cgo"
  verdict: CE
  files:
    "a.go": |
      package main
      import "C"
      func main() {}

- name: "go: embed"
  verdict: CE
  files:
    "a.go": |
      package main
      import ("fmt"; _ "embed")
      //go:embed a.go
      var text string
      func main() { fmt.Println(text) }

- name: "go: a flood"
  verdict: OLE
  files:
    "a.go": |
      package main
      import ("fmt")
      func main() { for { fmt.Printf("%10000d", 5) } }
