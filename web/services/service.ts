import type { Bytes } from '../bytes.ts';

/** One request from C++: see app/model/host.hpp. */
export interface Request<Data> {
  data: Data;
  bytes: Bytes;
  /** May be called any number of times. */
  reply: (data: object, bytes?: Bytes) => void;
  /** Aborted when C++ drops the call. */
  signal: AbortSignal;
}

/** If it throws, the listener gets `{ error }` with the message. */
export type Service<Data = never> = (request: Request<Data>) => void | Promise<void>;

export function messageOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}
