//! Every operation of every kernel that this CPU has, against plain arithmetic on random input.

use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::*;

/// Runs a task on each kernel that the CPU has. Says which kernels it could not run.
pub(crate) fn on_every_kernel<T: KernelTask + Clone>(task: T) -> Vec<(String, T::Output)> {
    let mut outputs = Vec::new();
    for &kernel in &Kernel::ALL[1..] {
        match kernel.try_run(task.clone()) {
            Some(output) => outputs.push((kernel.to_string(), output)),
            None => eprintln!("not tested here: this CPU lacks the {kernel} kernel"),
        }
    }
    #[cfg(target_arch = "x86_64")]
    if !is_x86_feature_detected!("avx512bitalg") {
        eprintln!("not tested here: this CPU lacks the bitalg instructions");
    }
    outputs
}

/// Zero, full and sparse numbers as well as even ones.
fn varied(random: &mut Pcg64Mcg) -> u64 {
    match random.random_range(0..5) {
        0 => 0,
        1 => u64::MAX,
        2 => 1 << random.random_range(0..64),
        _ => random.next_u64(),
    }
}

fn word<S: Simd>(simd: S, mut limb: impl FnMut() -> u64) -> S::Word {
    let mut word = simd.splat(0);
    word.limbs_mut().fill_with(&mut limb);
    word
}

macro_rules! kernel_test {
    ($name:ident, |$simd:ident, $random:ident| $body:block) => {
        #[test]
        fn $name() {
            #[derive(Clone)]
            struct Check;
            impl KernelTask for Check {
                type Output = ();

                fn run<S: Simd>(self, $simd: S) {
                    let $random = &mut Pcg64Mcg::seed_from_u64(1);
                    $simd.run(|| $body)
                }
            }
            on_every_kernel(Check);
        }
    };
}

kernel_test!(words_work_limb_by_limb, |simd, random| {
    for bits in (0..64).cycle().take(640) {
        let [a, b, c] = [(); 3].map(|()| word(simd, || varied(random)));
        let (sum, carry) = a.full_add(b, c);
        let small = a.shift_right(1);
        let results = [a & b, a | b, a ^ b, a.without(b), a.shift_left(bits), a.shift_right(bits)];
        for limb in 0..LIMBS {
            let [a, b, c] = [a, b, c].map(|word| word.limbs()[limb]);
            let expected = [a & b, a | b, a ^ b, a & !b, a << bits, a >> bits];
            assert_eq!(results.map(|word| word.limbs()[limb]), expected);
            assert_eq!(sum.limbs()[limb], a ^ b ^ c);
            assert_eq!(carry.limbs()[limb], a & b | a & c | b & c);
            assert_eq!(simd.splat(a).limbs()[limb], a);
        }
        let ones = small.limbs().iter().zip(b.limbs()).map(|(a, b)| a + u64::from(b.count_ones()));
        assert_eq!(small.plus_ones_of(b).limbs(), Vec::from_iter(ones));
        assert_eq!(small.plus(small).limbs(), small.shift_left(1).limbs());
        for (limb, bits) in a.limbs().iter().enumerate() {
            let ones = bits.to_le_bytes().map(|byte| byte.count_ones() as u8);
            assert_eq!(a.ones_in_bytes().limbs()[limb].to_le_bytes(), ones);
            assert_eq!(a.limbs_in_use() >> limb & 1 == 1, *bits != 0);
        }
    }
    assert!(simd.splat(0).is_zero());
    for bit in 0..64 * LIMBS {
        let mut one = simd.splat(0);
        one.limbs_mut()[bit / 64] = 1 << (bit % 64);
        assert!(!one.is_zero(), "bit {bit}");
    }
});

fn check_transposing<S: Simd, const SIDE: usize>(simd: S, random: &mut Pcg64Mcg) {
    let before: [_; SIDE] = std::array::from_fn(|_| word(simd, || random.next_u64()));
    let mut after = before;
    transpose(simd, &mut after);
    let at = |word: S::Word, bit: usize| word.limbs()[bit / 64] >> (bit % 64) & 1;
    for (row, &after) in after.iter().enumerate() {
        for bit in 0..64 * LIMBS {
            assert_eq!(at(after, bit), at(before[bit % SIDE], bit - bit % SIDE + row));
        }
    }
}

kernel_test!(transposing_swaps_rows_and_bits, |simd, random| {
    check_transposing::<_, 8>(simd, random);
    check_transposing::<_, 16>(simd, random);
    check_transposing::<_, 32>(simd, random);
    check_transposing::<_, 64>(simd, random);
});

kernel_test!(bytes_are_picked_from_their_own_half, |simd, random| {
    let bytes = |limbs: &[u64]| Vec::from_iter(limbs.iter().flat_map(|it| it.to_le_bytes()));
    for _ in 0..100 {
        let from = word(simd, || random.next_u64());
        let mut place =
            |()| Some(random.random_range(0..20)).filter(|&it| it < 16).unwrap_or(u8::MAX);
        let order = word(simd, || u64::from_le_bytes([(); 8].map(&mut place)));
        let expected =
            bytes(order.limbs()).into_iter().enumerate().map(|(at, place)| match place {
                u8::MAX => 0,
                _ => bytes(from.limbs())[at / 16 * 16 + usize::from(place)],
            });
        assert_eq!(bytes(from.pick_bytes(order).limbs()), Vec::from_iter(expected));
    }
});

fn check_lanes<L: Lanes>(zero: L, random: &mut Pcg64Mcg) {
    let cut = |wide: u32| L::Number::low_bits(wide.into()).into();
    let load = |numbers: &[u32]| {
        zero.load(&Vec::from_iter(numbers.iter().map(|&number| Number::low_bits(number.into()))))
    };
    let chosen = |lanes: L, (choice, count): (L::Choice, usize)| -> Vec<u32> {
        let mut numbers = vec![L::Number::default(); L::COUNT];
        lanes.store_chosen(choice, &mut numbers);
        numbers[..count].iter().map(|&number| number.into()).collect()
    };
    let read = |lanes: L| chosen(lanes, zero.splat(Number::low_bits(1)).choose(zero));
    for bits in (0..L::Number::BITS as u32).cycle().take(2000) {
        let [a, b, c] =
            [(); 3].map(|()| Vec::from_iter((0..L::COUNT).map(|_| cut(varied(random) as u32))));
        let (x, y) = (load(&a), load(&b));
        let (left, right) = (x.shift_left(bits), x.shift_right(bits));
        let results =
            [x & y, x | y, x ^ y, x.without(y), x.min(y), x.without_lowest(), left, right];
        let results = results.map(read);
        for (lane, (&a, &b)) in a.iter().zip(&b).enumerate() {
            let rest = a & a.wrapping_sub(1);
            let expected =
                [a & b, a | b, a ^ b, a & !b, Ord::min(a, b), rest, a << bits, a >> bits];
            assert_eq!(results.each_ref().map(|lanes| lanes[lane]), expected.map(cut));
        }
        let expected = (0..L::COUNT).filter(|&lane| b[lane] != 0 && c[lane] == 0).map(|l| a[l]);
        assert_eq!(chosen(x, y.choose(load(&c))), Vec::from_iter(expected));
        assert_eq!(read(zero.splat(Number::low_bits(1 << bits)).position()), vec![bits; L::COUNT]);
    }
}

kernel_test!(lanes_work_one_by_one, |simd, random| {
    check_lanes(simd.lanes().0, random);
    check_lanes(simd.lanes().1, random);
});

#[test]
fn auto_is_the_widest_and_a_lacking_kernel_is_refused() {
    let available = Kernel::available();
    assert_eq!(available.last(), Some(&Kernel::Portable));
    assert_eq!(Kernel::Auto.resolve().unwrap(), available[0]);
    for &kernel in &Kernel::ALL[1..] {
        match kernel.resolve() {
            Ok(resolved) => assert!(resolved == kernel && available.contains(&kernel)),
            Err(error) => {
                let error = error.to_string();
                assert!(
                    error.contains(&format!("lacks the {kernel}")) && error.ends_with("portable")
                );
                assert!(!available.contains(&kernel));
            }
        }
    }
}

kernel_test!(filtering_keeps_the_keys_that_fit_and_their_tags, |simd, random| {
    for which in 0..=u8::MAX {
        let (queen, fits) = (1 << random.random_range(0..64), |at: &usize| which >> at & 1 == 1);
        let keys = std::array::from_fn(|at| {
            if fits(&at) { varied(random) & !queen } else { varied(random) | queen }
        });
        let (tags, mut kept_keys, mut kept_tags) = (random.random(), [0; _], [0; _]);
        assert_eq!(simd.filter(&keys, queen, &mut kept_keys), which);
        simd.keep(&tags, which, &mut kept_tags);
        for (to, from) in (0..keys.len()).filter(fits).enumerate() {
            assert_eq!((kept_keys[to], kept_tags[to]), (keys[from], tags[from]));
        }
    }
});
