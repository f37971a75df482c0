// Serves dist/ on localhost. Argument: the port; without it, the first free one from 8000.
import { join } from 'node:path';
import { context } from 'esbuild';

const [port] = process.argv.slice(2);
const server = await context({});
const address = await server.serve({
  servedir: join(import.meta.dirname, '../../dist'),
  host: '127.0.0.1',
  ...(port === undefined ? {} : { port: Number(port) }),
});
console.log(`Shoal is at http://localhost:${String(address.port)}/ (Ctrl+C stops it)`);
