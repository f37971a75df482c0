import type { Request, Service } from './service.ts';

async function hand(file: File, { data, reply }: Request<{ mostBytes: number }>): Promise<void> {
  const about = { name: file.name, size: file.size };
  if (file.size > data.mostBytes) reply({ ...about, tooLarge: true });
  else reply(about, new Uint8Array(await file.arrayBuffer()));
}

/** Replies once for each file chosen, and not at all if the learner cancels. */
const pickFiles: Service<{ accept: string; mostBytes: number; multiple?: boolean }> = async (request) => {
  const { accept, multiple = false } = request.data;
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  await new Promise((resolve) => {
    input.addEventListener('change', resolve);
    input.click();
  });
  for (const file of input.files ?? []) await hand(file, request);
};

export const fileServices = { pickFiles };
