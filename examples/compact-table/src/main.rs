//! Answers from a table that `build.rs` generated. `cargo run` starts it under QEMU.
#![no_std]
#![no_main]

use cortex_m_semihosting::{debug, hprintln};

mod table {
    include!(concat!(env!("OUT_DIR"), "/zebra.rs"));
}

#[cortex_m_rt::entry]
fn main() -> ! {
    for (x, y) in [(15, 15), (4, 6), (2, 3), (16, 0)] {
        hprintln!("0,0 to {},{}: {:?}", x, y, table::zebra_distance(0, 0, x, y));
    }
    stop(debug::EXIT_SUCCESS)
}

fn stop(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    stop(debug::EXIT_FAILURE)
}
