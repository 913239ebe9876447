//! Where boards come from: a size or a file, and the flags that add to it.

use queens::Board;

/// A `BOARD` argument with its flags.
#[derive(clap::Args)]
pub struct BoardArgs {
    /// A size, or a file of boards (- for standard input)
    #[arg(allow_negative_numbers = true)]
    board: String,
}

impl BoardArgs {
    /// Every board that the arguments describe.
    pub fn boards(&self) -> anyhow::Result<Vec<Board>> {
        Ok(vec![Board::new(self.board.parse()?)?])
    }
}
