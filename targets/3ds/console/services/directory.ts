// srv:, which hands out sessions: only to a registered client, and only those that its extended header names.
import { Buffer } from "node:buffer";
import { type Commands, Session } from "../ipc.ts";
import type { Kernel } from "../kernel.ts";
import { KernelEvent } from "../objects.ts";
import { demand } from "../violation.ts";

export interface Service {
  /** The system module that a title must depend on, unless it always runs. */
  module?: string;
  commands: Commands;
}

const [TERMINATE, RELAUNCH]: number[] = [0x100, 0x3000];

export function directory(kernel: Kernel, services: Record<string, Service>, relaunch: () => void): Session {
  const { serviceAccessControl, dependency } = kernel.launch.permissions;
  const notifications = new KernelEvent();
  let registered = false;
  return new Session("srv:", {
    0x00010002: (request) => { // RegisterClient
      request.processId();
      registered = true;
    },
    0x00050100: ({ words: [low, high, length] }) => { // GetServiceHandle
      const name = Buffer.from(Uint32Array.of(low, high).buffer).toString("latin1", 0, length);
      demand(registered, "permission", "a service was asked for before RegisterClient");
      demand(serviceAccessControl.includes(name), "permission", `${name} is not in the extended header`);
      demand(services[name], "request", `${name} is not emulated on this model`);
      const { module, commands } = services[name];
      demand(!module || dependency.includes(module), "permission", `${name} needs a dependency on ${module}`);
      return [0, 0, kernel.open(new Session(name, commands))];
    },
    0x00020000: () => [0, 0, kernel.open(notifications)], // EnableNotification
    0x00090040: (request) => request.expectWords(TERMINATE), // Subscribe
    0x000c0080: (request) => { // PublishToSubscriber
      request.expectWords(RELAUNCH, 0);
      relaunch();
      notifications.signalled = true;
    },
    0x000b0000: () => [0, TERMINATE], // ReceiveNotification
  });
}
