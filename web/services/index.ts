import type { Bytes } from '../bytes.ts';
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
import { messageOf, type Service } from './service.ts';
import { sharingServices } from './sharing.ts';
import { inSlices, isBulky, Lane } from './slices.ts';
import { soundServices } from './sound.ts';
import { teachingServices } from './teaching.ts';
import type { Workers } from './workers.ts';

/** Routes each request from C++ to the service for its topic. */
export function createServices(
  workers: Workers,
  deliver: (id: number, json: string, bytes: Bytes) => Promise<void>,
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

  const replies = new Lane();
  const lanes = new Map<string, Lane>();
  return {
    request(id, topic, json, parcel): void {
      const call = new AbortController();
      if (id !== 0) calls.set(id, call);
      const reply = (data: object, bytes: Bytes = new Uint8Array()): void => {
        // C++ is in the middle of a frame when it asks, so even a prompt reply has to wait.
        queueMicrotask(() => {
          void replies.add(async () => {
            if (calls.has(id)) await deliver(id, JSON.stringify(data), bytes);
          });
        });
      };
      const fail = (failure: unknown): void => {
        reply({ error: messageOf(failure) });
      };
      const serve = async (bytes: Bytes): Promise<void> => {
        const service = services[topic];
        if (!service) throw new Error(`There is no service named "${topic}".`);
        if (!call.signal.aborted) await service({ data: JSON.parse(json) as never, bytes, reply, signal: call.signal });
      };
      const unpack = async (): Promise<void> => {
        const bytes = new Uint8Array(parcel.size());
        const copied = inSlices(bytes.length, parcel.copy.bind(parcel, bytes));
        // What is small is served within the press that asked for it.
        if (isBulky(bytes.length)) await copied;
        serve(bytes).catch(fail);
      };
      const lane = lanes.get(topic) ?? new Lane();
      lanes.set(topic, lane);
      void lane.add(unpack).catch(fail).finally(parcel.delete.bind(parcel));
    },
    cancel(id): void {
      calls.get(id)?.abort();
      calls.delete(id);
    },
  };
}
