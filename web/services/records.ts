// The browser's side of app/model/store.hpp.
import type { Service } from './service.ts';

const prefix = 'shoal.record.';
let onProblem: ((problem: string) => void) | undefined;

function orReport(use: () => void): void {
  try {
    use();
  } catch (failure) {
    const full = failure instanceof Error && failure.name === 'QuotaExceededError';
    const cause = full ? "this browser's storage is full" : 'this browser does not let it store anything';
    onProblem?.(`Shoal cannot save this, because ${cause}. It lasts until you close the page.`);
  }
}

/** Replies with every record, and then with each that another tab changes. An erased one is empty. */
const watchRecords: Service = ({ reply }) => {
  const send = (keys: (string | null)[]): void => {
    const ours = keys.filter((key): key is string => key?.startsWith(prefix) === true);
    reply({
      records: Object.fromEntries(ours.map((key) => [key.slice(prefix.length), localStorage.getItem(key) ?? ''])),
    });
  };
  onProblem = (problem): void => {
    reply({ problem });
  };
  orReport(() => {
    send(Object.keys(localStorage));
  });
  addEventListener('storage', ({ key }) => {
    send([key]);
  });
};

const saveRecord: Service<{ key: string }> = ({ data, bytes }) => {
  orReport(() => {
    if (bytes.length === 0) localStorage.removeItem(prefix + data.key);
    else localStorage.setItem(prefix + data.key, new TextDecoder().decode(bytes));
  });
};

export const recordServices = { watchRecords, saveRecord };
