//! The macro that declares the constants which a tuner may set.

/// Declares `Tuning`, with a method for each line of the form
///
/// ```text
/// /// What it means.
/// name = default, min..=max, step 10;
/// ```
///
/// The step is how far the tuner moves the value to each side at the end of a run: enough to cost
/// a few Elo if the default is right. In a normal build `Tuning` is empty, and each method returns
/// a constant. With the feature `tune` it holds the values of one engine.
macro_rules! tunables {
    ($(
        $(#[doc = $doc:literal])+
        $name:ident = $default:literal, $min:literal..=$max:literal, step $step:literal;
    )+) => {
        $(const _: () = assert!(
            $min <= $default && $default <= $max && 0 < $step && $step < $max - $min,
            concat!("the default or the step of ", stringify!($name), " does not fit its range"),
        );)+

        #[cfg(not(feature = "tune"))]
        #[derive(Clone, Copy)]
        pub(super) struct Tuning;

        #[cfg(not(feature = "tune"))]
        impl Tuning {
            pub(super) const DEFAULT: Tuning = Tuning;

            $(
                $(#[doc = $doc])+
                #[inline(always)]
                pub(super) const fn $name(&self) -> i32 {
                    $default
                }
            )+
        }

        /// A value for each tuned constant of the search.
        #[cfg(feature = "tune")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($name: i32,)+
        }

        #[cfg(feature = "tune")]
        impl Tuning {
            /// The values of a normal build.
            pub const DEFAULT: Tuning = Tuning { $($name: $default,)+ };

            /// All the constants, in the order of their declaration.
            pub const TUNABLES: &[$crate::search::tune::Tunable] = &[$(
                $crate::search::tune::Tunable {
                    name: stringify!($name),
                    doc: concat!($($doc),+).trim_ascii(),
                    default: $default,
                    min: $min,
                    max: $max,
                    step: $step,
                    field: |tuning| &mut tuning.$name,
                },
            )+];

            $(
                $(#[doc = $doc])+
                #[inline(always)]
                pub(super) const fn $name(&self) -> i32 {
                    self.$name
                }
            )+
        }
    };
}

pub(super) use tunables;
