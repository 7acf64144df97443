// The system calls. Where a console would return an error that a correct program never meets, these stop the test.
import { hex, PAGE } from "../formats/executable.ts";
import { send, type Session } from "./ipc.ts";
import { JUNK, type Kernel, type SystemCalls } from "./kernel.ts";
import { KernelEvent, Mutex, ResourceLimits, SharedBlock, Waitable } from "./objects.ts";
import { Access } from "./processor.ts";
import { demand, Violation } from "./violation.ts";

export const OWN_PROCESS: number = 0xffff8001;
const [HEAP_START, HEAP_END, SHARED_START, SHARED_END]: number[] = [0x08000000, 0x0e000000, 0x10000000, 0x14000000];
const [ALLOCATE, ALLOCATE_LINEAR, COMMITTED_MEMORY]: number[] = [3, 0x10003, 1];
const [OUT_OF_MEMORY, TIMED_OUT]: number[] = [0xd86007f3, 0x09401bfe];

function seconds(low: number, high: number): number {
  return ((high | 0) * 2 ** 32 + low) / 1e9;
}

export function systemCalls(kernel: Kernel, directory: Session, exited: () => void): SystemCalls {
  const { memory, launch } = kernel;
  let nextLinear = launch.linearAddress + 0x300000;

  function allocate([operation, address, , size, access]: number[]): number[] {
    demand(size > 0 && size % PAGE === 0 && address % PAGE === 0, "system call", "memory comes in whole pages");
    demand(access === Access.ReadWrite, "system call", "new memory is for reading and writing");
    if (operation === ALLOCATE) {
      const fits = address >= HEAP_START && address + size <= HEAP_END && memory.isFree(address, size);
      demand(fits, "memory", `${size} bytes at ${hex(address)} are not a free part of the 96 MiB heap area`);
    } else {
      demand(operation === ALLOCATE_LINEAR && address === 0, "system call", `operation ${hex(operation)} is unknown`);
    }
    if (kernel.committedBytes + size > launch.memoryBytes) return [OUT_OF_MEMORY];
    kernel.committedBytes += size;
    if (operation === ALLOCATE) memory.map(address, new Uint8Array(size), access);
    else memory.mapLinear(address = (nextLinear += size) - size, size);
    return [0, address];
  }

  function createThread([priority, entry, argument, stackTop, core]: number[]): number[] {
    demand(priority >= 0x18 && priority <= 0x3f, "system call", `priority ${hex(priority)} is out of range`);
    demand(stackTop % 8 === 0, "alignment", "a stack must be aligned to 8");
    demand([-2, 0].includes(core | 0), "permission", `a thread on core ${core | 0} has not been given any time there`);
    return [0, kernel.open(kernel.createThread(entry, argument, stackTop, priority))];
  }

  function mapBlock([handle, address, access, otherAccess]: number[]): number[] {
    const block = kernel.lookUp(handle, SharedBlock);
    const fits = address >= SHARED_START && address < SHARED_END && address % PAGE === 0 && memory.isFree(address, 1);
    demand(fits, "memory", `a shared block cannot go at ${hex(address)}`);
    demand((access & block.mostAccess) === access && otherAccess === 0x10000000, "permission", "too much access");
    memory.map(address, block.bytes, access);
    return [0];
  }

  function reportMemory([values, handle, resources, count]: number[], bytes: number): number[] {
    kernel.lookUp(handle, ResourceLimits);
    const known = count === 1 && memory.view(resources, 4).getUint32(0, true) === COMMITTED_MEMORY;
    demand(known, "system call", "only the memory limit is emulated");
    memory.view(values, 8, Access.ReadWrite).setBigUint64(0, BigInt(bytes), true);
    return [0];
  }

  const done = (_effect: unknown): number[] => [0];
  return {
    0x01: allocate,
    0x03: () => done(exited()),
    0x08: createThread,
    0x09: (_, thread) => done(thread.ended = true),
    0x0a: ([low, high], thread) => done(kernel.block(thread, [], seconds(low, high), JUNK)),
    0x13: ([, held], thread) => {
      const mutex = new Mutex();
      if (held) mutex.take(thread);
      return [0, kernel.open(mutex)];
    },
    0x14: ([handle], thread) => {
      const mutex = kernel.lookUp(handle, Mutex);
      demand(mutex.owner === thread && mutex.depth > 0, "system call", "a mutex was released but not held");
      return done(mutex.depth--);
    },
    0x17: ([, staysSet]) => [0, kernel.open(new KernelEvent(staysSet === 1))],
    0x18: ([handle]) => done(kernel.lookUp(handle, KernelEvent).signalled = true),
    0x19: ([handle]) => done(kernel.lookUp(handle, KernelEvent).signalled = false),
    0x1e: ([otherAccess, address, size]) => {
      const fits = address >= HEAP_START && address + size <= HEAP_END && (address | size) % PAGE === 0;
      demand(fits, "memory", "a block for a service must be whole pages of the heap");
      return [0, kernel.open(new SharedBlock(otherAccess))];
    },
    0x1f: mapBlock,
    0x20: ([handle, address]) => done(memory.unmap(address, kernel.lookUp(handle, SharedBlock).bytes)),
    0x23: ([handle]) => done(kernel.close(handle)),
    0x24: ([handle, , low, high], thread) =>
      done(kernel.block(thread, [kernel.lookUp(handle, Waitable)], seconds(low, high), TIMED_OUT)),
    0x25: ([low, array, count, all, high], thread) => {
      demand(!all, "system call", "waiting for all of several objects is not emulated");
      const handles = memory.view(array, 4 * count);
      const objects = Array.from({ length: count }, (_, i) => kernel.lookUp(handles.getUint32(4 * i, true), Waitable));
      return done(kernel.block(thread, objects, seconds(low, high), TIMED_OUT));
    },
    0x28: () => {
      const ticks = kernel.clock.now + kernel.clock.lead;
      return [ticks % 2 ** 32, Math.floor(ticks / 2 ** 32)];
    },
    0x2d: ([, name]) => {
      demand(new TextDecoder().decode(memory.bytes(name, 5)) === "srv:\0", "system call", "there is no such port");
      return [0, kernel.open(directory)];
    },
    0x32: ([handle], thread) => done(send(kernel, thread, handle)),
    0x38: ([, process]) => {
      demand(process === OWN_PROCESS, "system call", "only the process's own limits can be read");
      return [0, kernel.open(new ResourceLimits())];
    },
    0x39: (registers) => reportMemory(registers, launch.memoryBytes),
    0x3a: (registers) => reportMemory(registers, kernel.committedBytes),
    0x3c: () => {
      throw new Violation("panic", "the program called Break");
    },
  };
}
