//! Printing and stopping, through the debugger. On a real board, put your UART here.

use cortex_m_semihosting::{debug, hio};

/// Writes for `ufmt`, which is a fraction of the size of `core::fmt`.
pub struct Console(hio::HostStream);

impl Console {
    pub fn open() -> Self {
        hio::hstdout().map_or_else(|()| stop(debug::EXIT_FAILURE), Self)
    }
}

impl ufmt::uWrite for Console {
    type Error = ();

    fn write_str(&mut self, text: &str) -> Result<(), ()> {
        self.0.write_all(text.as_bytes())
    }
}

pub fn stop(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    stop(debug::EXIT_FAILURE)
}
