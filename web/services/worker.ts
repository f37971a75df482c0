// What a worker does: see workers.ts for the page's side.
import type { Bytes } from '../bytes.ts';
import { instantiate } from '../instantiate.ts';
import type { PageModule } from '../page/bindings.ts';
import { readCells } from '../tables/read-cells.ts';
import { messageOf } from './service.ts';

export interface Task {
  topic: 'job' | 'readCells';
  data: object;
  bytes: Bytes;
  module: WebAssembly.Module;
}

export interface TaskReply {
  data: object;
  bytes?: Bytes;
  /** How long the task took. Only its last reply has this. */
  seconds?: number;
}

function post(reply: TaskReply): void {
  postMessage(reply, { transfer: reply.bytes ? [reply.bytes.buffer] : [] });
}

function reportProgress(progress: number): void {
  post({ data: { progress } });
}

let instance: PageModule | undefined;

async function runJob({ data, bytes, module }: Task): Promise<TaskReply> {
  instance ??= (await instantiate(module, {})) as unknown as PageModule;
  const started = performance.now();
  const result = instance.runJob((data as { work: number }).work, bytes, reportProgress);
  if (typeof result === 'string') throw new Error(result);
  return { data: {}, bytes: result, seconds: (performance.now() - started) / 1000 };
}

async function cutIntoCells({ data, bytes }: Task): Promise<TaskReply> {
  const started = performance.now();
  let reportedAt = started;
  const { text, ...found } = await readCells(bytes, data, (share) => {
    if (performance.now() - reportedAt < 100) return;
    reportedAt = performance.now();
    reportProgress(share);
  });
  return { data: found, bytes: text, seconds: (performance.now() - started) / 1000 };
}

export function serveTasks(): void {
  self.onmessage = ({ data: task }: MessageEvent<Task>): void => {
    (task.topic === 'job' ? runJob : cutIntoCells)(task).then(post, (failure: unknown) => {
      post({ data: { error: messageOf(failure) }, seconds: 0 });
    });
  };
}
