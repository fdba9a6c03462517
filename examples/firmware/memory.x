/* A small Cortex-M0. The emulated micro:bit has more of both. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 8K
  RAM : ORIGIN = 0x20000000, LENGTH = 1K
}
