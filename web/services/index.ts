import type { HostServices } from '../page/bindings.ts';
import { appearanceServices } from './appearance.ts';
import { fileServices } from './files.ts';
import { historyServices } from './history.ts';
import { printingServices } from './printing.ts';
import { projectorServices } from './projector.ts';
import { recordServices } from './records.ts';
import { reviewServices } from './reviews.ts';
import { savingServices } from './saving.ts';
import { scormServices } from './scorm.ts';
import { type Bytes, messageOf, type Service } from './service.ts';
import { sharingServices } from './sharing.ts';
import { soundServices } from './sound.ts';
import { teachingServices } from './teaching.ts';
import type { Workers } from './workers.ts';

/** Routes each request from C++ to the service for its topic. */
export function createServices(
  workers: Workers,
  deliver: (id: number, json: string, bytes: Bytes) => void,
): HostServices {
  const services: Record<string, Service> = {
    ...appearanceServices,
    ...fileServices,
    ...historyServices,
    ...printingServices,
    ...projectorServices,
    ...recordServices,
    ...reviewServices,
    ...savingServices,
    ...scormServices,
    ...sharingServices,
    ...soundServices,
    ...teachingServices,
    job: workers.service('job'),
    readCells: workers.service('readCells'),
  };
  const calls = new Map<number, AbortController>();

  return {
    request(id, topic, json, bytes): void {
      const call = new AbortController();
      if (id !== 0) calls.set(id, call);
      // C++ is in the middle of a frame when it asks, so even a prompt reply has to wait.
      const reply = (data: object, replyBytes: Bytes = new Uint8Array()): void => {
        queueMicrotask(() => {
          if (calls.has(id)) deliver(id, JSON.stringify(data), replyBytes);
        });
      };
      const serve = async (): Promise<void> => {
        const service = services[topic];
        if (!service) throw new Error(`There is no service named "${topic}".`);
        await service({ data: JSON.parse(json) as never, bytes, reply, signal: call.signal });
      };
      serve().catch((failure: unknown) => {
        reply({ error: messageOf(failure) });
      });
    },
    cancel(id): void {
      calls.get(id)?.abort();
      calls.delete(id);
    },
  };
}
