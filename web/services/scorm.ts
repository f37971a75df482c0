// SCORM 1.2: the package, and the calls of its run-time API. app/learn/paper decides what they say.
import { strToU8, zipSync } from 'fflate';
import { download } from './files.ts';
import type { Service } from './service.ts';
import { packText, pageWith, unpackText } from './sharing.ts';

interface Api {
  LMSInitialize(empty: ''): string | boolean;
  LMSGetValue(element: string): string | number;
  LMSSetValue(element: string, value: string): string | boolean;
  LMSCommit(empty: ''): string | boolean;
  LMSFinish(empty: ''): string | boolean;
}

const mostSuspendData = 4096;
const mostWorkMegabytes = 4;
let session: Api | undefined;
/** Packing takes a moment, and a report must not overtake an earlier one. */
let lastReport: Promise<unknown> = Promise.resolve();

/** In the nearest of a window's ancestors that has it. One of another origin cannot be looked into. */
function apiAbove(frame: Window | null): Api | undefined {
  if (!frame) return undefined;
  let api: Api | undefined;
  try {
    api = (frame as { API?: Api }).API;
  } catch {
    api = undefined;
  }
  return api ?? apiAbove(frame.parent === frame ? null : frame.parent);
}

/** The standard asks for the word "true", and some course sites give the value. */
function expectTrue(result: string | boolean): void {
  if (String(result) !== 'true') throw new Error('The course site refused a call.');
}

function begin(api: Api): Api {
  expectTrue(api.LMSInitialize(''));
  const start = Date.now();
  addEventListener(
    'pagehide',
    () => {
      const seconds = Math.round((Date.now() - start) / 1000);
      const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
      api.LMSSetValue('cmi.core.session_time', parts.map((part) => String(part).padStart(2, '0')).join(':'));
      api.LMSFinish('');
    },
    { once: true },
  );
  return api;
}

/** Replies with elements of cmi.core and the suspended work; or with nothing, if the page is not in a course site. */
const courseLearner: Service = async ({ reply, signal }) => {
  const isPackage = document.querySelector('#scene') !== null && !location.hash.includes('scene=');
  const api = isPackage ? (apiAbove(window) ?? apiAbove(top?.opener as Window | null)) : undefined;
  if (!api) {
    reply({});
    return;
  }
  session ??= begin(api);
  const read = (element: string): string => String(api.LMSGetValue(`cmi.${element}`));
  const core = ['student_id', 'student_name', 'credit', 'lesson_status', 'score.raw'];
  // A first visit has no work, and data that is not Shoal's counts as none.
  const work = await unpackText(read('suspend_data'), mostWorkMegabytes, signal).catch(() => undefined);
  reply(Object.fromEntries(core.map((element) => [element, read(`core.${element}`)])), work);
};

/** Sets elements of cmi.core, and the suspended work if it fits. */
const reportScore: Service<Record<string, string>> = async ({ data, bytes, reply }) => {
  const send = async (): Promise<void> => {
    if (!session) return;
    for (const [element, value] of Object.entries(data)) expectTrue(session.LMSSetValue(`cmi.core.${element}`, value));
    const work = await packText(bytes);
    const workKept = work.length <= mostSuspendData;
    if (workKept) expectTrue(session.LMSSetValue('cmi.suspend_data', work));
    expectTrue(session.LMSCommit(''));
    reply({ workKept });
  };
  lastReport = lastReport.then(send, send);
  await lastReport;
};

const saveScorm: Service<{ name: string; manifest: string }> = async ({ data, bytes, reply }) => {
  const files = { 'imsmanifest.xml': strToU8(data.manifest), 'index.html': strToU8(await pageWith(bytes)) };
  // The page is mostly compressed already, and deflating it again would stall a frame.
  download(data.name, [zipSync(files, { level: 0 }).slice()]);
  reply({});
};

export const scormServices = { courseLearner, reportScore, saveScorm };
