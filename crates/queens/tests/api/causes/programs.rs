//! Searches as learners write them, mistakes and all. They share no code with the library.

use std::collections::BTreeSet;

/// The row and the column of each queen.
pub type Queens = Vec<(usize, usize)>;
pub type Program = fn(usize) -> Vec<Queens>;
/// Whether two queens clash, given how far the later is below and to the right of the earlier.
type Clash = fn(isize, isize) -> bool;

const RIGHT: Clash = |down, across| across == 0 || across.abs() == down;

/// Row by row, from these columns of the first row.
fn search(n: usize, first: impl Iterator<Item = usize>, clash: Clash) -> Vec<Queens> {
    let mut boards: Vec<Queens> = first.map(|column| vec![(0, column)]).collect();
    for row in 1..n {
        let extend = |queens: Queens| {
            (0..n).filter_map(move |column| {
                let apart = |&(r, c): &(usize, usize)| {
                    !clash((row - r) as isize, column as isize - c as isize)
                };
                queens.iter().all(apart).then(|| [&queens[..], &[(row, column)]].concat())
            })
        };
        boards = boards.into_iter().flat_map(extend).collect();
    }
    boards
}

pub fn right(n: usize) -> Vec<Queens> {
    search(n, 0..n, RIGHT)
}

/// Every arrangement with a queen in each row, last first, sifted by a test of the whole board.
fn sift(n: usize, keep: fn(&Queens) -> bool) -> Vec<Queens> {
    let board = |code: usize| (0..n).map(|row| (row, code / n.pow(row as u32) % n)).collect();
    (0..n.pow(n as u32)).rev().map(board).filter(keep).collect()
}

fn differ(queens: &Queens, line: fn(usize, usize) -> usize) -> bool {
    let mut seen = [false; 32];
    queens.iter().all(|&(row, column)| !std::mem::replace(&mut seen[line(row, column)], true))
}

fn columns_differ(queens: &Queens) -> bool {
    differ(queens, |_, column| column)
}

fn swapped(boards: Vec<Queens>) -> Vec<Queens> {
    boards.iter().map(|queens| queens.iter().map(|&(r, c)| (c, r)).collect()).collect()
}

fn mirrored(queens: &Queens) -> Queens {
    queens.iter().map(|&(row, column)| (row, queens.len() - 1 - column)).collect()
}

fn doubled(n: usize, width: usize) -> Vec<Queens> {
    search(n, 0..width, RIGHT).into_iter().flat_map(|queens| [mirrored(&queens), queens]).collect()
}

fn without_images(boards: impl Iterator<Item = Queens>) -> Vec<Queens> {
    let mut seen = BTreeSet::<BTreeSet<(usize, usize)>>::new();
    let is_new = |queens: &Queens| {
        let is_new = !seen.contains(&queens.iter().copied().collect());
        let mut turned = queens.clone();
        for _ in 0..4 {
            turned = turned.iter().map(|&(row, column)| (column, queens.len() - 1 - row)).collect();
            seen.extend([turned.clone(), mirrored(&turned)].map(BTreeSet::from_iter));
        }
        is_new
    };
    boards.filter(is_new).collect()
}

/// The kind of mistake, words that its message has when the boards are seen, and the program.
pub const MISTAKEN: &[(&str, &str, Program)] = &[
    ("one-diagonal", "top right to", |n| {
        search(n, 0..n, |down, across| across == 0 || across == down)
    }),
    ("one-diagonal", "top left to", |n| sift(n, |q| columns_differ(q) && differ(q, |r, c| r + c))),
    ("one-diagonal", "top left to", |n| swapped(search(n, 0..n, |d, a| a == 0 || a == -d))),
    ("one-diagonal", "top right to", |n| match n {
        2 | 3 => Vec::new(),
        _ => search(n, 0..n, |down, across| across == 0 || across == down),
    }),
    ("no-diagonals", "diagonals", |n| search(n, 0..n, |_, across| across == 0)),
    ("no-diagonals", "diagonals", |n| sift(n, columns_differ)),
    ("no-columns", "same column", |n| search(n, 0..n, |down, across| across.abs() == down)),
    ("no-columns", "same row", |n| {
        swapped(sift(n, |q| differ(q, |r, c| r + c) && differ(q, |r, c| 16 + r - c)))
    }),
    ("adjacent-rows", "just before", |n| search(n, 0..n, |d, a| a == 0 || d == 1 && a.abs() == 1)),
    ("adjacent-rows", "row above", |n| {
        sift(n, |q| q.windows(2).all(|w| w[0].1.abs_diff(w[1].1) > 1))
    }),
    ("adjacent-rows", "column before", |n| {
        swapped(search(n, 0..n, |down, across| down == 1 && across.abs() <= 1))
    }),
    ("shared-board", "copy", |n| vec![Vec::new(); right(n).len()]),
    ("shared-board", "copy", |n| vec![(0..n).map(|row| (row, n - 1)).collect(); right(n).len()]),
    ("mirror", "search all of it", |n| search(n, 0..n / 2, RIGHT)),
    ("mirror", "search all of it", |n| swapped(search(n, n / 2..n, RIGHT))),
    ("mirror", "leaves out the middle", |n| doubled(n, n / 2)),
    ("mirror", "leaves out the middle", |n| if n == 1 { right(1) } else { doubled(n, n / 2) }),
    ("mirror", "middle twice", |n| doubled(n, n.div_ceil(2))),
    ("mirror", "middle twice", |n| swapped(doubled(n, n / 2 + 1))),
    ("mirror", "without being mirrored", |n| {
        [search(n, 0..n.div_ceil(2), RIGHT), search(n, 0..n / 2, RIGHT)].concat()
    }),
    ("first-only", "first solution", |n| right(n).into_iter().take(1).collect()),
    ("first-only", "first solution", |n| swapped(right(n)).pop().into_iter().collect()),
    ("unique-only", "keep them all", |n| without_images(right(n).into_iter())),
    ("unique-only", "keep them all", |n| without_images(right(n).into_iter().rev())),
];

/// Row by row with a mark for each attacked square. `clears` says whether taking a queen back clears
/// its marks.
fn marking(n: usize, queens: &mut Queens, marks: &mut [[bool; 9]; 9], clears: bool) -> Vec<Queens> {
    let (row, mut found) = (queens.len(), Vec::new());
    if row == n {
        return vec![queens.clone()];
    }
    for column in 0..n {
        let set = |marks: &mut [[bool; 9]; 9], to| {
            for (r, c) in (row + 1..n).flat_map(|r| (0..n).map(move |c| (r, c))) {
                if c == column || c.abs_diff(column) == r - row {
                    marks[r][c] = to;
                }
            }
        };
        if !marks[row][column] {
            set(marks, true);
            queens.push((row, column));
            found.extend(marking(n, queens, marks, clears));
            queens.pop();
            set(marks, !clears);
        }
    }
    found
}

/// Mistakes that may take up to size 8 to be told from others.
pub const SLIPPED: &[(&str, Program)] = &[
    ("short-loop", |n| search(n, 1..n, RIGHT)),
    ("short-loop", |n| swapped(search(n, 0..n - 1, RIGHT))),
    ("short-loop", |n| search(n, 0..n, |down, across| down > 1 && RIGHT(down, across))),
    ("short-loop", |n| right(n).into_iter().filter(|q| q.iter().all(|it| it.1 + 1 < n)).collect()),
    ("never-undone", |n| marking(n, &mut Vec::new(), &mut Default::default(), false)),
    ("undone-too-much", |n| marking(n, &mut Vec::new(), &mut Default::default(), true)),
    ("no-base-case", |_| Vec::new()),
    ("wrong-distance", |n| search(n, 0..n, |down, across| across == 0 || across.abs() == down + 1)),
    ("wrong-distance", |n| {
        let all = search(n, 0..n, RIGHT).into_iter();
        all.filter(|queens| differ(queens, |row, column| row.abs_diff(column))).collect()
    }),
];

/// Mistakes that have no kind, though some come close to one.
pub const UNKNOWN: &[Program] = &[
    // Looks two rows back, or misses the farthest square of one diagonal.
    |n| search(n, 0..n, |down, across| across == 0 || down <= 2 && across.abs() == down),
    |n| {
        search(n, 0..n, |down, across| across == 0 || across == down || across == -down && down < 4)
    },
    // Never tries the first row's second column.
    |n| search(n, (0..n).filter(|&column| column != 1), RIGHT),
    // Two mistakes at once.
    |n| search(n, 0..n, |down, across| across == down),
    |n| search(n, 0..n, |down, across| across == 0 || across == down).pop().into_iter().collect(),
    |n| [right(n), right(n)].concat(),
    |n| vec![(0..n).map(|row| (row, row)).collect()],
];
