//! How each emulated machine starts, prints and stops.

/// Prints `words` and stops the machine.
pub fn finish(words: &[&str]) -> ! {
    words.iter().flat_map(|word| word.bytes()).for_each(machine::print);
    loop {
        machine::stop();
    }
}

#[cfg(any(target_arch = "arm", target_arch = "riscv32"))]
mod machine {
    use core::arch::{asm, global_asm};

    // Cortex-M boots from a vector table. The M4F may use its floating-point registers for copies.
    #[cfg(all(target_arch = "arm", target_endian = "little"))]
    global_asm!(
        ".section .vectors, \"a\"", ".word 0x20004000, entry",
        ".text", ".global entry", ".thumb_func", "entry:",
        "ldr r0, =0xE000ED88", "ldr r1, =0xF00000", "str r1, [r0]", "bl {}",
        sym crate::run,
    );
    #[cfg(all(target_arch = "arm", target_endian = "big"))]
    global_asm!(".global entry", "entry:", "ldr sp, =0x41000000", "bl {}", sym crate::run);
    #[cfg(target_arch = "riscv32")]
    global_asm!(
        ".section .text.start", ".global entry", "entry:", "li sp, 0x81000000", "call {}",
        sym crate::run,
    );

    fn semihosting(operation: usize, argument: usize) {
        // SAFETY: the emulator reads at most the byte that `argument` points to.
        unsafe {
            #[cfg(all(target_arch = "arm", target_endian = "little"))]
            asm!("bkpt 0xAB", inout("r0") operation => _, in("r1") argument);
            #[cfg(all(target_arch = "arm", target_endian = "big"))]
            asm!("svc 0x123456", inout("r0") operation => _, in("r1") argument, out("lr") _);
            #[cfg(target_arch = "riscv32")]
            asm!(
                ".balign 16", ".option push", ".option norvc",
                "slli x0, x0, 31", "ebreak", "srai x0, x0, 7", ".option pop",
                inout("a0") operation => _, in("a1") argument,
            );
        }
    }

    pub fn print(byte: u8) {
        const WRITE_CHARACTER: usize = 0x03;
        semihosting(WRITE_CHARACTER, &raw const byte as usize);
    }

    pub fn stop() {
        const EXIT: usize = 0x18;
        const APPLICATION_EXIT: usize = 0x2_0026;
        semihosting(EXIT, APPLICATION_EXIT);
    }
}

#[cfg(target_arch = "avr")]
mod machine {
    const UART_STATUS: *mut u8 = 0xC0 as _;
    const UART_CONTROL: *mut u8 = 0xC1 as _;
    const UART_DATA: *mut u8 = 0xC6 as _;
    const TRANSMIT: u8 = 1 << 3;
    const READY: u8 = 1 << 5;

    #[unsafe(no_mangle)]
    extern "C" fn main() -> ! {
        crate::run()
    }

    pub fn print(byte: u8) {
        // SAFETY: these are the ATmega328P's UART registers.
        unsafe {
            UART_CONTROL.write_volatile(TRANSMIT);
            while UART_STATUS.read_volatile() & READY == 0 {}
            UART_DATA.write_volatile(byte);
        }
    }

    pub fn stop() {
        // SAFETY: sleeping with interrupts off only halts.
        unsafe { core::arch::asm!("cli", "sleep") }
    }
}

#[cfg(target_arch = "wasm32")]
mod machine {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        #[link_name = "print"]
        safe fn host_print(byte: u8);
        #[link_name = "stop"]
        safe fn host_stop();
    }

    #[unsafe(no_mangle)]
    extern "C" fn entry() -> ! {
        crate::run()
    }

    pub fn print(byte: u8) {
        host_print(byte);
    }

    pub fn stop() {
        host_stop();
    }
}
