//! Calls a function of solution.rs, through the line that is added at the end of the copy.
//! ../session.rs describes the exchange.

mod solution;

/// The judge's. A solution that has its own hides this one.
pub struct Solution;

pub fn queens_nothing(n: i32) -> i32 {
    n
}

pub trait QueensJson {
    fn queens_json(&self) -> String;
}

macro_rules! shown_as_json {
    ($($name:ty),*) => {$(
        impl QueensJson for $name {
            fn queens_json(&self) -> String {
                format!("{:?}", self).replace('\'', "\"")
            }
        }
    )*};
}
shown_as_json!(i8, u8, i16, u16, i32, u32, i64, u64, i128, u128, isize, usize, bool, char, String);

impl QueensJson for () {
    fn queens_json(&self) -> String {
        "null".into()
    }
}

impl<T: QueensJson> QueensJson for Vec<T> {
    fn queens_json(&self) -> String {
        format!("[{}]", self.iter().map(T::queens_json).collect::<Vec<_>>().join(","))
    }
}

impl<T: QueensJson> QueensJson for (T, T) {
    fn queens_json(&self) -> String {
        format!("[{},{}]", self.0.queens_json(), self.1.queens_json())
    }
}

impl<T: QueensJson> QueensJson for Option<T> {
    fn queens_json(&self) -> String {
        self.as_ref().map_or("null".into(), T::queens_json)
    }
}

fn send(name: &str, text: &str) -> std::io::Result<()> {
    std::fs::write("part", text)?;
    std::fs::rename("part", name)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    send("ready", "")?;
    for size in std::env::args().skip(2) {
        let started = std::time::Instant::now();
        let value = solution::queens_call(size.parse()?);
        send(&size, &format!("{} {}", started.elapsed().as_nanos(), value.queens_json()))?;
    }
    Ok(())
}
