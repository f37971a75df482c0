// A static host of the test's own.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

import { pageUrl } from './page.mjs';

/** Calls `use` with the addresses of the page on a sub-path, and of a page that has it in a sandboxed iframe. */
export async function withSite(use) {
  const files = {
    '/course/week-3/shoal/': readFileSync(new URL(pageUrl)),
    '/course/week-3/': '<body style="margin:0"><iframe src="shoal/" sandbox="allow-scripts" width="1300" height="740">',
  };
  const server = createServer(({ url }, response) => {
    response.writeHead(files[url] ? 200 : 204, { 'content-type': 'text/html' }).end(files[url]);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    await use(Object.keys(files).map((path) => `http://127.0.0.1:${server.address().port}${path}`));
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
