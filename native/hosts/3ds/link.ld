/* Three page-aligned segments whose sizes are whole words: the shape that both package formats need. */
ENTRY(_start)

PHDRS {
  text PT_LOAD FLAGS(5);
  rodata PT_LOAD FLAGS(4);
  data PT_LOAD FLAGS(6);
}

SECTIONS {
  . = 0x100000;
  .text : { KEEP(*(.entry)) *(.text .text.*) . = ALIGN(4); } :text
  .rodata : ALIGN(0x1000) { *(.rodata .rodata.*) . = ALIGN(4); } :rodata
  .data : ALIGN(0x1000) { *(.data .data.*) . = ALIGN(4); } :data
  .bss : { bss_start = .; *(.bss .bss.* COMMON) . = ALIGN(4); bss_end = .; } :data
  /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .comment .debug*) }
}
