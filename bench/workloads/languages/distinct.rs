use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut values: Vec<i64> = text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    values.sort();
    println!("{} {}", values.iter().sum::<i64>(), values[values.len() - 1]);
    values.dedup();
    println!("{}", values.iter().map(i64::to_string).collect::<Vec<_>>().join(" "));
}
