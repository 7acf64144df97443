@ The first bytes of the program, and of every thread.
  .file "start.S"
  .arm
  .section .entry, "ax"
  .global _start, launch_block, thread_start

@ A homebrew loader finds this block by its signature and fills it in: see LaunchBlock in launch.h.
_start:
launch_block:
  b boot
  .ascii "_prm"
  .word 0, 0x300, 24 << 20, 32 << 20, 0, 0

boot:
  ldr r0, =bss_start
  mov r1, #0
  ldr r2, =bss_end
  sub r2, r2, r0
  bl memset
  ldr sp, =first_stack_top    @ Luma3DS gives only 4096 bytes.
  ldr r0, =run_title

@ Calls the function in r0 and ends the thread.
thread_start:
  mov r1, #0x03000000         @ Default NaN, flush to zero. The kernel leaves FPSCR undefined.
  vmsr fpscr, r1
  blx r0
  svc 0x09

  .bss
  .balign 8
  .space 0x4000
first_stack_top:
