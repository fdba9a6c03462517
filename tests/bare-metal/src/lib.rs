//! What every program here but the self-check shares.
#![no_std]

/// Calls a function that does not exist, so a program links only if no panic can be reached.
#[cfg(not(debug_assertions))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}

/// An unoptimised build keeps its overflow checks, so it needs a real handler.
#[cfg(debug_assertions)]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}

/// Whether a variable has this value at build time. The compiler drops the code of the other cases.
#[macro_export]
macro_rules! is_set {
    ($variable:literal, $value:literal) => {
        const {
            match option_env!($variable) {
                Some(value) => matches!(value.as_bytes(), $value),
                None => false,
            }
        }
    };
}
