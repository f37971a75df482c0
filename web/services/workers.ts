import type { Service } from './service.ts';
import type { Task, TaskReply } from './worker.ts';

/** WebAssembly memory never shrinks, so a worker that has had a long job is ended rather than kept. */
const secondsBeforeRetiring = 0.5;

/** Runs tasks off the main thread, one to a worker. Cancelling a task ends its worker. */
export class Workers {
  readonly #url: string;
  readonly #module: WebAssembly.Module;
  readonly #idle: Worker[] = [];

  constructor(source: string, module: WebAssembly.Module) {
    this.#url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    this.#module = module;
  }

  service(topic: Task['topic']): Service<object> {
    return ({ data, bytes, reply, signal }) => {
      const worker = this.#idle.pop() ?? new Worker(this.#url);
      const stop = worker.terminate.bind(worker);
      signal.addEventListener('abort', stop);
      worker.onerror = (): void => {
        stop();
        reply({ error: 'The background work stopped unexpectedly, most likely for lack of memory.' });
      };
      worker.onmessage = ({ data: message }: MessageEvent<TaskReply>): void => {
        if (message.seconds !== undefined) {
          signal.removeEventListener('abort', stop);
          if (message.seconds > secondsBeforeRetiring || 'error' in message.data || this.#idle.length > 1) stop();
          else this.#idle.push(worker);
        }
        reply({ ...message.data, seconds: message.seconds }, message.bytes);
      };
      worker.postMessage({ topic, data, bytes, module: this.#module } satisfies Task, [bytes.buffer]);
    };
  }
}
