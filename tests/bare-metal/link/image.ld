/* One region is enough: these programs have no static RAM to set up. */
ENTRY(entry)
SECTIONS {
  . = load_address;
  .vectors : { KEEP(*(.vectors)) }
  .text : { *(.text.start) *(.text .text.*) }
  .rodata : { *(.rodata .rodata.* .srodata .srodata.*) }
  .data : { *(.data .data.* .sdata .sdata.*) }
  .bss : { *(.bss .bss.* .sbss .sbss.*) }
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .eh_frame) }
}
