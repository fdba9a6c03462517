//! The panic handler of every program here but the self-check.
#![no_std]

/// Calls a function that does not exist, so a program links only if no panic can be reached.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}
