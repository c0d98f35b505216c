# Rust.

- name: "rust: a sum, with a byte-order mark, CRLF and an odd name"
  verdict: AC
  files:
    "1 a.b.RS": "\ufefffn main() {\r\n  let mut s = String::new();\r\n  std::io::stdin().read_line(&mut s).unwrap();\r\n  println!(\"{}\", s.split_whitespace().map(|n| n.parse::<i32>().unwrap()).sum::<i32>());\r\n}"

- name: "rust: a GBK comment"
  verdict: AC
  sourceCharset: "GBK"
  files:
    "a.rs": |
      // 求和
      fn main() {
        let mut s = String::new();
        std::io::stdin().read_line(&mut s).unwrap();
        println!("{}", s.split_whitespace().map(|n| n.parse::<i32>().unwrap()).sum::<i32>());
      }

- name: "rust: a GBK string"
  verdict: CE
  message: "--encoding"
  sourceCharset: "GBK"
  files:
    "a.rs": |
      fn main() { println!("求和"); }

- name: "rust: a module"
  verdict: AC
  files:
    "main.rs": |
      mod five;
      fn main() { println!("{}", five::VALUE); }
    "five.rs": |
      pub const VALUE: i32 = 5;

- name: "rust: files"
  verdict: AC
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "a.rs": |
      fn main() {
        let n = std::fs::read_to_string("sum.in").unwrap().len() + 1;
        std::fs::write("sum.out", n.to_string()).unwrap();
      }

- name: "rust: deep recursion, also in a thread"
  verdict: AC
  files:
    "a.rs": |
      fn f(n: i32) -> i32 { if n == 0 { 5 } else { let r = f(n - 1); unsafe { std::ptr::read_volatile(&r) } } }
      fn main() {
        let t = std::thread::Builder::new().stack_size(1 << 30).spawn(|| f(1000000)).unwrap();
        println!("{}", f(1000000) & t.join().unwrap());
      }

- name: "rust: wrong"
  verdict: WA
  files:
    "a.rs": |
      fn main() { println!("6"); }

- name: "rust: a loop"
  verdict: TLE
  settings: "time_limit: 300ms"
  files:
    "a.rs": |
      fn main() { loop {} }

- name: "rust: a large static array"
  verdict: MLE
  settings: "memory_limit: 128MB"
  files:
    "a.rs": |
      static mut A: [i32; 50000000] = [0; 50000000];
      fn main() { unsafe { for i in 0..50000000 { std::ptr::write_volatile(&mut A[i], 1); } } }

- name: "rust: a refused allocation"
  verdict: MLE
  files:
    "a.rs": |
      fn main() { println!("{:p}", vec![1u8; 1 << 50].as_ptr()); }

- name: "rust: an index out of bounds"
  verdict: RE
  message: "the index is 1 at a.rs:3"
  files:
    "a.rs": |
      fn main() {
        let v = vec![1];
        println!("{}", v[std::env::args().count()]);
      }

- name: "rust: a failed assert_eq"
  verdict: RE
  message: "at a.rs:2"
  files:
    "a.rs": |
      fn main() {
        assert_eq!(1, 2);
      }

- name: "rust: a mistake"
  verdict: CE
  message: "cannot find value"
  files:
    "a.rs": |
      fn main() { x }

- name: "rust: a flood"
  verdict: OLE
  files:
    "a.rs": |
      fn main() { loop { println!("{:10000}", 5); } }
