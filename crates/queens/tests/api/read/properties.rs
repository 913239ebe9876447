//! Seeded properties: what is written reads back, and nothing makes the reader panic.

use queens::text::{Base, Format, InputFormat, Reader, Writer};
use queens::{Board, Solution, Solver, Square};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{picture, puzzles};

fn solutions(size: usize, count: u64) -> Vec<Solution> {
    let board = Board::new(size).unwrap();
    (0..count).map(|seed| Solver::new().seed(seed).solve(&board).unwrap().unwrap()).collect()
}

fn written(solutions: &[Solution], format: Format, base: Base) -> Vec<u8> {
    let mut writer = Writer::new(Vec::new(), format, base);
    solutions.iter().for_each(|solution| writer.write(solution).unwrap());
    writer.finish().unwrap()
}

fn assert_reads_back(solutions: &[Solution], formats: &[Format]) {
    for (&format, base) in formats.iter().flat_map(|f| [(f, Base::Zero), (f, Base::One)]) {
        // Nothing in the text tells rows from columns, so it is read as the transposed board.
        let seen =
            |at: Square| if format == Format::Rows { (at.column, at.row).into() } else { at };
        let mut expected: Vec<Vec<Square>> =
            solutions.iter().map(|one| one.queens().map(seen).collect()).collect();
        expected.iter_mut().for_each(|queens| queens.sort());
        let text = written(solutions, format, base);
        let case =
            format!("{} of size {}, {format}, base {base}", solutions.len(), solutions[0].size());
        let answers = Reader::new().answers(&text[..], None).expect(&case);
        let read: Vec<Vec<_>> = answers.map(|one| one.expect(&case).queens().collect()).collect();
        assert!(read == expected, "{case}");
        let boards = Reader::new().puzzles(&text[..]).expect(&case);
        assert!(
            boards.iter().map(|one| one.queens().collect::<Vec<_>>()).eq(expected.clone()),
            "{case}"
        );
    }
}

#[test]
fn every_format_reads_back_at_every_small_size() {
    for size in (4..=17).chain([1, 25, 26, 27, 100, 101]) {
        for count in if size == 1 { 1..=1 } else { 1..=3 } {
            assert_reads_back(&solutions(size, count), Format::ALL);
        }
    }
    assert_reads_back(&[solutions(8, 1), solutions(4, 2), solutions(9, 1)].concat(), Format::ALL);
}

#[test]
fn long_lines_and_long_files_read_back() {
    assert_reads_back(&solutions(400, 1), Format::ALL);
    assert_reads_back(&solutions(30_000, 2), &[Format::Columns, Format::Jsonl, Format::Fen]);
    let many: Vec<Solution> = solutions(8, 7).into_iter().cycle().take(2000).collect();
    assert_reads_back(&many, Format::ALL);
}

/// Hands over so many bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

#[test]
fn a_long_line_reads_the_same_wherever_it_is_cut() {
    let solution = &solutions(20_000, 1)[0];
    let line = |item: fn(Square) -> String, between: &str| {
        solution.queens().map(item).collect::<Vec<_>>().join(between)
    };
    let column = |queen: Square| queen.column.to_string();
    for text in [
        format!("Solution 1: {} 12 ms // {}\n", line(column, " "), line(column, " ")),
        format!("{} # {}\n", line(column, " "), line(column, " ")),
        format!("q = [{}];\n", line(column, ", ")),
        format!("{}\n", line(column, ",")),
        format!("[{}]", line(|queen| format!("({}, {})", queen.row, queen.column), ", ")),
        format!("{{{}}}", line(|queen| format!("{}: {}", queen.row, queen.column), ", ")),
        line(|queen| format!("queen({}, {})", queen.row + 1, queen.column + 1), " "),
    ] {
        for bytes in [1001, 30_011, usize::MAX] {
            let read = Reader::new().answers(Trickle(text.as_bytes(), bytes), None).unwrap();
            let read: Vec<_> = read.map(|answer| answer.expect(&text[..30])).collect();
            assert!(read.len() == 1 && read[0].queens().eq(solution.queens()), "{}", &text[..30]);
        }
    }
}

#[test]
fn deep_in_a_listing_lines_are_numbered_and_faults_are_found() {
    let many: Vec<Solution> = solutions(8, 7).into_iter().cycle().take(2000).collect();
    let text = String::from_utf8(written(&many, Format::Grid, Base::One)).unwrap();
    for ending in ["\n", "\r\n", "\r"] {
        let mut lines: Vec<&str> = text.lines().collect();
        lines[9 * 1500 + 2] = "Q......Q";
        lines[9 * 1900 + 3] = "..Z.....";
        let text = lines.join(ending);
        for (index, answer) in Reader::new().answers(text.as_bytes(), None).unwrap().enumerate() {
            match answer {
                Ok(answer) => {
                    assert_eq!(answer.line(), Some(9 * index + 1));
                    assert_eq!(answer.check(None).is_solution(), index != 1500);
                    assert!(index < 1900);
                }
                Err(error) => assert_eq!((index, error.line()), (1900, Some(9 * 1900 + 4))),
            }
        }
    }
    let array = written(&many, Format::Leetcode, Base::One);
    let spaced = String::from_utf8_lossy(&array).replace(',', ", ");
    assert_eq!(puzzles(spaced, "").unwrap(), puzzles(&text, "").unwrap());
    let unclosed = puzzles(&array[..array.len() - 2], "").unwrap_err();
    assert!(unclosed.to_string().contains("cut off"));
}

#[test]
fn random_puzzles_read_the_same_in_every_shape() {
    let mut random = Pcg64::seed_from_u64(1);
    for _ in 0..60 {
        let size = random.random_range(5..14);
        let mut board = Board::new(size).unwrap();
        for index in 0..size * size {
            match random.random_range(0..12) {
                0 => board.add_queen((index / size, index % size)).unwrap(),
                1 | 2 => board.block((index / size, index % size)).unwrap(),
                _ => continue,
            };
        }
        let expected = picture(std::slice::from_ref(&board));
        let grid = |left: &str, between: &str, right: &str, free: &str| {
            let cells = |row: &str| {
                row.chars().map(|c| c.to_string().replace('.', free)).collect::<Vec<_>>()
            };
            expected
                .split('/')
                .map(|row| [left, &cells(row).join(between), right].concat())
                .collect::<String>()
        };
        let list = |squares: Vec<Square>, base: usize, open: &str, close: &str| {
            let one = |at: &Square| format!("{open}{},{}{close}", at.row + base, at.column + base);
            squares.iter().map(one).collect::<String>()
        };
        let (queens, blocked) = (|| board.queens().collect(), || board.blocked().collect());
        for text in [
            grid("", "", "\n", "."),
            grid("  ", " ", " \r\n", "_"),
            grid("", " ", "\n", "-"),
            grid("", ",", "\n", ""),
            grid("", "\t", "\n", ""),
            grid("| ", " | ", " |\n", " "),
            grid("\"", "", "\",", "."),
            format!(
                "letting n = {size}\nletting init = [{}]\nletting blocks = [{}]\n",
                list(queens(), 0, "[", "], "),
                list(blocked(), 1, "[", "],\n"),
            ),
            format!(
                "num(1..{size}).\n{}{}",
                list(blocked(), 1, "block(", ").\n"),
                list(queens(), 1, "queen(", "). ")
            ),
        ] {
            assert_eq!(puzzles(&text, "").expect(&text), expected, "{text}");
        }
    }
}

#[test]
fn a_file_cut_inside_a_board_is_never_taken_for_right() {
    let solutions = solutions(8, 2);
    for &format in Format::ALL {
        let text = written(&solutions, format, Base::One);
        let first = written(&solutions[..1], format, Base::One).len();
        // A number alone, which may be how many boards there were, is no sign of a cut.
        for end in first + 3..text.trim_ascii_end().len() {
            let mut answers = Reader::new().answers(&text[..end], None).unwrap();
            let is_right = answers.all(|one| one.is_ok_and(|one| one.check(None).is_solution()));
            assert!(!is_right, "{:?}", String::from_utf8_lossy(&text[..end]));
        }
    }
}

#[test]
fn mangled_files_never_panic() {
    let mut samples: Vec<Vec<u8>> =
        Format::ALL.iter().map(|&f| written(&solutions(5, 2), f, Base::One)).collect();
    samples.extend(
        [
            "n = 4\n+---+---+\n2 |###| ♛ | 2\n1 |   |###| 1\n  a b\n",
            "[[“.Q…”,”…Q”, // one\n“Q…”,“…Q.”]]",
            "Title;;;\n;;#;\n;;;Q\n;;;\n#;;;\n",
            ".*..  ..*.\n...*  *...\n*...  ...*\n..*.  .*..\n",
            "0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0\n",
            "4\n0 1\n1 3\n2 0\n3 2\n",
            "SOLN COLUMN\n1 2 4 1 3\n5\n0 2 4\n-1 3\n3142\n",
            "Queens: b4 d3\na2c1\n",
            "letting n = 4\nletting init = [[1, 3]]\nnumdiags = 1\ndiags = [[3, 0]]\n",
            "#const n=4.\nnum(1..n). block(1,3).\nAnswer: 1\nqueen(2,4) queen(1,2)\n",
        ]
        .map(Vec::from),
    );
    let scraps: Vec<&str> = "\n \n\n [ ] ( ) \" , ; | \t : = / . Q * # … 0 1 9 -1 a 99999999999999999999 4294967295 é \\ \x1b[".split(' ').chain([" "]).collect();
    let mut random = Pcg64::seed_from_u64(2);
    let (mut read, mut refused) = (0, 0);
    for _ in 0..3000 {
        let mut text = samples.choose(&mut random).unwrap().clone();
        for _ in 0..random.random_range(1..4) {
            let start = random.random_range(0..=text.len());
            let end = text.len().min(start + *[0, 0, 1, 1, 4, 1000].choose(&mut random).unwrap());
            let scrap = match random.random_range(0..8) {
                0 => samples.choose(&mut random).unwrap(),
                1 | 2 => &[][..],
                _ => scraps.choose(&mut random).unwrap().as_bytes(),
            };
            text.splice(start..end, scrap.iter().copied());
        }
        let reader = Reader::new()
            .format(InputFormat::ALL.get(random.random_range(0..40)).copied())
            .size([1, 4, 5].get(random.random_range(0..12)).copied())
            .base([Base::Zero, Base::One].get(random.random_range(0..8)).copied());
        let attempt = std::panic::catch_unwind(|| {
            let answers = reader.answers(&text[..], None).into_iter().flatten().flatten();
            for answer in answers.filter(|answer| answer.size() < 1000) {
                assert!(answer.queens().all(|at| at.row.max(at.column) < answer.size()));
                answer.check(None);
            }
            reader.puzzles(&text[..]).is_ok()
                | reader
                    .positions(&text[..])
                    .is_ok_and(|mut boards| boards.all(|board| board.is_ok()))
        });
        match attempt {
            Ok(true) => read += 1,
            Ok(false) => refused += 1,
            Err(_) => panic!("{reader:?} on {:?}", String::from_utf8_lossy(&text)),
        }
    }
    assert!(read > 100 && refused > 100, "{read} read and {refused} refused");
}
