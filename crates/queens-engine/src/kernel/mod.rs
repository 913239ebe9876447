//! The vector instruction sets, and the choice among them at run time. The engines are written
//! once, over the traits `Simd` and `Word`; this is the only module with `unsafe` in it.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
pub(crate) mod fields;
pub(crate) mod fits;
mod lanes;
mod layers;
#[cfg(target_arch = "aarch64")]
mod neon;
pub(crate) mod piles;
mod portable;
mod simd;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(test)]
pub(crate) mod tests;
mod word;

pub(crate) use lanes::{Lanes, Number};
pub(crate) use layers::{LOW_PLANES, Layer, MOST_LAYERS, SLOTS, Slot, count_layers, half_add};
pub(crate) use portable::Portable;
pub(crate) use simd::{Simd, transpose};
pub(crate) use word::{LIMBS, Word};

use crate::Error;
use crate::choices::choices;

choices! {
    /// The instructions that the fast engines use. The choice never changes an answer.
    #[derive(Default)]
    pub enum Kernel as "kernel" {
        /// The widest that the CPU has.
        #[default]
        Auto = "auto",
        /// AVX-512 on x86-64: 512-bit vectors for listing, and 256-bit ones for counting.
        Avx512 = "avx512",
        /// 256-bit vectors on x86-64.
        Avx2 = "avx2",
        /// 128-bit vectors on 64-bit Arm.
        Neon = "neon",
        /// 128-bit vectors in WebAssembly that was built with `-C target-feature=+simd128`.
        Simd128 = "simd128",
        /// Plain words, on any CPU.
        Portable = "portable",
    }
}

/// Work that is written once for every instruction set.
pub(crate) trait KernelTask {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

impl Kernel {
    /// The kernels that this CPU has, the widest first. The last is always `Portable`.
    pub fn available() -> Vec<Self> {
        struct Nothing;
        impl KernelTask for Nothing {
            type Output = ();

            fn run<S: Simd>(self, _simd: S) {}
        }
        Self::ALL.iter().copied().filter(|kernel| kernel.try_run(Nothing).is_some()).collect()
    }

    /// The kernel that this choice means on this CPU. Fails if the CPU lacks it.
    pub fn resolve(self) -> Result<Self, Error> {
        let available = Self::available();
        match self {
            Self::Auto => Ok(available[0]),
            _ if available.contains(&self) => Ok(self),
            _ => {
                let names: Vec<String> = available.iter().map(Self::to_string).collect();
                let names = names.join(", ");
                let cause = format!("this CPU lacks the {self} kernel: choose from auto, {names}");
                Err(Error::Setting(cause))
            }
        }
    }

    pub(crate) fn run<T: KernelTask>(self, task: T) -> Result<T::Output, Error> {
        Ok(self.resolve()?.try_run(task).expect("a resolved kernel is available"))
    }

    fn try_run<T: KernelTask>(self, task: T) -> Option<T::Output> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::Avx512::detect().map(|simd| task.run(simd)),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::Avx2::detect().map(|simd| task.run(simd)),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => neon::Neon::detect().map(|simd| task.run(simd)),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => Some(task.run(simd128::Simd128)),
            Self::Portable => Some(task.run(Portable)),
            _ => None,
        }
    }
}
