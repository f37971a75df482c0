import { compile, instantiate } from '../instantiate.ts';
import { createServices } from '../services/index.ts';
import { inSlices, isBulky } from '../services/slices.ts';
import { Workers } from '../services/workers.ts';
import { actionKinds, type Page, type PageModule } from './bindings.ts';
import { followFocus } from './focus.ts';
import { Frames } from './frames.ts';
import { moveAmongTabs, moveInGrids } from './travel-keys.ts';
import { forwardKeys, releaseKeysFromGlfw } from './keys.ts';
import { createLettering } from './lettering.ts';
import { magnification } from './magnification.ts';
import { Mirror } from './mirror.ts';
import { forwardPointer } from './pointer.ts';

function followEnvironment(root: HTMLElement, canvas: HTMLElement, page: Page, frames: Frames): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const still = matchMedia('(prefers-reduced-motion: reduce)');
  const coarse = matchMedia('(pointer: coarse)');
  const tell = (): void => {
    const scale = magnification();
    root.style.zoom = String(scale);
    const { clientWidth, clientHeight } = canvas;
    const [width, height] = [Math.max(1, clientWidth / scale), Math.max(1, clientHeight / scale)];
    page.setEnvironment(width, height, devicePixelRatio * scale, dark.matches, still.matches, coarse.matches);
    frames.request();
  };
  const watchPixelRatio = (): void => {
    const query = matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`);
    query.addEventListener('change', watchPixelRatio, { once: true });
    tell();
  };
  for (const query of [dark, still, coarse]) query.addEventListener('change', tell);
  addEventListener('resize', tell);
  new ResizeObserver(tell).observe(canvas);
  watchPixelRatio();
}

/** `source` is this very script, which workers run too. */
export async function startPage(root: HTMLElement, canvas: HTMLCanvasElement, source: string): Promise<void> {
  if (!canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false })) {
    throw new Error('WebGL2 is switched off or missing.');
  }
  const compiled = await compile();
  const module = (await instantiate(compiled, { canvas })) as unknown as PageModule;
  document.fonts.add(new FontFace('Inter', module.fontFile()));

  const services = createServices(new Workers(source, compiled), async (id, json, bytes) => {
    await inSlices(bytes.length, (begin, end) => {
      page.receive(bytes.subarray(begin, end), bytes.length);
    });
    page.reply(id, json);
    // Taking in a large reply is a long enough task by itself.
    if (isBulky(bytes.length)) frames.request();
    else frames.updateNow();
  });
  const page = new module.Page(services, createLettering());
  const frames = new Frames(page, canvas, (json) => {
    mirror.apply(json);
  });
  const mirror = new Mirror(root, (id, kind, value) => {
    page.act(id, actionKinds[kind], value);
    frames.updateNow();
  });
  releaseKeysFromGlfw(module.GLFW);
  forwardPointer(root, page, frames);
  forwardKeys(page, frames);
  followFocus(
    () => mirror.isApplying,
    (element) => {
      page.noteFocus(mirror.idOf(element));
      frames.request();
    },
  );
  moveInGrids(root);
  moveAmongTabs(root);
  followEnvironment(root, canvas, page, frames);
  frames.updateNow();
}
